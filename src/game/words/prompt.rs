//! The question that a game waits on, and its answers.

use super::{door, figure, origin, origin_for, outcome, side};
use crate::ability::{Targets, Trigger};
use crate::board::Allowance;
use crate::game::{Action, Command, Decision, Die, Origin, Reaction, Table, Target, UnitId};
use crate::text::{Message, msg};

pub fn prompt(table: &Table) -> Message {
    let state = table.state();
    let name = |unit| figure(state, unit);
    match table.decision() {
        Decision::Deploy(_) => msg!("prompt-deploy"),
        Decision::Roll(Die::Initiative(roller)) => {
            msg!("prompt-initiative", side = side(state, roller))
        }
        Decision::Roll(Die::Attack(attack)) => {
            msg!("prompt-attack", name = name(attack.aim.unit), target = name(attack.aim.target))
        }
        Decision::Roll(Die::Save(save)) if save.action.origin == Origin::Players => {
            msg!("prompt-save-by-hand", name = name(save.unit), needed = save.needs())
        }
        Decision::Roll(Die::Save(save)) => {
            let ability = origin(state, save.action.origin);
            msg!("prompt-save", name = name(save.unit), ability = ability, needed = save.needs())
        }
        Decision::KeepDie(owner) => msg!("prompt-keep-die", side = side(state, owner)),
        Decision::ChooseStarter(winner) => msg!("prompt-starter", side = side(state, winner)),
        Decision::Reserves(reserves) => {
            let (owner, ability) =
                (side(state, state[reserves.unit].side), origin(state, reserves.origin));
            msg!("prompt-reserves", side = owner, ability = ability)
        }
        Decision::Activate(owner) => {
            let left = table.activations_left().map_or(0, |(_, left)| left);
            msg!("prompt-activate", side = side(state, owner), count = left)
        }
        Decision::Act(unit) => msg!("prompt-act", name = name(unit)),
        Decision::React(Reaction::Offer(actions)) => {
            actions.first().map_or(msg!("prompt-continue"), |action| offer(table, action))
        }
        Decision::React(Reaction::Splash { target, .. }) => {
            msg!("prompt-arc", name = name(*target))
        }
        Decision::React(Reaction::Order { .. }) => msg!("prompt-order"),
        Decision::React(Reaction::Swap { first, .. }) => msg!("prompt-swap", name = name(*first)),
        Decision::Put(put) => msg!("prompt-put", name = name(put.unit)),
        Decision::HoldDoor(unit) => msg!("prompt-hold-door", name = name(unit)),
        Decision::ExtraMove(unit) => {
            msg!("prompt-extra-move", name = name(unit), count = table.squares_left())
        }
        Decision::Continue => msg!("prompt-continue"),
        Decision::Over(end) => outcome(state, end),
    }
}

fn offer(table: &Table, action: &Action) -> Message {
    let state = table.state();
    let (user, ability) =
        (figure(state, action.unit), origin_for(state, action.unit, action.origin));
    let other = figure(state, action.other.unwrap_or(action.unit));
    let amount = table.pending_damage().unwrap_or(0);
    match action.effect.on {
        _ if action.origin == Origin::Opportunity => msg!("prompt-opportunity", name = user),
        Trigger::Misses => msg!("prompt-reroll-attack", name = user),
        Trigger::FailsSave => msg!("prompt-reroll-save", name = user),
        Trigger::Hit | Trigger::Damaged => {
            msg!("prompt-block", name = user, amount = amount, ability = ability)
        }
        Trigger::AllyHit => msg!("prompt-bodyguard", name = other, amount = amount),
        Trigger::AllyTargeted => msg!("prompt-draw-fire", name = other),
        Trigger::EnemyHits | Trigger::ForceUsed => {
            msg!("prompt-use-against", name = user, ability = ability, other = other)
        }
        _ if action.effect.attacks() => msg!("prompt-free-attack", name = user, ability = ability),
        _ if matches!(action.effect.targets, Targets::One(_)) => {
            msg!("prompt-use-on", name = user, ability = ability)
        }
        _ => msg!("prompt-use", name = user, ability = ability),
    }
}

