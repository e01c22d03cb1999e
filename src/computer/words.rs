//! The computer player in words.

use super::{Advice, Level, Why};
use crate::game::words::{figure, option, origin};
use crate::game::{Command, State, Table};
use crate::map::Side;
use crate::text::{Argument, Message, msg};

pub fn level(level: Level) -> Message {
    match level {
        Level::Quick => msg!("computer-quick"),
        Level::Strong => msg!("computer-strong"),
    }
}

/// One line: what to do on this table, and why.
pub fn hint(table: &Table, advice: &Advice) -> Message {
    let state = table.state();
    let what = match advice.command {
        Command::Move { to, .. } => msg!("hint-move", at = to),
        Command::Place(unit, at) => {
            msg!("hint-place", name = figure(state, unit), at = at)
        }
        Command::Reinforce(_, ref card) => msg!("hint-add", name = &card.name),
        Command::Ready => msg!("hint-ready"),
        ref command => option(table, command),
    };
    let line = msg!("hint-line", what = what, why = why(state, advice.why));
    match provoked(table, &advice.command) {
        Some(warning) => msg!("hint-warned", hint = line, warning = warning),
        None => line,
    }
}

/// The attacks of opportunity that a move would draw, if any.
fn provoked(table: &Table, command: &Command) -> Option<Message> {
    let Command::Move { to, .. } = *command else { return None };
    let route = table.plan(&[], to).ok()?;
    let name = |enemy| figure(table.state(), table.unit_of(enemy));
    let enemies: Vec<_> = route.provokes().map(name).collect();
    let count = enemies.len();
    (count > 0).then(|| msg!("move-provokes", count = count, enemies = Argument::list(enemies)))
}

/// The hint when the player has no advice, since only the die is left.
pub fn only_the_die() -> Message {
    msg!("hint-roll")
}

fn why(state: &State, why: Why) -> Message {
    match why {
        Why::BestTarget { odds, damage } => msg!("why-best-target", odds = odds, damage = damage),
        Why::ToAttack(target) => msg!("why-to-attack", name = figure(state, target)),
        Why::ToUse(power) => msg!("why-to-use", ability = origin(state, power)),
        Why::BetterOdds { odds } => msg!("why-better-odds", odds = odds),
        Why::ClosesIn => msg!("why-closes-in"),
        Why::MakesForTheCentre => msg!("why-makes-for-centre"),
        Why::HoldsTheCentre => msg!("why-holds-centre"),
        Why::CommandRange => msg!("why-command-range"),
        Why::Safer => msg!("why-safer"),
        Why::OpensTheWay => msg!("why-opens-the-way"),
        Why::GoodStart => msg!("why-good-start"),
        Why::StrikesFirst => msg!("why-strikes-first"),
        Why::InDanger => msg!("why-in-danger"),
        Why::Waits => msg!("why-waits"),
        Why::WorthTheForce => msg!("why-worth-the-force"),
        Why::SavesForce => msg!("why-saves-force"),
        Why::BestOnOffer => msg!("why-best-on-offer"),
        Why::NothingBetter => msg!("why-nothing-better"),
        Why::PlaysOutBest => msg!("why-plays-out-best"),
    }
}

/// Says which abilities of these sides the computer leaves alone. `None` if there are none.
pub fn left_alone(state: &State, sides: &[Side]) -> Option<Message> {
    let abilities = sides.iter().flat_map(|&side| super::left_alone(state, side));
    let mut names: Vec<String> = abilities.map(ToString::to_string).collect();
    names.sort();
    names.dedup();
    (!names.is_empty()).then(|| msg!("computer-left-alone", abilities = Argument::list(names)))
}
