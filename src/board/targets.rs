//! Which enemies are the nearest, and which are legal targets.

use super::Piece;

/// Stealth hides a figure in cover beyond this range.
const STEALTH_RANGE: u32 = 6;

/// The facts about one target, as one attacker finds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub target: Piece,
    pub adjacent: bool,
    /// `None` with no way round the walls.
    pub range: Option<u32>,
    /// `None` out of sight.
    pub cover: Option<bool>,
}

impl Sighting {
    pub const fn in_sight(&self) -> bool {
        self.cover.is_some()
    }

    pub fn has_cover(&self) -> bool {
        self.cover == Some(true)
    }

    fn is_cloaked(&self) -> bool {
        self.target.traits.cloaked && self.has_cover()
    }

    fn is_stealthy(&self) -> bool {
        self.target.traits.stealth && self.has_cover() && self.range > Some(STEALTH_RANGE)
    }

    /// Its range, if it counts when finding the nearest.
    pub fn contending_range(&self) -> Option<u32> {
        if self.in_sight() && !self.is_cloaked() && !self.is_stealthy() { self.range } else { None }
    }
}

/// The rule that makes an enemy a legal target, or keeps it from being one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    Adjacent,
    NoCover,
    Nearest,
    AccurateShot,
    Unseen,
    MeleeOnly,
    /// This other enemy is adjacent, and so comes first.
    AnotherIsAdjacent(Piece),
    Cloaked,
    Stealth,
    /// The target has cover, and this other enemy is nearer, at this range.
    AnotherIsNearer(Piece, u32),
    /// By an ability on a card, which only the game knows.
    Forbidden,
}

impl Legality {
    pub const fn is_legal(self) -> bool {
        matches!(self, Self::Adjacent | Self::NoCover | Self::Nearest | Self::AccurateShot)
    }
}

/// An enemy's standing among all the attacker's enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Reading: of least range among the enemies in sight, all ties counting.
    pub nearest: bool,
    pub legality: Legality,
}

impl Standing {
    /// `enemies` may hold the target itself or not.
    pub fn among(attacker: Piece, target: &Sighting, enemies: &[Sighting]) -> Self {
        let nearer = enemies
            .iter()
            .filter_map(|enemy| Some((enemy.target, enemy.contending_range()?)))
            .min_by_key(|&(_, range)| range)
            .filter(|&(_, range)| Some(range) < target.range);
        let legality = if !target.in_sight() {
            Legality::Unseen
        } else if target.adjacent {
            Legality::Adjacent
        } else if attacker.traits.melee {
            Legality::MeleeOnly
        } else if let Some(adjacent) = enemies.iter().find(|enemy| enemy.adjacent) {
            Legality::AnotherIsAdjacent(adjacent.target)
        } else if !target.has_cover() {
            Legality::NoCover
        } else if target.is_cloaked() {
            Legality::Cloaked
        } else {
            match nearer {
                None if !target.is_stealthy() => Legality::Nearest,
                _ if attacker.traits.accurate_shot => Legality::AccurateShot,
                Some((enemy, range)) if !target.is_stealthy() => {
                    Legality::AnotherIsNearer(enemy, range)
                }
                _ => Legality::Stealth,
            }
        };
        Self { nearest: target.contending_range().is_some() && nearer.is_none(), legality }
    }
}
