//! Range: the fewest straight steps, going round walls and over everything else.

use std::collections::VecDeque;

use super::Walls;
use crate::grid::{Area, Grid, Square};

/// The range from one space to every square.
#[derive(Clone, Debug)]
pub struct Ranges(Grid<Option<u16>>);

impl Ranges {
    pub fn new(walls: &Walls, from: Area) -> Self {
        Self::within(walls, from, u32::MAX)
    }

    /// Squares beyond `limit` have no range.
    pub fn within(walls: &Walls, from: Area, limit: u32) -> Self {
        let mut ranges = Grid::filled(walls.dimensions(), None);
        for square in from.squares() {
            ranges[square] = Some(0);
        }
        let mut frontier: VecDeque<_> = from.squares().map(|square| (square, 0)).collect();
        while let Some((square, range)) =
            frontier.pop_front().filter(|&(_, range)| u32::from(range) < limit)
        {
            for next in walls.exits(square) {
                if ranges[next].is_none() {
                    ranges[next] = Some(range + 1);
                    frontier.push_back((next, range + 1));
                }
            }
        }
        Self(ranges)
    }

    /// The range to the nearest square of `space`, if there is a way round the walls.
    pub fn to(&self, space: Area) -> Option<u32> {
        space.squares().filter_map(|square| *self.0.get(square)?).min().map(u32::from)
    }

    /// The squares that are counted on the way to `space`, the last of them in it. Of the shortest
    /// ways it is one that keeps near the straight line from `from`, as a player's finger would.
    pub fn counted(&self, walls: &Walls, from: Area, space: Area) -> Vec<Square> {
        let range = |square| *self.0.get(square)?;
        let reached = space.squares().filter(|&square| range(square).is_some());
        let Some(end) = reached.min_by_key(|&square| range(square)) else { return Vec::new() };
        let line = end - from.at();
        let nearer = |&square: &Square| {
            let steps =
                walls.exits(square).filter(|&next| range(next).map(|it| it + 1) == range(square));
            steps.min_by_key(|&next| ((end - next).x * line.y - (end - next).y * line.x).abs())
        };
        let back = std::iter::successors(Some(end), nearer);
        let mut way: Vec<Square> = back.filter(|&square| !from.contains(square)).collect();
        way.reverse();
        way
    }
}
