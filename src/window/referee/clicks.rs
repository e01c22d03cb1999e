//! What a click on the board does in the referee.

use super::picks::{NextClick, Picks, Query, Tool};
use super::request::Request;
use super::setup::Change;
use crate::board::{Board, Piece};
use crate::grid::{Area, Square};
use crate::map::Figure;
use crate::scene::{Ink, Layer, Scene, Shape, Spot, Stroke, door_near, square_at};
use crate::text::tr;
use crate::window::widgets::Mentions;
use crate::wording::ruling;

/// The door that a click at `spot` would set.
fn door_at(query: &Query, board: &Board, spot: Spot) -> Option<usize> {
    if query.next_click.is_some() { None } else { door_near(board.map(), spot) }
}

pub fn click(query: &mut Query, board: &Board, spot: Spot, shift: bool) -> Option<Request> {
    if let Some(door) = door_at(query, board, spot) {
        return Some(Request::Change(Change::SetDoor(door, board.map().doors[door].state.next())));
    }
    let at = square_at(spot);
    if board.dimensions().contains(at) { click_square(query, board, at, shift) } else { None }
}

fn click_square(query: &mut Query, board: &Board, at: Square, shift: bool) -> Option<Request> {
    let Query { tool, next_click, picks } = query;
    let subject = picks.subject.map(|subject| board.piece_at(subject));
    let clicked = board.piece_at(at);
    match (*next_click, *tool) {
        (Some(NextClick::Drop(side)), _) if clicked.figure.is_none() => {
            return Some(Request::Change(Change::Add(Figure::new(side, at))));
        }
        (Some(NextClick::Drop(_)), _) => (*picks, *next_click) = (Picks::of(clicked.at), None),
        (Some(NextClick::WhatIf), _) => (picks.what_if, *next_click) = (Some(at), None),
        _ if subject.is_none() => *picks = Picks::of(clicked.at),
        (None, Tool::Shoot) if picks.pinned.is_some() => *picks = Picks::of(clicked.at),
        (None, Tool::Shoot) if subject == Some(clicked) && picks.what_if.is_none() => {}
        (None, Tool::Shoot) => picks.pinned = Some(at),
        (None, Tool::Move) if shift => return Some(Request::AddWaypoint(at)),
        (None, Tool::Move) if picks.pinned == Some(at) => return Some(Request::MakeMove),
        (None, Tool::Move)
            if clicked.figure.is_some() && (subject != Some(clicked) || at == clicked.at) =>
        {
            *picks = Picks::of(clicked.at);
        }
        (None, Tool::Move) => picks.pinned = Some(at),
    }
    None
}

/// Marks what a click at `spot` would act on, and says what it would do.
pub fn foretell(
    marks: &mut Scene,
    query: &Query,
    board: &Board,
    spot: Option<Spot>,
    may_move: bool,
    mentions: &Mentions,
) -> String {
    if let Some(door) = spot.and_then(|spot| door_at(query, board, spot)) {
        let run = board.map().doors[door].run;
        marks.add(Layer::Marks, Shape::bar(run, 0.4, Ink::Door.faded(0.45)));
        return tr!(
            "hint-door",
            status = mentions.words(&ruling::door_status(board, door).reason.message)
        );
    }
    if let Some(at) = spot.map(square_at).filter(|&at| board.dimensions().contains(at)) {
        match query.next_click {
            Some(NextClick::Drop(side)) if board.fit(Piece::bare(at)).is_ok() => {
                marks.figure(at.into(), side, "+", 0.6);
            }
            _ => marks
                .add(Layer::Tint, Shape::outline(Area::from(at), Stroke::solid(0.04, Ink::Faint))),
        }
    }
    match (query.next_click, query.tool, query.picks.subject, query.picks.pinned) {
        (Some(NextClick::Drop(_)), ..) => tr!("hint-drop"),
        (Some(NextClick::WhatIf), ..) => tr!("hint-what-if"),
        (_, Tool::Shoot, Some(_), None) => tr!("hint-target"),
        (_, Tool::Shoot, ..) => tr!("hint-attacker"),
        (_, Tool::Move, None, _) => tr!("hint-mover"),
        (_, Tool::Move, _, Some(_)) if may_move => tr!("hint-make-move"),
        (_, Tool::Move, ..) => tr!("hint-destination"),
    }
}
