//! An attack on its way, from the aim to the damage.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Action, Origin, UnitId};
use crate::ability::{Change, Effect, is_default};

/// Who targets whom, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    pub unit: UnitId,
    pub target: UnitId,
    pub means: Means,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Means {
    /// One of the attacks of its own turn.
    Attack,
    Opportunity,
    ByHand,
    Ability(Origin),
}

impl Means {
    pub(super) const fn of(origin: Origin) -> Self {
        match origin {
            Origin::Opportunity => Self::Opportunity,
            origin => Self::Ability(origin),
        }
    }
}

/// An attack up to its roll. Grenades and their like are aimed in this form too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub aim: Aim,
    /// The effect that makes it.
    #[serde(default, rename = "effect", skip_serializing_if = "is_default")]
    pub by: Option<Arc<Effect>>,
    /// Whether it is the second of a Twin Attack.
    pub twin: bool,
    /// The allies who combine fire.
    pub helpers: Vec<UnitId>,
    /// Whether the attacker gives up the bonuses for not moving.
    pub keeps_move: bool,
    pub adjustment: Adjustment,
    pub rerolled: bool,
    /// Whether the attacker paid a Force point for that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paid: bool,
}

impl Attack {
    pub fn new(aim: Aim) -> Self {
        Self {
            aim,
            by: None,
            twin: false,
            helpers: Vec::new(),
            keeps_move: false,
            adjustment: Adjustment::default(),
            rerolled: false,
            paid: false,
        }
    }

    /// Whether it is rolled as an attack. Grenades and their like are not.
    pub fn is_rolled(&self) -> bool {
        self.by.as_ref().is_none_or(|effect| effect.attacks())
    }

    pub(super) fn is_thrown(&self) -> bool {
        self.by.as_ref().is_some_and(|effect| effect.does(&Change::Throw))
    }

    /// The action that makes it, if an effect does.
    pub(super) fn action(&self) -> Option<Action> {
        let origin = match self.aim.means {
            Means::Ability(origin) => origin,
            Means::Opportunity => Origin::Opportunity,
            Means::Attack | Means::ByHand => return None,
        };
        Some(Action::new(self.aim.unit, origin, self.by.clone()?))
    }

    pub fn at(&self, target: UnitId) -> Self {
        Self { aim: Aim { target, ..self.aim }, ..self.clone() }
    }
}

/// The players' own modifiers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjustment {
    pub attack: i16,
    pub defense: i16,
    pub damage: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rolled {
    pub attack: Attack,
    pub die: u8,
    pub critical: bool,
    /// `None` on a miss.
    pub harm: Option<Harm>,
}

/// Damage on its way to a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harm {
    pub victim: UnitId,
    pub amount: u16,
    /// `None` unless it comes from an attack.
    pub blow: Option<Blow>,
    pub next: Defence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blow {
    pub attacker: UnitId,
    pub adjacent: bool,
    pub melee: bool,
    /// With a thrown lightsaber.
    pub thrown: bool,
}

/// The defences against damage, in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defence {
    /// The free answers to a hit.
    Dodge,
    /// Those that cost Force points.
    Block,
    Bodyguard,
    /// What lessens damage from any source, of which this many have been tried.
    Shields {
        rolled: u16,
    },
}
