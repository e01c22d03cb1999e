//! A map with figures on it: all that a map file holds.

use super::{Figure, FigureId, Map, OtherReading};
use crate::grid::Square;

/// The rules on which tables differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Whether a square that only touches the end of a door is at it.
    pub doors_open_from_corners: bool,
    /// How many figures the starting side activates in a round's first phase: 1 or 2.
    pub first_phase_activations: u8,
    /// Set only to find out what a single ruling rests on. No file holds it, and no overlay heeds it.
    pub other_reading: Option<OtherReading>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { doors_open_from_corners: true, first_phase_activations: 2, other_reading: None }
    }
}

/// A position may be nonsense, such as a figure in a pit: `Board::misplaced` tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub map: Map,
    pub figures: Vec<Figure>,
    pub rules: Rules,
}

impl Position {
    pub const MAX_FIGURES: usize = 500;

    pub fn new(map: Map) -> Self {
        Self { map, figures: Vec::new(), rules: Rules::default() }
    }

    /// About how much memory a copy of it holds. The zones' squares are shared between copies.
    pub fn approximate_bytes(&self) -> usize {
        let Map { notes, bevels, doors, zones, .. } = &self.map;
        2 * self.map.dimensions().count()
            + notes.len()
            + size_of_val(doors.as_slice())
            + size_of_val(self.figures.as_slice())
            + 2 * size_of::<Square>() * bevels.len()
            + size_of_val(zones.as_slice())
    }

    pub fn figure(&self, id: FigureId) -> &Figure {
        &self.figures[id.0]
    }

    pub fn figure_ids(&self) -> impl Iterator<Item = FigureId> + use<> {
        (0..self.figures.len()).map(FigureId)
    }

    pub fn figure_at(&self, square: Square) -> Option<FigureId> {
        self.figure_ids().find(|&id| self.figure(id).space().contains(square))
    }

    /// Whether a move has been made and the doors wait for the turn's end.
    pub fn is_mid_turn(&self) -> bool {
        self.map.doors.iter().any(|door| door.open_now.is_some())
    }

    /// Lets every auto door follow the figures again.
    pub fn end_turn(&mut self) {
        for door in &mut self.map.doors {
            door.open_now = None;
        }
    }
}
