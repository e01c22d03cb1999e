//! Movement: single steps, the cost to everywhere, and the best route to one place.

mod network;
mod reach;
mod route;
mod steps;

pub use network::Network;
pub use reach::Reach;
pub use route::{Impasse, Route, Stride};
pub use steps::Mover;

use crate::map::Traits;

/// The kinds of move that a turn allows, from the shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Allowance {
    /// Up to its Speed, and it may still attack.
    Single,
    SingleWithForce,
    /// Up to twice its Speed, with no attack.
    Double,
    DoubleWithForce,
}

impl Allowance {
    pub const ALL: [Self; 4] =
        [Self::Single, Self::SingleWithForce, Self::Double, Self::DoubleWithForce];
    /// The squares that a Force point adds to a move.
    pub const FORCE_BONUS: u32 = 2;

    pub const fn squares(self, traits: Traits) -> u32 {
        match self {
            Self::Single => traits.speed,
            Self::SingleWithForce => traits.speed + Self::FORCE_BONUS,
            Self::Double => 2 * traits.speed,
            Self::DoubleWithForce => 2 * traits.speed + Self::FORCE_BONUS,
        }
    }

    /// The least that pays for a move of `cost`.
    pub fn needed(cost: u32, traits: Traits) -> Option<Self> {
        Self::ALL.into_iter().find(|allowance| cost <= allowance.squares(traits))
    }
}
