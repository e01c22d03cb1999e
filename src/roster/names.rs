//! Finding cards and factions by the names that players give them.

use std::collections::{BTreeSet, HashMap};

use super::{Card, Library, key, words};
use crate::text::closest;

/// The endings of English plurals, each with that of its singular.
const PLURALS: [(&str, &str); 6] =
    [("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "f"), ("ves", "fe")];

const FACTIONS: [&str; 10] = [
    "Rebel",
    "Imperial",
    "Fringe",
    "Republic",
    "Separatist",
    "Old Republic",
    "New Republic",
    "Sith",
    "Mandalorian",
    "Yuuzhan Vong",
];

/// Words that may stand beside a faction's name in a heading.
const BESIDE_A_FACTION: [&str; 11] = [
    "the", "faction", "squad", "army", "list", "alliance", "galactic", "frakcja", "factie", "pts",
    "points",
];

/// A library's names, prepared once for all the lines of a list.
pub struct Names<'a> {
    /// Each card, after its name's [`key`].
    cards: Vec<(String, &'a Card)>,
    by_key: HashMap<String, Vec<&'a Card>>,
    factions: BTreeSet<String>,
}

impl<'a> Names<'a> {
    pub fn new(library: &'a Library) -> Self {
        let cards: Vec<_> = library.cards.iter().map(|card| (key(&card.name), card)).collect();
        let mut by_key: HashMap<String, Vec<&Card>> = HashMap::new();
        for (key, card) in &cards {
            by_key.entry(key.clone()).or_default().push(card);
        }
        let factions = library.cards.iter().map(|card| card.faction.as_str()).chain(FACTIONS);
        Self { cards, by_key, factions: factions.map(faction_key).collect() }
    }

    /// The different cards of this name, if there are any.
    pub fn called(&self, name: &str) -> Option<Vec<Card>> {
        Some(distinct(self.by_key.get(&key(name))?.iter().copied()))
    }

    /// The same for a name with any one word in the plural: "Troopers on Speeder".
    pub fn called_in_plural(&self, name: &str) -> Option<Vec<Card>> {
        let words = words(name);
        for (index, word) in words.iter().enumerate() {
            for (plural, singular) in PLURALS {
                if let Some(stem) = word.strip_suffix(plural) {
                    let (before, after) = (words[..index].concat(), words[index + 1..].concat());
                    if let Some(cards) = self.called(&format!("{before}{stem}{singular}{after}")) {
                        return Some(cards);
                    }
                }
            }
        }
        None
    }

    /// The cards that an unknown name may mean: those whose names hold it, or else the most alike.
    pub fn suggestions(&self, name: &str) -> Vec<Card> {
        let part = key(name);
        let holding = self.cards.iter().filter(|(key, _)| key.contains(&part));
        let holding = distinct(holding.map(|&(_, card)| card));
        if !holding.is_empty() {
            return holding;
        }
        let cards = self.cards.iter().map(|&(_, card)| card);
        let in_length = |other: &&str| other.len().abs_diff(name.len()) <= other.len().div_ceil(4);
        let alike = closest(name, cards.clone().map(|card| card.name.as_str()).filter(in_length));
        distinct(cards.filter(|card| Some(card.name.as_str()) == alike))
    }

    /// The [`faction_key`] of the faction that a line names, if it says nothing else.
    pub fn faction(&self, line: &str) -> Option<String> {
        self.factions.get(&faction_key(line)).filter(|key| !key.is_empty()).cloned()
    }
}

/// What is the same in "Imperial", "Imperials /100" and "The Galactic Empire".
pub fn faction_key(name: &str) -> String {
    let words = words(&name.replace(|c: char| c.is_ascii_digit() || c.is_ascii_punctuation(), " "));
    let name: String =
        words.into_iter().filter(|word| !BESIDE_A_FACTION.contains(&word.as_str())).collect();
    match name.trim_end_matches('s') {
        "empire" => "imperial".into(),
        "rebellion" => "rebel".into(),
        "seperatist" => "separatist".into(),
        other => other.into(),
    }
}

fn distinct<'a>(cards: impl Iterator<Item = &'a Card>) -> Vec<Card> {
    const MOST_CHOICES: usize = 30;
    let mut distinct = Library::default();
    distinct.merge(cards.take(MOST_CHOICES).cloned());
    distinct.cards
}
