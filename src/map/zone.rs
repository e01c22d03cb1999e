//! Named groups of squares.

use super::{Map, Side};
use crate::grid::{Area, Region, Square, SquareSet};

/// How far from its short edge a side sets up, on a map with no zone for it.
const EDGE_SETUP: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ZoneKind {
    /// Where a squad starts.
    Setup,
    /// Where tournament points are scored.
    Centre,
    /// Only a name on the map.
    #[default]
    Label,
}

impl ZoneKind {
    pub const ALL: [Self; 3] = [Self::Setup, Self::Centre, Self::Label];

    /// Its word in a map file.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Setup => "setup",
            Self::Centre => "centre",
            Self::Label => "label",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Zone {
    pub name: String,
    pub kind: ZoneKind,
    /// `None` for a zone that either side may take.
    pub side: Option<Side>,
    pub squares: Region,
}

impl Map {
    /// A side's own setup zones, or else one of those that either side may take: the Rebels the
    /// first, the Imperials the last.
    pub fn setup_zones(&self, side: Side) -> Vec<&Zone> {
        let of = |side| -> Vec<&Zone> {
            self.zones
                .iter()
                .filter(|zone| zone.kind == ZoneKind::Setup && zone.side == side)
                .collect()
        };
        let (own, shared) = (of(Some(side)), of(None));
        let is_taken = shared.len() == 1 && of(Some(Side::Rebel)).is_empty();
        match side {
            _ if !own.is_empty() => own,
            Side::Rebel => shared.first().copied().into_iter().collect(),
            Side::Imperial if is_taken => Vec::new(),
            Side::Imperial => shared.last().copied().into_iter().collect(),
        }
    }

    /// Where a side's figures can start.
    pub fn setup_squares(&self, side: Side) -> SquareSet {
        self.standing_room(&self.setup_zones(side), self.edge_setup(side).squares())
    }

    /// Reading: with no zones, the sides start within 4 squares of opposite short edges.
    pub fn edge_setup(&self, side: Side) -> Area {
        let all = self.dimensions().area();
        let strip = match (side, all.width() >= all.height()) {
            (Side::Rebel, true) => Area { right: EDGE_SETUP, ..all },
            (Side::Rebel, false) => Area { bottom: EDGE_SETUP, ..all },
            (Side::Imperial, true) => Area { left: all.right - EDGE_SETUP, ..all },
            (Side::Imperial, false) => Area { top: all.bottom - EDGE_SETUP, ..all },
        };
        strip.intersection(all)
    }

    /// The centre zone's squares that a figure can stand on, or with no such zone the usual ones.
    pub fn centre_squares(&self) -> SquareSet {
        let zones: Vec<&Zone> =
            self.zones.iter().filter(|zone| zone.kind == ZoneKind::Centre).collect();
        self.standing_room(&zones, self.dimensions().centre())
    }

    fn standing_room(&self, zones: &[&Zone], otherwise: impl Iterator<Item = Square>) -> SquareSet {
        let squares = match zones {
            [] => otherwise.collect(),
            _ => zones.iter().fold(Region::default(), |all, zone| all.union(&zone.squares)),
        };
        let standing = squares.iter().filter(|&at| self.terrain_at(at).bears_a_figure());
        SquareSet::of(self.dimensions(), standing)
    }
}
