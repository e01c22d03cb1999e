//! What happened. Events are stored, so their names and meanings never change.
//!
//! An event carries its result, such as the Hit Points left, and not the way to work that out.

use serde::{Deserialize, Serialize};

use super::{Adjustment, Aim, DoorId, Gained, Modifier, Origin, Outcome, Place, UnitId};
use crate::ability::{AbilityKind, is_default};
use crate::map::Side;
use crate::roster::Card;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    /// The players overruled the program: the next event is their doing.
    Overridden,
    Reinforced {
        side: Side,
        card: Box<Card>,
        /// Whether it is one of the squad, left out by mistake, and so scores its cost.
        #[serde(default, skip_serializing_if = "is_default")]
        scores: bool,
    },
    Labelled {
        unit: UnitId,
        label: String,
    },
    CardChanged {
        unit: UnitId,
        card: Box<Card>,
    },
    SideChanged {
        unit: UnitId,
        side: Side,
    },
    Placed {
        unit: UnitId,
        at: Place,
    },
    RoundBegan {
        round: u32,
    },
    InitiativeRolled {
        side: Side,
        die: u8,
    },
    InitiativeTied,
    /// The die that each side kept.
    InitiativeSettled {
        dice: [u8; 2],
    },
    /// A move outside any turn begins.
    Interlude,
    PhaseBegan {
        side: Side,
        activations: u8,
    },
    TurnBegan {
        unit: UnitId,
    },
    TurnEnded,
    ActivationSet {
        unit: UnitId,
        activated: bool,
    },
    /// The figure has abilities that the players must apply. Only format 1 logs this.
    Reminded {
        unit: UnitId,
    },
    /// `path` holds each place after the first.
    Moved {
        unit: UnitId,
        path: Vec<Place>,
        cost: u16,
    },
    /// A move that is no part of the figure's turn.
    Shifted {
        unit: UnitId,
        path: Vec<Place>,
        cost: u16,
    },
    Carried {
        unit: UnitId,
        by: UnitId,
    },
    /// It may not move in this turn.
    Rooted {
        unit: UnitId,
    },
    Hastened {
        unit: UnitId,
        squares: u16,
    },
    Used {
        unit: UnitId,
        ability: Origin,
        replaces_attacks: bool,
    },
    /// Only in format 1, and read as [`Self::Gained`].
    Boosted {
        unit: UnitId,
        ability: AbilityKind,
    },
    Gained {
        unit: UnitId,
        gained: Gained,
    },
    /// What it gained by this ability ends early.
    BoostEnded {
        unit: UnitId,
        ability: Origin,
    },
    Aimed {
        aim: Aim,
        adjacent: bool,
    },
    FireDrawn {
        by: UnitId,
    },
    FireCombined {
        helper: UnitId,
    },
    Adjusted {
        by: Adjustment,
    },
    AttackRolled {
        aim: Aim,
        die: u8,
        total: i32,
        defense: i32,
        hit: bool,
        modifiers: Vec<Modifier>,
    },
    /// The attack that hit must be rolled again.
    Rerolled {
        aim: Aim,
    },
    /// What this figure was about to do does not happen.
    Cancelled {
        unit: UnitId,
    },
    /// Effects kept setting one another off, and the rest were dropped.
    Halted,
    SaveRolled {
        unit: UnitId,
        ability: Origin,
        die: u8,
        made: bool,
    },
    Guarded {
        unit: UnitId,
        by: UnitId,
    },
    DamageReduced {
        unit: UnitId,
        by: u16,
    },
    Damaged {
        unit: UnitId,
        amount: u16,
        left: u16,
    },
    HitPointsSet {
        unit: UnitId,
        to: u16,
    },
    Defeated {
        unit: UnitId,
    },
    /// `from` is the figure itself, or the one whose points it may draw on.
    ForceSpent {
        unit: UnitId,
        from: UnitId,
        points: u16,
        left: u16,
    },
    ForceSet {
        unit: UnitId,
        to: u16,
    },
    SpendGained {
        unit: UnitId,
    },
    DoorMoved {
        door: DoorId,
        open: bool,
    },
    DoorFixed {
        door: DoorId,
        open: Option<bool>,
    },
    DoorHeld {
        unit: UnitId,
        door: DoorId,
        open: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        yields: bool,
    },
    DoorReleased {
        unit: UnitId,
    },
    CentreHeld {
        side: Side,
        points: u16,
    },
    ScoreCorrected {
        side: Side,
        by: i16,
    },
    TimeCalled,
    Ended {
        outcome: Outcome,
    },
    Resumed,
}

impl Event {
    /// Whether it can change who has which effect.
    pub(super) const fn may_change_effects(&self) -> bool {
        use Event::*;
        let is_a_die = matches!(self, InitiativeRolled { .. } | InitiativeSettled { .. })
            || matches!(self, AttackRolled { .. } | SaveRolled { .. });
        let is_a_declaration = matches!(self, Aimed { .. } | Used { .. } | Rooted { .. })
            || matches!(self, PhaseBegan { .. } | ForceSpent { .. } | Hastened { .. });
        !is_a_die && !is_a_declaration
    }
}
