//! The next command in a figure's turn, and the moves that effects give.

use super::outlook::Outlook;
use super::survey::Survey;
use super::{Advice, Chance, Why, deeds, plan};
use crate::ability::Trigger;
use crate::game::{Command, Put, Table, UnitId};
use crate::grid::Square;

/// The end of the move that it last chose. A figure that stands there need not look for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    round: u32,
    unit: UnitId,
    at: Square,
    has_acted: bool,
}

impl Arrival {
    fn new(table: &Table, unit: UnitId, at: Square) -> Self {
        let has_acted = table.state().turn_of(unit).is_some_and(|turn| turn.acted_after.is_some());
        Self { round: table.state().round, unit, at, has_acted }
    }
}

pub fn act(
    survey: &Survey<'_>,
    unit: UnitId,
    arrival: &mut Option<Arrival>,
    chance: &mut Chance,
) -> Advice {
    let (table, options) = (survey.table, survey.table.options());
    let extras = || {
        deeds::uses(table, unit, &options).filter(|it| it.action.effect.on == Trigger::OnItsTurn)
    };
    if let Some((1.., extra)) = chance.best(extras().map(|it| (it.worth(table), it))) {
        return extra.advice();
    }
    let has_moved = table.state().turn_of(unit).is_some_and(|turn| turn.moved > 0);
    let here = table[unit].space.map(|space| Arrival::new(table, unit, space.at()));
    if (has_moved && here == *arrival) || table.squares_left() == 0 {
        if let Some(deed) = deeds::best(table, unit, &options) {
            return deed.advice;
        } else if options.contains(&Command::Pass) {
            return Advice::PASS;
        }
    }
    let Some(plan) = plan::best(survey, unit, &options, chance) else { return Advice::PASS };
    let has_acted = here.is_some_and(|here| here.has_acted);
    if !has_acted && (plan.strike == 0 || survey.style.looks_ahead) {
        // A boost is worth its Force only for a better strike.
        for extra in extras() {
            if let Some(boosted) = extra.boosted(table)
                && let Some(better) =
                    plan::best(&survey.of(&boosted), unit, &boosted.options(), chance)
                && better.strike > plan.strike
                && better.worth + extra.worth(table) > plan.worth
            {
                return extra.advice();
            }
        }
    }
    if let Command::Move { to, .. } = plan.advice.command {
        *arrival = Some(Arrival::new(table, unit, to));
    }
    plan.advice
}

/// A move besides that of its turn.
pub fn move_again(survey: &Survey<'_>, unit: UnitId, chance: &mut Chance) -> Advice {
    let (table, Some(outlook)) = (survey.table, Outlook::new(survey, unit)) else {
        return Advice::PASS;
    };
    let spots = table.destinations().into_iter().map(|(to, _)| (outlook.worth(to), to));
    let is_safe = |to| table.plan(&[], to).is_ok_and(|route| route.provokes().next().is_none());
    match chance.best(spots) {
        Some((worth, to)) if worth > outlook.worth(outlook.piece.at) && is_safe(to) => {
            Advice { command: Command::move_to(to), why: outlook.why(to) }
        }
        _ => Advice::PASS,
    }
}

/// An ally goes where it is best off, and an enemy where it is worst off.
pub fn put(survey: &Survey<'_>, &Put { by, unit, .. }: &Put, chance: &mut Chance) -> Advice {
    let (table, Some(outlook)) = (survey.table, Outlook::new(survey, unit)) else {
        return Advice::PASS;
    };
    let sign = if table[by].side == table[unit].side { 1 } else { -1 };
    let places = table.places(unit).into_iter().map(|at| (sign * outlook.worth(at), at));
    let place = |(_, at)| Advice { command: Command::Place(unit, at), why: Why::BestOnOffer };
    chance.best(places).map_or(Advice::PASS, place)
}
