//! What is still to be done. Tasks are stored, so that a game resumes even in mid-attack.
//!
//! A task carries the effect that it works on, so it means the same after the table has changed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Aim, Attack, Harm, Means, Origin, Place, Rolled, UnitId};
use crate::ability::{Effect, Filter, Placement, Trigger, is_default};
use crate::map::Side;

/// Each side's initiative dice so far.
pub type Rolls = [Vec<u8>; 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Task {
    Deploy,
    /// The Rebel seat is ready, and the other is still setting up.
    DeployLast,
    /// Let a side's figures answer a moment of the round.
    Moment(Trigger, Side),
    BeginRound,
    Initiative(Rolls),
    /// All the dice are rolled.
    Compare(Rolls),
    ChooseStarter(Side),
    Reserves(Reserves),
    /// Find the next figure to take a turn. An empty agenda means this too.
    Activate,
    StartTurn,
    Act,
    Walk(Walk),
    FreeMove(FreeMove),
    Put(Put),
    Aim(Attack),
    /// The target is settled.
    Launch(Attack),
    Attack(Attack),
    /// The die is cast, and stands unless it is rerolled.
    Rolled(Rolled),
    /// The attack and its consequences are over.
    Conclude(Attack),
    Harm(Harm),
    Save(Save),
    /// The save has failed, unless it is rerolled.
    Failed(Save),
    Fall(Fall),
    React(Reaction),
    /// An effect is declared and paid for, with its chosen target.
    Resolve(Action, Option<UnitId>),
    Apply(Apply),
    EndTurn,
    HoldDoor(UnitId),
    ExtraMove {
        unit: UnitId,
        /// Earned where the figure ended its move, so a door that shuts since can't take them.
        squares: u16,
        doors_checked: bool,
    },
    CheckDoors,
    CloseTurn,
}

/// A figure's use of an effect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub unit: UnitId,
    pub origin: Origin,
    pub effect: Arc<Effect>,
    /// The figure that its trigger brought along.
    #[serde(default, skip_serializing_if = "is_default")]
    pub other: Option<UnitId>,
    /// Whose attack set it off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacker: Option<UnitId>,
    /// Whether the figure has it only for not moving, and so gives up its move by it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roots: bool,
}

impl Action {
    pub const fn new(unit: UnitId, origin: Origin, effect: Arc<Effect>) -> Self {
        Self { unit, origin, effect, other: None, attacker: None, roots: false }
    }

    /// Its attack on `target`, or its aim if it makes none.
    pub fn on(&self, target: UnitId) -> Attack {
        let (means, by) = (Means::of(self.origin), Some(Arc::clone(&self.effect)));
        Attack { by, ..Attack::new(Aim { unit: self.unit, target, means }) }
    }
}

/// The changes that an action has still to make to one target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Apply {
    pub action: Action,
    pub target: UnitId,
    pub part: Part,
    /// How many of that part's changes are made.
    pub done: usize,
}

/// One of an effect's lists of changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    What,
    Failed,
    Made,
}

/// The rest of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    pub unit: UnitId,
    pub from: Place,
    /// Each place ahead, with the cost of stepping there.
    pub ahead: Vec<(Place, u16)>,
    /// Whether the attacks before the next step have been offered.
    pub offered: bool,
    /// Whether the last step has yet to be answered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arrived: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: MoveKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    /// Part of the figure's turn.
    #[default]
    Turn,
    /// Given by an effect. It does not count as moving in a turn.
    Free,
    /// The same, and it provokes nothing.
    Unprovoking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FreeMove {
    pub unit: UnitId,
    pub squares: u16,
    pub kind: MoveKind,
}

/// A figure that is to be put where the player of `by` picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Put {
    pub by: UnitId,
    pub unit: UnitId,
    pub placement: Placement,
}

/// Figures that a side may add now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reserves {
    pub unit: UnitId,
    pub origin: Origin,
    /// What is left to spend.
    pub points: u16,
    pub only: Vec<Filter>,
    /// Whether they come adjacent to `unit`, and not in the setup zone.
    pub beside: bool,
    pub added: Vec<UnitId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// Who rolls.
    pub unit: UnitId,
    pub action: Action,
    pub target: UnitId,
    pub rerolled: bool,
    /// Added to the die.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bonus: u16,
}

impl Save {
    /// The least roll that makes it.
    pub fn needs(&self) -> u16 {
        self.action.effect.save.as_ref().map_or(0, |save| save.needs).saturating_sub(self.bonus)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fall {
    pub unit: UnitId,
    /// The enemy whose attack felled it.
    pub attacker: Option<UnitId>,
}

/// Something that a player may do at this moment, by picking a figure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    /// At most one of these, all of one side. One that can't be declined happens unasked.
    Offer(Vec<Action>),
    /// The figures beside the target that are struck too. It can't be declined.
    Splash { action: Action, target: UnitId, chosen: Vec<UnitId> },
    /// Which of several targets is attacked next. Declined, they come in the order given.
    Order { action: Action, targets: Vec<UnitId> },
    /// With whom `first` changes places.
    Swap { action: Action, first: UnitId },
}

impl Reaction {
    /// The action that it is about: the first, if there are several.
    pub fn action(&self) -> Option<&Action> {
        match self {
            Self::Offer(actions) => actions.first(),
            Self::Splash { action, .. }
            | Self::Order { action, .. }
            | Self::Swap { action, .. } => Some(action),
        }
    }
}
