//! Which side gets to each square first, from its setup squares, and where the two meet.

use std::cmp::Ordering;

use super::chokepoints;
use crate::board::{Board, Mover, Piece};
use crate::grid::{Edge, Grid, Run, Square};
use crate::map::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Side(Side),
    Both,
}

#[derive(Clone, Debug)]
pub struct Arrival {
    /// The least cost of moving to each square, in the order of [`Side::ALL`].
    pub costs: Grid<[Option<u32>; 2]>,
    /// The open edges with one [`First`] before them and another behind.
    pub front: Vec<Run>,
    pub chokepoints: Vec<Run>,
}

impl Arrival {
    /// Figures play no part, and every door is open.
    pub fn new(board: &Board) -> Self {
        let open = board.emptied().with_doors(|_| true);
        let reaches = Side::ALL.map(|side| {
            let setup = open.map().setup_squares(side);
            Mover::new(&open, Piece::bare(Square::new(0, 0))).reach_from(setup.iter(), u32::MAX)
        });
        let costs =
            Grid::from_fn(open.dimensions(), |at| reaches.each_ref().map(|it| it.cost_to(at)));
        let is_front = |&edge: &Edge| match edge.squares().map(|at| first(costs[at])) {
            [Some(before), Some(behind)] => before != behind && !open.walls().contains(edge),
            _ => false,
        };
        let front = Run::joining(open.dimensions().area().inner_edges().filter(is_front));
        Self { chokepoints: chokepoints::find(&open, &costs), costs, front }
    }

    /// `None` where neither side gets.
    pub fn first_at(&self, at: Square) -> Option<First> {
        first(*self.costs.get(at)?)
    }
}

fn first(costs: [Option<u32>; 2]) -> Option<First> {
    let [rebel, imperial] = costs.map(|cost| cost.unwrap_or(u32::MAX));
    match rebel.cmp(&imperial) {
        Ordering::Less => Some(First::Side(Side::Rebel)),
        Ordering::Greater => Some(First::Side(Side::Imperial)),
        Ordering::Equal => costs[0].map(|_| First::Both),
    }
}
