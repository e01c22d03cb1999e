//! How each event changes the state.

use std::sync::Arc;

use super::state::{Hold, Phase, RoundRecord, TurnRecord};
use super::{Event, LogEntry, Means, State, Turn, Unit};
use crate::ability::Lasts;
use crate::map::Side;
use crate::roster::{Card, Profile};

impl State {
    pub(super) fn after(&self, steps: &[LogEntry]) -> Self {
        let mut state = self.clone();
        for event in steps.iter().flat_map(|step| &step.events) {
            state.apply(event);
        }
        state.agenda = steps.last().map(|step| step.agenda.clone()).unwrap_or_default();
        state
    }

    pub(super) fn apply(&mut self, event: &Event) {
        self.apply_to_turn(event);
        self.apply_to_records(event);
        match *event {
            Event::Reinforced { side, ref card, scores } => {
                let unit = Unit::new(Card::clone(card), side, if scores { card.cost } else { 0 });
                self.units.push(Unit { is_reinforcement: !scores, ..unit });
            }
            Event::Labelled { unit, ref label } => self[unit].label.clone_from(label),
            Event::CardChanged { unit, ref card } => {
                self[unit].card = Arc::new(Profile::new(Card::clone(card)));
            }
            Event::SideChanged { unit, side } => self[unit].side = side,
            Event::Placed { unit, at } => self[unit].space = Some(at.0),
            Event::Moved { unit, ref path, .. } | Event::Shifted { unit, ref path, .. } => {
                self[unit].space = path.last().map(|place| place.0).or(self[unit].space);
            }
            Event::RoundBegan { round } => {
                (self.round, self.phase) = (round, None);
                for unit in &mut self.units {
                    unit.activated = false;
                    unit.gained.retain(|gained| gained.lasts == Lasts::Game);
                }
            }
            Event::PhaseBegan { side, activations: activations_left } => {
                self.phase = Some(Phase { side, activations_made: 0, activations_left });
            }
            Event::TurnBegan { unit } => {
                self[unit].activated = true;
                if let Some(phase) = &mut self.phase
                    && phase.side == self.units[unit.0].side
                {
                    phase.activations_made = phase.activations_made.saturating_add(1);
                    phase.activations_left = phase.activations_left.saturating_sub(1);
                }
            }
            Event::TurnEnded => {
                for unit in &mut self.units {
                    unit.gained.retain(|it| matches!(it.lasts, Lasts::Round | Lasts::Game));
                }
            }
            Event::ActivationSet { unit, activated } => self[unit].activated = activated,
            Event::FireCombined { helper } => self[helper].activated = true,
            Event::Gained { unit, ref gained } => self[unit].gained.push(gained.clone()),
            Event::BoostEnded { unit, ability } => {
                self[unit].gained.retain(|gained| gained.origin != ability);
            }
            Event::Damaged { unit, left: to, .. } | Event::HitPointsSet { unit, to } => {
                self[unit].hit_points = to;
            }
            Event::Defeated { unit } => self[unit].fell_at = self[unit].space.take(),
            Event::ForceSpent { from: unit, left: to, .. } | Event::ForceSet { unit, to } => {
                self[unit].force = to;
            }
            Event::SpendGained { unit } => {
                self[unit].extra_spends = self[unit].extra_spends.saturating_add(1);
            }
            Event::DoorMoved { door, open } => self.doors[door.0].open = open,
            Event::DoorFixed { door, open } => self.doors[door.0].fixed = open,
            Event::DoorHeld { unit, door, open, yields } => {
                self.holds.push(Hold { unit, door, open, yields });
            }
            Event::DoorReleased { unit } => self.holds.retain(|hold| hold.unit != unit),
            Event::CentreHeld { side, points } => self.add_points(side, points.into()),
            Event::ScoreCorrected { side, by } => self.add_points(side, by.into()),
            Event::TimeCalled => self.time_is_called = true,
            Event::Ended { outcome } => self.outcome = Some(outcome),
            Event::Resumed => self.outcome = None,
            _ => {}
        }
    }

    const fn add_points(&mut self, side: Side, points: i32) {
        self.other_points[side as usize] = self.other_points[side as usize].saturating_add(points);
    }

    fn apply_to_turn(&mut self, event: &Event) {
        let Some(turn) = &mut self.turn else {
            if let Event::TurnBegan { unit } = *event {
                self.turn = Some(Turn::new(unit, self[unit].side));
            }
            return;
        };
        match *event {
            Event::TurnBegan { unit } => *turn = Turn::new(unit, self.units[unit.0].side),
            Event::TurnEnded => self.turn = None,
            Event::Moved { ref path, cost, .. } => {
                let before = path.iter().rev().nth(1).map(|place| place.0);
                turn.moved = turn.moved.saturating_add(cost.into());
                turn.came_from = before.or(self.units[turn.unit.0].space);
            }
            Event::Rooted { unit } if unit == turn.unit => turn.rooted = true,
            Event::Hastened { squares, .. } => {
                turn.extra_squares = (turn.extra_squares + u32::from(squares)).min(u16::MAX.into());
            }
            Event::Carried { unit, .. } => turn.passenger = Some(unit),
            Event::Placed { unit, .. } if turn.passenger == Some(unit) => turn.passenger = None,
            Event::Used { replaces_attacks: true, .. } => {
                turn.acted_after.get_or_insert(turn.moved);
            }
            Event::Aimed { aim, adjacent } if aim.means == Means::Attack => {
                turn.acted_after.get_or_insert(turn.moved);
                turn.attacks.push((aim.target, adjacent));
            }
            _ => {}
        }
    }

    fn apply_to_records(&mut self, event: &Event) {
        match *event {
            Event::RoundBegan { .. } => {
                self.this_round = RoundRecord::default();
                self.this_turn = TurnRecord::default();
            }
            Event::InitiativeRolled { .. } => self.this_round.dice_rolled += 1,
            Event::InitiativeSettled { dice } => self.this_round.initiative = Some(dice),
            Event::PhaseBegan { side, .. } => {
                self.this_round.has_begun[side as usize] = true;
                self.this_turn = TurnRecord::default();
            }
            Event::TurnBegan { .. } | Event::TurnEnded | Event::Interlude => {
                self.this_turn = TurnRecord::default();
            }
            Event::Used { unit, ability, .. } => {
                self.this_turn.used.push((unit, ability));
                let used = (self[unit].side, ability);
                if !self.this_round.used.contains(&used) {
                    self.this_round.used.push(used);
                }
            }
            Event::Aimed { aim, .. } => self.this_turn.aims.push(aim),
            Event::AttackRolled { aim, hit, .. } => {
                self.this_turn.attackers.push(aim.unit);
                if hit {
                    self.this_turn.hits.push(aim);
                }
            }
            Event::Rerolled { aim } if self.this_turn.hits.last() == Some(&aim) => {
                self.this_turn.hits.pop();
            }
            Event::ForceSpent { unit, from, .. } => self.this_turn.spends.push((unit, from)),
            _ => {}
        }
    }
}

impl Turn {
    const fn new(unit: super::UnitId, side: Side) -> Self {
        Self {
            unit,
            side,
            moved: 0,
            extra_squares: 0,
            rooted: false,
            came_from: None,
            acted_after: None,
            attacks: Vec::new(),
            passenger: None,
        }
    }
}
