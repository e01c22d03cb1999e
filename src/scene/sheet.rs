//! The printed sheet: floor, grid, walls and doors.

use super::{Ink, Layer, Scene, Shape, Spot, Stroke, Token, centre, spot};
use crate::board::Board;
use crate::grid::{Area, Corner, Edge, Region, Run};
use crate::map::{Door, DoorState, Map, Terrain};

/// Half of it is the twentieth of a square below which a sight line is called tight.
pub(super) const WALL_WIDTH: f32 = 0.1;
const DOOR_WIDTH: f32 = 0.2;
/// The width of a square, in points, from which a label is legible within its disc.
const ROOMY_SQUARE: f32 = 40.0;

/// What to draw of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// Without it the scene is outlines alone, on nothing.
    pub floor: bool,
    /// Whether the rules are thin outlines alone, with a quiet grid, as over art.
    pub outlined: bool,
    /// The size of a point of the screen in squares, for outlines to stay clear. 0 off the screen.
    pub point: f32,
    pub grid: bool,
    /// Zones, and their names.
    pub names: bool,
    /// Whether a setup zone also says whose it is, as a print must.
    pub setup_labels: bool,
    pub figures: bool,
    /// Terrain's patterns and outlines, which a window leaves out when they are too small to see.
    pub patterns: bool,
    /// Whether the map is shown on its side, so that upright names run along its columns.
    pub sideways: bool,
    /// The opacity of the picture under the map, if one is to be drawn.
    pub picture: Option<f32>,
    /// The part that is in view, if not all. More may be drawn.
    pub window: Option<Area>,
}

impl Style {
    /// In points. A screen leaves out smaller text.
    pub const SMALLEST_TEXT: f32 = 5.0;

    /// Whether text of this size, in squares, is drawn.
    pub(super) fn shows_text(&self, size: f32) -> bool {
        (size / self.point).round() >= Self::SMALLEST_TEXT
    }
}

impl Default for Style {
    fn default() -> Self {
        Self {
            floor: true,
            outlined: false,
            point: 0.0,
            grid: true,
            names: true,
            setup_labels: false,
            figures: true,
            patterns: true,
            sideways: false,
            picture: None,
            window: None,
        }
    }
}

impl Scene {
    pub fn of(board: &Board, style: &Style) -> Self {
        let (map, all) = (board.map(), board.dimensions().area());
        let window = style.window.map_or(all, |window| window.intersection(all));
        let picture = style.picture;
        let mut scene = Self::default();
        scene.extend(Layer::Ground, style.floor.then(|| Shape::area(all, 0.0, Ink::Floor)));
        scene.extend(Layer::Ground, picture.map(|opacity| Shape::Picture { opacity }));
        if style.floor && !style.outlined {
            scene.terrain_fills(map, window, 1.0 - 0.75 * picture.unwrap_or(0.0));
        }
        if style.grid {
            scene.grid(window, style);
        }
        if style.outlined {
            scene.terrain_outlines(map, window);
        } else if style.patterns {
            scene.terrain_patterns(map, window, style.floor);
        }
        if style.names {
            let figures = if style.figures { board.position().figures.as_slice() } else { &[] };
            scene.zones(map, figures, style);
        }
        scene.walls(map, window, style);
        for (door, status) in map.doors.iter().zip(board.doors()) {
            let [start, end] = door.run.ends();
            if !Area::between(start, end).grown(1).overlaps(window) {
                continue;
            }
            if style.outlined {
                scene.door_outline(door, status.open, style.point);
            } else {
                scene.door(door, status.open);
            }
        }
        if style.figures {
            let tokens = Token::all_of(board.position());
            if style.point * ROOMY_SQUARE <= 1.0 {
                scene.set_fitted_tokens(&tokens);
            } else {
                scene.set_tokens(&tokens);
            }
        }
        scene
    }

    fn grid(&mut self, Area { left, top, right, bottom }: Area, style: &Style) {
        let columns = (left..=right).map(|x| Run::new(Corner::new(x, top), Corner::new(x, bottom)));
        let rows = (top..=bottom).map(|y| Run::new(Corner::new(left, y), Corner::new(right, y)));
        let lines: Vec<Run> = columns.chain(rows).flatten().collect();
        if style.outlined {
            self.quiet_grid(&lines, style.point);
        } else {
            self.extend(Layer::Ground, lines.iter().map(|&run| Shape::bar(run, 0.02, Ink::Grid)));
        }
    }

    /// A line round a group of squares.
    pub fn outline(&mut self, layer: Layer, region: &Region, stroke: Stroke) {
        let lines = region.outline().into_iter().map(|run| run.ends().map(spot));
        self.extend(layer, lines.map(|[from, to]| Shape::segment(from, to, stroke)));
    }

    fn walls(&mut self, map: &Map, window: Area, style: &Style) {
        let is_solid = |square| map.terrain.get(square) == Some(&Terrain::Solid);
        let outlines = window.squares().filter(|&square| is_solid(square)).flat_map(|square| {
            let open = square
                .neighbours()
                .into_iter()
                .filter(|&next| map.terrain_at(next) != Terrain::Solid);
            open.map(move |next| Edge::between(square, next))
        });
        let drawn = map.walls.iter().filter(|edge| window.touches(edge.start));
        let runs = Run::joining(drawn.chain(outlines));
        let bevels = map.bevels.iter().copied().filter(|&corner| window.touches(corner));
        if style.outlined {
            return self.wall_outlines(&runs, bevels, style.point);
        }
        let [a, b, c, d] = map.dimensions().area().vertices();
        let border = [(a, b), (b, c), (c, d), (d, a)]
            .into_iter()
            .filter_map(|(from, to)| Run::new(from, to));
        self.extend(Layer::Walls, border.map(|run| Shape::bar(run, WALL_WIDTH / 2.0, Ink::Faint)));
        self.extend(
            Layer::Walls,
            runs.into_iter().map(|run| Shape::bar(run, WALL_WIDTH, Ink::Wall)),
        );
        for bevel in bevels {
            let marks = [(0.24, Ink::Wall), (0.13, Ink::Floor)];
            self.extend(Layer::Walls, marks.map(|(size, ink)| Shape::diamond(bevel, size, ink)));
        }
    }

    /// A shut door is a thick bar, an open one a dotted line. A held door has a stud in its middle.
    fn door(&mut self, door: &Door, open: bool) {
        let [start, end] = door.run.ends();
        if open {
            self.add(
                Layer::Walls,
                Shape::segment(spot(start), spot(end), Stroke::dashed(0.05, Ink::Door)),
            );
        } else {
            self.add(Layer::Walls, Shape::bar(door.run, DOOR_WIDTH * 0.8, Ink::Door));
        }
        let frame =
            |corner| Shape::area(Area::between(corner, corner), -DOOR_WIDTH * 0.6, Ink::Door);
        self.extend(Layer::Walls, [start, end].map(frame));
        if door.state != DoorState::Auto {
            let middle: Spot = centre(Area::between(start, end));
            self.extend(
                Layer::Walls,
                [Shape::disc(middle, 0.19, Ink::Door), Shape::disc(middle, 0.1, Ink::Floor)],
            );
        }
    }
}
