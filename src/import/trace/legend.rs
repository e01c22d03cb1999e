//! Which colour means what.

use serde::{Deserialize, Serialize};

use crate::map::Terrain;
use crate::text::{Message, msg};
use crate::wording::names;

/// What an outline stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Meaning {
    Wall,
    Door,
    Terrain(Terrain),
    /// A colour of the art, which is not to be taken for an outline.
    Nothing,
}

impl Meaning {
    pub const ALL: [Self; 6] = [
        Self::Wall,
        Self::Door,
        Self::Terrain(Terrain::LowObjects),
        Self::Terrain(Terrain::Difficult),
        Self::Terrain(Terrain::Pit),
        Self::Nothing,
    ];

    pub fn name(self) -> Message {
        match self {
            Self::Wall => msg!("trace-meaning-wall"),
            Self::Door => msg!("trace-meaning-door"),
            Self::Terrain(terrain) => names::terrain(terrain),
            Self::Nothing => msg!("trace-meaning-nothing"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ink {
    pub colour: [u8; 3],
    pub meaning: Meaning,
    /// Whether the colour was taken from the photo, and so has the photo's colour cast already.
    pub is_picked: bool,
}

impl Ink {
    pub const fn picked(colour: [u8; 3], meaning: Meaning) -> Self {
        Self { colour, meaning, is_picked: true }
    }
}

/// The inks to look for. By default, those of the printed maps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Legend {
    pub inks: Vec<Ink>,
}

impl Default for Legend {
    fn default() -> Self {
        let printed = [
            ([230, 30, 160], Meaning::Wall),
            ([230, 35, 40], Meaning::Wall),
            ([95, 190, 240], Meaning::Door),
            ([80, 190, 65], Meaning::Terrain(Terrain::LowObjects)),
            ([240, 220, 50], Meaning::Terrain(Terrain::Difficult)),
            ([245, 135, 30], Meaning::Terrain(Terrain::Pit)),
        ];
        Self {
            inks: printed.map(|(colour, meaning)| Ink { colour, meaning, is_picked: false }).into(),
        }
    }
}
