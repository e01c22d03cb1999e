//! The readings that a verdict rests on, in words.

use super::sentences::{Sentence, Tone, Wording};
use crate::board::{Board, MoveVerdict, Reading, Route, Shot, ShotVerdict};
use crate::grid::Square;
use crate::map::OtherReading;
use crate::text::{Argument, Message, msg};

/// For a shot that was ruled without cards.
pub fn shot_with_readings(board: &Board, shot: &Shot) -> Wording {
    super::shot(board, shot).with_notes(shot_readings(board, shot, &board.shot_readings(shot)))
}

pub fn shot_readings(
    board: &Board,
    shot: &Shot,
    readings: &[Reading<ShotVerdict>],
) -> Vec<Sentence> {
    let (verdict, ends) =
        (ShotVerdict::new(shot.sighting, shot.standing), [shot.attacker.at, shot.target().at]);
    let word =
        |it: &Reading<_>| sentence(board, it.other, shot_changes(verdict, it.otherwise), ends);
    readings.iter().map(word).collect()
}

pub fn move_readings(
    board: &Board,
    ends: [Square; 2],
    route: Option<&Route>,
    readings: &[Reading<Option<MoveVerdict>>],
) -> Vec<Sentence> {
    let verdict = route.map(MoveVerdict::new);
    let word =
        |it: &Reading<_>| sentence(board, it.other, move_changes(verdict, it.otherwise), ends);
    readings.iter().map(word).collect()
}

fn sentence(
    board: &Board,
    other: OtherReading,
    changes: Vec<Message>,
    ends: [Square; 2],
) -> Sentence {
    let then = Argument::list(changes);
    let message = match other {
        OtherReading::TouchingGivesCover => msg!("reading-touching", then = then),
        OtherReading::NoFences => msg!("reading-fence", then = then),
        OtherReading::DoorCorners if board.position().rules.doors_open_from_corners => {
            msg!("reading-door", then = then)
        }
        OtherReading::DoorCorners => msg!("reading-door-off", then = then),
        OtherReading::NoTies => msg!("reading-tie", then = then),
        OtherReading::NoDiagonalsPast => msg!("reading-diagonal", then = then),
        OtherReading::BevelsCutCover => msg!("reading-bevel-cover", then = then),
        OtherReading::BevelsBlock => msg!("reading-bevel-blocks", then = then),
        OtherReading::BevelsAlwaysAllow => msg!("reading-bevel-allows", then = then),
        OtherReading::NoSqueezing => msg!("reading-no-squeeze", then = then),
        OtherReading::FreeSqueezing => msg!("reading-free-squeeze", then = then),
    };
    Tone::AboutAReading.of(message.about("reading", ends))
}

fn shot_changes(now: ShotVerdict, then: ShotVerdict) -> Vec<Message> {
    let mut changes = Vec::new();
    if then.cover != now.cover {
        changes.push(match (now.cover, then.cover) {
            (_, None) => return vec![msg!("then-unseen")],
            (None, Some(false)) => msg!("then-seen"),
            (None, Some(true)) => msg!("then-seen-in-cover"),
            (Some(_), Some(false)) => msg!("then-no-cover"),
            (Some(_), Some(true)) => msg!("then-cover"),
        });
    }
    if then.range != now.range {
        changes.push(then.range.map_or(msg!("then-no-range"), |it| msg!("then-range", range = it)));
    }
    if then.legal != now.legal {
        changes.push(if then.legal == Some(true) {
            msg!("then-legal")
        } else {
            msg!("then-illegal")
        });
    }
    changes
}

fn move_changes(now: Option<MoveVerdict>, then: Option<MoveVerdict>) -> Vec<Message> {
    let Some(then) = then else { return vec![msg!("then-impossible")] };
    let mut changes = Vec::new();
    if now.is_none_or(|now| now.cost != then.cost) {
        changes.push(msg!("then-cost", cost = then.cost));
    }
    if now.map_or(0, |now| now.attacks) != then.attacks {
        changes.push(msg!("then-attacks", count = then.attacks));
    }
    changes
}
