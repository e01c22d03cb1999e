//! What the user says about the picture, and the map that comes of it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::board::Board;
use crate::grid::{Corner, Region, Square};
use crate::import::trace::{Meaning, Place, Proposal};
use crate::map::{Map, Position, Side, Zone, ZoneKind};

/// Each says how a place is, and not how it changes, so it holds for any tracing of the picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Correction {
    Printed(Place, Meaning),
    /// Until something is said to be printed there.
    Solid(Square),
    Bevel(Corner, bool),
    /// Whose setup zone the square is in.
    Setup(Square, Option<Side>),
}

pub struct Corrected {
    pub proposal: Proposal,
    /// How many squares are sealed, and so may be solid.
    pub sealed: usize,
    pub board: Arc<Board>,
}

impl Corrected {
    pub fn new(
        proposal: &Proposal,
        corrections: &[Correction],
        blank: &Map,
        fills_sealed: bool,
    ) -> Self {
        let (mut proposal, mut map) = (proposal.clone(), blank.clone());
        let (mut setup, mut solid) = (BTreeMap::new(), BTreeSet::new());
        for &correction in corrections {
            match correction {
                Correction::Printed(place, meaning) => {
                    if let Place::Square(square) = place {
                        solid.remove(&square);
                    }
                    proposal.correct(place, meaning);
                }
                Correction::Solid(square) => {
                    solid.insert(square);
                    proposal.correct(Place::Square(square), Meaning::Nothing);
                }
                Correction::Bevel(corner, true) => _ = map.bevels.insert(corner),
                Correction::Bevel(corner, false) => _ = map.bevels.remove(&corner),
                Correction::Setup(square, side) => _ = setup.insert(square, side),
            }
        }
        for side in [Side::Rebel, Side::Imperial].map(Some) {
            let own = setup.iter().filter(|&(_, &whose)| whose == side);
            let squares: Region = own.map(|(&square, _)| square).collect();
            if !squares.is_empty() {
                map.zones.push(Zone { kind: ZoneKind::Setup, side, squares, ..Zone::default() });
            }
        }
        let sealed = proposal.sealed();
        if fills_sealed {
            solid.extend(&sealed);
        }
        proposal.draw_on(&mut map, &Vec::from_iter(solid));
        Self { proposal, sealed: sealed.len(), board: Arc::new(Board::new(Position::new(map))) }
    }
}
