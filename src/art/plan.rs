//! What is to be painted on each square. The painters read this, and never the map.

use super::chance::{Chance, Topic};
use super::pieces;
use super::spaces::{Space, Spaces};
use super::theme::{Mood, Theme};
use crate::grid::{Area, Corner, Dimensions, Edge, Grid, Offset, Run, Square};
use crate::map::{Art, Floor, Map, Skin, Terrain};

/// No square's art depends on a cell that is further off than this.
const REACH: i32 = 3;

/// What stands on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    None,
    Wall,
    Door(Run),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub terrain: Terrain,
    pub space: Space,
    pub floor: Floor,
    /// Its place among the theme's moods.
    pub mood: usize,
    /// In the order of [`Offset::STRAIGHT`].
    pub sides: [Barrier; 4],
    /// In the order of [`Area::vertices`].
    pub bevels: [bool; 4],
    /// The rectangle of low objects or solid squares that is painted as one thing with it.
    pub piece: Area,
}

pub struct Plan {
    pub(super) skin: Skin,
    pub(super) seed: u32,
    cells: Grid<Cell>,
}

/// All that the art of an area depends on: while this stays the same, so do its pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ingredients(Skin, u32, Area, Vec<Cell>);

impl Plan {
    /// A map with no art of its own is planned in the default skin.
    pub fn of(map: &Map) -> Self {
        let (dimensions, usual) = (map.dimensions(), Art::default());
        let art = map.art.as_ref().unwrap_or(&usual);
        let (theme, spaces, pieces) = (Theme::of(art.skin), Spaces::of(map), pieces::of(map));
        let is_solid = |square| map.terrain_at(square) == Terrain::Solid;
        let wall = |edge: Edge| {
            let [a, b] = edge.squares().map(is_solid);
            if a != b || map.walls.contains(edge) { Barrier::Wall } else { Barrier::None }
        };
        let mut cells = Grid::from_fn(dimensions, |square| {
            let space = spaces.at(square);
            let (floor, mood) = match space {
                Space::Open | Space::Block | Space::Mass => (theme.open_ground, 0),
                Space::Corridor => (theme.corridor, 1),
                Space::Room { bounds, .. } => {
                    let mut chance = Chance::new(art.seed, Topic::Room, bounds.at());
                    (chance.pick(theme.rooms), 2 + chance.below(Theme::MOODS - 2))
                }
            };
            Cell {
                terrain: map.terrain[square],
                space,
                floor,
                mood,
                sides: Edge::round(square).map(wall),
                bevels: Area::from(square).vertices().map(|it| map.bevels.contains(&it)),
                piece: pieces[square],
            }
        });
        for (floor, squares) in art.floors() {
            for square in squares.iter() {
                cells[square].floor = floor;
            }
        }
        for door in &map.doors {
            for edge in door.run.edges() {
                for square in edge.squares().into_iter().filter(|&it| dimensions.contains(it)) {
                    cells[square].sides[side_of(square, edge)] = Barrier::Door(door.run);
                }
            }
        }
        Self { skin: art.skin, seed: art.seed, cells }
    }

    pub const fn dimensions(&self) -> Dimensions {
        self.cells.dimensions()
    }

    pub(super) fn ingredients(&self, area: Area) -> Ingredients {
        let cells = self.cells(area.grown(REACH)).map(|(_, cell)| *cell).collect();
        let read = area.grown(REACH).intersection(self.dimensions().area());
        Ingredients(self.skin, self.seed, read, cells)
    }

    pub(super) const fn theme(&self) -> &'static Theme {
        Theme::of(self.skin)
    }

    pub(super) const fn mood(&self, cell: &Cell) -> Mood {
        self.theme().moods[cell.mood]
    }

    pub(super) fn chance(&self, topic: Topic, at: Square) -> Chance {
        Chance::new(self.seed, topic, at)
    }

    pub(super) fn cell(&self, square: Square) -> Option<&Cell> {
        self.cells.get(square)
    }

    /// The part of `area` that is on the map.
    pub(super) fn cells(&self, area: Area) -> impl Iterator<Item = (Square, &Cell)> {
        area.intersection(self.dimensions().area()).squares().map(|it| (it, &self.cells[it]))
    }

    pub(super) fn is(&self, square: Square, terrain: Terrain) -> bool {
        self.cell(square).map_or(Terrain::Solid, |cell| cell.terrain) == terrain
    }

    pub(super) fn barrier(&self, edge: Edge) -> Barrier {
        let from = |square| Some(self.cell(square)?.sides[side_of(square, edge)]);
        edge.squares().into_iter().find_map(from).unwrap_or(Barrier::None)
    }

    /// The cell one straight `step` from `square`, if nothing stands between them.
    pub(super) fn beyond(&self, square: Square, step: Offset) -> Option<&Cell> {
        let next = square + step;
        self.cell(next).filter(|_| self.barrier(Edge::between(square, next)) == Barrier::None)
    }

    pub(super) fn is_bevelled(&self, corner: Corner) -> bool {
        let from =
            |(index, square): (usize, Square)| Some(self.cell(square)?.bevels[(index + 2) % 4]);
        corner.squares().into_iter().enumerate().find_map(from) == Some(true)
    }
}

impl Cell {
    /// The directions in which it has a wall.
    pub fn walls(&self) -> impl Iterator<Item = Offset> + use<> {
        let sides = Offset::STRAIGHT.into_iter().zip(self.sides);
        sides.filter(|&(_, barrier)| barrier == Barrier::Wall).map(|(side, _)| side)
    }
}

/// Which side of `square` its `edge` is, in the order of [`Offset::STRAIGHT`].
fn side_of(square: Square, edge: Edge) -> usize {
    Edge::round(square).iter().position(|&it| it == edge).expect("it is one of the edge's squares")
}
