//! How a map is dressed. None of it bears on a ruling.

use std::collections::BTreeMap;

use crate::grid::{Area, Region, Transform};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Art {
    pub skin: Skin,
    pub seed: u32,
    /// The squares whose floor is chosen and not left to the skin. None is empty, and none overlap.
    floors: BTreeMap<Floor, Region>,
}

impl Art {
    pub const MAX_SEED: u32 = i32::MAX as u32;

    pub const fn new(skin: Skin, seed: u32) -> Self {
        Self { skin, seed, floors: BTreeMap::new() }
    }

    pub fn floors(&self) -> impl Iterator<Item = (Floor, &Region)> {
        self.floors.iter().map(|(&floor, squares)| (floor, squares))
    }

    /// Gives `squares` a floor, or with `None` leaves theirs to the skin again.
    pub fn lay(&mut self, floor: Option<Floor>, squares: &Region) {
        for others in self.floors.values_mut() {
            *others = others.difference(squares);
        }
        if let Some(floor) = floor {
            let laid = self.floors.entry(floor).or_default();
            *laid = laid.union(squares);
        }
        self.floors.retain(|_, squares| !squares.is_empty());
    }

    /// Lays the floors of `source`, moved by `transform`, as far as they land within `bounds`.
    pub fn lay_from(&mut self, source: &Self, transform: Transform, bounds: Area) {
        for (floor, squares) in source.floors() {
            self.lay(Some(floor), &squares.transformed(transform, bounds));
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skin {
    #[default]
    Station,
    Desert,
    Industrial,
}

impl Skin {
    pub const ALL: [Self; 3] = [Self::Station, Self::Desert, Self::Industrial];

    /// Its word in a map file.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Station => "station",
            Self::Desert => "desert",
            Self::Industrial => "industrial",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Floor {
    Deck,
    Plating,
    Grating,
    Tiles,
    Concrete,
    Paving,
    Planks,
    Earth,
    Sand,
}

impl Floor {
    pub const ALL: [Self; 9] = [
        Self::Deck,
        Self::Plating,
        Self::Grating,
        Self::Tiles,
        Self::Concrete,
        Self::Paving,
        Self::Planks,
        Self::Earth,
        Self::Sand,
    ];
    /// Their words in a map file, in the same order.
    pub const KEYWORDS: [&str; 9] =
        ["deck", "plating", "grating", "tiles", "concrete", "paving", "planks", "earth", "sand"];

    pub const fn keyword(self) -> &'static str {
        Self::KEYWORDS[self as usize]
    }
}
