//! Victory, and tournament scoring.

use std::collections::BTreeSet;

use crate::game::sequel::Sequel;
use crate::game::task::Task;
use crate::game::tournament::centre_points;
use crate::game::{Event, Outcome, Reaction, Table};
use crate::grid::Square;
use crate::map::Side;

impl Table {
    /// Ends the game when a side is gone, or takes it up again when the players bring it back.
    pub(super) fn judge(&self) -> Option<Event> {
        // Damage that is on its way still lands, and may make a draw of it.
        let is_harm = |task: &Task| match task {
            Task::Harm(_) | Task::Fall(_) | Task::Save(_) | Task::Failed(_) => true,
            Task::Resolve(..) | Task::Apply(_) => true,
            Task::React(reaction @ Reaction::Offer(_)) => reaction.is_compulsory(),
            _ => false,
        };
        let outcome = match Side::ALL.map(|side| self.state.squad(side).next().is_some()) {
            [true, true] => None,
            [true, false] => Some(Outcome::LastStanding(Side::Rebel)),
            [false, true] => Some(Outcome::LastStanding(Side::Imperial)),
            [false, false] => Some(Outcome::Draw),
        };
        let stands = matches!(self.state.outcome, Some(Outcome::OnPoints(_)))
            || self.state.outcome == outcome;
        if stands || self.state.agenda.iter().any(is_harm) {
            return None;
        }
        Some(outcome.map_or(Event::Resumed, |outcome| Event::Ended { outcome }))
    }

    /// The cost of the enemies that a side has defeated, and its points for the centre.
    pub fn score(&self, side: Side) -> u32 {
        let defeated = self.state.units.iter().filter(|unit| unit.side != side && !unit.in_play());
        let costs: u32 = defeated.map(|unit| u32::from(unit.cost)).sum();
        costs.saturating_add(self.state.centre_points[side as usize])
    }

    /// The map's own centre zones, or else the squares within 4 of its centre.
    pub fn centre_zone(&self) -> BTreeSet<Square> {
        self.state.sheet.map.centre_squares().iter().collect()
    }

    pub(super) fn score_round(&self) -> Sequel {
        let Some(goal) = self.state.winning_score else { return Sequel::default() };
        let (zone, points) = (self.centre_zone(), centre_points(goal));
        let holds = |side| {
            let able = self.state.squad(side).filter(|&unit| self[unit].cost >= points);
            able.filter_map(|unit| self[unit].space)
                .any(|space| space.squares().any(|at| zone.contains(&at)))
        };
        let [rebel, imperial] = Side::ALL.map(|side| {
            self.score(side).saturating_add(if holds(side) { points.into() } else { 0 })
        });
        let leader = if rebel > imperial { Side::Rebel } else { Side::Imperial };
        let is_won = rebel != imperial && rebel.max(imperial) >= goal;
        let held = Side::ALL.into_iter().filter(|&side| holds(side));
        Sequel::default()
            .events(held.map(|side| Event::CentreHeld { side, points }))
            .events(is_won.then_some(Event::Ended { outcome: Outcome::OnPoints(leader) }))
    }
}
