//! What a playtest's games left on each square, as overlays.

use std::sync::Arc;

use crate::board::Board;
use crate::grid::Square;
use crate::playtest::{Mark, Report};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::board_view::Shown;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traces {
    Stood,
    Fell,
    Shots,
    NeverUsed,
}

impl Traces {
    pub const ALL: [Self; 4] = [Self::Stood, Self::Fell, Self::Shots, Self::NeverUsed];

    pub fn name(self) -> String {
        match self {
            Self::Stood => tr!("traces-stood"),
            Self::Fell => tr!("traces-fell"),
            Self::Shots => tr!("traces-shots"),
            Self::NeverUsed => tr!("traces-never-used"),
        }
    }

    pub fn shown(self, board: &Arc<Board>, report: &Report, pointed: Option<Square>) -> Shown {
        let (mark, meaning) = match self {
            Self::Stood => (Mark::Stood, tr!("traces-stood-hint")),
            Self::Fell => (Mark::Fell, tr!("traces-fell-hint")),
            Self::Shots => (Mark::Shot, tr!("traces-shots-hint")),
            Self::NeverUsed => {
                let unused = report.never_used(board.map());
                let hint = tr!("playtest-unused", count = unused.len());
                let mut shown = Shown::new(Arc::clone(board), hint);
                shown.marks.highlight(&unused, Ink::Warning);
                return shown;
            }
        };
        let most = report.counts(mark).map(|(_, count)| count).max().unwrap_or(0);
        let hint = match pointed {
            Some(at) => tr!("traces-here", meaning = meaning, count = report.count(mark, at)),
            None => tr!("traces-scale", meaning = meaning, most = most),
        };
        // By square roots, or a few crowded squares would leave all the others dark.
        let level = |count: u32| (u64::from(count) << 16).isqrt() as u32;
        let levels = report.counts(mark).map(|(at, count)| (at, level(count)));
        let mut shown = Shown::new(Arc::clone(board), hint);
        shown.marks.heat_map(board.map(), levels, level(most));
        shown
    }
}
