//! Line of sight: two spaces see each other if some segment between them touches no wall.
//!
//! Walls are closed, so a segment that misses them still does after a small nudge. Sight therefore
//! needs a whole bundle of lines, and a line that grazes a corner never has to be considered.
//! [`sweep`] gives the verdict for every square at once; [`proof`] explains it for one pair.

mod corridor;
mod openings;
mod proof;
mod shadows;
mod sweep;

pub(super) use corridor::Corridor;
pub(super) use openings::{Heading, Openings};
pub use proof::{SightLine, SightProof};

use super::Walls;
use crate::grid::{Area, SquareSet};
pub use sweep::Sweep;

impl Walls {
    /// Every square that `space` sees, its own included.
    pub fn seen_from(&self, space: Area) -> SquareSet {
        let mut seen = SquareSet::new(self.dimensions());
        let height = self.dimensions().height();
        for heading in [Heading::Down, Heading::Up] {
            let mut sweep = Sweep::new(self.openings(heading));
            for square in space.squares() {
                let row = heading.row(square.y, height);
                sweep.run(square.x, row, |row, columns| {
                    seen.insert_run(heading.row(row, height), columns);
                });
            }
        }
        seen
    }
}
