//! What a square is made of.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Terrain {
    Floor,
    LowObjects,
    Difficult,
    Pit,
    Solid,
}

impl Terrain {
    pub const ALL: [Self; 5] =
        [Self::Floor, Self::LowObjects, Self::Difficult, Self::Pit, Self::Solid];

    /// Its letter in a map file.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::LowObjects => 'L',
            Self::Difficult => 'D',
            Self::Pit => 'P',
            Self::Solid => '#',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.symbol() == symbol.to_ascii_uppercase())
    }

    /// Whether entering it costs double.
    pub const fn is_rough(self) -> bool {
        matches!(self, Self::LowObjects | Self::Difficult)
    }

    pub const fn bears_a_figure(self) -> bool {
        !matches!(self, Self::Pit | Self::Solid)
    }
}
