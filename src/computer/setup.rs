//! The setup, and figures that join later.

use std::cmp::Reverse;

use super::formation::Formation;
use super::survey::Survey;
use super::{Advice, Chance, Why};
use crate::ability::Change;
use crate::game::{Command, Table};
use crate::map::Side;
use crate::roster::Card;

pub fn deploy(
    survey: &Survey<'_>,
    side: Side,
    formation: &mut Option<Formation>,
    chance: &mut Chance,
) -> Advice {
    if let Some(advice) = recruit(survey.table, side) {
        return advice;
    }
    let kept = formation.take().filter(|formation| formation.side == side);
    let mut planned = kept.unwrap_or_else(|| Formation::new(survey, side, chance));
    let Some(command) = planned.next_placing(survey.table) else {
        return Advice { command: Command::Ready, why: Why::NothingBetter };
    };
    *formation = Some(planned);
    Advice { command, why: Why::GoodStart }
}

/// The costliest figure that may join, of the kinds that the side already has.
pub fn recruit(table: &Table, side: Side) -> Option<Advice> {
    if table.reinforcement_points(side) == 0 {
        return None;
    }
    let own = table.state().units.iter().filter(|unit| unit.side == side && unit.card.cost > 0);
    let mut cards: Vec<&Card> = own.map(|unit| unit.card.card()).collect();
    cards.sort_by_key(|card| Reverse(card.cost));
    cards.dedup();
    let mut commands =
        cards.into_iter().map(|card| Command::Reinforce(side, Box::new(card.clone())));
    commands
        .find(|command| table.accepts(command))
        .map(|command| Advice { command, why: Why::BestOnOffer })
}

/// It is asked only when the lower die brings Reserves, and keeps that if it has any to bring.
pub fn keep_a_die(table: &Table, side: Side) -> Advice {
    let squad = || table.state().squad(side);
    let can_be_brought = |change: &Change| match change {
        Change::Reserves(points, only) | Change::ReservesBeside(points, only) => {
            let mut cards = squad().map(|unit| &table[unit].card);
            cards.any(|card| card.cost <= *points && !card.is_unique() && card.passes_all(only))
        }
        _ => false,
    };
    let brings = squad()
        .flat_map(|unit| table.repertoire(unit))
        .any(|it| it.effect.changes().any(can_be_brought));
    let dice = table.options().into_iter().filter_map(|option| match option {
        Command::KeepDie(die) => Some(die),
        _ => None,
    });
    let kept = if brings { dice.min() } else { dice.max() };
    kept.map_or(Advice::PASS, |die| Advice {
        command: Command::KeepDie(die),
        why: Why::BestOnOffer,
    })
}
