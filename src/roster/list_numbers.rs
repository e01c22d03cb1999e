//! Which words of a list's line are the name, which number is a count, and which a cost.

use super::names::Names;
use super::{Card, Squad, whole_number};

pub const POINT_WORDS: [&str; 10] =
    ["pts", "pt", "points", "point", "pkt", "punktów", "punkty", "punten", "punt", "cost"];
const EACH_WORDS: [&str; 4] = ["each", "ea", "po", "elk"];
const NUMBER_WORDS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// On either side of a name.
const MOST_MARKS: usize = 6;

/// One way to split a line into a name and numbers.
#[derive(Clone, Default)]
pub struct Reading {
    pub name: String,
    /// Marked with an `x`.
    count: Option<u16>,
    /// Marked as points.
    cost: Option<u32>,
    /// Not marked: at most two.
    bare: Vec<u16>,
}

impl Reading {
    /// The readings of a line, from the longest name to the shortest: names hold numbers too.
    fn all(line: &str) -> Vec<Self> {
        let spaced = spaced(line);
        let mut words: Vec<&str> = spaced.split_whitespace().collect();
        words.retain(|word| word.contains(char::is_alphanumeric));
        let mut readings = vec![Self { name: line.into(), ..Self::default() }];
        for marks in 1..words.len().min(2 * MOST_MARKS) {
            for front in marks.saturating_sub(MOST_MARKS)..=marks.min(MOST_MARKS) {
                let (before, rest) = words.split_at(front);
                let (name, after) = rest.split_at(words.len() - marks);
                let reading = Self { name: name.join(" "), ..Self::default() };
                readings.extend(reading.marked(before).and_then(|reading| reading.marked(after)));
            }
        }
        readings
    }

    /// The reading with the shortest name. With no card to check them by, a second bare number
    /// stays in the name.
    pub fn barest(line: &str) -> Self {
        let is_plain =
            |reading: &Self| reading.bare.len() + usize::from(reading.cost.is_some()) <= 1;
        Self::all(line).into_iter().rfind(is_plain).expect("the whole line has no numbers")
    }

    /// Takes up the words on one side of the name, if they are all counts and costs.
    fn marked(mut self, words: &[&str]) -> Option<Self> {
        let bare = |word: &&str| word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let words: Vec<String> = words.iter().map(bare).collect();
        let mut rest: &[&str] = &words.iter().map(String::as_str).collect::<Vec<_>>();
        let is_unit = |word| POINT_WORDS.contains(word) || EACH_WORDS.contains(word);
        loop {
            let (mark, after) = match rest {
                [] => return Some(self),
                ["x", count, after @ ..] | [count, "x", after @ ..] => {
                    (Mark::Count(whole_number(count)?), after)
                }
                [cost, unit, each, after @ ..] if is_unit(unit) && EACH_WORDS.contains(each) => {
                    (Mark::Cost(whole_number(cost)?), after)
                }
                [cost, unit, after @ ..] | [unit, cost, after @ ..] if is_unit(unit) => {
                    (Mark::Cost(whole_number(cost)?), after)
                }
                [word, after @ ..] => (Mark::of(word)?, after),
            };
            match mark {
                Mark::Count(count) if self.count.is_none() => self.count = Some(count),
                Mark::Cost(cost) if self.cost.is_none() => self.cost = Some(cost),
                Mark::Bare(number) if self.bare.len() < 2 => self.bare.push(number),
                _ => return None,
            }
            rest = after;
        }
    }

    pub const fn has_a_count(&self) -> bool {
        self.count.is_some()
    }

    /// With a bare number taken for a cost.
    pub fn plain_amount(&self) -> Amount {
        Amount {
            count: self.count.unwrap_or(1),
            cost: self.cost.or(self.bare.last().map(|&cost| cost.into())),
        }
    }
}

/// Sets apart the numbers that are typed close up: `Name/30`, `Name[30]`, `2xName`, `Name*2`.
fn spaced(line: &str) -> String {
    let letters: Vec<char> = format!("  {line} ").chars().collect();
    let mut spaced = String::new();
    for &[earlier, before, letter, after] in letters.array_windows() {
        let (follows_a_digit, leads_a_digit) = (before.is_ascii_digit(), after.is_ascii_digit());
        match letter {
            '[' | '(' => spaced += " (",
            ']' | ')' => spaced += ") ",
            '×' => spaced += " x ",
            '*' if leads_a_digit && (before.is_alphanumeric() || earlier.is_alphanumeric()) => {
                spaced += " x"
            }
            'x' if follows_a_digit && (leads_a_digit || after.is_uppercase()) => spaced += "x ",
            // Between digits it is a decimal comma.
            ',' if follows_a_digit && leads_a_digit => spaced.push(letter),
            ',' | ';' | ':' | '/' | '|' | '=' | '@' if follows_a_digit || leads_a_digit => {
                spaced.extend([letter, ' '])
            }
            _ => spaced.push(letter),
        }
    }
    spaced
}

enum Mark {
    Count(u16),
    Cost(u32),
    Bare(u16),
}

