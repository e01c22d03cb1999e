//! A figure that is being dragged to another square.

use std::sync::Arc;

use super::setup::{self, Change};
use crate::board::Board;
use crate::grid::{Offset, Square};
use crate::map::{FigureId, Position};
use crate::scene::{Scene, Spot, square_at};

pub struct Drag {
    figure: FigureId,
    /// From the square that was grabbed to the figure's top left one.
    grip: Offset,
    /// Where it is held, once it has left the place where it was pressed.
    over: Option<Square>,
    /// The board with the figure set down there, if it fits.
    pub preview: Option<Arc<Board>>,
}

impl Drag {
    /// `None` if no figure is at `spot`.
    pub fn begin(board: &Board, spot: Spot) -> Option<Self> {
        let figure = board.occupant(square_at(spot))?;
        let grip = board.piece(figure).at - square_at(spot);
        Some(Self { figure, grip, over: None, preview: None })
    }

    pub fn move_to(&mut self, position: &Position, spot: Spot) {
        let at = square_at(spot) + self.grip;
        if self.over.replace(at) != Some(at) {
            let moved = setup::changed(position, |it| setup::set_down(it, self.figure, at));
            self.preview = moved.ok().map(Arc::new);
        }
    }

    pub fn drop_at(self, spot: Spot) -> Change {
        Change::SetDown(self.figure, square_at(spot) + self.grip)
    }

    pub const fn has_moved(&self) -> bool {
        self.over.is_some()
    }

    /// Crosses out a place where the figure does not fit.
    pub fn mark(&self, marks: &mut Scene, board: &Board) {
        if let (Some(at), None) = (self.over, &self.preview) {
            marks.crossed_out(board.piece(self.figure).moved_to(at).space());
        }
    }
}
