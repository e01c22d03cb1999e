//! The maps that come inside the program.

use std::sync::LazyLock;

use super::MapFile;
use crate::audit::Scale;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BuiltIn {
    /// Its file's name, without the ending.
    pub id: &'static str,
    pub name: &'static str,
    pub source: &'static str,
}

macro_rules! built_in {
    ($id:literal, $name:literal) => {
        BuiltIn { id: $id, name: $name, source: include_str!(concat!("../../maps/", $id, ".toml")) }
    };
}

impl BuiltIn {
    pub const STATION: Self = built_in!("station-deck", "Station deck");
    pub const TEACHING: Self = built_in!("training-room", "Training room");
    pub const ALL: [Self; 4] = [
        Self::STATION,
        built_in!("dust-market", "Dust market"),
        built_in!("ore-refinery", "Ore refinery"),
        Self::TEACHING,
    ];

    /// Those that are made to be played on.
    pub fn battlefields() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&map| map != Self::TEACHING)
    }

    /// What the audit measures on the battlefields, worked out when it is first asked for.
    pub fn scale() -> &'static Scale {
        static SCALE: LazyLock<Scale> =
            LazyLock::new(|| Scale::of(BuiltIn::battlefields().map(|map| map.load().position)));
        &SCALE
    }

    pub fn load(self) -> MapFile {
        MapFile::parse(self.source).expect("the built-in maps are valid")
    }
}
