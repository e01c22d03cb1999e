//! Finding cards and factions by the names that players give them.

use std::collections::{BTreeSet, HashMap};

use super::{Card, Library, key, words};
use crate::text::closest;

/// The endings of English plurals, each with that of its singular.
const PLURALS: [(&str, &str); 6] =
    [("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "f"), ("ves", "fe")];

/// How many cards of one name are told apart.
const MOST_CHOICES: usize = 30;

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
    /// By its name, its full name and, if it has a twin, its longest name.
    by_key: HashMap<String, Vec<&'a Card>>,
    factions: BTreeSet<String>,
}

impl<'a> Names<'a> {
    pub fn new(library: &'a Library) -> Self {
        let cards: Vec<_> = library.cards.iter().map(|card| (key(&card.name), card)).collect();
        let mut by_key: HashMap<String, Vec<&Card>> = HashMap::new();
        for (name, card) in &cards {
            for name in [name.clone(), key(&card.full_name())] {
                let alike = by_key.entry(name).or_default();
                if alike.len() < MOST_CHOICES && !alike.contains(card) {
                    alike.push(card);
                }
            }
        }
        let mut twins = Vec::new();
        for &(_, card) in &cards {
            let alike = &by_key[&key(&card.full_name())];
            twins.extend(longest_name(card, alike).map(|name| (key(&name), card)));
        }
        for (name, card) in twins {
            by_key.entry(name).or_default().push(card);
        }
        let factions = library.cards.iter().map(|card| card.faction.as_str()).chain(FACTIONS);
        Self { cards, by_key, factions: factions.map(faction_key).collect() }
    }

    /// The cards that go by this name.
    pub fn holders(&self, name: &str) -> &[&'a Card] {
        self.by_key.get(&key(name)).map_or(&[], Vec::as_slice)
    }

    /// The different cards of this name, if there are any.
    pub fn called(&self, name: &str) -> Option<Vec<Card>> {
        let holders = self.holders(name);
        (!holders.is_empty()).then(|| distinct(holders.iter().copied()))
    }

    /// The shortest name that means only this card, between the cost and the count of so many.
    pub fn exact_name(&self, card: &Card, count: usize) -> String {
        let is_a_rival = |other: &&Card| other.cost == card.cost && *other != card;
        let (name, cost) = (&card.name, usize::from(card.cost) * count);
        let runs_on = [format!("{cost} {name}"), format!("{name} x{count}")];
        if !self.holders(name).iter().any(is_a_rival)
            && runs_on.iter().all(|other| self.holders(other).is_empty())
        {
            return card.name.clone();
        }
        let full_name = card.full_name();
        longest_name(card, self.holders(&full_name)).unwrap_or(full_name)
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

/// `Twin (Rebel, 9) [10/12/+4/10, Flight]`, if it has a twin among `alike`.
fn longest_name(card: &Card, alike: &[&Card]) -> Option<String> {
    Some(format!("{} [{}]", card.full_name(), card.facts_among(alike.iter().copied())?))
}

fn distinct<'a>(cards: impl Iterator<Item = &'a Card>) -> Vec<Card> {
    let mut distinct = Library::default();
    distinct.merge(cards.take(MOST_CHOICES).cloned());
    distinct.cards
}
