//! A game in words, for the window and the commands alike.

mod log;
mod prompt;

pub use log::log;
pub use prompt::{option, prompt, reminders};

use super::{DoorId, Outcome, Source, Stat, State, UnitId};
use crate::map::Side;
use crate::text::{Argument, Message, msg};
use crate::wording::names;

/// Its card's name, with a number if the game has several of that name.
pub fn name(state: &State, unit: UnitId) -> String {
    let name = &state[unit].card.name;
    let namesakes = || state.ids().filter(|&other| state[other].card.name == *name);
    match namesakes().position(|other| other == unit).filter(|_| namesakes().nth(1).is_some()) {
        Some(index) => format!("{name} {}", index + 1),
        None => name.clone(),
    }
}

/// The squad's own name, or else its seat's.
pub fn side(state: &State, side: Side) -> Argument {
    let [name, other] = [side, side.opponent()].map(|side| &state.side_names[side as usize]);
    if name.is_empty() || name == other { names::side(side).into() } else { name.into() }
}

/// Where a door is: "between C4 and D4".
pub fn door(state: &State, door: DoorId) -> Message {
    names::place_of(state.sheet.map.doors[door.0].run, state.sheet.map.dimensions())
}

pub fn stat(stat: Stat) -> Message {
    match stat {
        Stat::Attack => msg!("stat-attack"),
        Stat::Defense => msg!("stat-defense"),
        Stat::Damage => msg!("stat-damage"),
    }
}

pub fn source(state: &State, source: Source) -> Argument {
    match source {
        Source::Card => msg!("source-card").into(),
        Source::Cover => msg!("source-cover").into(),
        Source::CombinedFire(ally) => msg!("source-combined", name = name(state, ally)).into(),
        Source::Ability(kind) if kind.is_unconfirmed() => {
            msg!("source-unconfirmed", ability = kind.name()).into()
        }
        Source::Ability(kind) => kind.name().into(),
        Source::Commander(commander) => {
            msg!("source-commander", name = name(state, commander)).into()
        }
        Source::ByHand => msg!("source-by-hand").into(),
    }
}

pub fn outcome(state: &State, outcome: Outcome) -> Message {
    match outcome {
        Outcome::LastStanding(winner) => msg!("outcome-last-standing", side = side(state, winner)),
        Outcome::OnPoints(winner) => msg!("outcome-points", side = side(state, winner)),
        Outcome::Draw => msg!("outcome-draw"),
    }
}

/// What the players must apply themselves for this figure.
fn by_hand(state: &State, unit: UnitId) -> Option<Message> {
    let abilities: Vec<String> = state[unit].card.by_hand().map(ToString::to_string).collect();
    (!abilities.is_empty())
        .then(|| msg!("log-reminder", name = name(state, unit), abilities = abilities.join(", ")))
}
