//! The longest lines of sight.

use std::cmp::Reverse;

use crate::board::{Board, SightLine, SightProof};
use crate::grid::{Square, SquareSet};
use crate::progress::{Cancelled, Progress};

const REPORTED: usize = 3;
/// Two lines whose ends are both within this many steps of each other are the same lane.
const SAME_LANE: u32 = 5;

/// Two squares that see each other, the earlier in reading order first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongLine {
    pub from: Square,
    pub to: Square,
    pub line: SightLine,
}

impl LongLine {
    /// From centre to centre, in squares, to one decimal.
    pub fn length(self) -> f64 {
        (f64::from(length_squared([self.from, self.to])).sqrt() * 10.0).round() / 10.0
    }

    fn shares_a_lane_with(self, [from, to]: [Square; 2]) -> bool {
        let near = |a: Square, b: Square| (a - b).steps() <= SAME_LANE;
        (near(self.from, from) && near(self.to, to)) || (near(self.from, to) && near(self.to, from))
    }
}

fn length_squared([from, to]: [Square; 2]) -> i32 {
    (to.x - from.x).pow(2) + (to.y - from.y).pow(2)
}

pub fn longest(board: &Board, progress: &Progress) -> Result<Vec<LongLine>, Cancelled> {
    let dimensions = board.dimensions();
    let standing = SquareSet::of(
        dimensions,
        dimensions.squares().filter(|&at| board.map().terrain[at].bears_a_figure()),
    );
    progress.expect(standing.len());
    let mut lines = Vec::new();
    for at in standing.iter() {
        progress.step()?;
        let mut seen = board.walls().seen_from(at.into());
        seen.intersect(&standing);
        let ends = seen.runs().flat_map(|run| [run.at(), Square::new(run.right - 1, run.top)]);
        let pairs = ends.filter(|&other| other != at).map(|other| [at.min(other), at.max(other)]);
        lines.extend(pairs.max_by_key(|&pair| length_squared(pair)));
    }
    lines.sort_unstable_by_key(|&pair| (Reverse(length_squared(pair)), pair));
    let mut distinct: Vec<LongLine> = Vec::new();
    for pair @ [from, to] in lines {
        if distinct.len() < REPORTED && !distinct.iter().any(|it| it.shares_a_lane_with(pair)) {
            let line = SightProof::new(board.walls(), from.into(), to.into()).line();
            distinct.extend(line.map(|line| LongLine { from, to, line }));
        }
    }
    Ok(distinct)
}
