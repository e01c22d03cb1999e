//! Why a door is open or shut.

use super::sentences::{Sentence, Tone};
use crate::board::{Board, DoorCause, Piece};
use crate::grid::{Area, Square};
use crate::text::{Message, msg};
use crate::wording::names;

/// "The door between C4 and D4 is shut: no figure is at it."
pub fn door_status(board: &Board, door: usize) -> Sentence {
    let (status, place) = (board.doors()[door], place(board, door));
    let message = match (status.cause, status.open) {
        (DoorCause::Held, true) => msg!("door-held-open", place = place),
        (DoorCause::Held, false) => msg!("door-held-shut", place = place),
        (DoorCause::MidTurn, true) => msg!("door-still-open", place = place),
        (DoorCause::MidTurn, false) => msg!("door-still-shut", place = place),
        (DoorCause::NobodyAt, _) => msg!("door-nobody-at", place = place),
        (DoorCause::FigureAt(id), _) => {
            msg!("door-figure-at", place = place, figure = names::figure(board.position(), id))
        }
    };
    let kind = if status.open { "door_open" } else { "door_shut" };
    Tone::AboutADoor.of(message.about(kind, squares(board, door)))
}

/// Notes on the shut doors that would open if a figure really stood where `piece` is imagined.
pub(super) fn would_open(board: &Board, piece: Piece) -> impl Iterator<Item = Sentence> {
    let is_real = piece.figure.is_some_and(|id| board.piece(id) == piece);
    let doors = if is_real { Vec::new() } else { board.doors_opened_from(piece.space()) };
    doors.into_iter().map(move |door| {
        let message = msg!("door-would-open", at = piece.at, place = place(board, door));
        Tone::AboutADoor.of(message.about("door_would_open", squares(board, door)))
    })
}

fn place(board: &Board, door: usize) -> Message {
    names::place_of(board.map().doors[door].run, board.dimensions())
}

fn squares(board: &Board, door: usize) -> impl Iterator<Item = Square> {
    names::flanks(board.map().doors[door].run, board.dimensions()).flat_map(Area::squares)
}
