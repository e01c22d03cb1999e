//! The rules of the board: sight, range, cover, targets, movement and doors. It knows no game.
//!
//! Every verdict is exact, in integers, and carries its reasons as data. A comment marked
//! *Reading* is our choice on a point where no official text was found.

mod clear_lines;
mod cover;
mod cover_otherwise;
mod door_trial;
mod doors;
mod movement;
mod piece;
mod placement;
mod range;
mod readings;
mod shooter;
mod shot;
mod sight;
mod targets;
mod walls;

use std::sync::Arc;

pub use clear_lines::ClearLines;
pub use cover::{CornerView, Obstacle};
pub use door_trial::DoorTrial;
pub use doors::{DoorCause, DoorStatus};
pub use movement::{Allowance, Impasse, Mover, Network, Reach, Route, Stride};
pub use piece::Piece;
pub use placement::Misfit;
pub use range::Ranges;
pub use readings::{MoveVerdict, Reading, ShotVerdict};
pub use shooter::Shooter;
pub use shot::{Count, Shot};
pub use sight::{SightLine, SightProof, Sweep};
pub use targets::{Legality, Sighting, Standing};
pub use walls::Walls;

use crate::grid::{Dimensions, Grid, Square};
use crate::map::{Figure, FigureId, Map, Position, Size};

/// A position with its doors settled, ready for questions.
#[derive(Clone, Debug)]
pub struct Board {
    position: Arc<Position>,
    doors: Vec<DoorStatus>,
    walls: Walls,
    occupants: Grid<Option<u16>>,
}

impl Board {
    pub fn new(position: impl Into<Arc<Position>>) -> Self {
        let position = position.into();
        let occupants = occupants(&position);
        let doors = doors::settle(&position, |square| occupant(&occupants, square));
        let walls = Walls::new(&position.map, |door| doors[door].open);
        Self { position, doors, walls, occupants }
    }

    /// The same board with each door held as `open` says.
    pub fn with_doors(&self, open: impl Fn(usize) -> bool) -> Self {
        let held = |door| DoorStatus { open: open(door), cause: DoorCause::Held };
        Self {
            position: Arc::clone(&self.position),
            doors: (0..self.doors.len()).map(held).collect(),
            walls: Walls::new(self.map(), open),
            occupants: self.occupants.clone(),
        }
    }

    /// The same board and doors, with one more figure: the last.
    pub fn with_figure(&self, figure: Figure) -> Self {
        self.with_figures(|figures| figures.push(figure))
    }

    /// The same board and doors, without a figure. Those after it move up one.
    pub fn without_figure(&self, id: FigureId) -> Self {
        self.with_figures(|figures| _ = figures.remove(id.0))
    }

    /// The same map with no figures, and so with every auto door shut.
    pub fn emptied(&self) -> Self {
        let mut position = Position { figures: Vec::new(), ..Position::clone(&self.position) };
        position.end_turn();
        Self::new(position)
    }

    /// Stands a figure elsewhere. The doors stay as they are.
    pub fn move_figure(&mut self, id: FigureId, at: Square, size: Size) {
        let figure = &mut Arc::make_mut(&mut self.position).figures[id.0];
        (figure.at, figure.size) = (at, size);
        self.occupants = occupants(&self.position);
    }

    fn with_figures(&self, change: impl FnOnce(&mut Vec<Figure>)) -> Self {
        let mut position = Position::clone(&self.position);
        change(&mut position.figures);
        let doors = self
            .doors
            .iter()
            .map(|&status| DoorStatus { cause: DoorCause::Held, ..status })
            .collect();
        Self {
            occupants: occupants(&position),
            position: Arc::new(position),
            doors,
            walls: self.walls.clone(),
        }
    }

    pub const fn position(&self) -> &Arc<Position> {
        &self.position
    }

    pub fn map(&self) -> &Map {
        &self.position.map
    }

    pub const fn dimensions(&self) -> Dimensions {
        self.occupants.dimensions()
    }

    pub const fn walls(&self) -> &Walls {
        &self.walls
    }

    /// How each of the map's doors stands.
    pub fn doors(&self) -> &[DoorStatus] {
        &self.doors
    }

    pub fn occupant(&self, square: Square) -> Option<FigureId> {
        occupant(&self.occupants, square)
    }
}

fn occupant(occupants: &Grid<Option<u16>>, square: Square) -> Option<FigureId> {
    occupants.get(square)?.map(|index| FigureId(index.into()))
}

fn occupants(position: &Position) -> Grid<Option<u16>> {
    let dimensions = position.map.dimensions();
    let mut occupants = Grid::filled(dimensions, None);
    for (index, figure) in (0..).zip(&position.figures) {
        for square in figure.space().intersection(dimensions.area()).squares() {
            occupants[square].get_or_insert(index);
        }
    }
    occupants
}
