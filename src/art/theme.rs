//! What sets the skins apart: their light, their materials and the floors that they choose.

use super::canvas::Material;
use super::colour::{Rgb, rgb};
use crate::map::{Floor, Skin};

/// The character of one room.
#[derive(Clone, Copy)]
pub struct Mood {
    /// What its floor's colour is multiplied by.
    pub tint: Rgb,
    pub lamp: Rgb,
}

const fn mood(tint: [f32; 3], lamp: u32) -> Mood {
    Mood { tint: Rgb(tint), lamp: rgb(lamp) }
}

pub struct Theme {
    pub sun: Rgb,
    pub sky: Rgb,
    /// What dirt multiplies a colour by, and how much of it there is.
    pub grime: Rgb,
    pub dirtiness: f32,
    pub open_ground: Floor,
    pub corridor: Floor,
    pub rooms: &'static [Floor],
    /// That of open ground, that of corridors, and then those of rooms.
    pub moods: [Mood; Self::MOODS],
    pub steel: Rgb,
    pub wall: Material,
    pub rock: Rgb,
    /// Painted markings. They are pale, since strong colours belong to the rules.
    pub marking: Rgb,
    pub cargo: &'static [Rgb],
    /// The light at the bottom of a pit.
    pub abyss: Rgb,
}

impl Theme {
    pub const MOODS: usize = 7;

    pub const fn of(skin: Skin) -> &'static Self {
        match skin {
            Skin::Station => &STATION,
            Skin::Desert => &DESERT,
            Skin::Industrial => &INDUSTRIAL,
        }
    }
}

const STATION: Theme = Theme {
    sun: Rgb([0.50, 0.51, 0.53]),
    sky: Rgb([0.36, 0.40, 0.49]),
    grime: Rgb([0.58, 0.58, 0.6]),
    dirtiness: 0.75,
    open_ground: Floor::Deck,
    corridor: Floor::Grating,
    rooms: &[Floor::Plating, Floor::Tiles, Floor::Plating, Floor::Deck],
    moods: [
        mood([0.86, 0.87, 0.88], 0xD8_E6FF),
        mood([0.9, 0.92, 0.94], 0xC4_DCFF),
        mood([0.64, 0.73, 0.8], 0x98_CCFF),
        mood([0.8, 0.68, 0.62], 0xFF_6840),
        mood([1.06, 1.04, 1.0], 0xF0_F4FF),
        mood([0.68, 0.8, 0.78], 0xA0_ECE8),
        mood([0.92, 0.86, 0.76], 0xFF_D098),
    ],
    steel: rgb(0x74_7B86),
    wall: Material::metal(rgb(0xD0_D2D6)),
    rock: rgb(0x70_747C),
    marking: rgb(0xDC_E0E4),
    cargo: &[rgb(0xB8_BCC0), rgb(0x5E_7490), rgb(0x8C_9298), rgb(0x94_5A4C), rgb(0xA8_A08C)],
    abyss: rgb(0x2C_78C8),
};

const DESERT: Theme = Theme {
    sun: Rgb([0.59, 0.55, 0.48]),
    sky: Rgb([0.39, 0.38, 0.43]),
    grime: Rgb([0.72, 0.62, 0.54]),
    dirtiness: 0.6,
    open_ground: Floor::Sand,
    corridor: Floor::Earth,
    rooms: &[Floor::Paving, Floor::Tiles, Floor::Planks, Floor::Paving],
    moods: [
        mood([1.0, 1.0, 1.0], 0xB0_8050),
        mood([1.0, 1.0, 1.0], 0xE0_A060),
        mood([0.92, 0.8, 0.76], 0xFF_C080),
        mood([0.76, 0.8, 0.92], 0xFF_D8A0),
        mood([0.98, 0.94, 0.88], 0xFF_C070),
        mood([0.8, 0.8, 0.84], 0xA0_D8FF),
        mood([0.88, 0.76, 0.66], 0xFF_A858),
    ],
    steel: rgb(0x7C_766C),
    wall: Material::stone(rgb(0xDC_CAAC)),
    rock: rgb(0x9A_7C62),
    marking: rgb(0xE4_D8C0),
    cargo: &[rgb(0x9C_7450), rgb(0x7C_5C40), rgb(0x6C_7C84), rgb(0xA4_6448), rgb(0xB4_A484)],
    abyss: rgb(0x1C_120C),
};

const INDUSTRIAL: Theme = Theme {
    sun: Rgb([0.54, 0.51, 0.45]),
    sky: Rgb([0.35, 0.38, 0.41]),
    grime: Rgb([0.7, 0.55, 0.44]),
    dirtiness: 1.0,
    open_ground: Floor::Concrete,
    corridor: Floor::Grating,
    rooms: &[Floor::Plating, Floor::Deck, Floor::Plating, Floor::Tiles],
    moods: [
        mood([0.98, 0.98, 0.96], 0xFF_C480),
        mood([1.0, 0.96, 0.9], 0xFF_B868),
        mood([0.72, 0.85, 0.88], 0xC0_F0E8),
        mood([0.94, 0.82, 0.72], 0xFF_B060),
        mood([0.74, 0.82, 0.94], 0xC0_DCFF),
        mood([0.94, 0.92, 0.84], 0xFF_E0A0),
        mood([0.76, 0.74, 0.76], 0xFF_9858),
    ],
    steel: rgb(0x84_827C),
    wall: Material::metal(rgb(0xAC_A8A0)),
    rock: rgb(0x78_726C),
    marking: rgb(0xD4_BC84),
    cargo: &[rgb(0x9C_5440), rgb(0x4C_7484), rgb(0xB0_9460), rgb(0x84_8884), rgb(0x50_6078)],
    abyss: rgb(0xE8_4410),
};
