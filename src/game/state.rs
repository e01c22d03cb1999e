//! The books of a game, and how each event changes them. No rule is applied here.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::task::Task;
use super::{Aim, DoorId, Event, LogEntry, Means, Outcome, UnitId};
use crate::grid::Area;
use crate::map::{AbilityKind, Position, Side};
use crate::roster::Card;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// The map and its rules, with no figures.
    pub sheet: Arc<Position>,
    /// May be empty.
    pub side_names: [String; 2],
    /// `None` without tournament scoring.
    pub winning_score: Option<u32>,
    pub units: Vec<Unit>,
    pub doors: Vec<Door>,
    /// The latest comes last.
    pub holds: Vec<Hold>,
    /// 0 during the setup.
    pub round: u32,
    pub phase: Option<Phase>,
    pub turn: Option<Turn>,
    pub centre_points: [u32; 2],
    pub outcome: Option<Outcome>,
    pub(super) agenda: Vec<Task>,
}

/// A figure in a game: its card, and what has befallen it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    pub card: Arc<Card>,
    pub side: Side,
    /// `None` once it is defeated. While it squeezes, its core.
    pub space: Option<Area>,
    pub hit_points: u16,
    pub force: u16,
    pub activated: bool,
    pub is_reinforcement: bool,
    /// How many more times in a turn it may spend Force points, thanks to fallen allies.
    pub extra_spends: u16,
    /// The powers that it has paid for and that still work.
    pub boosts: Vec<AbilityKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub open: bool,
    /// How it stands whatever the figures do.
    pub fixed: Option<bool>,
}

/// A door that a figure's ability keeps open or closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub unit: UnitId,
    pub door: DoorId,
    pub open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    pub side: Side,
    pub activations_left: u8,
}

/// What has been done in the present turn, by its figure and by others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub unit: UnitId,
    /// The cost of its movement so far.
    pub moved: u32,
    pub extra_squares: u32,
    pub rooted: bool,
    pub came_from: Option<Area>,
    /// How far it had moved when it first attacked, or did something instead.
    pub acted_after: Option<u32>,
    /// For each of its own attacks, whether the target was adjacent.
    pub attacks: Vec<bool>,
    pub aims: Vec<Aim>,
    pub hits: Vec<Aim>,
    /// Who spent Force points, and whose.
    pub spends: Vec<(UnitId, UnitId)>,
}

impl Unit {
    pub(super) fn new(card: Card, side: Side) -> Self {
        Self {
            side,
            space: None,
            hit_points: card.hit_points,
            force: card.force,
            activated: false,
            is_reinforcement: false,
            extra_spends: 0,
            boosts: Vec::new(),
            card: Arc::new(card),
        }
    }

    pub const fn in_play(&self) -> bool {
        self.space.is_some()
    }
}

impl Turn {
    const fn new(unit: UnitId) -> Self {
        Self {
            unit,
            moved: 0,
            extra_squares: 0,
            rooted: false,
            came_from: None,
            acted_after: None,
            attacks: Vec::new(),
            aims: Vec::new(),
            hits: Vec::new(),
            spends: Vec::new(),
        }
    }

    /// Whether `unit` has aimed at anyone by these means in this turn.
    pub fn has_used(&self, unit: UnitId, means: Means) -> bool {
        self.aims.iter().any(|aim| aim.unit == unit && aim.means == means)
    }

    fn apply(&mut self, event: &Event, space: Option<Area>) {
        match *event {
            Event::Moved { ref path, cost, .. } => {
                self.moved = self.moved.saturating_add(cost.into());
                self.came_from = path.iter().rev().nth(1).map(|place| place.0).or(space);
            }
            Event::Rooted { .. } => self.rooted = true,
            Event::Hastened { squares, .. } => {
                self.extra_squares =
                    u32::from(squares).saturating_add(self.extra_squares).min(u16::MAX.into());
            }
            Event::Used { replaces_attacks: true, .. } => {
                _ = self.acted_after.get_or_insert(self.moved)
            }
            Event::Aimed { aim, adjacent } => {
                self.aims.push(aim);
                if aim.means == Means::Attack {
                    self.acted_after.get_or_insert(self.moved);
                    self.attacks.push(adjacent);
                }
            }
            Event::AttackRolled { aim, hit: true, .. } => self.hits.push(aim),
            Event::ForceSpent { unit, from, .. } => self.spends.push((unit, from)),
            _ => {}
        }
    }
}

