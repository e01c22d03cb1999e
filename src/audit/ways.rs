//! The cheapest way from a side's setup squares to somewhere, or how far it gets.

use crate::board::{Board, Mover, Piece, Reach, Route};
use crate::grid::{Square, SquareSet};
use crate::map::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Way {
    Found(Route),
    /// There is none. These are all the squares that the figure gets onto.
    KeptTo(Vec<Square>),
}

impl Way {
    /// To the nearest place in `reach` that `is_goal`.
    pub(super) fn to(reach: &Reach<'_>, is_goal: impl Fn(Square) -> bool) -> Self {
        let goals = reach.destinations().filter(|&(at, _)| is_goal(at));
        let nearest = goals.min_by_key(|&(at, cost)| (cost, at));
        match nearest.and_then(|(at, _)| reach.route_from_nearest_start(at)) {
            Some(route) => Self::Found(route),
            None => Self::KeptTo(trodden(reach)),
        }
    }

    /// For a figure of `size`, to a place on or next to the `enemy`'s setup squares.
    pub(super) fn across(board: &Board, setup: &SquareSet, enemy: &SquareSet, size: Size) -> Self {
        Self::to(&reach(board, setup, size, u32::MAX), |at| {
            let space = size.space(at);
            let is_near = |it| space.contains(it) || board.walls().adjacent(space, it.into());
            space.grown(1).squares().any(|it| enemy.contains(it) && is_near(it))
        })
    }

    pub fn cost(&self) -> Option<u32> {
        match self {
            Self::Found(route) => Some(route.cost()),
            Self::KeptTo(_) => None,
        }
    }
}

/// From every place where a figure of `size` fits with part of its base on `setup`.
pub fn reach<'a>(board: &'a Board, setup: &SquareSet, size: Size, limit: u32) -> Reach<'a> {
    let piece = Piece { size, ..Piece::bare(Square::new(0, 0)) };
    let starts = board
        .dimensions()
        .squares()
        .filter(|&at| setup.meets(size.space(at)) && board.fit(piece.moved_to(at)).is_ok());
    Mover::new(board, piece).reach_from(starts, limit)
}

pub fn trodden(reach: &Reach<'_>) -> Vec<Square> {
    let costs = reach.first_trodden();
    costs.iter().filter(|&(_, &cost)| cost < u32::MAX).map(|(at, _)| at).collect()
}
