//! What the format leaves open, and so its user decides.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub objects: Objects,
    pub open_portals: OpenPortals,
    pub outside: Outside,
    /// Whether the steps that slants and curves become are bevelled, so that figures can follow them.
    pub bevel: bool,
}

/// What the outlines of furniture and the like become.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Objects {
    #[default]
    Ignore,
    Low,
    Walls,
}

/// What a portal that is not closed becomes. It may be a window, an archway or a door left ajar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum OpenPortals {
    // A door like any other.
    Door,
    Wall,
    // A door that is held open.
    #[default]
    Open,
}

/// What the ground becomes that no wall or door parts from the map's border.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Outside {
    #[default]
    Floor,
    Solid,
}
