//! From the words that name a square or a figure to the piece that they mean.

use crate::board::{Board, Piece};
use crate::grid::Square;
use crate::map::FigureId;
use crate::text::{Argument, Message, closest, excerpt, msg};
use crate::wording::names;

/// The square that `words` name, or else the top left square of the one figure of that name.
pub fn square(board: &Board, words: &str) -> Result<Square, Message> {
    let named = Square::from_name(words);
    if let Some(square) = named.filter(|&square| board.dimensions().contains(square)) {
        return Ok(square);
    }
    let position = board.position();
    let wanted = words.trim().to_lowercase();
    let called = |matches: &dyn Fn(&str) -> bool| -> Vec<Square> {
        let figures = position.figures.iter().filter(|figure| !figure.name.is_empty());
        figures.filter(|figure| matches(&figure.name)).map(|figure| figure.at).collect()
    };
    let mut found = called(&|name| name == words);
    if found.is_empty() {
        found = called(&|name| name.trim().to_lowercase() == wanted);
    }
    let given = excerpt(words);
    match found[..] {
        [at] => Ok(at),
        [] if named.is_some() => {
            Err(msg!("not-on-the-map", given = given, all = board.dimensions().area()))
        }
        [] => {
            let cause = msg!("ask-unknown", given = given);
            Err(match closest(words, position.figures.iter().map(|figure| figure.name.as_str())) {
                Some(name) => msg!("did-you-mean", cause = cause, choice = excerpt(name)),
                None => cause,
            })
        }
        _ => Err(msg!("ask-ambiguous", given = given, squares = Argument::list(found))),
    }
}

#[cfg(all(feature = "commands", not(target_family = "wasm")))]
pub fn figure(board: &Board, words: &str) -> Result<FigureId, Message> {
    let at = square(board, words)?;
    board.occupant(at).ok_or_else(|| msg!("ask-no-figure", at = at))
}

/// The piece that asks: what is on `at`, or `figure` as if it stood there.
pub fn subject(board: &Board, at: Square, figure: Option<FigureId>) -> Result<Piece, Message> {
    let piece = figure.map_or_else(|| board.piece_at(at), |id| board.piece(id).moved_to(at));
    standing(board, piece)
}

/// The piece on `at`, as a target for `attacker`, which is lifted from its own squares.
pub fn target(board: &Board, attacker: Piece, at: Square) -> Result<Piece, Message> {
    if attacker.space().contains(at) {
        return Err(msg!("ask-itself", at = at));
    }
    match board.occupant_besides(attacker, at) {
        Some(id) => Ok(board.piece(id)),
        None => standing(board, Piece { figure: attacker.figure, ..Piece::bare(at) })
            .map(|_| Piece::bare(at)),
    }
}

fn standing(board: &Board, piece: Piece) -> Result<Piece, Message> {
    let cannot = |misfit| match (names::misfit(board, misfit), piece.side) {
        (why, Some(_)) => msg!("cannot-stand", at = piece.at, why = why),
        (why, None) => msg!("nobody-can-stand", why = why),
    };
    board.fit(piece).map(|()| piece).map_err(cannot)
}
