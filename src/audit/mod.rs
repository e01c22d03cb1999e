//! Measurements of a map with their evidence, and likely mistakes in it. Figures play no part.

mod centre;
mod cut;
mod flow;
mod measure;
mod mistakes;
mod regions;
mod seen;
mod sides;
mod sight_lines;
mod ways;

pub use centre::Vantage;
pub use cut::Cut;
pub use measure::{Evidence, Measure, Scale};
pub use mistakes::{Mistake, SMALLEST_SETUP};
pub use seen::{Seen, Viewer};
pub use sides::SideReport;
pub use sight_lines::LongLine;
pub use ways::Way;

use crate::board::Board;
use crate::grid::Run;
use crate::map::Position;
use crate::overlay::Arrival;
use crate::progress::{Cancelled, Progress};

#[derive(Clone, Debug)]
pub struct Audit {
    pub mistakes: Vec<Mistake>,
    /// In the order of [`Side::ALL`](crate::map::Side::ALL).
    pub sides: [SideReport; 2],
    /// The doors that count as open for what is seen at the start and after a move.
    pub open_at_start: Vec<Run>,
    pub arrival: Arrival,
    /// With every door open. The longest first.
    pub longest_lines: Vec<LongLine>,
    /// With every door shut that is not held open.
    pub longest_lines_doors_shut: Vec<LongLine>,
}

impl Audit {
    pub fn new(position: &Position, progress: &Progress) -> Result<Self, Cancelled> {
        let board = Board::new(position.clone()).emptied();
        let longest_lines = sight_lines::longest(&board.with_doors(|_| true), progress)?;
        let longest_lines_doors_shut = if board.doors().iter().all(|door| door.open) {
            longest_lines.clone()
        } else {
            sight_lines::longest(&board, progress)?
        };
        let at_start = sides::doors_at_start(&board);
        let doors = board.map().doors.iter().zip(at_start.doors());
        let arrival = Arrival::new(&board);
        Ok(Self {
            mistakes: Mistake::find_all(position),
            sides: sides::measure(&at_start, &arrival, progress)?,
            open_at_start: doors.filter(|(_, it)| it.open).map(|(door, _)| door.run).collect(),
            arrival,
            longest_lines,
            longest_lines_doors_shut,
        })
    }
}
