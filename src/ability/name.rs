//! An ability as it is written on a card or a figure.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::AbilityKind;
use super::kind::{Number, letters};

/// Spellings that circulate in card tables, and what they mean.
const SPELLINGS: [(&str, &str); 10] = [
    ("Pheremones", "Pheromones"),
    ("Playeryin Bol", "Plaeryin Bol"),
    ("Teras Kesai Style", "Teräs Käsi Style"),
    ("Teras Kasi Style", "Teräs Käsi Style"),
    ("Indescriminate Rage", "Indiscriminate Rage"),
    ("Flux Destiny", "Flux Density"),
    ("Immediate Droid Reserve", "Immediate Droid Reserves"),
    ("Opportunist 10", "Opportunist"),
    ("Cunning Attack 10", "Cunning Attack"),
    ("Force Grip 1", "Force Grip"),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Ability {
    /// The number is 0 if it has none.
    Known(AbilityKind, u16),
    /// Kept as written. It does nothing, unless a card composes it.
    Other(String),
}

/// A name, and the digits at its end.
fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

fn respelled(text: &str) -> Option<String> {
    static WRONG: std::sync::LazyLock<[String; SPELLINGS.len()]> =
        std::sync::LazyLock::new(|| SPELLINGS.map(|(wrong, _)| letters(wrong)));
    let right = |name: &str| {
        let name = letters(name);
        Some(SPELLINGS[WRONG.iter().position(|wrong| *wrong == name)?].1)
    };
    let (name, digits) = split_number(text);
    right(text).map(String::from).or_else(|| Some(format!("{} {digits}", right(name)?)))
}

impl Ability {
    /// Reads a name and perhaps a number, whatever the letter case and spacing.
    pub fn from_name(text: &str) -> Self {
        let respelled = respelled(text.trim());
        let text = respelled.as_deref().unwrap_or(text).trim();
        if let Some(kind) = AbilityKind::from_name(text).filter(|kind| !kind.takes_a_number()) {
            return Self::Known(kind, 0);
        }
        let (name, digits) = split_number(text);
        let is_negative = name.trim_end().ends_with('-');
        match (AbilityKind::from_name(name), digits.parse()) {
            (Some(kind), Ok(number)) if kind.may_take_a_number() && !is_negative => {
                Self::Known(kind, number)
            }
            _ => Self::Other(text.to_owned()),
        }
    }

    /// The number of the ability of this kind: the largest, if there are several.
    pub fn number_among(abilities: &[Self], wanted: AbilityKind) -> Option<u16> {
        let number = |ability: &Self| match *ability {
            Self::Known(kind, number) if kind == wanted => Some(number),
            _ => None,
        };
        abilities.iter().filter_map(number).max()
    }

    pub const fn kind(&self) -> Option<AbilityKind> {
        match self {
            Self::Known(kind, _) => Some(*kind),
            Self::Other(_) => None,
        }
    }

    /// Its name without its number.
    pub fn name(&self) -> &str {
        match self {
            Self::Known(kind, _) => kind.name(),
            Self::Other(text) => text,
        }
    }

    /// Whether a number or a level after it would make it a known ability.
    pub fn lacks_its_number(&self) -> bool {
        matches!(self, Self::Other(text) if split_number(text).1.is_empty())
            && [1, 2].into_iter().any(|number| self.with_number(number).kind().is_some())
    }

    pub fn with_number(&self, number: u16) -> Self {
        Self::from_name(&format!("{} {number}", self.name()))
    }

    /// The two abilities that it is, if a table has lost the separator between them.
    pub fn parted(&self) -> Option<[Self; 2]> {
        let Self::Other(text) = self else { return None };
        let halves = [AbilityKind::Recon, AbilityKind::SquadCover];
        (letters(text) == halves.map(|kind| letters(kind.name())).concat())
            .then(|| halves.map(|kind| Self::Known(kind, 0)))
    }
}

impl fmt::Display for Ability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self::Known(kind, number) = self else { return f.write_str(self.name()) };
        match (kind.number(), number) {
            (Number::None, _) | (Number::Optional, 0) => f.write_str(kind.name()),
            (Number::Plain, _) => write!(f, "{} {number}", kind.name()),
            (Number::Bonus | Number::Optional, _) => write!(f, "{} +{number}", kind.name()),
        }
    }
}

impl From<String> for Ability {
    fn from(text: String) -> Self {
        Self::from_name(&text)
    }
}

impl From<Ability> for String {
    fn from(ability: Ability) -> Self {
        ability.to_string()
    }
}
