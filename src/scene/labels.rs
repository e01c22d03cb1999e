//! What a player would call each figure: a word of its name that fits on its token.

use std::collections::{HashMap, HashSet};

use super::text_width;
use crate::map::{Position, Side};
use crate::roster::{is_link, is_title};
use crate::text::excerpt;

/// The most characters of a label that the user has chosen.
pub const LONGEST_LABEL: usize = 12;
/// The widest word that is legible on one square, in ems of the regular face.
const WIDEST_WORD: f32 = 3.48;
/// How many letters are kept of a word that is wider.
const STEM: usize = 5;
/// Besides titles, the words that say where a figure stands rather than which it is.
const RANKS: &str = "colonel inquisitor lady lieutenant new officer old rebel republic senator \
    sergeant sith the warmaster young";

/// What a label is made from.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub name: &'a str,
    pub side: Side,
    /// The user's own label, unless it is blank.
    pub chosen: &'a str,
}

pub fn labels(position: &Position) -> Vec<String> {
    let figures = position.figures.iter();
    labels_of(figures.map(|figure| Naming { name: &figure.name, side: figure.side, chosen: "" }))
}

/// A label for each figure, no two alike. Figures that go by the same word are numbered.
pub fn labels_of<'a>(figures: impl IntoIterator<Item = Naming<'a>>) -> Vec<String> {
    let wishes: Vec<Wish> = figures.into_iter().map(Wish::new).collect();
    let words = share_out(&wishes);
    let mut bearers: HashMap<String, usize> = HashMap::new();
    for word in &words {
        *bearers.entry(word.to_lowercase()).or_default() += 1;
    }
    let mut order: Vec<usize> = (0..wishes.len()).collect();
    order.sort_by_key(|&index| (!wishes[index].is_chosen, wishes[index].number.is_none()));
    let (mut labels, mut taken) = (vec![String::new(); wishes.len()], HashSet::new());
    let mut counts: HashMap<&str, u32> = HashMap::new();
    for index in order {
        let (wish, word) = (&wishes[index], words[index]);
        let is_alone = bearers[&word.to_lowercase()] == 1 && !wish.is_nameless;
        let mut label = match wish.number {
            Some(number) => Some(format!("{word} {number}")),
            None => (wish.is_chosen || is_alone).then(|| word.to_owned()),
        };
        labels[index] = loop {
            match label {
                Some(label) if taken.insert(label.to_lowercase()) => break label,
                _ => {
                    let count = counts.entry(word).and_modify(|count| *count += 1).or_insert(1);
                    label = Some(format!("{word} {count}"));
                }
            }
        };
    }
    labels
}

/// The words that one figure could go by, the best first. There is at least one.
struct Wish {
    words: Vec<String>,
    /// The number that ends its name.
    number: Option<u8>,
    is_chosen: bool,
    is_nameless: bool,
}

impl Wish {
    fn new(Naming { name, side, chosen }: Naming<'_>) -> Self {
        let only = |word: &str| Self {
            words: vec![word.trim().to_owned()],
            number: None,
            is_chosen: false,
            is_nameless: false,
        };
        let chosen: String = excerpt(chosen).trim().chars().take(LONGEST_LABEL).collect();
        if !chosen.is_empty() {
            return Self { is_chosen: true, ..only(&chosen) };
        }
        let nameless = match side {
            Side::Rebel => Self { is_nameless: true, ..only("Reb") },
            Side::Imperial => Self { is_nameless: true, ..only("Imp") },
        };
        let numbered = name.trim().rsplit_once(' ').map(|(stem, last)| (stem, last.parse().ok()));
        let (name, number) = numbered.filter(|(_, it)| it.is_some()).unwrap_or((name, None));
        let words = telling_words(&excerpt(name));
        if words.is_empty() { nameless } else { Self { words, number, ..only("") } }
    }
}

/// Gives each wish a word that, if it can be, no figure of another name has or could have.
fn share_out(wishes: &[Wish]) -> Vec<&str> {
    let mut kinds: Vec<&[String]> = wishes.iter().map(|wish| wish.words.as_slice()).collect();
    kinds.sort_by_key(|&words| (words.len(), words));
    kinds.dedup();
    let mut first_choices: HashMap<&String, usize> = HashMap::new();
    for words in &kinds {
        *first_choices.entry(&words[0]).or_default() += 1;
    }
    let (mut given, mut taken) = (HashMap::new(), HashSet::new());
    for words in kinds {
        let mut free = words.iter().filter(|&word| !taken.contains(word));
        let rivals = |word: &String| {
            first_choices.get(word).map_or(0, |count| count - usize::from(*word == words[0]))
        };
        let word = free.clone().find(|word| rivals(word) == 0).or_else(|| free.next());
        let word = word.unwrap_or(&words[0]);
        taken.insert(word);
        given.insert(words, word.as_str());
    }
    wishes.iter().map(|wish| given[wish.words.as_slice()]).collect()
}

/// The words of `name` that tell which figure it is, each cut to fit, the most telling first.
fn telling_words(name: &str) -> Vec<String> {
    let head = name.split([',', '(', '[', '&']).find(|part| !part.trim().is_empty());
    // "Commando - Fixer" is Fixer.
    let head = head.unwrap_or_default().rsplit(" - ").next().unwrap_or_default();
    let words = head.split_whitespace().map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_rank = |word: &str| {
        let word = word.to_lowercase();
        is_title(&word) || word.ends_with("'s") || RANKS.split(' ').any(|rank| rank == word)
    };
    // "Odo on Strider" is Odo before he is anything else.
    let link = words.iter().skip(1).position(|word| is_link(&word.to_lowercase()));
    let description = words.split_off(link.map_or(words.len(), |link| link + 1));
    let Some((&last, before)) = words.split_last() else { return Vec::new() };
    let plain = before.iter().copied().filter(|word| !is_rank(word));
    let mut telling: Vec<&str> = plain.collect();
    // A rank that comes last is what the figure is: "Stormtrooper Officer".
    telling.insert(if is_rank(last) { 0 } else { telling.len() }, last);
    telling.extend(description.iter().skip(1).last());
    // "Elite Trooper" and "Rebel Trooper" differ only there.
    telling.extend(before.first().filter(|word| is_rank(word) && !is_title(&word.to_lowercase())));
    telling.into_iter().map(fitted).collect()
}

/// "R2" of "R2-D2", "Obi" of "Obi-Wan" and "Storm" of "Stormtrooper".
fn fitted(word: &str) -> String {
    let fits = |word: &str| text_width(word, false) <= WIDEST_WORD;
    let first = word.split(['-', '\'', '’']).next().unwrap_or_default();
    let is_model = first.contains(char::is_alphabetic) && first.contains(char::is_numeric);
    let word = if is_model || (!fits(word) && first.chars().count() > 2) { first } else { word };
    if fits(word) {
        return word.to_owned();
    }
    let mut stem: String = word.chars().take(STEM).collect();
    while !fits(&stem) || stem.ends_with(|c: char| !c.is_alphanumeric()) {
        stem.pop();
    }
    stem
}