impl State {
    pub fn ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.units.len()).map(UnitId)
    }

    pub fn door_ids(&self) -> impl Iterator<Item = DoorId> + use<> {
        (0..self.doors.len()).map(DoorId)
    }

    /// The figures on the map.
    pub fn in_play(&self) -> impl Iterator<Item = UnitId> {
        self.ids().filter(|&id| self[id].in_play())
    }

    /// A side's figures on the map.
    pub fn squad(&self, side: Side) -> impl Iterator<Item = UnitId> {
        self.in_play().filter(move |&id| self[id].side == side)
    }

    /// The present turn, if it is this figure's.
    pub fn turn_of(&self, unit: UnitId) -> Option<&Turn> {
        self.turn.as_ref().filter(|turn| turn.unit == unit)
    }

    pub(super) fn after(&self, steps: &[LogEntry]) -> Self {
        let mut state = self.clone();
        steps.iter().flat_map(|step| &step.events).for_each(|event| state.apply(event));
        state.agenda = steps.last().map(|step| step.agenda.clone()).unwrap_or_default();
        state
    }

    pub(super) fn apply(&mut self, event: &Event) {
        if let Some(turn) = &mut self.turn {
            turn.apply(event, self.units[turn.unit.0].space);
        }
        match *event {
            Event::Reinforced { side, ref card } => {
                self.units
                    .push(Unit { is_reinforcement: true, ..Unit::new(Card::clone(card), side) });
            }
            Event::Placed { unit, at } => self[unit].space = Some(at.0),
            Event::Moved { unit, ref path, .. } => {
                self[unit].space = path.last().map(|place| place.0).or(self[unit].space);
            }
            Event::RoundBegan { round } => {
                (self.round, self.phase) = (round, None);
                self.units.iter_mut().for_each(|unit| unit.activated = false);
            }
            Event::PhaseBegan { side, activations } => {
                self.phase = Some(Phase { side, activations_left: activations });
            }
            Event::TurnBegan { unit } => {
                self[unit].activated = true;
                self.turn = Some(Turn::new(unit));
                if let Some(phase) =
                    self.phase.as_mut().filter(|phase| phase.side == self.units[unit.0].side)
                {
                    phase.activations_left = phase.activations_left.saturating_sub(1);
                }
            }
            Event::TurnEnded => self.turn = None,
            Event::ActivationSet { unit, activated } => self[unit].activated = activated,
            Event::FireCombined { helper } => self[helper].activated = true,
            Event::Boosted { unit, ability } => self[unit].boosts.push(ability),
            Event::BoostEnded { unit, ability } => {
                self[unit].boosts.retain(|&boost| boost != ability)
            }
            Event::Damaged { unit, left: to, .. } | Event::HitPointsSet { unit, to } => {
                self[unit].hit_points = to;
            }
            Event::Defeated { unit } => self[unit].space = None,
            Event::ForceSpent { from: unit, left: to, .. } | Event::ForceSet { unit, to } => {
                self[unit].force = to;
            }
            Event::SpendGained { unit } => {
                self[unit].extra_spends = self[unit].extra_spends.saturating_add(1);
            }
            Event::DoorMoved { door, open } => self.doors[door.0].open = open,
            Event::DoorFixed { door, open } => self.doors[door.0].fixed = open,
            Event::DoorHeld { unit, door, open } => self.holds.push(Hold { unit, door, open }),
            Event::DoorReleased { unit } => self.holds.retain(|hold| hold.unit != unit),
            Event::CentreHeld { side, points } => {
                let held = &mut self.centre_points[side as usize];
                *held = held.saturating_add(points.into());
            }
            Event::Ended { outcome } => self.outcome = Some(outcome),
            Event::Resumed => self.outcome = None,
            Event::Overridden
            | Event::InitiativeRolled { .. }
            | Event::InitiativeTied
            | Event::Reminded { .. }
            | Event::Rooted { .. }
            | Event::Hastened { .. }
            | Event::Used { .. }
            | Event::Aimed { .. }
            | Event::FireDrawn { .. }
            | Event::Adjusted { .. }
            | Event::AttackRolled { .. }
            | Event::SaveRolled { .. }
            | Event::Guarded { .. }
            | Event::DamageReduced { .. } => {}
        }
    }
}

impl Index<UnitId> for State {
    type Output = Unit;
    fn index(&self, id: UnitId) -> &Unit {
        &self.units[id.0]
    }
}

impl IndexMut<UnitId> for State {
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units[id.0]
    }
}
