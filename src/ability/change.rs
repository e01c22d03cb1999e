//! What an effect does.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Ability, AbilityKind, Effect, Filter, Quantity, Rule, Stat, Who, worded};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Change {
    // These stand for as long as their effect holds.
    /// In an effect that makes an attack or helps one, it is for that attack.
    Bonus(Stat, i16),
    /// A bonus for each of these figures round itself, not counting the other figure.
    BonusPerNearby(Stat, i16, Who),
    /// A bonus for each of these figures round the other figure.
    BonusPerNearOther(Stat, i16, Who),
    Set(Quantity, u16),
    Rule(Rule),
    Grant(Ability),
    Lose(AbilityKind),
    /// It counts as having this in its name.
    Label(String),
    /// Abilities with this in their name don't touch it.
    Ignore(String),

    // These are for building a squad.
    /// These figures cost this much less.
    Discount(u16, Vec<Filter>),
    /// These figures may join, whatever their faction.
    Admit(Vec<Filter>),
    /// It may join these factions.
    Join(Vec<String>),
    /// At setup its side adds up to this many points of these figures.
    Reinforce(u16, Vec<Filter>),

    // These happen to each target.
    Damage(u16),
    Heal(u16),
    /// Back to full Hit Points.
    Restore,
    Defeat,
    /// It counts as activated.
    Activate,
    Force(i16),
    /// It may spend Force points once more in each turn, for good.
    ExtraSpend,
    /// This many more squares in this turn.
    Haste(u16),
    /// The user attacks it.
    Attack,
    /// The user attacks it with a thrown lightsaber.
    Throw,
    /// It may move this far.
    Move(u16),
    MoveItsSpeed,
    /// It may move this far, and provokes nothing.
    Slip(u16),
    Put(Placement),
    /// It changes places with another of the effect's targets of its size.
    Swap,
    /// It goes along on the user's next move.
    Carry,
    ChangeSides,
    /// A door that it is at is open for good.
    OpenDoor,
    /// Its side may add up to this many points of these figures, in its setup zone.
    Reserves(u16, Vec<Filter>),
    /// The same, adjacent to it.
    ReservesBeside(u16, Vec<Filter>),
    /// It has this effect for a time. Gaining it twice adds nothing.
    Gain(Lasts, Arc<Effect>),
    /// It has this effect for good, on top of any that it has.
    Accumulate(Arc<Effect>),
    /// It has this commander effect for good.
    Command(Arc<Effect>),
    /// What it gained by this ability ends.
    End,
    /// The user does this too, with the target for the other figure.
    Then(Arc<Effect>),
    /// The target does this.
    Order(Arc<Effect>),

    // These alter what set the effect off.
    Prevent,
    Reduce(u16),
    /// As [`Self::Reduce`], but less the attacker's Penetration.
    Resist(u16),
    /// It takes no damage, and gets that many Hit Points back.
    Absorb,
    /// The attacker takes the damage.
    Reflect,
    /// The user takes the damage, or becomes the target.
    TakeOver,
    Reroll,
    Cancel,
}

worded! {
    pub enum Lasts {
        Attack = "lasts-attack",
        Turn = "lasts-turn",
        Round = "lasts-round",
        Game = "lasts-game",
    }
}

/// Where a figure is put, as seen from the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Placement {
    /// Pushed this many squares.
    Push(u16),
    /// Pushed out to this range.
    PushOut(u16),
    Within(u16),
    Beside,
}

impl Change {
    /// Whether it holds for a time, rather than happens.
    pub const fn is_standing(&self) -> bool {
        use Change::*;
        matches!(self, Bonus(..) | BonusPerNearby(..) | BonusPerNearOther(..) | Set(..) | Rule(_))
            || matches!(self, Grant(_) | Lose(_) | Label(_) | Ignore(_))
            || matches!(self, Discount(..) | Admit(_) | Join(_) | Reinforce(..))
    }

    pub const fn is_attack(&self) -> bool {
        matches!(self, Self::Attack | Self::Throw)
    }

    /// The effect inside it.
    pub const fn inner(&self) -> Option<&Arc<Effect>> {
        match self {
            Self::Gain(_, inner)
            | Self::Accumulate(inner)
            | Self::Command(inner)
            | Self::Then(inner)
            | Self::Order(inner) => Some(inner),
            _ => None,
        }
    }
}
