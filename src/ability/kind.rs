//! What the table says about an ability.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{AbilityKind, Effect, is_default};

/// What an ability's card says and its name does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The figures that it is about.
    Names,
    NamesAndAmount,
    NamesOrFactions,
    /// The initiative rolls on which it works.
    Rolls,
}

/// The answer to a [`Detail`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Details {
    #[serde(skip_serializing_if = "is_default")]
    pub names: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub factions: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub numbers: Vec<u16>,
}

impl Details {
    pub fn answer(&self, detail: Detail) -> bool {
        let (has_names, has_numbers) = (!self.names.is_empty(), !self.numbers.is_empty());
        match detail {
            Detail::Names => has_names,
            Detail::NamesAndAmount => has_names && has_numbers,
            Detail::NamesOrFactions => has_names || !self.factions.is_empty(),
            Detail::Rolls => has_numbers,
        }
    }
}

/// A remark in an entry of the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Remark {
    /// No official wording was found.
    Unconfirmed,
    Needs(Detail),
}

/// How an ability's number is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Number {
    None,
    Plain,
    Bonus,
    /// A bonus that the plain form goes without.
    Optional,
}

struct Entry {
    name: &'static str,
    number: Number,
    /// Its effects with no number and no details.
    plain: Arc<[Arc<Effect>]>,
    /// The rules that it always gives.
    rules: u64,
}

impl Entry {
    fn new(kind: AbilityKind) -> Self {
        let endings = [(" N", Number::Plain), (" +N", Number::Bonus), (" [+N]", Number::Optional)];
        let heading = kind.heading();
        let found = endings.iter().find_map(|&(end, it)| Some((heading.strip_suffix(end)?, it)));
        let (name, number) = found.unwrap_or((heading, Number::None));
        let plain = kind.effects_with(0, &Details::default());
        let mut rules = 0;
        for effect in plain.iter().filter(|it| it.who.is_itself() && it.when.is_empty()) {
            rules |= effect.rules();
        }
        Self { name, number, plain: plain.into_iter().map(Arc::new).collect(), rules }
    }
}

/// What is left of a name when letter case, spacing and punctuation don't count.
pub(super) fn letters(name: &str) -> String {
    let counts = |c: &char| !c.is_whitespace() && !"+-'’!".contains(*c);
    name.chars().filter(counts).flat_map(char::to_lowercase).collect()
}

impl AbilityKind {
    fn entry(self) -> &'static Entry {
        static ENTRIES: LazyLock<Vec<Entry>> =
            LazyLock::new(|| AbilityKind::ALL.iter().copied().map(Entry::new).collect());
        &ENTRIES[self as usize]
    }

    /// Its name on the cards, which is English in every language.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    pub(super) fn number(self) -> Number {
        self.entry().number
    }

    /// Whether it means nothing without a number.
    pub fn takes_a_number(self) -> bool {
        matches!(self.number(), Number::Plain | Number::Bonus)
    }

    pub fn may_take_a_number(self) -> bool {
        self.number() != Number::None
    }

    pub fn is_force_power(self) -> bool {
        self.entry().plain.iter().any(|effect| effect.force.is_some())
    }

    /// Whether no official wording was found, so that players should check their card.
    pub fn is_unconfirmed(self) -> bool {
        self.remarks().contains(&Remark::Unconfirmed)
    }

    pub fn detail(self) -> Option<Detail> {
        self.remarks().iter().find_map(|remark| match *remark {
            Remark::Needs(detail) => Some(detail),
            Remark::Unconfirmed => None,
        })
    }

    /// The rules that it gives on no condition, a [bit](super::Rule::bit) each.
    pub fn rules(self) -> u64 {
        self.entry().rules
    }

    pub fn effects(self, number: u16, details: &Details) -> Arc<[Arc<Effect>]> {
        if number == 0 && self.detail().is_none() {
            return Arc::clone(&self.entry().plain);
        }
        self.effects_with(number, details).into_iter().map(Arc::new).collect()
    }

    /// The kind of this name, whatever the letter case, spacing and punctuation.
    pub fn from_name(name: &str) -> Option<Self> {
        static KINDS: LazyLock<HashMap<String, AbilityKind>> = LazyLock::new(|| {
            AbilityKind::ALL.iter().map(|&kind| (letters(kind.name()), kind)).collect()
        });
        KINDS.get(&letters(name)).copied()
    }
}

impl Serialize for AbilityKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for AbilityKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let invalid = || de::Error::invalid_value(de::Unexpected::Str(&name), &"Stealth");
        Self::from_name(&name).ok_or_else(invalid)
    }
}
