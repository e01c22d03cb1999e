//! The shots into the centre.

use crate::board::{Board, ClearLines, Piece};
use crate::grid::{Area, Square, SquareSet};
use crate::progress::{Cancelled, Progress};

/// A square that sees some of the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Vantage {
    pub at: Square,
    /// How many centre squares it sees.
    pub sees: u32,
    /// How many of those have cover from it.
    pub in_cover: u32,
}

/// Those of `attackers` that see any of `targets`.
pub fn vantages(
    board: &Board,
    targets: &SquareSet,
    attackers: &SquareSet,
    progress: &Progress,
) -> Result<Vec<Vantage>, Cancelled> {
    let Some(bounds) = Area::holding(targets.iter()) else { return Ok(Vec::new()) };
    let walls = board.walls();
    let mut in_sight = SquareSet::new(board.dimensions());
    for target in targets.iter() {
        progress.check()?;
        in_sight.unite(&walls.seen_from(target.into()));
    }
    in_sight.intersect(attackers);

    // Cover is found for all targets at once: pair by pair, each would cost the length of its line.
    let mut clear_lines = ClearLines::towards(board, Piece::bare(bounds.at()), bounds);
    let mut vantages = Vec::new();
    for at in in_sight.iter() {
        progress.check()?;
        let mut seen = walls.seen_from(at.into());
        seen.set(at, false);
        seen.intersect(targets);
        let sees = seen.len() as u32;
        for near in Area::from(at).grown(1).squares() {
            if walls.adjacent(at.into(), near.into()) {
                seen.set(near, false);
            }
        }
        for clear in clear_lines.from(Piece::bare(at)) {
            seen.subtract(&clear);
        }
        if sees > 0 {
            vantages.push(Vantage { at, sees, in_cover: seen.len() as u32 });
        }
    }
    Ok(vantages)
}
