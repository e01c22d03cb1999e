//! The narrow places between the sides: gaps that they come to from opposite ends, and that have no
//! short way round.

use std::collections::BTreeSet;

use crate::board::{Board, Mover, Piece};
use crate::grid::{Area, Axis, Corner, Edge, Grid, Run, Square, SquareSet};

/// In squares.
pub const WIDEST_CHOKEPOINT: usize = 3;
/// A gap that a figure gets round in this many steps stops no one.
pub const LONGEST_WAY_ROUND: usize = 10;
/// A way between the sides is worth taking if it costs at most this much more than the cheapest.
const LONGEST_DETOUR: u32 = 12;

/// One for each passage: its narrowest gap, and of those the one nearest the front.
pub(super) fn find(board: &Board, costs: &Grid<[Option<u32>; 2]>) -> Vec<Run> {
    let lead = |gap: Run| {
        let [rebel, imperial] = costs[gap.ends()[0].squares()[2]];
        rebel.unwrap_or(0).abs_diff(imperial.unwrap_or(0))
    };
    let cost_through = |at: Square| Some(costs[at][0]? + costs[at][1]?);
    let Some(cheapest) = board.dimensions().squares().filter_map(cost_through).min() else {
        return Vec::new();
    };
    let mut gaps: Vec<Run> = gaps(board)
        .filter(|&gap| {
            flanks(gap).filter_map(cost_through).any(|it| it <= cheapest + LONGEST_DETOUR)
        })
        .filter(|&gap| is_between_the_sides(gap, costs) && !has_a_way_round(board, gap))
        .collect();
    gaps.sort_by_key(|&gap| (gap.edges().count(), lead(gap)));
    let mut passages = SquareSet::of(board.dimensions(), gaps.iter().flat_map(|&gap| flanks(gap)));
    gaps.retain(|&gap| {
        let is_wall = |edge| board.walls().contains(edge);
        flanks(gap).any(|at| !passages.take_region(at, is_wall).is_empty())
    });
    gaps.sort_unstable();
    gaps
}

fn flanks(gap: Run) -> impl Iterator<Item = Square> {
    gap.edges().flat_map(Edge::squares)
}

/// Short runs of open edges, with a wall or a pit at each end.
fn gaps(board: &Board) -> impl Iterator<Item = Run> {
    let is_open = |edge: Edge| {
        !board.walls().contains(edge)
            && edge.squares().into_iter().all(|at| board.map().terrain_at(at).bears_a_figure())
    };
    let is_an_end = move |corner: Corner| !Edge::meeting_at(corner).into_iter().all(is_open);
    let starts = board.dimensions().area().corners().filter(move |&corner| is_an_end(corner));
    starts.flat_map(move |start| {
        [Axis::Horizontal, Axis::Vertical].into_iter().filter_map(move |axis| {
            let next = |edge: &Edge| Some(Edge { start: edge.ends()[1], axis });
            let edges = std::iter::successors(Some(Edge { start, axis }), next);
            let open = edges.take(WIDEST_CHOKEPOINT).take_while(|&edge| is_open(edge));
            Run::new(start, open.map(|edge| edge.ends()[1]).find(|&end| is_an_end(end))?)
        })
    })
}

/// Whether one side comes to it from before and the other from behind, unlike a dead end's door.
fn is_between_the_sides(gap: Run, costs: &Grid<[Option<u32>; 2]>) -> bool {
    let [rebel, imperial] = [0, 1].map(|side| {
        let least = |flank: usize| gap.edges().map(|edge| costs[edge.squares()[flank]][side]).min();
        least(0).cmp(&least(1))
    });
    rebel.is_ne() && rebel == imperial.reverse()
}

fn has_a_way_round(board: &Board, gap: Run) -> bool {
    let flank = |flank: usize| gap.edges().map(move |edge| edge.squares()[flank]);
    let crosses = |from: Square, to: Square| {
        Area::from(from).union(to.into()).inner_edges().any(|edge| gap.contains(edge))
    };
    let mut frontier: Vec<Square> = flank(0).collect();
    let mut reached: BTreeSet<Square> = flank(0).collect();
    for _ in 0..LONGEST_WAY_ROUND {
        for from in std::mem::take(&mut frontier) {
            let places = Mover::new(board, Piece::bare(from)).next_places().into_iter();
            frontier.extend(places.filter(|&to| !crosses(from, to) && reached.insert(to)));
        }
        if flank(1).any(|at| reached.contains(&at)) {
            return true;
        }
    }
    false
}
