//! Whether a map can be played on at all.

use crate::board::{Board, Mover, Piece};
use crate::error::Error;
use crate::game::Table;
use crate::grid::{Square, SquareSet};
use crate::map::{DoorState, Map, Side, Traits};
use crate::text::msg;
use crate::wording::names;

pub fn require_room(map: &Map) -> Result<(), Error> {
    match Side::ALL.into_iter().find(|&side| map.setup_squares(side).is_empty()) {
        Some(side) => Err(msg!("playtest-no-room", side = names::side(side)).into()),
        None => Ok(()),
    }
}

/// Requires that some figure can get to where it sees an enemy. Returns whether one that walks can
/// get to the enemy itself.
pub fn require(board: &Board, table: &Table) -> Result<bool, Error> {
    let board = board.with_doors(|door| board.map().doors[door].state != DoorState::Closed);
    let grounds = |flight| {
        Side::ALL.map(|side| {
            let traits = Traits { flight, ..Traits::default() };
            let mover = Mover::new(&board, Piece { traits, ..Piece::bare(Square::new(0, 0)) });
            let reach = mover.reach_from(board.map().setup_squares(side).iter(), u32::MAX);
            SquareSet::of(board.dimensions(), reach.destinations().map(|(at, _)| at))
        })
    };
    let [rebel, imperial] = grounds(false);
    if rebel.iter().any(|at| imperial.contains(at)) {
        return Ok(true);
    }
    let mut pieces = table.state().ids().filter_map(|unit| table.piece(unit));
    let [rebel, imperial] = grounds(pieces.any(|it| it.traits.flight || it.traits.climbs));
    let sees_the_enemy = |at: Square| {
        let mut seen = board.walls().seen_from(at.into());
        seen.intersect(&imperial);
        !seen.is_empty()
    };
    if rebel.iter().any(sees_the_enemy) { Ok(false) } else { Err(msg!("playtest-apart").into()) }
}