impl Mark {
    fn of(word: &str) -> Option<Self> {
        if let Some(count) =
            word.strip_prefix('x').or(word.strip_suffix('x')).and_then(whole_number)
        {
            Some(Self::Count(count))
        } else if let Some(cost) = POINT_WORDS.iter().find_map(|unit| word.strip_suffix(unit)) {
            whole_number(cost).map(Self::Cost)
        } else if let Some(index) = NUMBER_WORDS.iter().position(|&number| number == word) {
            Some(Self::Count(index as u16 + 1))
        } else {
            whole_number(word).map(Self::Bare)
        }
    }
}

#[derive(Clone, Copy)]
pub struct Amount {
    pub count: u16,
    /// Of all the figures, or of each.
    pub cost: Option<u32>,
}

impl Amount {
    /// Whether it states a cost, and the right one.
    pub fn fits(self, card: &Card) -> bool {
        let each = u32::from(card.cost);
        self.cost.is_some_and(|cost| cost == each || cost == each * u32::from(self.count))
    }
}

/// What the other lines of a list show about a bare number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Convention {
    Unknown,
    Counts,
    Costs,
}

impl Convention {
    pub fn of<'a>(figures: impl Iterator<Item = &'a FigureLine>) -> Self {
        let shown = |figure: &FigureLine| match figure.lone_number() {
            Some(_) if figure.is_plural => Self::Counts,
            _ if figure.fits(figure.amount(Self::Costs).0) => Self::Costs,
            _ => Self::Unknown,
        };
        figures.map(shown).max().unwrap_or(Self::Unknown)
    }
}

/// A line that names a known card.
pub struct FigureLine {
    pub reading: Reading,
    /// The different cards of that name.
    pub cards: Vec<Card>,
    is_plural: bool,
}

impl FigureLine {
    /// A plural is a figure only if the line says how many.
    pub fn find(line: &str, names: &Names<'_>) -> Option<Self> {
        let readings = Reading::all(line);
        let figure = |reading: &Reading, cards, is_plural| Self {
            reading: reading.clone(),
            cards: as_spelt(line, cards),
            is_plural,
        };
        let singular =
            readings.iter().find_map(|it| Some(figure(it, names.called(&it.name)?, false)));
        singular.or_else(|| {
            let mut counted = readings.iter().filter(|it| it.has_a_count() || !it.bare.is_empty());
            counted.find_map(|it| Some(figure(it, names.called_in_plural(&it.name)?, true)))
        })
    }

    fn fits(&self, amount: Amount) -> bool {
        self.cards.iter().any(|card| amount.fits(card))
    }

    /// The line's only number, if nothing marks it as a count or a cost.
    fn lone_number(&self) -> Option<u16> {
        match (self.reading.count, self.reading.cost, &self.reading.bare[..]) {
            (None, None, &[number]) => Some(number),
            _ => None,
        }
    }

    /// The likeliest amount, and the number that leaves it in doubt if one does.
    pub fn amount(&self, convention: Convention) -> (Amount, Option<u32>) {
        if let Some(number) = self.lone_number() {
            return self.amount_by(number, convention);
        }
        match (self.reading.count, self.reading.cost, &self.reading.bare[..]) {
            (None, cost @ Some(_), &[count, ..]) => (Amount { count, cost }, None),
            (None, None, &[a, b]) => {
                let (small, large) = (a.min(b), a.max(b));
                let few = Amount { count: small, cost: Some(large.into()) };
                let many = Amount { count: large, cost: Some(small.into()) };
                match (self.fits(few), self.fits(many)) {
                    (true, true) if a != b => (few, Some(large.into())),
                    (false, true) => (many, None),
                    _ => (few, None),
                }
            }
            _ => (self.reading.plain_amount(), None),
        }
    }

    fn amount_by(&self, number: u16, convention: Convention) -> (Amount, Option<u32>) {
        let as_count = Amount { count: number, cost: None };
        let as_cost = Amount { count: 1, cost: Some(number.into()) };
        if self.is_plural {
            let may_be_a_cost = convention == Convention::Costs
                && self.cards.iter().any(|card| number.is_multiple_of(card.cost));
            (as_count, may_be_a_cost.then_some(number.into()))
        } else if self.fits(as_cost) {
            let [.., most_points] = Squad::SIZES;
            let could_be_fielded = |card: &Card| {
                !card.is_unique() && u32::from(card.cost) * u32::from(number) <= most_points
            };
            let may_be_a_count = convention != Convention::Costs
                && number > 1
                && self.cards.iter().any(could_be_fielded);
            (as_cost, may_be_a_count.then_some(number.into()))
        } else if convention == Convention::Counts
            || (number == 1 && convention != Convention::Costs)
        {
            (as_count, None)
        } else {
            (as_cost, None)
        }
    }
}

/// A reprint's name may differ only in its punctuation. Then the line's own spelling decides.
fn as_spelt(line: &str, mut cards: Vec<Card>) -> Vec<Card> {
    let is_spelt = |card: &Card| line.contains(&card.name);
    let spelt: Vec<_> =
        cards.iter().filter(|it| is_spelt(it)).map(|it| (it.faction.clone(), it.cost)).collect();
    cards.retain(|card| is_spelt(card) || !spelt.contains(&(card.faction.clone(), card.cost)));
    cards
}
