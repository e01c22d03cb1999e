//! The fewest doors that, held shut, part one place from another: a minimum cut.

use std::collections::BTreeSet;

use super::flow::Network;
use super::regions::Regions;
use crate::board::{Board, Mover, Piece};
use crate::grid::{Area, SquareSet};
use crate::map::Traits;

const UNBOUNDED: u32 = u32::MAX / 2;

/// The regions between shut doors, and the doors that join them. Each door is two nodes, a way in
/// and a way out, with room for one path between them. The regions' nodes come after the doors'.
pub struct DoorGraph {
    regions: Regions,
    doors: usize,
    network: Network,
}

impl DoorGraph {
    /// `open` has every door open.
    pub fn new(open: &Board) -> Self {
        let (regions, doors) =
            (Regions::new(&open.with_doors(|_| false), Traits::default()), &open.map().doors);
        let mut network = Network::new(2 * doors.len() + regions.squares.len());
        let node = |at| regions.of[at].map(|region| 2 * doors.len() + region);
        for (index, door) in doors.iter().enumerate() {
            let (way_in, way_out, mut links) = (2 * index, 2 * index + 1, BTreeSet::new());
            let [start, end] = door.run.ends();
            let near = Area::between(start, end).grown(1).intersection(open.dimensions().area());
            for from in near.squares() {
                let Some(before) = node(from) else { continue };
                for to in Mover::new(open, Piece::bare(from)).next_places() {
                    let mut crossed = Area::from(from).union(to.into()).inner_edges();
                    if let Some(after) = node(to)
                        && before != after
                        && crossed.any(|edge| door.run.contains(edge))
                    {
                        links.extend([(before, way_in), (way_out, after)]);
                    }
                }
            }
            network.link(way_in, way_out, 1);
            for (from, to) in links {
                network.link(from, to, UNBOUNDED);
            }
        }
        Self { regions, doors: doors.len(), network }
    }

    /// The doors nearest `from` that do it, or `None` if there is a way with no door at all.
    pub fn fewest_doors(&self, from: &SquareSet, to: &SquareSet) -> Option<Vec<usize>> {
        let nodes = |squares: &SquareSet| -> BTreeSet<usize> {
            let regions = squares.iter().filter_map(|at| self.regions.of[at]);
            regions.map(|region| 2 * self.doors + region).collect()
        };
        let (starts, ends) = (nodes(from), nodes(to));
        if !starts.is_disjoint(&ends) {
            return None;
        }
        let mut network = self.network.clone();
        let (source, sink) = (network.add_node(), network.add_node());
        for start in starts {
            network.link(source, start, UNBOUNDED);
        }
        for end in ends {
            network.link(end, sink, UNBOUNDED);
        }
        let is_near = network.cut(source, sink);
        Some((0..self.doors).filter(|door| is_near[2 * door] && !is_near[2 * door + 1]).collect())
    }
}
