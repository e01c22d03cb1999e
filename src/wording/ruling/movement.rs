//! A move's ruling in words.

use super::doors;
use super::sentences::{Tone, Wording};
use crate::board::{Allowance, Board, Impasse, Piece, Route};
use crate::grid::Square;
use crate::text::{Argument, Message, msg};
use crate::wording::names;

pub fn movement(
    board: &Board,
    piece: Piece,
    to: Square,
    ruled: &Result<Route, Impasse>,
) -> Wording {
    match ruled {
        Ok(found) => route(board, piece, found),
        Err(why) => impasse(board, to, why),
    }
}

fn route(board: &Board, piece: Piece, route: &Route) -> Wording {
    let (cost, ends) = (route.cost(), [route.start.at(), route.end().at()]);
    let mut verdict = vec![Tone::Plain.of(msg!("move-cost", cost = cost).about("cost", ends))];
    verdict.push(match Allowance::needed(cost, piece.traits) {
        Some(Allowance::Single) => Tone::Good.of(msg!("move-single").about("may_attack", ends)),
        Some(Allowance::SingleWithForce) => {
            Tone::Caution.of(msg!("move-single-force").about("may_attack_with_force", ends))
        }
        Some(Allowance::Double) => Tone::Caution.of(msg!("move-double").about("whole_turn", ends)),
        Some(Allowance::DoubleWithForce) => {
            Tone::Caution.of(msg!("move-double-force").about("whole_turn_with_force", ends))
        }
        None => {
            let most = Allowance::Double.squares(piece.traits);
            let with_force = Allowance::DoubleWithForce.squares(piece.traits);
            Tone::Bad
                .of(msg!("move-too-far", most = most, force = with_force).about("too_far", ends))
        }
    });

    let provoked: Vec<Square> = route.provokes().map(|id| board.position().figure(id).at).collect();
    let squeezed: Vec<Square> = route
        .places()
        .filter(|&place| place.width() < piece.size.width())
        .map(|place| place.at())
        .collect();
    let rule = if !provoked.is_empty() {
        msg!("rule-opportunity")
    } else if piece.traits.flight {
        msg!("rule-flight")
    } else {
        msg!("rule-move")
    };
    verdict.push(if provoked.is_empty() {
        Tone::Plain.of(msg!("move-safe").about("provokes_none", []))
    } else {
        let enemies = Argument::list(route.provokes().map(|id| names::briefly(board.piece(id))));
        Tone::Bad.of(msg!("move-provokes", count = provoked.len(), enemies = enemies)
            .about("provokes", provoked))
    });
    let squeezes = (!squeezed.is_empty()).then(|| {
        Tone::Caution.of(msg!("move-squeezes", squares = names::squares(squeezed.iter().copied()))
            .about("squeezes", squeezed))
    });
    Wording { verdict, rule, notes: squeezes.into_iter().collect() }
}

fn impasse(board: &Board, to: Square, impasse: &Impasse) -> Wording {
    let mut notes = Vec::new();
    let (kind, why, rule) = match impasse {
        Impasse::Misfit(misfit) => {
            let why = msg!("cannot-stand", at = to, why = names::misfit(board, *misfit));
            ("no_room", why, msg!("rule-move-end"))
        }
        Impasse::ShutDoors(shut) => {
            notes.extend(shut.iter().map(|&door| doors::door_status(board, door)));
            ("shut_door", msg!("impasse-doors", count = shut.len()), msg!("rule-move-doors"))
        }
        Impasse::EnemiesOrPits => {
            ("enemies_or_pits", msg!("impasse-enemies"), msg!("rule-move-blocked"))
        }
        Impasse::Walls => ("walls", msg!("impasse-walls"), msg!("rule-move-walls")),
    };
    let verdict = vec![
        Tone::Bad.of(msg!("move-impossible").about("impossible", [to])),
        Tone::Plain.of(why.about(kind, [to])),
    ];
    Wording { verdict, rule, notes }
}

/// What a move within `allowance` leaves the figure able to do.
pub fn allowance(allowance: Allowance, piece: Piece) -> Message {
    let squares = allowance.squares(piece.traits);
    match allowance {
        Allowance::Single => msg!("allowance-single", squares = squares),
        Allowance::SingleWithForce => msg!("allowance-single-force", squares = squares),
        Allowance::Double => msg!("allowance-double", squares = squares),
        Allowance::DoubleWithForce => msg!("allowance-double-force", squares = squares),
    }
}
