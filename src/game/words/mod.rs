//! A game in words, for the window and the commands alike.

mod appraisal;
mod log;
mod prompt;
mod refusal;
mod reminders;
mod stakes;

pub use appraisal::{appraisal, forecast};
pub use log::log;
pub use prompt::{option, prompt};
pub use refusal::refusal;
pub use reminders::reminders;
pub use stakes::{result, stakes};

use super::{DoorId, Modifier, Origin, Outcome, Source, Stat, State, UnitId};
use crate::map::Side;
use crate::text::{Argument, Mention, Message, msg};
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

/// Its name in a sentence. The window puts its label there instead.
pub fn figure(state: &State, unit: UnitId) -> Argument {
    Mention::Unit(unit.0).worded(name(state, unit))
}

pub fn side(state: &State, side: Side) -> Argument {
    side_name(&state.side_names, side)
}

/// The squad's own name, or else its seat's.
pub fn side_name(squad_names: &[String; 2], side: Side) -> Argument {
    let [name, other] = [side, side.opponent()].map(|side| &squad_names[side as usize]);
    if name.is_empty() || name == other { names::side(side).into() } else { name.into() }
}

/// Where a door is: "between C4 and D4".
pub fn door(state: &State, door: DoorId) -> Message {
    names::place_of(state.sheet.map.doors[door.0].run, state.sheet.map.dimensions())
}

pub fn stat(stat: Stat) -> Message {
    msg!(stat.id())
}

/// What an effect is called.
pub fn origin(state: &State, origin: Origin) -> Argument {
    match (state.ability_name(origin), origin) {
        (Some(name), _) => name.into(),
        (_, Origin::Commander { unit, .. }) => {
            msg!("origin-commander", name = figure(state, unit)).into()
        }
        (_, Origin::Opportunity) => msg!("origin-opportunity").into(),
        (_, Origin::Force) => msg!("origin-force").into(),
        _ => msg!("source-by-hand").into(),
    }
}

/// The same in a sentence about `user`, whose name is not said twice.
fn origin_for(state: &State, user: UnitId, of: Origin) -> Argument {
    match of {
        Origin::Commander { unit, .. } if unit == user => msg!("origin-own-command").into(),
        _ => origin(state, of),
    }
}

pub fn modifier(state: &State, modifier: &Modifier) -> Message {
    let (amount, source) = (format!("{:+}", modifier.amount), source(state, modifier.source));
    msg!("log-modifier", amount = amount, stat = stat(modifier.stat), source = source)
}

pub fn source(state: &State, source: Source) -> Argument {
    match source {
        Source::Card => msg!("source-card").into(),
        Source::Cover => msg!("source-cover").into(),
        Source::CombinedFire(ally) => msg!("source-combined", name = figure(state, ally)).into(),
        Source::Ability(Origin::Known(kind)) if kind.is_unconfirmed() => {
            msg!("source-unconfirmed", ability = kind.name()).into()
        }
        Source::Ability(of) => origin(state, of),
        Source::Commander(commander) => {
            msg!("source-commander", name = figure(state, commander)).into()
        }
        Source::ByHand => msg!("source-by-hand").into(),
    }
}

pub fn outcome(state: &State, outcome: Outcome) -> Message {
    outcome.words(|it| side(state, it))
}
