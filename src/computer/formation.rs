//! Where a squad starts, and the placings that get it there.

use std::cmp::Reverse;

use super::Chance;
use super::pulls::{barred_doors, places_on};
use super::survey::Survey;
use super::worth::{POINT, Worth};
use crate::ability::Rule;
use crate::game::{Command, Event, Table, UnitId};
use crate::grid::{Area, Square, SquareSet};
use crate::map::Side;

/// Being in sight of the enemy's zone is as bad as this many squares of the way.
const EXPOSED: Worth = 4;
/// A figure may have to step aside for others before it goes to its own place.
const PLACINGS_EACH: usize = 3;

#[derive(Clone, Debug)]
pub struct Formation {
    pub side: Side,
    places: Vec<(UnitId, Area)>,
    placings_left: usize,
}

impl Formation {
    /// The biggest and then the costliest figures choose first.
    ///
    /// They choose as if their zone were empty: where the game first stood them differs between the
    /// two ends of a mirrored map. Nor do they look at the enemy's figures, so that neither seat
    /// gains by setting up last.
    pub fn new(survey: &Survey<'_>, side: Side, chance: &mut Chance) -> Self {
        let table = survey.table;
        let mut squad: Vec<UnitId> = table.state().squad(side).collect();
        squad.sort_by_key(|&unit| Reverse((table[unit].card.size.width(), table[unit].card.cost)));
        let mut places: Vec<(UnitId, Area)> = Vec::new();
        for &unit in &squad {
            let gone: Vec<Event> =
                table.allies(unit).map(|unit| Event::Defeated { unit }).collect();
            let size = table[unit].card.size;
            let mut free = table.supposing(&gone).places(unit);
            free.retain(|&at| places.iter().all(|(_, taken)| !taken.overlaps(size.space(at))));
            places.extend(best_place(survey, unit, free, chance).map(|at| (unit, size.space(at))));
        }
        Self { side, placings_left: PLACINGS_EACH * places.len(), places }
    }

    /// `None` once all stand in their places, or as many as can.
    pub fn next_placing(&mut self, table: &Table) -> Option<Command> {
        self.placings_left = self.placings_left.checked_sub(1)?;
        let is_astray = |&&(unit, place): &&(UnitId, Area)| {
            table.state().units.get(unit.0).is_some_and(|it| it.space.is_some_and(|it| it != place))
        };
        let astray = || self.places.iter().filter(is_astray);
        let mut placings = astray().map(|&(unit, place)| Command::Place(unit, place.at()));
        placings.find(|placing| table.accepts(placing)).or_else(|| {
            let &(unit, place) = astray().next()?;
            let mut there = place.squares().filter_map(|at| table.unit_at(at));
            let ally = there.find(|&it| it != unit && table[it].side == self.side)?;
            let is_aside = |&at: &Square| !table[ally].card.size.space(at).overlaps(place);
            Some(Command::Place(ally, table.places(ally).into_iter().find(is_aside)?))
        })
    }
}

/// Near the centre if that scores, or else near the enemy, and out of sight. A figure that can't
/// move wants a wide view instead.
fn best_place(
    survey: &Survey<'_>,
    unit: UnitId,
    free: Vec<Square>,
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
    chance.best(free.into_iter().map(|at| (worth(at), at))).map(|(_, at)| at)
}
