//! Where the shape of the walls hints at one that was not seen: under glare, a crease or a token.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Meaning;
use super::doubt::{Cause, Doubt, Place};
use crate::grid::{Corner, Edge, EdgeSet, Offset};
use crate::map::Map;

/// Most gaps are doorways, so one with no trace of ink in it comes late in the list.
const GAP_RISK: f32 = 0.15;
const UNCLOSED_RISK: f32 = 0.25;

/// The edges that would join a loose end of wall to another wall. `belief` is the ink seen on one.
pub fn find(map: &Map, belief: impl Fn(Edge) -> f32) -> Vec<Doubt> {
    let walls = Walls::of(map);
    let mut doubts = Vec::new();
    let mut ask = |edge: Edge, cause: Cause, risk: f32| {
        let risk = (risk + belief(edge)).min(0.5);
        doubts.push(Doubt { place: Place::Edge(edge), meaning: Meaning::Wall, cause, risk });
    };
    for end in map.dimensions().area().corners().filter(|&corner| walls.is_loose(corner)) {
        for step in Offset::STRAIGHT {
            let (edge, next) = (Edge::leaving(end, step), end + step);
            if walls.edges.contains(edge) {
                continue;
            }
            let is_straight_on = walls.edges.contains(Edge::leaving(end, -step));
            if is_straight_on && walls.edges.contains(Edge::leaving(next, step)) {
                ask(edge, Cause::Gap, GAP_RISK);
            } else if walls.are_joined(end, next) && (is_straight_on || walls.is_loose(next)) {
                ask(edge, Cause::Unclosed, UNCLOSED_RISK);
            } else if is_straight_on && walls.is_loose(next) {
                ask(edge, Cause::Gap, GAP_RISK);
            } else if is_straight_on && !walls.pieces.contains_key(&next) {
                // A room may have lost a corner, and so two edges.
                for turn in Offset::STRAIGHT.into_iter().filter(|&it| it != step && it != -step) {
                    if walls.is_loose(next + turn) && walls.are_joined(end, next + turn) {
                        ask(edge, Cause::Unclosed, GAP_RISK);
                    }
                }
            }
        }
    }
    doubts
}

/// The walls, the doors and the border, as a network.
struct Walls {
    edges: EdgeSet,
    /// For each corner that they touch, the first corner of the connected piece that it is in.
    pieces: HashMap<Corner, Corner>,
}

impl Walls {
    fn of(map: &Map) -> Self {
        let mut edges = map.door_edges();
        edges.extend(map.walls.iter().chain(map.dimensions().area().outline()));
        let mut pieces = HashMap::new();
        for first in edges.iter().map(|edge| edge.start) {
            let mut frontier = vec![first];
            while let Some(corner) = frontier.pop() {
                if let Entry::Vacant(piece) = pieces.entry(corner) {
                    piece.insert(first);
                    let meeting = Edge::meeting_at(corner).into_iter();
                    frontier.extend(meeting.filter(|&it| edges.contains(it)).flat_map(Edge::ends));
                }
            }
        }
        Self { edges, pieces }
    }

    fn is_loose(&self, corner: Corner) -> bool {
        Edge::meeting_at(corner).into_iter().filter(|&edge| self.edges.contains(edge)).count() == 1
    }

    fn are_joined(&self, a: Corner, b: Corner) -> bool {
        self.pieces.get(&a).is_some_and(|piece| self.pieces.get(&b) == Some(piece))
    }
}
