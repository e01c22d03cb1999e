//! The fewest doors that, held shut, part one place from another: a minimum cut.

use std::collections::BTreeSet;

use super::flow::Network;
use super::regions::Regions;
use super::ways::{self, Way};
use crate::board::{Board, Mover, Piece, Route};
use crate::grid::{Area, Run, Square, SquareSet};
use crate::map::{Size, Traits};

const UNBOUNDED: u32 = u32::MAX / 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cut {
    /// With these doors shut and all others open, the side gets to the squares `kept_to` alone.
    Doors { doors: Vec<Run>, kept_to: Vec<Square> },
    /// This route is open with every door shut.
    Bypassed(Route),
}

impl Cut {
    pub fn doors(&self) -> Option<&[Run]> {
        match self {
            Self::Doors { doors, .. } => Some(doors),
            Self::Bypassed(_) => None,
        }
    }
}

/// The regions between shut doors, and the doors that join them. Each door is two nodes, a way in
/// and a way out, with room for one path between them. The regions' nodes come after the doors'.
pub struct DoorGraph {
    shut: Board,
    regions: Regions,
    doors: usize,
    network: Network,
}

impl DoorGraph {
    /// `open` has every door open.
    pub fn new(open: &Board) -> Self {
        let shut = open.with_doors(|_| false);
        let (regions, doors) = (Regions::new(&shut, Traits::default()), &open.map().doors);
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
        Self { shut, regions, doors: doors.len(), network }
    }

    pub fn cut(&self, from: &SquareSet, to: &SquareSet) -> Cut {
        let reach = ways::reach(&self.shut, from, Size::Medium, u32::MAX);
        if let Way::Found(route) = Way::to(&reach, |at| to.contains(at)) {
            return Cut::Bypassed(route);
        }
        let doors = self.fewest_doors(from, to);
        let board = self.shut.with_doors(|door| doors.binary_search(&door).is_err());
        Cut::Doors {
            doors: doors.iter().map(|&door| board.map().doors[door].run).collect(),
            kept_to: ways::trodden(&ways::reach(&board, from, Size::Medium, u32::MAX)),
        }
    }

    /// The doors nearest `from` that do it, in order. The two must share no region.
    fn fewest_doors(&self, from: &SquareSet, to: &SquareSet) -> Vec<usize> {
        let nodes = |squares: &SquareSet| -> BTreeSet<usize> {
            let regions = squares.iter().filter_map(|at| self.regions.of[at]);
            regions.map(|region| 2 * self.doors + region).collect()
        };
        let (starts, ends) = (nodes(from), nodes(to));
        let mut network = self.network.clone();
        let (source, sink) = (network.add_node(), network.add_node());
        for start in starts {
            network.link(source, start, UNBOUNDED);
        }
        for end in ends {
            network.link(end, sink, UNBOUNDED);
        }
        let is_near = network.cut(source, sink);
        (0..self.doors).filter(|door| is_near[2 * door] && !is_near[2 * door + 1]).collect()
    }
}
