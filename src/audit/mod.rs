//! Measurements of a map, and likely mistakes in it. Figures play no part.

mod cut;
mod flow;
mod mistakes;
mod regions;
mod sides;
mod sight_lines;

pub use mistakes::{Mistake, SMALLEST_SETUP};
pub use sides::SideReport;
pub use sight_lines::LongLine;

use crate::board::Board;
use crate::map::{Position, Side};
use crate::progress::{Cancelled, Progress};

#[derive(Clone, Debug)]
pub struct Audit {
    pub mistakes: Vec<Mistake>,
    /// In the order of [`Side::ALL`].
    pub sides: [SideReport; 2],
    /// The longest first.
    pub longest_lines: Vec<LongLine>,
}

impl Audit {
    pub fn new(position: &Position, progress: &Progress) -> Result<Self, Cancelled> {
        let mut bare = Position { figures: Vec::new(), ..position.clone() };
        bare.end_turn();
        let board = Board::new(bare);
        let open = board.with_doors(|_| true);
        let setups = Side::ALL.map(|side| board.map().setup_squares(side));
        let longest_lines = sight_lines::longest(&open, progress)?;
        let mistakes = mistakes::find(&open, &setups);
        Ok(Self { mistakes, sides: sides::measure(&board, &setups, progress)?, longest_lines })
    }
}
