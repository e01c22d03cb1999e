//! The least cost from a figure's place to every other.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::steps::{Mover, Stance};
use crate::grid::{Grid, Offset, Square};
use crate::map::Size;

/// A stance that the figure can reach.
pub(super) struct Node {
    pub stance: Stance,
    pub cost: u32,
    /// The latest of the steps that lead here.
    last_arrival: Option<u32>,
}

/// A step into a node, linked to the others into the same one.
pub(super) struct Arrival {
    pub from: usize,
    pub cost: u32,
    previous: Option<u32>,
}

pub struct Reach<'a> {
    pub(super) mover: Mover<'a>,
    /// The start comes first.
    pub(super) nodes: Vec<Node>,
    arrivals: Vec<Arrival>,
    /// For each [`Reach::slot`], its node.
    slots: Vec<Option<u32>>,
}

impl<'a> Mover<'a> {
    /// Everywhere that it can get to, however far.
    pub fn reach(self) -> Reach<'a> {
        self.reach_within(u32::MAX)
    }

    pub fn reach_within(self, limit: u32) -> Reach<'a> {
        let start = self.piece.at;
        self.reach_from([start], limit)
    }

    /// Only what lies on a way to `goal` that costs at most `limit`.
    pub fn reach_toward(self, goal: Square, limit: u32) -> Reach<'a> {
        let start = self.piece.at;
        self.search([start], |at, cost| cost + (goal - at).steps() <= limit)
    }

    /// The least costs from whichever of `starts` is best.
    pub fn reach_from(self, starts: impl IntoIterator<Item = Square>, limit: u32) -> Reach<'a> {
        self.search(starts, |_, cost| cost <= limit)
    }

    fn search(
        self,
        starts: impl IntoIterator<Item = Square>,
        is_wanted: impl Fn(Square, u32) -> bool,
    ) -> Reach<'a> {
        let layers = if self.piece.size == Size::Medium { 1 } else { 1 + Offset::DIAGONAL.len() };
        let slots = vec![None; self.board.dimensions().count() * layers];
        let mut reach = Reach { mover: self, nodes: Vec::new(), arrivals: Vec::new(), slots };
        let mut frontier = BinaryHeap::new();
        for start in starts {
            let start = reach.node_for(Stance::whole(start));
            reach.nodes[start].cost = 0;
            frontier.push(Reverse((0, start)));
        }
        let mut steps = Vec::new();
        while let Some(Reverse((so_far, from))) = frontier.pop() {
            if so_far > reach.nodes[from].cost {
                continue;
            }
            reach.mover.steps(reach.nodes[from].stance, |to, cost| steps.push((to, cost)));
            for (to, cost) in
                steps.drain(..).filter(|&(to, cost)| is_wanted(to.base, so_far + cost))
            {
                let index = reach.node_for(to);
                let node = &mut reach.nodes[index];
                let previous = node.last_arrival.replace(reach.arrivals.len() as u32);
                reach.arrivals.push(Arrival { from, cost, previous });
                if so_far + cost < node.cost {
                    node.cost = so_far + cost;
                    frontier.push(Reverse((node.cost, index)));
                }
            }
        }
        reach
    }
}

impl Reach<'_> {
    /// Every place where the move could end, the start included, with its cost.
    pub fn destinations(&self) -> impl Iterator<Item = (Square, u32)> {
        let Mover { board, piece } = self.mover;
        (self.nodes.iter())
            .filter(move |node| node.stance.core.is_none())
            .map(|node| (node.stance.base, node.cost))
            .filter(move |&(at, _)| board.fit(piece.moved_to(at)).is_ok())
    }

    /// The least cost of passing over `at`, whether or not the move could end there.
    pub fn cost_to(&self, at: Square) -> Option<u32> {
        self.node_at(at).map(|node| self.nodes[node].cost)
    }

    /// For each square, the least cost at which any of the figure is on it, or `u32::MAX`.
    pub fn first_trodden(&self) -> Grid<u32> {
        let mut costs = Grid::filled(self.mover.board.dimensions(), u32::MAX);
        for node in &self.nodes {
            for square in node.stance.footprint(self.mover.piece.size).squares() {
                costs[square] = node.cost.min(costs[square]);
            }
        }
        costs
    }

    pub(super) fn node_at(&self, at: Square) -> Option<usize> {
        let on_the_map = self.mover.board.dimensions().contains(at);
        on_the_map.then(|| self.slots[self.slot(Stance::whole(at))])?.map(|node| node as usize)
    }

    pub(super) fn arrivals(&self, node: usize) -> impl Iterator<Item = &Arrival> {
        let arrival = |index: Option<u32>| index.map(|index| &self.arrivals[index as usize]);
        std::iter::successors(arrival(self.nodes[node].last_arrival), move |a| arrival(a.previous))
    }

    fn slot(&self, stance: Stance) -> usize {
        let dimensions = self.mover.board.dimensions();
        let core = Offset::DIAGONAL.iter().position(|&core| Some(core) == stance.core);
        let square = dimensions.index_of(stance.footprint(self.mover.piece.size).at());
        core.map_or(0, |core| core + 1) * dimensions.count() + square
    }

    fn node_for(&mut self, stance: Stance) -> usize {
        let slot = self.slot(stance);
        *self.slots[slot].get_or_insert_with(|| {
            self.nodes.push(Node { stance, cost: u32::MAX, last_arrival: None });
            self.nodes.len() as u32 - 1
        }) as usize
    }
}
