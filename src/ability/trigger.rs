//! When an effect works.
//!
//! Most moments bring an *other* figure with them, which conditions can ask about and changes can
//! strike: the foe in an attack, the ally that is hit, the figure that fell.

use serde::{Deserialize, Serialize};

use super::{AbilityKind, Filter, Who, worded};

worded! {
    #[derive(Default)]
    pub enum Trigger {
        #[default]
        Always = "on-always",
        /// Part of another effect.
        AtOnce = "on-at-once",

        // The player uses it.
        OnItsTurn = "on-its-turn",
        Instead = "on-instead",
        WholeTurn = "on-whole-turn",
        /// Its whole turn, after a move of up to twice its Speed.
        AfterCharge = "on-after-charge",
        BeforeRoll = "on-before-roll",

        // A moment of the round.
        Setup = "on-setup",
        InitiativeRolled = "on-initiative-rolled",
        RoundStart = "on-round-start",
        FirstActivation = "on-first-activation",
        TurnStart = "on-turn-start",
        TurnEnd = "on-turn-end",

        // A moment of a move.
        Provoked = "on-provoked",
        Enters = "on-enters",
        Approaches = "on-approaches",
        Approached = "on-approached",

        // A moment of an attack, in their order.
        AllyTargeted = "on-ally-targeted",
        Targeted = "on-targeted",
        Declares = "on-declares",
        Helps = "on-helps",
        Misses = "on-misses",
        EnemyHits = "on-enemy-hits",
        Hit = "on-hit",
        AllyHit = "on-ally-hit",
        Damaged = "on-damaged",
        Falling = "on-falling",
        Falls = "on-falls",
        Defeats = "on-defeats",
        AllyFalls = "on-ally-falls",
        Attacks = "on-attacks",
        Attacked = "on-attacked",

        FailsSave = "on-fails-save",
        Saves = "on-saves",
        ForceUsed = "on-force-used",
    }
}

impl Trigger {
    /// Whether a player uses it in the figure's turn.
    pub const fn is_action(self) -> bool {
        matches!(self, Self::OnItsTurn) || self.replaces_attacks()
    }

    pub const fn replaces_attacks(self) -> bool {
        matches!(self, Self::Instead) || self.replaces_move()
    }

    pub const fn replaces_move(self) -> bool {
        matches!(self, Self::WholeTurn | Self::AfterCharge)
    }

    /// Its place in a set of triggers that is kept in one word.
    pub const fn bit(self) -> u64 {
        const { assert!(Self::ALL.len() <= u64::BITS as usize) };
        1 << self as u32
    }
}

/// What must be so for an effect to work. One that asks about what is not there does not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    OwnTurn,
    /// Out of its turn this always holds. In it, gaining by this costs the figure its move.
    NotMoved,
    HasMoved,
    CanMove,
    /// The other figure is adjacent, or within Melee Reach.
    Adjacent,
    Distant,
    Within(u16),
    Itself(Filter),
    Other(Filter),
    Attacker(Filter),
    HelpedBy(Filter),
    AtLeast(u16, Who),
    AtMost(u16, Who),
    Melee,
    Ranged,
    /// The damage is from an adjacent or a thrown lightsaber.
    Lightsaber,
    NoLightsaber,
    Opportunity,
    /// It is one of the attacks of its own turn.
    TurnAttack,
    InCover,
    /// It has hit the other figure just once in this turn.
    SecondHit,
    /// Its attacks in this turn have all been on adjacent enemies.
    AllAdjacent,
    /// Its attacks in this turn have all been on the other figure.
    SameTarget,
    Landed,
    Missed,
    Critical,
    /// The die of the attack or the save shows from the one number to the other.
    Die(u8, u8),
    /// The save was for this ability.
    SavedBy(AbilityKind),
    /// Its side's initiative die shows one of these.
    Initiative(Vec<u16>),
    OncePerTurn,
    /// For its whole side.
    OncePerRound,
    /// For each enemy, in a turn.
    OncePerEnemy,
}
