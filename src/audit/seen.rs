//! Which setup squares the enemy sees, and from where.

use crate::board::{Board, Reach, Route, SightLine, SightProof};
use crate::grid::{Square, SquareSet};
use crate::progress::{Cancelled, Progress};

/// An enemy that sees some of a side's setup squares.
#[derive(Clone, Debug, PartialEq)]
pub struct Viewer {
    /// From one of the enemy's setup squares to where it looks from. It may have no steps.
    pub route: Route,
    /// Those that no earlier viewer sees.
    pub sees: Vec<Square>,
    /// To the first of them.
    pub line: SightLine,
}

impl Viewer {
    pub fn at(&self) -> Square {
        self.route.end().at()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seen {
    pub squares: Vec<Square>,
    /// Between them they see all of `squares`.
    pub viewers: Vec<Viewer>,
}

impl Seen {
    /// The squares of `setup` that are seen from anywhere in the enemy's `reach`.
    pub(super) fn from(
        reach: &Reach<'_>,
        setup: &SquareSet,
        board: &Board,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let places = SquareSet::of(board.dimensions(), reach.destinations().map(|(at, _)| at));
        let seen_among = |squares: &SquareSet, at: Square| {
            let mut seen = board.walls().seen_from(at.into());
            seen.set(at, false);
            seen.intersect(squares);
            seen
        };
        let (mut unseen, mut viewers) = (setup.clone(), Vec::new());
        for target in setup.iter() {
            progress.check()?;
            if !unseen.contains(target) {
                continue;
            }
            let effort = |&at: &Square| (reach.cost_to(at), (at - target).steps());
            let Some(at) = seen_among(&places, target).iter().min_by_key(effort) else { continue };
            let mut others = seen_among(&unseen, at);
            unseen.subtract(&others);
            others.set(target, false);
            viewers.push(Viewer {
                route: reach.route_from_nearest_start(at).expect("it is a destination"),
                sees: std::iter::once(target).chain(others.iter()).collect(),
                line: SightProof::new(board.walls(), at.into(), target.into())
                    .line()
                    .expect("the proof agrees with the sweep"),
            });
        }
        Ok(Self { squares: setup.iter().filter(|&at| !unseen.contains(at)).collect(), viewers })
    }
}
