//! Squad lists in the forms that players write: `20 Trooper x4`, `Name [15]`, `2x Name`.

use std::collections::BTreeSet;

use super::list_line::{self, Kind, Line};
use super::list_numbers::{Amount, Convention};
use super::names::{Names, faction_key};
use super::{Card, Library, Squad};
use crate::error::{Error, Fault};
use crate::files::Text;
use crate::map::Ability;
use crate::text::{Argument, Message, Reason, excerpt, msg};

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
    /// A number that may be a count as well as a cost.
    unclear: Option<u32>,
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

impl Match {
    fn among(cards: Vec<Card>) -> Self {
        match <[Card; 1]>::try_from(cards) {
            Ok([card]) => Self::Card(Box::new(card)),
            Err(cards) => Self::Several(cards),
        }
    }

    fn cards(&self) -> &[Card] {
        match self {
            Self::Card(card) => std::slice::from_ref(card),
            Self::Several(cards) | Self::Unknown(cards) => cards,
        }
    }

    fn can_join(&self, faction: &str) -> bool {
        self.cards().iter().any(|card| can_join(card, faction))
    }
}

impl SquadList {
    pub const MOST_MEGABYTES: u64 = 1;

    /// Also returns the warning of a guessed code page.
    pub fn from_bytes(bytes: &[u8], library: &Library) -> Result<(Self, Option<Fault>), Error> {
        let text = Text::decode(bytes)?;
        Ok((Self::parse(&text.content, library)?, text.warning))
    }

    pub fn parse(text: &str, library: &Library) -> Result<Self, Error> {
        let lines = list_line::read(text, &Names::new(library))?;
        let mut list = Self::default();
        list.add_figures(&lines)?;
        list.settle_by_faction(&lines);
        list.total = lines.iter().rev().find_map(|line| match line.kind {
            Kind::Total(points) => Some((line.number, points?)),
            _ => None,
        });
        let adds_up = list.total.is_some_and(|(_, total)| total == list.squad().points());
        if adds_up {
            for entry in &mut list.entries {
                entry.unclear = None;
            }
        }
        list.add_title_and_unknown_names(&lines, adds_up)?;
        Ok(list)
    }

    fn add(&mut self, entry: Entry) -> Result<(), Fault> {
        let line = entry.line;
        self.entries.insert(self.entries.partition_point(|other| other.line < line), entry);
        let figures: usize = self.entries.iter().map(|entry| usize::from(entry.count)).sum();
        if figures > Squad::MOST_FIGURES {
            return Err(Fault::on_line(line, msg!("squad-too-many", most = Squad::MOST_FIGURES)));
        }
        Ok(())
    }

