//! The setup, and figures that join later.

use std::cmp::Reverse;

use super::pulls::{barred_doors, places_on};
use super::survey::Survey;
use super::worth::{POINT, Worth};
use super::{Advice, Chance, Why};
use crate::ability::{Change, Rule};
use crate::game::{Command, Table, UnitId};
use crate::grid::{Square, SquareSet};
use crate::map::Side;
use crate::roster::Card;

/// The second pass lets a figure have a square that another has left since the first.
const PASSES: usize = 2;
/// Being in sight of the enemy's zone is as bad as this many squares of the way.
const EXPOSED: Worth = 4;

/// Places one figure after another, the biggest and then the costliest first. It looks at the
/// enemy's zone and not at its figures, so that neither seat gains by setting up last.
pub fn deploy(
    survey: &Survey<'_>,
    side: Side,
    placings: &mut usize,
    chance: &mut Chance,
) -> Advice {
    let table = survey.table;
    if let Some(advice) = recruit(table, side) {
        return advice;
    }
    let mut squad: Vec<UnitId> = table.state().squad(side).collect();
    squad.sort_by_key(|&unit| Reverse((table[unit].card.size.width(), table[unit].card.cost)));
    while *placings < PASSES * squad.len() {
        let (unit, is_first_pass) = (squad[*placings % squad.len()], *placings < squad.len());
        *placings += 1;
        if let Some(at) = better_place(survey, unit, is_first_pass, chance) {
            return Advice { command: Command::Place(unit, at), why: Why::GoodStart };
        }
    }
    *placings = 0;
    Advice { command: Command::Ready, why: Why::NothingBetter }
}

/// Near the centre if that scores, or else near the enemy, and out of sight. A figure that can't
/// move wants a wide view instead.
fn better_place(
    survey: &Survey<'_>,
    unit: UnitId,
    takes_a_tie: bool,
    chance: &mut Chance,
) -> Option<Square> {
    let (table, state, piece) = (survey.table, survey.table.state(), survey.table.piece(unit)?);
    let ways = survey.atlas.ways(state, piece, barred_doors(table));
    let enemy = state.sheet.map.setup_squares(table[unit].side.opponent());
    let goal = survey.atlas.centre().filter(|_| state.winning_score.is_some()).unwrap_or(&enemy);
    let costs = ways.network.costs_to(goal.runs().flat_map(|run| places_on(run, piece)));
    let is_immobile = table.obeys(unit, Rule::Immobile);
    let worth = |at: Square| {
        let seen: SquareSet = table.layout().walls().seen_from(piece.size.space(at));
        let view = match seen.shared_with(&enemy) {
            _ if is_immobile => seen.len() as Worth / 8,
            0 => 0,
            _ => -EXPOSED,
        };
        (view - Worth::from(costs[at])) * POINT
    };
    let (best, at) = chance.best(table.places(unit).into_iter().map(|at| (worth(at), at)))?;
    (at != piece.at && (takes_a_tie || best > worth(piece.at))).then_some(at)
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