/// The label of one of the table's [`options`](Table::options).
pub fn option(table: &Table, command: &Command) -> Message {
    let (state, decision) = (table.state(), table.decision());
    let name = |unit| figure(state, unit);
    match *command {
        Command::KeepDie(die) => msg!("option-keep-die", die = die),
        Command::Start(starter) => msg!("option-start", side = side(state, starter)),
        Command::Activate(unit) => msg!("option-activate", name = name(unit)),
        Command::Attack(unit) => msg!("option-attack", name = name(unit)),
        Command::Pick(unit) => pick(table, unit),
        Command::ForceMove => msg!("option-force-move", count = Allowance::FORCE_BONUS),
        Command::Use(of, target) => {
            let cost = decision.figure().map_or(0, |user| table.force_cost(user, of));
            let power = msg!("option-use", ability = origin(state, of), cost = cost);
            match target {
                Target::Nothing => power,
                Target::Unit(unit) => msg!("option-use-on", power = power, name = name(unit)),
                Target::Door(id) => msg!("option-use-door", power = power, place = door(state, id)),
            }
        }
        Command::Combine(ally) => msg!("option-combine", name = name(ally)),
        Command::KeepMove(true) => msg!("option-keep-move"),
        Command::KeepMove(false) => msg!("option-stand-still"),
        Command::HoldDoor { door: id, open: true } => {
            msg!("option-hold-open", place = door(state, id))
        }
        Command::HoldDoor { door: id, open: false } => {
            msg!("option-hold-shut", place = door(state, id))
        }
        Command::CheckDoors => msg!("option-check-doors"),
        _ => pass(table, decision),
    }
}

fn pick(table: &Table, unit: UnitId) -> Message {
    let name = figure(table.state(), unit);
    let action = match table.decision() {
        Decision::React(Reaction::Offer(actions)) => table.picked(actions, unit).ok(),
        Decision::React(Reaction::Order { .. }) => return msg!("option-attack", name = name),
        _ => None,
    };
    let Some((Action { origin: of, effect, .. }, _)) = action else {
        return msg!("option-pick", name = name);
    };
    let power = msg!("option-use", ability = origin(table.state(), *of), cost = effect.cost());
    match effect.targets {
        _ if *of == Origin::Force => msg!("option-reroll"),
        Targets::One(_) | Targets::Other if effect.attacks() && effect.cost() == 0 => {
            msg!("option-attack", name = name)
        }
        Targets::One(_) if effect.cost() == 0 => msg!("option-pick", name = name),
        _ if matches!(effect.on, Trigger::Hit | Trigger::Damaged) => power,
        _ => msg!("option-use-on", power = power, name = name),
    }
}

fn pass(table: &Table, decision: Decision<'_>) -> Message {
    let is_a_reroll = |it: &Action| matches!(it.effect.on, Trigger::Misses | Trigger::FailsSave);
    match decision {
        Decision::Deploy(_) => msg!("option-ready"),
        Decision::Activate(_) if table.is_unopposed() => msg!("option-end-round"),
        Decision::Activate(_) => msg!("option-end-phase"),
        Decision::ExtraMove(_) if table.is_a_free_move() => msg!("option-stay"),
        Decision::Act(_) | Decision::ExtraMove(_) | Decision::HoldDoor(_) => {
            msg!("option-end-turn")
        }
        Decision::React(Reaction::Order { .. }) => msg!("option-in-order"),
        Decision::React(reaction) if reaction.action().is_some_and(is_a_reroll) => {
            msg!("option-keep-roll")
        }
        Decision::React(_) => msg!("option-decline"),
        _ => msg!("option-continue"),
    }
}
