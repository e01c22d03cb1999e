//! A move step by step, with what each step sets off.

use std::sync::{Arc, LazyLock};

use super::Scope;
use crate::ability::{Change, Effect, Placement, Trigger};
use crate::board::{Allowance, Mover};
use crate::game::sequel::Sequel;
use crate::game::task::{MoveKind, Task, Walk};
use crate::game::{Action, Event, Origin, Place, Put, Table, UnitId};
use crate::grid::Area;

impl Action {
    pub(in crate::game) fn of_opportunity(unit: UnitId, mover: UnitId) -> Self {
        static ATTACK: LazyLock<Arc<Effect>> = LazyLock::new(|| {
            let provoked = Effect { on: Trigger::Provoked, ..Effect::default() };
            Arc::new(provoked.may().other().what([Change::Attack]))
        });
        Self { other: Some(mover), ..Self::new(unit, Origin::Opportunity, Arc::clone(&ATTACK)) }
    }
}

impl Table {
    /// Whether a figure has neither moved nor set out in the present turn, whoever's it is.
    pub(super) fn stays_put(&self, unit: UnitId) -> bool {
        let is_its_move =
            |task: &Task| matches!(task, Task::Walk(walk) if walk.kind == MoveKind::Turn);
        let turn = self.state.turn_of(unit);
        turn.is_none_or(|turn| turn.moved == 0 && !self.state.agenda.iter().any(is_its_move))
    }

    /// The ally that goes along.
    pub(super) fn passenger(&self, walk: &Walk) -> Option<UnitId> {
        let passenger = self.state.turn_of(walk.unit)?.passenger?;
        (walk.kind == MoveKind::Turn && self[passenger].in_play()).then_some(passenger)
    }

    /// Offers what answers the last step or the next, or else goes on until an enemy is near.
    pub(super) fn walk(&self, walk: &Walk) -> Sequel {
        let unit = walk.unit;
        // The move is over if the figure fell, or was put somewhere else.
        if self[unit].space != Some(walk.from.0) {
            return Sequel::default();
        } else if walk.arrived {
            let rest = Task::Walk(Walk { arrived: false, ..walk.clone() });
            return Sequel::default().offering(self.arrivals(walk)).then(rest);
        }
        let Some(&(next, _)) = walk.ahead.first() else { return self.make_way(walk) };
        let offers = if walk.offered { Vec::new() } else { self.departures(walk, next.0) };
        if !offers.is_empty() {
            let rest = Task::Walk(Walk { offered: true, ..walk.clone() });
            return Sequel::default().offering(offers).then(rest);
        }
        let is_near_an_enemy = |&(place, _): &(Place, u16)| {
            let mut spaces = self.enemies(unit).filter_map(|enemy| self[enemy].space);
            spaces.any(|space| space.overlaps(place.0.grown(1)))
        };
        let near = walk.ahead.iter().position(is_near_an_enemy);
        let (taken, ahead) = walk.ahead.split_at(near.map_or(walk.ahead.len(), |at| at + 1));
        let path: Vec<Place> = taken.iter().map(|&(place, _)| place).collect();
        let cost = taken.iter().fold(0, |sum: u16, &(_, cost)| sum.saturating_add(cost));
        let from = path[path.len() - 1];
        let towed = self.passenger(walk).map(|unit| {
            let path = path.iter().map(|place| Place(place.0.at().into())).collect();
            Event::Shifted { unit, path, cost: 0 }
        });
        let moved = match walk.kind {
            MoveKind::Turn => Event::Moved { unit, path, cost },
            MoveKind::Free | MoveKind::Unprovoking => Event::Shifted { unit, path, cost },
        };
        let rest =
            Walk { from, ahead: ahead.to_vec(), offered: false, arrived: near.is_some(), ..*walk };
        Sequel::from(moved).events(towed).then(Task::Walk(rest))
    }

    /// Puts the figure aside if another has taken its destination while it was on the way.
    fn make_way(&self, walk: &Walk) -> Sequel {
        let is_in_the_way = |&other: &UnitId| {
            other != walk.unit
                && Some(other) != self.passenger(walk)
                && self[other].space.is_some_and(|space| space.overlaps(walk.from.0))
        };
        let put = |by| Task::Put(Put { by, unit: walk.unit, placement: Placement::Beside });
        Sequel::default().then_all(self.state.in_play().find(is_in_the_way).map(put))
    }

    pub(crate) fn adjacent_enemies(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        self.enemies(unit).filter(move |&enemy| self.adjacent(unit, enemy))
    }

    fn arrivals(&self, walk: &Walk) -> Vec<Action> {
        let mut answers = Vec::new();
        for mover in [walk.unit].into_iter().chain(self.passenger(walk)) {
            for enemy in self.adjacent_enemies(mover) {
                answers.extend(self.answers_of(enemy, Trigger::Approached, Scope::with(mover)));
                if walk.kind == MoveKind::Turn {
                    answers.extend(self.answers_of(mover, Trigger::Approaches, Scope::with(enemy)));
                }
            }
        }
        answers
    }

    /// An enemy that lets one square pass may still attack at the next.
    fn departures(&self, walk: &Walk, next: Area) -> Vec<Action> {
        let (unit, mut answers) = (walk.unit, Vec::new());
        let provokes = || {
            let is_exposed = |piece| Mover::new(self.layout(), piece).provokes(walk.from.0, next);
            walk.kind != MoveKind::Unprovoking && self.piece(unit).is_some_and(is_exposed)
        };
        for enemy in self.adjacent_enemies(unit) {
            if provokes() {
                if !self.makes_no_opportunity_attacks(enemy)
                    && !self.has_taken_its_opportunity(enemy)
                {
                    answers.push(Action::of_opportunity(enemy, unit));
                }
                answers.extend(self.answers_of(enemy, Trigger::Provoked, Scope::with(unit)));
            }
        }
        if self.may_strafe(walk) {
            let enters = |space: Area| space.overlaps(next) && !space.overlaps(walk.from.0);
            for enemy in self.enemies(unit).filter(|&enemy| self[enemy].space.is_some_and(enters)) {
                answers.extend(self.answers_of(unit, Trigger::Enters, Scope::with(enemy)));
            }
        }
        answers
    }

    /// Reading: strafing replaces the figure's attacks, goes with a move of up to twice its Speed,
    /// and is rolled just before it enters each enemy's space.
    fn may_strafe(&self, walk: &Walk) -> bool {
        let ahead = walk.ahead.iter().fold(0, |sum: u32, &(_, it)| sum.saturating_add(it.into()));
        self.answers(walk.unit, Trigger::Enters)
            && walk.kind == MoveKind::Turn
            && self.state.turn_of(walk.unit).is_some_and(|turn| {
                turn.acted_after.is_none()
                    && turn.moved.saturating_add(ahead) <= self.allowance(turn, Allowance::Double)
            })
    }
}
