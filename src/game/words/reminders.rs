//! Recalling what is played by hand, at the moments that it concerns.

use crate::game::{Decision, Die, State, Table, Turn, UnitId};
use crate::roster::Moment;
use crate::text::{Argument, Mention, Message, msg};

/// What is by hand and to be recalled now, in one line for all cards that have the same. Each moment
/// comes once: with a round's first die, at the start of a turn, and before an attack's first roll.
pub fn reminders(table: &Table) -> Vec<Message> {
    let state = table.state();
    match table.decision() {
        Decision::Roll(Die::Initiative(_)) if state.this_round.dice_rolled == 0 => {
            lines(state, state.in_play().map(|unit| (unit, Moment::Initiative)))
        }
        Decision::Act(unit) if state.turn_of(unit).is_some_and(Turn::is_fresh) => {
            lines(state, [(unit, Moment::ItsTurn)])
        }
        Decision::Roll(Die::Attack(attack)) if !attack.rerolled && !attack.twin => {
            at_an_attack(state, attack.aim.unit, attack.aim.target)
        }
        _ => Vec::new(),
    }
}

pub(super) fn at_an_attack(state: &State, attacker: UnitId, target: UnitId) -> Vec<Message> {
    let side = state.squad(state[attacker].side).map(|unit| (unit, Moment::SideAttacks));
    lines(
        state,
        [(attacker, Moment::ItsAttacks), (target, Moment::AttacksOnIt)].into_iter().chain(side),
    )
}

fn lines(state: &State, due: impl IntoIterator<Item = (UnitId, Moment)>) -> Vec<Message> {
    let mut recalled: Vec<(UnitId, Vec<String>)> = Vec::new();
    for (unit, moment) in due {
        let card = &state[unit].card;
        for ability in card.by_hand().filter(|ability| card.moments(ability).contains(&moment)) {
            let ability = ability.to_string();
            match recalled.iter_mut().find(|(first, _)| state[*first].card.name == card.name) {
                Some((_, abilities)) if abilities.contains(&ability) => {}
                Some((_, abilities)) => abilities.push(ability),
                None => recalled.push((unit, vec![ability])),
            }
        }
    }
    let mut lines: Vec<(Vec<Argument>, Vec<String>)> = Vec::new();
    for (unit, abilities) in recalled {
        let name = Mention::Unit(unit.0).worded(&state[unit].card.name);
        match lines.iter_mut().find(|(_, others)| *others == abilities) {
            Some((names, _)) => names.push(name),
            None => lines.push((vec![name], abilities)),
        }
    }
    let line = |(names, abilities): (Vec<Argument>, Vec<String>)| {
        msg!("log-reminder", name = Argument::List(names), abilities = abilities.join(", "))
    };
    lines.into_iter().map(line).collect()
}
