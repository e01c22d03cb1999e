//! The rules as thin outlines in the printed maps' colours, for a map that lies on its art.

use super::{Ink, Layer, Scene, Shape, Spot, Stroke, centre, spot};
use crate::grid::{Area, Corner, Offset, Run, Square};
use crate::map::{Door, DoorState, Map, Terrain};

const WALL_WIDTH: f32 = 0.05;
const DOOR_WIDTH: f32 = 0.085;
/// On a screen, lines are kept a few points wide, but no wider than this.
const WIDEST: f32 = 0.25;
/// How far inside its squares a terrain's outline starts and ends: just clear of a wall's.
const INSETS: [f32; 2] = [0.025, 0.065];

impl Scene {
    /// A dark and a light hairline, so that the grid shows on any ground.
    pub(super) fn quiet_grid(&mut self, lines: &[Run], point: f32) {
        // A screen draws them wider than they are.
        let light = if point > 0.02 { 0.24 } else { 0.36 };
        for (width, paint) in [(0.034, Ink::Shadow.faded(0.3)), (0.014, Ink::Text.faded(light))] {
            self.extend(Layer::Ground, lines.iter().map(|&run| Shape::bar(run, width, paint)));
        }
    }

    pub(super) fn terrain_outlines(&mut self, map: &Map, window: Area) {
        for square in window.squares() {
            let terrain = map.terrain[square];
            let ink = match terrain {
                Terrain::Floor | Terrain::Solid => continue,
                Terrain::LowObjects => Ink::PrintedLowObjects,
                Terrain::Difficult => Ink::PrintedDifficult,
                Terrain::Pit => Ink::PrintedPit,
            };
            let is_alike = |step: Offset| map.terrain_at(square + step) == terrain;
            let sides = Offset::STRAIGHT.into_iter().filter(|&side| !is_alike(side));
            self.extend(Layer::Walls, sides.map(|side| strip(square, side, is_alike, ink)));
        }
    }

    pub(super) fn wall_outlines(
        &mut self,
        walls: &[Run],
        bevels: impl Iterator<Item = Corner>,
        point: f32,
    ) {
        let width = WALL_WIDTH.max(2.0 * point).min(WIDEST);
        let casing = (width + 2.0 * point).min(WIDEST);
        for (width, paint) in [(casing, Ink::Shadow.faded(0.55)), (width, Ink::PrintedWall.into())]
        {
            self.extend(Layer::Walls, walls.iter().map(|&run| Shape::bar(run, width, paint)));
        }
        for bevel in bevels {
            let size = (5.0 * point).clamp(0.11, WIDEST);
            let marks = [(size, Ink::PrintedWall), (size / 2.0, Ink::Shadow)];
            self.extend(Layer::Walls, marks.map(|(size, ink)| Shape::diamond(bevel, size, ink)));
        }
    }

    /// The art shows every door shut, so an open one is blanked. Its dashes lie on a thin line, by
    /// which it can still be traced.
    pub(super) fn door_outline(&mut self, door: &Door, open: bool, point: f32) {
        let (ink, [start, end]) = (Ink::PrintedDoor, door.run.ends());
        if open {
            let line = |stroke| Shape::segment(spot(start), spot(end), stroke);
            self.add(Layer::Walls, line(Stroke::solid(0.2, Ink::Shadow.faded(0.75))));
            // On a screen that line would fill the gaps.
            self.extend(Layer::Walls, (point == 0.0).then(|| line(Stroke::solid(0.03, ink))));
            self.add(Layer::Walls, line(Stroke::dashed(0.07, ink)));
        } else {
            self.add(
                Layer::Walls,
                Shape::bar(door.run, DOOR_WIDTH.max(3.0 * point).min(WIDEST), ink),
            );
        }
        let post = |corner| Shape::area(Area::between(corner, corner), -0.07, ink);
        self.extend(Layer::Walls, [start, end].map(post));
        if door.state != DoorState::Auto {
            let middle = centre(Area::between(start, end));
            let stud = [Shape::disc(middle, 0.16, ink), Shape::disc(middle, 0.09, Ink::Shadow)];
            self.extend(Layer::Walls, stud);
        }
    }
}

/// The outline along one side of `square`. It ends so as to meet the next piece, round any corner.
fn strip(square: Square, side: Offset, is_alike: impl Fn(Offset) -> bool, ink: Ink) -> Shape {
    let [x, y] = centre(square.into());
    let end = |along: Offset, inset: f32| -> Spot {
        let beyond = Offset::new(along.x + side.x, along.y + side.y);
        let length = match (is_alike(along), is_alike(beyond)) {
            (false, _) => 0.5 - INSETS[0],
            (true, false) => 0.5,
            (true, true) => 0.5 + INSETS[1],
        };
        let out = 0.5 - inset;
        [
            x + along.x as f32 * length + side.x as f32 * out,
            y + along.y as f32 * length + side.y as f32 * out,
        ]
    };
    let along = Offset::new(-side.y, side.x);
    let (a, b) = (end(along, INSETS[0]), end(-along, INSETS[1]));
    let (min, max) = ([a[0].min(b[0]), a[1].min(b[1])], [a[0].max(b[0]), a[1].max(b[1])]);
    Shape::Rect { min, max, fill: ink.into() }
}
