//! Which figures an effect is about.

use serde::{Deserialize, Serialize};

use super::{AbilityKind, is_default, worded};

/// Figures, as seen from one figure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Who {
    pub group: Group,
    /// `None` reaches anywhere.
    #[serde(skip_serializing_if = "is_default")]
    pub within: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub line: Line,
    /// A figure must pass all of these.
    #[serde(skip_serializing_if = "is_default")]
    pub only: Vec<Filter>,
    /// Commander effects skip Droids, unless this is set or a filter names them.
    #[serde(skip_serializing_if = "is_default")]
    pub droids_too: bool,
}

worded! {
    #[derive(Default)]
    pub enum Group {
        #[default]
        Itself = "group-itself",
        /// Allies with no commander effect of their own.
        Followers = "group-followers",
        Allies = "group-allies",
        /// Itself and its allies.
        Squad = "group-squad",
        Enemies = "group-enemies",
        Others = "group-others",
        Everyone = "group-everyone",
    }
}

worded! {
    /// How a figure must stand to the one that is asked from, besides its range.
    #[derive(Default)]
    pub enum Line {
        #[default]
        Any = "line-any",
        Adjacent = "line-adjacent",
        InSight = "line-in-sight",
        LegalTarget = "line-legal-target",
        /// Defeated figures count too.
        OnOrOffTheMap = "line-on-or-off",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Filter {
    // What the card says.
    Unique,
    NonUnique,
    Trooper,
    Droid,
    NonDroid,
    Living,
    Nonliving,
    Emperor,
    /// With Machinery or Mounted Weapon.
    Vehicle,
    LightsaberUser,
    /// With any of these anywhere in its name, or among its labels.
    Named(Vec<String>),
    /// Of any of these factions.
    Faction(Vec<String>),
    /// Its base is at most this many squares wide.
    BaseAtMost(u16),
    Huge,
    /// Its printed Damage is just this.
    Damage(u16),

    // What the game may change.
    Commander,
    ForceUser,
    NoForceUser,
    Has(AbilityKind),
    Lacks(AbilityKind),
    Activated,
    Ready,
    Wounded,
    AboveHalf,
    AtMostHalf,
    /// Below this many Hit Points.
    Below(u16),
    Defeated,

    // How it compares with the figure that asks.
    Namesake,
    Costlier,
    /// It bears a lasting effect that the figure gave it.
    Marked,
}

impl Who {
    pub const fn new(group: Group) -> Self {
        Self { group, within: None, line: Line::Any, only: Vec::new(), droids_too: false }
    }

    pub fn within(self, range: u16) -> Self {
        Self { within: Some(range), ..self }
    }

    pub fn line(self, line: Line) -> Self {
        Self { line, ..self }
    }

    pub fn only(mut self, filter: Filter) -> Self {
        self.only.push(filter);
        self
    }

    pub fn droids_too(self) -> Self {
        Self { droids_too: true, ..self }
    }

    pub fn is_itself(&self) -> bool {
        self.group == Group::Itself
    }
}
