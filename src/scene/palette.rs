//! Every colour of the board and the window, by its role.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Ink {
    /// Round the map.
    Table,
    Floor,
    Grid,
    Wall,
    Door,
    LowObjects,
    Difficult,
    Pit,
    /// The inside of a pit.
    Depth,
    Solid,
    /// The outlines of the printed maps, which are the same in every palette.
    PrintedWall,
    PrintedDoor,
    PrintedLowObjects,
    PrintedDifficult,
    PrintedPit,
    Rebel,
    RebelText,
    Imperial,
    ImperialText,
    /// Behind a wounded figure's Hit Points.
    Wound,
    WoundText,
    Text,
    Faint,
    Accent,
    Good,
    Warning,
    Bad,
    /// Darkens, or in a light palette greys, what lies under it.
    Shadow,
    /// A scale from least to most that rises in lightness, in no terrain's colour.
    Heat(u8),
}

impl Ink {
    pub const fn faded(self, opacity: f32) -> Paint {
        Paint { ink: self, opacity }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Paint {
    pub ink: Ink,
    pub opacity: f32,
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Self {
        ink.faded(1.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    #[default]
    Dark,
    Light,
    /// The light palette with white paper in place of its large fills.
    LowInk,
}

impl Palette {
    /// Red, green and blue.
    pub fn colour(self, ink: Ink) -> [u8; 3] {
        let [dark, light]: [u32; 2] = match ink {
            Ink::Table | Ink::Floor | Ink::Depth | Ink::Solid if self == Self::LowInk => {
                [0xFF_FFFF; 2]
            }
            Ink::Table => [0x10_1319, 0xE9_EBEF],
            Ink::Floor => [0x22_2833, 0xFB_FAF6],
            Ink::Grid => [0x33_3B4A, 0xC9_CBCF],
            Ink::Wall => [0xE8_5CB4, 0xC2_1A82],
            Ink::Door => [0x74_D4F7, 0x14_96CF],
            Ink::LowObjects => [0x5C_C17C, 0x24_8F48],
            Ink::Difficult => [0xDD_C653, 0xB0_9200],
            Ink::Pit => [0xF0_9140, 0xDB_6C0B],
            Ink::Depth => [0x0A_0B0F, 0xD8_CEC4],
            Ink::Solid => [0x46_3450, 0xD9_C3D4],
            Ink::PrintedWall => [0xE6_2CA4; 2],
            Ink::PrintedDoor => [0x50_BEF5; 2],
            Ink::PrintedLowObjects => [0x50_C846; 2],
            Ink::PrintedDifficult => [0xF5_E132; 2],
            Ink::PrintedPit => [0xFA_821E; 2],
            Ink::Rebel => [0xFF_8F73, 0xF0_6E4E],
            Ink::RebelText => [0x26_0D06, 0x26_0D06],
            Ink::Imperial => [0xDC_E6F7, 0x27_2E3B],
            Ink::ImperialText => [0x0D_1016, 0xF4_F6FA],
            Ink::Wound => [0xB8_1424; 2],
            Ink::WoundText => [0xFF_FFFF; 2],
            Ink::Text => [0xEC_F0F6, 0x1A_1E26],
            Ink::Faint => [0x9A_A5B8, 0x5A_6372],
            Ink::Accent => [0x86_A8FF, 0x2B_58D0],
            Ink::Good => [0x6F_E3B4, 0x08_7A55],
            Ink::Warning => [0xFF_C857, 0x9C_6100],
            Ink::Bad => [0xFF_7078, 0xC4_232E],
            Ink::Shadow => [0x04_0508, 0x59_6070],
            Ink::Heat(level) => return heat(level),
        };
        let [_, red, green, blue] = if self == Self::Dark { dark } else { light }.to_be_bytes();
        [red, green, blue]
    }
}

fn heat(level: u8) -> [u8; 3] {
    const STOPS: [[f32; 3]; 4] =
        [[14.0, 14.0, 52.0], [52.0, 56.0, 190.0], [110.0, 150.0, 255.0], [240.0, 246.0, 255.0]];
    let along = f32::from(level) / 256.0 * (STOPS.len() - 1) as f32;
    let (low, high) = (STOPS[along as usize], STOPS[along as usize + 1]);
    [0, 1, 2].map(|channel| (low[channel] + (high[channel] - low[channel]) * along.fract()) as u8)
}