    fn add_figures(&mut self, lines: &[Line<'_>]) -> Result<(), Fault> {
        let figures = || {
            lines.iter().filter_map(|line| match &line.kind {
                Kind::Figure(figure) => Some((line.number, figure)),
                _ => None,
            })
        };
        for (line, figure) in figures() {
            let others = figures().filter(|&(other, _)| other != line);
            let (amount, unclear) = figure.amount(Convention::of(others.map(|(_, other)| other)));
            let mut cards = figure.cards.clone();
            // Of several cards with the name, a stated cost may pick one.
            if cards.iter().any(|card| amount.fits(card)) {
                cards.retain(|card| amount.fits(card));
            }
            let entry = Entry::new(line, &figure.reading.name, amount, Match::among(cards));
            self.add(Entry { unclear, ..entry })?;
        }
        Ok(())
    }

    /// Of several cards with one name, keeps those that can be in one squad with the other figures.
    fn settle_by_faction(&mut self, lines: &[Line<'_>]) {
        let cards = self.entries.iter().flat_map(|entry| entry.found.cards());
        let mut factions: BTreeSet<String> =
            cards.filter(|card| !card.is_fringe()).map(|card| faction_key(&card.faction)).collect();
        factions.retain(|faction| self.entries.iter().all(|entry| entry.found.can_join(faction)));
        for line in lines {
            match &line.kind {
                Kind::Faction(named) if factions.contains(named) => {
                    factions = [named.clone()].into()
                }
                // A guess at a misspelt name settles nothing, but it may leave the faction in doubt.
                Kind::Unknown(_, alike) if !alike.is_empty() => {
                    let can_be =
                        |faction: &String| alike.iter().any(|card| can_join(card, faction));
                    if !factions.iter().any(can_be) {
                        return;
                    }
                }
                _ => {}
            }
        }
        if factions.is_empty() {
            return;
        }
        for entry in &mut self.entries {
            if let Match::Several(cards) = &mut entry.found {
                cards.retain(|card| factions.iter().any(|faction| can_join(card, faction)));
                entry.found = Match::among(std::mem::take(cards));
            }
        }
    }

    /// A line that names no card is asked about, unless something shows that it is no figure.
    fn add_title_and_unknown_names(
        &mut self,
        lines: &[Line<'_>],
        adds_up: bool,
    ) -> Result<(), Fault> {
        let first_figure = self.entries.first().map_or(usize::MAX, |entry| entry.line);
        let all_have_costs =
            !self.entries.is_empty() && self.entries.iter().all(|entry| entry.cost.is_some());
        for (index, line) in lines.iter().enumerate() {
            let is_a_title = match &line.kind {
                Kind::Figure(_) => false,
                // A squad may be called "200 points".
                Kind::Total(_) => {
                    line.is_framed() && self.total.is_some_and(|(total, _)| total > line.number)
                }
                Kind::Heading | Kind::Faction(_) => true,
                Kind::Unknown(reading, alike) => {
                    let amount = reading.plain_amount();
                    let is_above = line.number < first_figure;
                    let is_below = self.total.is_some_and(|(total, _)| total < line.number);
                    let is_like_a_figure = reading.has_a_count()
                        || amount.cost.map_or(!alike.is_empty(), |cost| cost < Squad::SIZES[0]);
                    let stands_apart = index == 0 || all_have_costs || line.is_set_as_a_title();
                    let is_prose = (adds_up && (is_below || is_above) && !reading.has_a_count())
                        || (is_above && stands_apart && !is_like_a_figure);
                    if !is_prose {
                        let found = Match::Unknown(alike.clone());
                        self.add(Entry::new(line.number, &reading.name, amount, found))?;
                    }
                    is_prose
                }
            };
            if index == 0 && is_a_title {
                self.title = line.title().into();
            }
        }
        Ok(())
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
    fn new(line: usize, name: &str, amount: Amount, found: Match) -> Self {
        let Amount { count, cost } = amount;
        Self { line, name: name.into(), count, cost, unclear: None, found }
    }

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
            Match::Card(card) if let Some(number) = self.unclear => {
                ("ambiguous_count", msg!("list-count-or-cost", name = &card.name, number = number))
            }
            Match::Card(card) => {
                let amount = Amount { count: self.count, cost: self.cost };
                let stated = self.cost?;
                if amount.fits(card) {
                    return None;
                }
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
        match self.facts_among(cards.iter()) {
            Some(facts) => msg!("card-label-twin", label = self.label(), facts = facts),
            None => self.label(),
        }
    }

    /// What tells it from those of `cards` that have its name, faction and cost, if any has.
    pub(super) fn facts_among<'a>(&self, cards: impl Iterator<Item = &'a Self>) -> Option<String> {
        let is_a_twin = |other: &&Self| {
            (&other.name, &other.faction, other.cost) == (&self.name, &self.faction, self.cost)
                && *other != self
        };
        let twins: Vec<&Self> = cards.filter(is_a_twin).collect();
        if twins.is_empty() {
            return None;
        }
        let mut facts =
            vec![format!("{}/{}/{:+}/{}", self.hit_points, self.defense, self.attack, self.damage)];
        if twins.iter().any(|twin| twin.force != self.force) {
            facts.push(format!("Force {}", self.force));
        }
        let is_shared = |own: &Ability| twins.iter().all(|it| it.printed().any(|it| it == own));
        facts.extend(self.printed().filter(|it| !is_shared(it)).map(Ability::to_string));
        Some(facts.join(", "))
    }
}

fn on_line(line: usize, kind: &'static str, cause: Message) -> Reason {
    Fault::on_line(line, cause).placed(None).about(kind, [])
}

fn can_join(card: &Card, faction: &str) -> bool {
    card.is_fringe() || faction_key(&card.faction) == faction
}
