//! A squad, and the rules for building one.

use serde::{Deserialize, Serialize};

use super::names::faction_key;
use super::{Card, Profile};
use crate::ability::Change;
use crate::text::{Argument, Reason, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squad {
    pub name: String,
    /// One for each figure.
    pub cards: Vec<Card>,
}

impl Squad {
    /// The usual sizes, in points.
    pub const SIZES: [u32; 3] = [100, 150, 200];
    pub const MOST_FIGURES: usize = 200;

    pub fn points(&self) -> u32 {
        self.costs().into_iter().map(u32::from).sum()
    }

    fn profiles(&self) -> Vec<Profile> {
        self.cards.iter().cloned().map(Profile::new).collect()
    }

    /// What each figure costs in this squad.
    ///
    /// Reading: of several discounts only the largest counts, and a figure costs at least 1.
    pub fn costs(&self) -> Vec<u16> {
        // A discount always needs something from the user, and most squads have none.
        if self.cards.iter().all(|card| card.custom.is_empty() && card.effects.is_empty()) {
            return self.cards.iter().map(|card| card.cost).collect();
        }
        let profiles = self.profiles();
        let mut discounts = Vec::new();
        for change in profiles.iter().flat_map(Profile::standing_changes) {
            if let Change::Discount(points, only) = change {
                discounts.push((*points, only));
            }
        }
        let cost = |figure: &Profile| {
            let granted = discounts.iter().filter(|(_, only)| figure.passes_all(only));
            let discount = granted.map(|&(points, _)| points).max().unwrap_or(0);
            figure.cost.saturating_sub(discount).max(figure.cost.min(1))
        };
        profiles.iter().map(cost).collect()
    }

    /// Whether there is a faction that every figure is of, may join or is admitted to.
    fn has_one_faction(&self) -> bool {
        let profiles = self.profiles();
        let belongs = |figure: &Profile, faction: &str| {
            figure.is_fringe()
                || figure.is_of_faction(faction)
                || joins(figure).any(|other| faction_key(other) == faction_key(faction))
        };
        let suits = |faction: &String| {
            let hosts = profiles.iter().filter(|host| belongs(host, faction));
            let welcomes: Vec<&Change> = hosts.flat_map(Profile::standing_changes).collect();
            let is_admitted = |figure: &Profile| {
                welcomes
                    .iter()
                    .any(|it| matches!(it, Change::Admit(only) if figure.passes_all(only)))
            };
            profiles.iter().all(|figure| belongs(figure, faction) || is_admitted(figure))
        };
        let mut factions: Vec<&String> = self.cards.iter().map(|card| &card.faction).collect();
        factions.extend(profiles.iter().flat_map(joins));
        factions.sort();
        factions.dedup();
        factions.into_iter().any(suits)
    }

    /// The smallest usual size that holds it, or else the largest.
    pub fn usual_size(&self) -> u32 {
        let [.., largest] = Self::SIZES;
        Self::SIZES.into_iter().find(|&size| self.points() <= size).unwrap_or(largest)
    }

    /// Each different card, with its number of figures.
    pub fn tally(&self) -> Vec<(&Card, usize)> {
        let mut tally: Vec<(&Card, usize)> = Vec::new();
        for card in &self.cards {
            match tally.iter_mut().find(|(other, _)| *other == card) {
                Some((_, count)) => *count += 1,
                None => tally.push((card, 1)),
            }
        }
        tally
    }

    /// What keeps it from being a legal squad of `size` points.
    pub fn problems(&self, size: u32) -> Vec<Reason> {
        let mut problems = Vec::new();
        if self.cards.is_empty() {
            problems.push(msg!("squad-empty").about("empty", []));
        }
        if self.points() > size {
            problems.push(
                msg!("squad-over", points = self.points(), size = size).about("over_points", []),
            );
        }
        let mut factions: Vec<&String> =
            self.cards.iter().filter(|card| !card.is_fringe()).map(|card| &card.faction).collect();
        factions.sort_by_key(|faction| faction_key(faction));
        factions.dedup_by_key(|faction| faction_key(faction));
        if factions.len() > 1 && !self.has_one_faction() {
            let message = msg!("squad-factions", factions = Argument::list(factions));
            problems.push(message.about("mixed_factions", []));
        }
        for (index, card) in self.cards.iter().enumerate() {
            if let Some(first) = self.cards[..index].iter().find(|other| other.is_same_person(card))
            {
                let message = if first.name == card.name {
                    msg!("squad-unique-twice", name = &card.name)
                } else {
                    msg!("squad-unique", first = &first.name, second = &card.name)
                };
                problems.push(message.about("duplicate_unique", []));
            }
        }
        problems.dedup();
        problems
    }
}

/// The factions that a figure may join besides its own.
fn joins(figure: &Profile) -> impl Iterator<Item = &String> {
    figure.standing_changes().flat_map(|change| match change {
        Change::Join(factions) => factions.as_slice(),
        _ => &[],
    })
}
