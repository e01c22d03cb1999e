//! The map editor's tools. They take a position and return the next; none knows the window.

mod aim;
mod combine;
mod eraser;
mod mirror;
mod outlines;
mod reshape;
mod rooms;
mod selection;
mod shapes;
mod stamp;
mod stroke;
mod symmetry;

pub use aim::Footprint;
pub use mirror::Mirror;
pub use reshape::{resized, transformed};
pub use selection::Selection;
pub use stroke::Stroke;
pub use symmetry::places_of;

use crate::board::Board;
use crate::map::{Figure, Position, Terrain};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Room,
    RoundRoom,
    Corridor,
    Wall,
    Door,
    Bevel,
    Paint(Terrain),
    Zone,
    Eraser,
    Select,
    Mirror,
}

impl Tool {
    /// Whether it covers squares, and so has a [`Brush`].
    pub const fn has_a_brush(self) -> bool {
        matches!(self, Self::Paint(_) | Self::Zone | Self::Eraser)
    }

    /// Whether it draws a room, and so has an [`Overlap`].
    pub const fn draws_a_room(self) -> bool {
        matches!(self, Self::Room | Self::RoundRoom)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    #[default]
    Freehand,
    Rectangle,
    /// Spreads until it meets walls, doors or other terrain.
    Fill,
}

/// What a new room does to the rooms under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlap {
    /// All keep their walls.
    #[default]
    Separate,
    Merge,
    Cut,
}

/// The tool in hand, and its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub tool: Tool,
    pub brush: Brush,
    pub overlap: Overlap,
    /// In squares, at least 1.
    pub corridor_width: i32,
    /// The zone that the Zone tool adds to. One past the last means a new one.
    pub zone: usize,
}

impl Default for Pen {
    fn default() -> Self {
        let (tool, brush, overlap) = Default::default();
        Self { tool, brush, overlap, corridor_width: 2, zone: 0 }
    }
}

/// A valid position, and the figures that had to be taken off to make it so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub position: Position,
    pub buried: Vec<Figure>,
}

impl From<Position> for Edit {
    fn from(mut position: Position) -> Self {
        // An edit sets up a position, so the doors follow the figures again.
        position.end_turn();
        let misplaced: Vec<_> = Board::new(position.clone()).misplaced().collect();
        let mut buried: Vec<_> =
            misplaced.iter().rev().map(|(id, _)| position.figures.remove(id.0)).collect();
        buried.reverse();
        Self { position, buried }
    }
}
