//! Victory, and tournament scoring.

use std::collections::BTreeSet;

use super::require;
use crate::game::sequel::Sequel;
use crate::game::task::Task;
use crate::game::tournament::{self, RoundEnd, can_hold_the_centre, centre_points};
use crate::game::{Event, Outcome, Reaction, Refusal, Table};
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
        let is_scored = self.state.winning_score.is_some();
        let outcome = Outcome::in_mid_round(self.state.outcome, is_scored, self.survivors());
        if outcome == self.state.outcome || self.state.agenda.iter().any(is_harm) {
            return None;
        }
        Some(outcome.map_or(Event::Resumed, |outcome| Event::Ended { outcome }))
    }

    /// Whether each side has a figure left.
    pub(in crate::game) fn survivors(&self) -> [bool; 2] {
        Side::ALL.map(|side| self.state.squad(side).next().is_some())
    }

    pub fn score(&self, side: Side) -> u32 {
        let defeated = self.state.units.iter().filter(|unit| unit.side != side && !unit.in_play());
        tournament::score(defeated.map(|unit| unit.cost), self.state.other_points[side as usize])
    }

    /// The map's own centre zones, or else the squares within 4 of its centre.
    pub fn centre_zone(&self) -> BTreeSet<Square> {
        self.state.sheet.map.centre_squares().iter().collect()
    }

    pub(super) fn score_round(&self) -> Sequel {
        let Some(goal) = self.state.winning_score else { return Sequel::default() };
        let (zone, points) = (self.centre_zone(), centre_points(goal));
        let holds = |side| {
            let able =
                self.state.squad(side).filter(|&unit| can_hold_the_centre(self[unit].cost, goal));
            able.filter_map(|unit| self[unit].space)
                .any(|space| space.squares().any(|at| zone.contains(&at)))
        };
        let scores = Side::ALL.map(|side| {
            self.score(side).saturating_add(if holds(side) { points.into() } else { 0 })
        });
        let held = Side::ALL.into_iter().filter(|&side| holds(side));
        Sequel::default()
            .events(held.map(|side| Event::CentreHeld { side, points }))
            .events(self.ending(scores, self.state.time_is_called))
    }

    fn ending(&self, scores: [u32; 2], time_is_called: bool) -> Option<Event> {
        let (winning_score, survives) = (self.state.winning_score?, self.survivors());
        let outcome = RoundEnd { winning_score, scores, survives, time_is_called }.outcome()?;
        Some(Event::Ended { outcome })
    }

    /// Reading: a round begins with its first die. Before that, there is none to finish.
    pub(super) fn call_time(&self) -> Result<Sequel, Refusal> {
        let state = &self.state;
        require(state.winning_score.is_some() && state.round > 0, Refusal::NotNow)?;
        require(!state.time_is_called, Refusal::NotNow)?;
        let mut sequel = Sequel::from(Event::TimeCalled);
        if self.rounds_begun() < state.round {
            sequel = sequel.events(self.ending(Side::ALL.map(|side| self.score(side)), true));
        }
        Ok(sequel.then(self.task().clone()))
    }

    pub(super) fn concede(&self, side: Side) -> Sequel {
        let outcome = Outcome::ByConcession(side.opponent());
        Sequel::from(Event::Ended { outcome }).then(self.task().clone())
    }

    /// The rounds in which anything has been rolled or played.
    pub fn rounds_begun(&self) -> u32 {
        let is_between = self.state.this_round.dice_rolled == 0 && self.state.phase.is_none();
        self.state.round.saturating_sub(is_between.into())
    }
}
