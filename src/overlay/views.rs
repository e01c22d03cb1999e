//! What one figure sees, and from where it is seen.

use std::collections::BTreeMap;

use crate::board::{Board, ClearLines, DoorTrial, Piece};
use crate::grid::{Edge, Grid, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Clear,
    Cover,
    Hidden,
    /// Hidden only until a figure there opens its door.
    BehindDoor,
}

/// How a target on each square looks to `attacker`. `None` where there can be no target.
pub fn shots_from(board: &Board, attacker: Piece) -> Grid<Option<Visibility>> {
    let corners = ClearLines::new(board, attacker).from(attacker);
    survey(board, attacker, |other| match other.figure {
        Some(_) => board.has_cover(attacker, other),
        None => {
            !corners.iter().any(|clear| clear.contains(other.at))
                && !board.walls().adjacent(attacker.space(), other.space())
        }
    })
}

/// How `target` looks to an attacker on each square. `None` where there can be no attacker.
pub fn shots_at(board: &Board, target: Piece) -> Grid<Option<Visibility>> {
    survey(board, target, |other| board.has_cover(other, target))
}

fn survey(
    board: &Board,
    piece: Piece,
    has_cover: impl Fn(Piece) -> bool,
) -> Grid<Option<Visibility>> {
    let seen = board.walls().seen_from(piece.space());
    let mut views = Grid::from_fn(board.dimensions(), |at| {
        if piece.space().contains(at) || !board.map().terrain[at].bears_a_figure() {
            return None;
        }
        let other = board.occupant_besides(piece, at).map_or(Piece::bare(at), |id| board.piece(id));
        Some(match seen.meets(other.space()).then(|| has_cover(other)) {
            Some(false) => Visibility::Clear,
            Some(true) => Visibility::Cover,
            None => Visibility::Hidden,
        })
    });

    let mut opens: BTreeMap<Square, Vec<usize>> = BTreeMap::new();
    for (door, at) in board.squares_that_open_doors() {
        if views[at] == Some(Visibility::Hidden) && board.occupant_besides(piece, at).is_none() {
            opens.entry(at).or_default().push(door);
        }
    }
    // Opening a door that is itself out of sight shows nothing new.
    let is_in_sight = |&door: &usize| {
        board.map().doors[door].run.edges().flat_map(Edge::squares).any(|at| seen.contains(at))
    };
    let mut trial = DoorTrial::new(board);
    for (at, doors) in opens.into_iter().filter(|(_, doors)| doors.iter().any(is_in_sight)) {
        for &door in &doors {
            trial.toggle(door);
        }
        if trial.in_sight(piece.space(), at.into()) {
            views[at] = Some(Visibility::BehindDoor);
        }
        for &door in &doors {
            trial.toggle(door);
        }
    }
    views
}
