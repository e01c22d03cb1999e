//! Walls, doors, the border and the sides of solid squares, as one network of closed edges.

use super::reshape::clear_edges;
use crate::grid::{Corner, Edge, EdgeSet, Offset, SquareSet};
use crate::map::Map;

/// The edges round `squares`.
pub(super) fn outline(squares: &SquareSet) -> impl Iterator<Item = Edge> {
    squares.iter().flat_map(Edge::round).filter(|&edge| !is_inner(edge, squares))
}

pub(super) fn is_inner(edge: Edge, squares: &SquareSet) -> bool {
    edge.squares().iter().all(|&at| squares.contains(at))
}

pub(super) struct Outlines {
    pub closed: EdgeSet,
}

impl Outlines {
    pub fn of(map: &Map) -> Self {
        let (mut closed, all) = (map.door_edges(), map.dimensions().area());
        closed.extend(all.inner_edges().chain(all.outline()).filter(|&edge| map.is_wall(edge)));
        Self { closed }
    }

    /// Which edges are closed, in the order of [`Offset::STRAIGHT`].
    pub fn at(&self, corner: Corner) -> [bool; 4] {
        Edge::meeting_at(corner).map(|edge| self.closed.contains(edge))
    }

    /// If one edge alone ends at `corner`, the step that would draw it on.
    pub fn free_end(&self, corner: Corner) -> Option<Offset> {
        let is_closed = |&step: &Offset| self.closed.contains(Edge::leaving(corner, step));
        let mut steps = Offset::STRAIGHT.into_iter().filter(is_closed);
        let (first, second) = (steps.next()?, steps.next());
        second.is_none().then_some(-first)
    }

    /// Whether two edges meet at `corner` at a right angle, and no others.
    pub fn turns_at(&self, corner: Corner) -> bool {
        let [up, right, down, left] = self.at(corner);
        up != down && left != right
    }

    /// The open edges from `corner` by `step` to the next wall, if each of them `may_pass`.
    pub fn gap(
        &self,
        mut corner: Corner,
        step: Offset,
        may_pass: impl Fn(Edge, usize) -> bool,
    ) -> Option<Vec<Edge>> {
        let mut edges = Vec::new();
        while may_pass(Edge::leaving(corner, step), edges.len()) {
            edges.push(Edge::leaving(corner, step));
            corner = corner + step;
            if self.at(corner).contains(&true) {
                return Some(edges);
            }
        }
        None
    }

    /// Shortens the walls and doors of `map` from their free ends, for as long as one `is_stray`.
    /// That opens no room. All go back at the same pace, so a symmetric map stays so.
    pub fn trim(&mut self, map: &mut Map, is_stray: impl Fn(&Self, Corner, Offset) -> bool) {
        let mut trimmed = EdgeSet::new(map.dimensions());
        let mut ends: Vec<Corner> = map.dimensions().area().corners().collect();
        loop {
            ends.retain(|&end| self.free_end(end).is_some());
            let stray = |&end: &Corner| {
                let onward = self.free_end(end)?;
                is_stray(self, end, onward).then_some((end, -onward))
            };
            let strays: Vec<_> = ends.iter().filter_map(stray).collect();
            if strays.is_empty() {
                return clear_edges(map, &trimmed);
            }
            for (end, back) in strays {
                self.closed.set(Edge::leaving(end, back), false);
                trimmed.set(Edge::leaving(end, back), true);
                ends.push(end + back);
            }
        }
    }
}
