//! The books of a game. No rule is applied here.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::task::Task;
use super::{Aim, DoorId, Origin, Outcome, UnitId};
use crate::ability::{Effect, Lasts};
use crate::grid::Area;
use crate::map::{DoorState, Position, Side};
use crate::roster::{Card, Profile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// The map and its rules, with no figures.
    pub sheet: Arc<Position>,
    /// May be empty.
    pub side_names: Arc<[String; 2]>,
    /// `None` without tournament scoring.
    pub winning_score: Option<u32>,
    pub units: Vec<Unit>,
    pub doors: Vec<Door>,
    /// The latest comes last.
    pub holds: Vec<Hold>,
    /// 0 during the setup.
    pub round: u32,
    pub this_round: RoundRecord,
    pub phase: Option<Phase>,
    pub turn: Option<Turn>,
    pub this_turn: TurnRecord,
    /// What each side has scored other than by defeating enemies: the centre, and corrections.
    pub other_points: [i32; 2],
    pub time_is_called: bool,
    pub outcome: Option<Outcome>,
    pub(super) agenda: Vec<Task>,
}

/// A figure in a game: its card, and what has befallen it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    pub card: Arc<Profile>,
    /// What the players call it. Empty unless they have said.
    pub label: String,
    pub side: Side,
    /// What its squad paid for it, and what it scores. A reinforcement costs nothing.
    pub cost: u16,
    /// `None` once it is defeated. While it squeezes, its core.
    pub space: Option<Area>,
    /// Where it was defeated.
    pub fell_at: Option<Area>,
    pub hit_points: u16,
    pub force: u16,
    pub activated: bool,
    pub is_reinforcement: bool,
    /// How many more times in a turn it may spend Force points, thanks to fallen allies.
    pub extra_spends: u16,
    pub gained: Vec<Gained>,
}

/// An effect that a figure has for a time.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Gained {
    pub origin: Origin,
    pub giver: UnitId,
    pub lasts: Lasts,
    /// Whether it is a commander effect.
    pub commands: bool,
    pub effect: Arc<Effect>,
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
    /// Whether it gives way to any other hold.
    pub yields: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    pub side: Side,
    pub activations_made: u8,
    pub activations_left: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundRecord {
    /// How many initiative dice have been rolled.
    pub dice_rolled: u32,
    /// The die that each side kept.
    pub initiative: Option<[u8; 2]>,
    /// Whether each side has had a phase.
    pub has_begun: [bool; 2],
    pub used: Vec<(Side, Origin)>,
}

/// The active figure's progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub unit: UnitId,
    /// The side that activated it.
    pub side: Side,
    /// The cost of its movement so far.
    pub moved: u32,
    pub extra_squares: u32,
    pub rooted: bool,
    pub came_from: Option<Area>,
    /// How far it had moved when it first attacked, or did something instead.
    pub acted_after: Option<u32>,
    /// For each of its own attacks, the target and whether that was adjacent.
    pub attacks: Vec<(UnitId, bool)>,
    /// The ally that goes along on its next move.
    pub passenger: Option<UnitId>,
}

/// What anyone has done in the present turn. A move outside any turn counts as a turn here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TurnRecord {
    pub aims: Vec<Aim>,
    /// Who has rolled an attack.
    pub attackers: Vec<UnitId>,
    pub hits: Vec<Aim>,
    /// Who spent Force points, and whose.
    pub spends: Vec<(UnitId, UnitId)>,
    pub used: Vec<(UnitId, Origin)>,
}

impl Unit {
    pub fn new(card: Card, side: Side, cost: u16) -> Self {
        Self {
            side,
            cost,
            label: String::new(),
            space: None,
            fell_at: None,
            hit_points: card.hit_points,
            force: card.force,
            activated: false,
            is_reinforcement: false,
            extra_spends: 0,
            gained: Vec::new(),
            card: Arc::new(Profile::new(card)),
        }
    }

    pub const fn in_play(&self) -> bool {
        self.space.is_some()
    }

    /// Where it stands, or fell: what its defeat sets off is measured from there.
    pub fn whereabouts(&self) -> Option<Area> {
        self.space.or(self.fell_at)
    }
}

impl Turn {
    /// Whether the figure has neither moved nor attacked, nor done anything instead.
    pub const fn is_fresh(&self) -> bool {
        self.moved == 0 && self.acted_after.is_none()
    }
}

impl State {
    /// A game on `sheet` in which nothing has happened.
    pub(super) fn new(sheet: Position, units: Vec<Unit>) -> Self {
        let doors = sheet.map.doors.iter().map(|door| {
            let fixed = (door.state != DoorState::Auto).then_some(door.state == DoorState::Open);
            Door { open: fixed == Some(true), fixed }
        });
        Self {
            side_names: Arc::default(),
            winning_score: None,
            units,
            doors: doors.collect(),
            sheet: Arc::new(Position { figures: Vec::new(), ..sheet }),
            holds: Vec::new(),
            round: 0,
            this_round: RoundRecord::default(),
            phase: None,
            turn: None,
            this_turn: TurnRecord::default(),
            other_points: [0; 2],
            time_is_called: false,
            outcome: None,
            agenda: Vec::new(),
        }
    }

    /// Whether the setup is over, and the game is not.
    pub const fn is_under_way(&self) -> bool {
        self.round > 0 && self.outcome.is_none()
    }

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

    /// The name on the card, if `origin` is an ability.
    pub fn ability_name(&self, origin: Origin) -> Option<&str> {
        match origin {
            Origin::Known(kind) => Some(kind.name()),
            Origin::Own { unit, index } => Some(self[unit].card.ability(index.into())?.name()),
            _ => None,
        }
    }

    /// The present turn, if it is this figure's.
    pub fn turn_of(&self, unit: UnitId) -> Option<&Turn> {
        self.turn.as_ref().filter(|turn| turn.unit == unit)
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
