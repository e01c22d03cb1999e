//! How events refer to figures, doors, squares and abilities.
//!
//! The first three are each stored as a string of its own form (`#3`, `door 2`, `B2:C3`), so that one walk over a
//! saved step can check every reference in it.

use serde::{Deserialize, Serialize};

use crate::ability::AbilityKind;
use crate::grid::Area;

/// A figure's place in the game's list, which only grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct UnitId(pub usize);

/// A door's place in the map's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DoorId(pub usize);

/// The squares that a figure is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Place(pub Area);

macro_rules! stored_as_text {
    ($($kind:ident: $prefix:literal, $parse:expr;)*) => {$(
        impl $kind {
            pub(super) fn from_text(text: &str) -> Option<Self> {
                text.strip_prefix($prefix).and_then($parse).map(Self)
            }
        }

        impl From<$kind> for String {
            fn from(value: $kind) -> Self {
                format!("{}{}", $prefix, value.0)
            }
        }

        impl TryFrom<String> for $kind {
            type Error = String;
            fn try_from(text: String) -> Result<Self, String> {
                Self::from_text(&text).ok_or_else(|| format!("{text:?}"))
            }
        }
    )*};
}

stored_as_text! {
    UnitId: "#", |digits| digits.parse().ok();
    DoorId: "door ", |digits| digits.parse().ok();
    Place: "", Area::from_name;
}

/// Where an effect comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// An ability that a user composed, by its place among those printed on this figure's card.
    Own { unit: UnitId, index: u8 },
    /// One of this figure's commander effects.
    Commander { unit: UnitId, index: u8 },
    /// The rule of attacks of opportunity.
    Opportunity,
    /// What anyone may do with a Force point.
    Force,
    /// An override.
    Players,
    #[serde(untagged)]
    Known(AbilityKind),
}

impl Origin {
    pub const fn is_on_a_card(self) -> bool {
        matches!(self, Self::Known(_) | Self::Own { .. } | Self::Commander { .. })
    }

    /// The figure on whose card it was composed.
    pub const fn owner(self) -> Option<UnitId> {
        match self {
            Self::Own { unit, .. } | Self::Commander { unit, .. } => Some(unit),
            _ => None,
        }
    }
}

impl From<AbilityKind> for Origin {
    fn from(kind: AbilityKind) -> Self {
        Self::Known(kind)
    }
}
