//! Squad lists in the forms that players write: `20 Trooper x4`, `Name [15]`, `2x Name`.

use std::collections::HashMap;

use super::{Card, Library, Squad, key, whole_number};
use crate::error::{Error, Fault};
use crate::files::Text;
use crate::map::Ability;
use crate::text::{Argument, Message, Reason, excerpt, msg};

const MOST_LINES: usize = 300;
const LONGEST_LINE: usize = 300;
const TOTAL_WORDS: [&str; 6] = ["total", "sum", "razem", "suma", "łącznie", "totaal"];
const POINT_WORDS: [&str; 8] = ["pts", "pt", "points", "point", "pkt", "punktów", "punten", "cost"];
const COUNT_WORDS: [&str; 2] = ["activations", "figures"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SquadList {
    pub title: String,
    pub entries: Vec<Entry>,
    /// The line that states a total, and that total.
    total: Option<(usize, u32)>,
}

/// A line that names a figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    pub name: String,
    pub count: u16,
    /// The cost as written: of all the figures, or of each.
    cost: Option<u32>,
    pub found: Match,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Match {
    Card(Box<Card>),
    /// The name fits these different cards.
    Several(Vec<Card>),
    /// No card has the name, but it may mean one of these.
    Unknown(Vec<Card>),
}

impl SquadList {
    pub const MOST_MEGABYTES: u64 = 1;

    /// Also returns the warning of a guessed code page.
    pub fn from_bytes(bytes: &[u8], library: &Library) -> Result<(Self, Option<Fault>), Error> {
        let text = Text::decode(bytes)?;
        Ok((Self::parse(&text.content, library)?, text.warning))
    }

    pub fn parse(text: &str, library: &Library) -> Result<Self, Error> {
        let mut named: HashMap<String, Vec<&Card>> = HashMap::new();
        library.cards.iter().for_each(|card| named.entry(key(&card.name)).or_default().push(card));
        let lines =
            (1..).zip(text.lines()).filter(|(_, text)| text.contains(char::is_alphanumeric));
        let mut list = Self::default();
        for (index, (line, text)) in lines.enumerate() {
            if index == MOST_LINES || text.len() > LONGEST_LINE {
                let cause = msg!("list-too-long", lines = MOST_LINES, length = LONGEST_LINE);
                return Err(Fault::on_line(line, cause).into());
            }
            let readings = Reading::all(text);
            let known = readings
                .iter()
                .find_map(|reading| Some((reading, named.get(&key(&reading.name))?)));
            let barest = &readings[readings.len() - 1];
            if let Some((reading, cards)) = known.filter(|_| !is_heading(text)) {
                list.entries.push(reading.entry(line, reading.choose(cards)));
            } else if is_total(text) && first_number(text).is_some() {
                list.total = first_number(text).map(|total| (line, total));
            } else {
                let alike = distinct(&library.suggestions(&barest.name));
                let looks_like_a_figure = barest.count.is_some()
                    || barest.cost.map_or(!alike.is_empty(), |cost| cost < Squad::SIZES[0]);
                if index == 0 && (is_heading(text) || !looks_like_a_figure) {
                    list.title = text
                        .trim_matches(|c: char| c.is_whitespace() || "-=#*/:".contains(c))
                        .into();
                } else if !is_heading(text) {
                    list.entries.push(barest.entry(line, Match::Unknown(alike)));
                }
            }
            if list.entries.iter().map(|entry| usize::from(entry.count)).sum::<usize>()
                > Squad::MOST_FIGURES
            {
                return Err(Fault::on_line(
                    line,
                    msg!("squad-too-many", most = Squad::MOST_FIGURES),
                )
                .into());
            }
        }
        Ok(list)
    }

    /// The figures whose cards were found.
    pub fn squad(&self) -> Squad {
        let cards = self.entries.iter().flat_map(|entry| match &entry.found {
            Match::Card(card) => vec![Card::clone(card); entry.count.into()],
            Match::Several(_) | Match::Unknown(_) => Vec::new(),
        });
        Squad { name: self.title.clone(), cards: cards.collect() }
    }

    /// What is unclear in the list itself. [`Squad::problems`] judges the squad.
    pub fn problems(&self) -> Vec<Reason> {
        let mut problems: Vec<Reason> = self.entries.iter().filter_map(Entry::problem).collect();
        let points = self.squad().points();
        // A total line often gives the size of the game rather than the sum.
        let is_wrong =
            |total| total != points && !(Squad::SIZES.contains(&total) && points < total);
        if let Some((line, total)) =
            self.total.filter(|&(_, total)| problems.is_empty() && is_wrong(total))
        {
            problems.push(on_line(
                line,
                "wrong_total",
                msg!("list-total", stated = total, points = points),
            ));
        }
        problems
    }
}

impl Entry {
    pub fn problem(&self) -> Option<Reason> {
        let name = excerpt(&self.name);
        let choices = |cards: &[Card]| Argument::list(cards.iter().map(|it| it.label_among(cards)));
        let (kind, cause) = match &self.found {
            Match::Unknown(alike) if alike.is_empty() => {
                ("unknown_name", msg!("list-unknown", name = name))
            }
            Match::Unknown(alike) if alike.len() == 1 => {
                let cause = msg!("list-unknown", name = name);
                ("unknown_name", msg!("did-you-mean", cause = cause, choice = &alike[0].name))
            }
            Match::Unknown(alike) => {
                ("unknown_name", msg!("list-unknown-alike", name = name, choices = choices(alike)))
            }
            Match::Several(cards) => {
                ("ambiguous_name", msg!("list-several", name = name, choices = choices(cards)))
            }
            Match::Card(card) => {
                let stated = self.cost.filter(|&cost| !costs(card, self.count, cost))?;
                (
                    "wrong_cost",
                    msg!("list-cost", name = &card.name, stated = stated, cost = card.cost),
                )
            }
        };
        Some(on_line(self.line, kind, cause))
    }
}

impl Card {
    /// Enough to tell it from most others of its name.
    pub fn label(&self) -> Message {
        msg!("card-label", name = &self.name, faction = &self.faction, cost = self.cost)
    }

    /// Its label. If another of `cards` has the same, also its numbers and the abilities that differ.
    pub fn label_among(&self, cards: &[Self]) -> Message {
        let twins = || cards.iter().filter(|&other| other != self && other.label() == self.label());
        if twins().next().is_none() {
            return self.label();
        }
        let numbers =
            format!("{}/{}/{:+}/{}", self.hit_points, self.defense, self.attack, self.damage);
        let is_shared = |own: &Ability| twins().all(|twin| twin.printed().any(|it| it == own));
        let own = self.printed().filter(|ability| !is_shared(ability)).map(Ability::to_string);
        let facts: Vec<String> = std::iter::once(numbers).chain(own).collect();
        msg!("card-label-twin", label = self.label(), facts = facts.join(", "))
    }
}

fn on_line(line: usize, kind: &'static str, cause: Message) -> Reason {
    Fault::on_line(line, cause).placed(None).about(kind, [])
}

fn costs(card: &Card, count: u16, stated: u32) -> bool {
    [1, count].iter().any(|&times| u32::from(card.cost) * u32::from(times) == stated)
}

fn distinct(cards: &[&Card]) -> Vec<Card> {
    const MOST_CHOICES: usize = 30;
    let mut distinct = Library::default();
    distinct.merge(cards.iter().take(MOST_CHOICES).map(|&card| card.clone()));
    distinct.cards
}

fn is_heading(line: &str) -> bool {
    let line = line.trim();
    ["#", "//", "--", "=="].iter().any(|mark| line.starts_with(mark)) || line.ends_with(':')
}

/// `Total: 100`, `99 points` or `(100pts. 9 activations)`.
fn is_total(line: &str) -> bool {
    let line = line.to_lowercase();
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_unit = |word: &&str| POINT_WORDS.contains(word) || COUNT_WORDS.contains(word);
    words.first().is_some_and(|word| TOTAL_WORDS.contains(word)) || words.iter().all(is_unit)
}

fn first_number(line: &str) -> Option<u32> {
    line.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

/// One way to split a line into a name, a count and a cost.
#[derive(Clone)]
struct Reading {
    name: String,
    count: Option<u16>,
    cost: Option<u32>,
}

impl Reading {
    /// The readings of a line, from the longest name to the shortest: names hold numbers too.
    fn all(line: &str) -> Vec<Self> {
        let spaced = line.replace(['[', '('], " (").replace(']', ")").replace('×', "x");
        let is_unit = |word: &&str| POINT_WORDS.contains(&key(word).as_str());
        let mut words: Vec<&str> = spaced.split_whitespace().collect();
        words.retain(|word| word.contains(char::is_alphanumeric) && !is_unit(word));
        let mut readings = Vec::new();
        for (front, back) in (0..=3).flat_map(|front| (0..=3).map(move |back| (front, back))) {
            if front + back < words.len() {
                let (before, rest) = words.split_at(front);
                let (name, after) = rest.split_at(rest.len() - back);
                let reading = Self { name: name.join(" "), count: None, cost: None };
                let marked = reading.marked(before).and_then(|reading| reading.marked(after));
                readings.extend(marked.map(|reading| (front + back, reading)));
            }
        }
        readings.sort_by_key(|&(marks, _)| marks);
        let whole = Self { name: line.trim().into(), count: None, cost: None };
        std::iter::once(whole).chain(readings.into_iter().map(|(_, reading)| reading)).collect()
    }

    /// Takes up the words on one side of the name, if they are all counts and costs.
    fn marked(mut self, words: &[&str]) -> Option<Self> {
        let bare = |word: &&str| word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let words: Vec<String> = words.iter().map(bare).collect();
        let mut rest: &[&str] = &words.iter().map(String::as_str).collect::<Vec<_>>();
        while let [first, after_first @ ..] = rest {
            let (count, after) = match rest {
                ["x", count, after @ ..] | [count, "x", after @ ..] => (Some(*count), after),
                _ => (first.strip_prefix('x').or(first.strip_suffix('x')), after_first),
            };
            let cost =
                POINT_WORDS.iter().find_map(|unit| first.strip_suffix(unit)).unwrap_or(first);
            match count {
                Some(count) if self.count.is_none() => self.count = Some(whole_number(count)?),
                None if self.cost.is_none() => self.cost = Some(whole_number(cost)?),
                _ => return None,
            }
            rest = after;
        }
        Some(self)
    }

    /// Of several cards with the name, a stated cost may pick one.
    fn choose(&self, named: &[&Card]) -> Match {
        let mut cards = distinct(named);
        let fits =
            |card: &Card| self.cost.is_some_and(|cost| costs(card, self.count.unwrap_or(1), cost));
        if cards.iter().any(fits) {
            cards.retain(fits);
        }
        match <[Card; 1]>::try_from(cards) {
            Ok([card]) => Match::Card(Box::new(card)),
            Err(cards) => Match::Several(cards),
        }
    }

    fn entry(&self, line: usize, found: Match) -> Entry {
        Entry {
            line,
            name: self.name.clone(),
            count: self.count.unwrap_or(1),
            cost: self.cost,
            found,
        }
    }
}
