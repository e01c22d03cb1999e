//! Every step that one kind of figure can make on a board, kept for many searches.

use super::Mover;
use crate::grid::{Grid, Square};

#[derive(Clone, Debug)]
pub struct Network {
    /// For each place where the figure is whole, its node.
    places: Grid<Option<u32>>,
    /// For each node, where its steps begin in `arrivals`, and then where the last node's end.
    starts: Vec<usize>,
    /// The node that a step comes from, and its cost.
    arrivals: Vec<(u32, u32)>,
}

impl Mover<'_> {
    pub fn network(self) -> Network {
        let Self { board, piece } = self;
        let dimensions = board.dimensions();
        let fits = |&at: &Square| board.fit(piece.moved_to(at)).is_ok();
        let reach = self.reach_from(dimensions.squares().filter(fits), u32::MAX);
        let (mut starts, mut arrivals) = (vec![0], Vec::new());
        for node in 0..reach.nodes.len() {
            arrivals.extend(reach.arrivals(node).map(|step| (step.from as u32, step.cost)));
            starts.push(arrivals.len());
        }
        let places = Grid::from_fn(dimensions, |at| reach.node_at(at).map(|node| node as u32));
        Network { places, starts, arrivals }
    }
}

impl Network {
    /// For each place, the least cost of going from it to any of `goals`, or `u32::MAX`.
    pub fn costs_to(&self, goals: impl IntoIterator<Item = Square>) -> Grid<u32> {
        /// More than any step costs, so that the lists of the costs ahead never mix.
        const AHEAD: usize = 8;
        let mut costs = vec![u32::MAX; self.starts.len() - 1];
        let mut waiting: [Vec<u32>; AHEAD] = Default::default();
        for goal in goals.into_iter().filter_map(|at| *self.places.get(at)?) {
            costs[goal as usize] = 0;
            waiting[0].push(goal);
        }
        let mut so_far = 0;
        while waiting.iter().any(|nodes| !nodes.is_empty()) {
            while let Some(node) = waiting[so_far as usize % AHEAD].pop() {
                let steps = self.starts[node as usize]..self.starts[node as usize + 1];
                for &(from, step) in &self.arrivals[steps] {
                    if so_far + step < costs[from as usize] {
                        costs[from as usize] = so_far + step;
                        waiting[(so_far + step) as usize % AHEAD].push(from);
                    }
                }
            }
            so_far += 1;
        }
        let cost = |at| self.places[at].map_or(u32::MAX, |node| costs[node as usize]);
        Grid::from_fn(self.places.dimensions(), cost)
    }
}
