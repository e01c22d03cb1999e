//! A command with its reason, and what the player can give no advice on.

use crate::ability::Ability;
use crate::game::{Action, Command, Origin, State, UnitId};
use crate::map::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub command: Command,
    pub why: Why,
}

impl Advice {
    pub(super) const PASS: Self = Self { command: Command::Pass, why: Why::NothingBetter };
}

/// What weighed most. Odds are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    BestTarget {
        odds: u8,
        damage: u16,
    },
    /// From the square that it goes to.
    ToAttack(UnitId),
    ToUse(Origin),
    BetterOdds {
        odds: u8,
    },
    ClosesIn,
    MakesForTheCentre,
    HoldsTheCentre,
    CommandRange,
    Safer,
    OpensTheWay,
    GoodStart,
    StrikesFirst,
    InDanger,
    /// The enemy should move first.
    Waits,
    WorthTheForce,
    SavesForce,
    BestOnOffer,
    NothingBetter,
    /// Another looked better, until both were played out.
    PlaysOutBest,
}

impl Why {
    pub(super) fn of_using(action: &Action) -> Self {
        if action.effect.cost() > 0 { Self::WorthTheForce } else { Self::BestOnOffer }
    }

    /// The reason for a move that this deed is to follow.
    pub(super) const fn before(deed: &Advice) -> Self {
        match deed.command {
            Command::Attack(target) => Self::ToAttack(target),
            Command::Use(origin, _) => Self::ToUse(origin),
            _ => deed.why,
        }
    }
}

/// The abilities on a side's cards that are played by hand, each once. The player neither uses nor
/// weighs them.
pub fn left_alone(state: &State, side: Side) -> Vec<&Ability> {
    let mut abilities = Vec::new();
    for unit in state.units.iter().filter(|unit| unit.side == side) {
        for ability in unit.card.by_hand() {
            if !abilities.contains(&ability) {
                abilities.push(ability);
            }
        }
    }
    abilities
}
