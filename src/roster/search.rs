//! Filtering and sorting, the same for cards and for squads.

use std::collections::BTreeMap;

use super::names::faction_key;
use super::{Card, Squad, key, words};
use crate::text::NaturalOrder;

/// What a [`Search`] looks at.
pub trait Searchable {
    fn name(&self) -> &str;
    fn faction(&self) -> &str;
    fn cost(&self) -> u32;
    /// What else a typed word may be found in.
    fn details(&self) -> impl Iterator<Item = String>;
}

impl Searchable for Card {
    fn name(&self) -> &str {
        &self.name
    }

    fn faction(&self) -> &str {
        &self.faction
    }

    fn cost(&self) -> u32 {
        self.cost.into()
    }

    fn details(&self) -> impl Iterator<Item = String> {
        self.printed().map(ToString::to_string)
    }
}

impl Searchable for Squad {
    fn name(&self) -> &str {
        &self.name
    }

    /// The one, other than Fringe, that it spends most on.
    fn faction(&self) -> &str {
        let mut spent: BTreeMap<&str, u32> = BTreeMap::new();
        for card in self.cards.iter().filter(|card| !card.is_fringe()) {
            *spent.entry(&card.faction).or_default() += u32::from(card.cost);
        }
        spent.into_iter().max_by_key(|&(_, cost)| cost).map_or(Card::FRINGE, |(name, _)| name)
    }

    fn cost(&self) -> u32 {
        self.points()
    }

    fn details(&self) -> impl Iterator<Item = String> {
        self.cards.iter().map(|card| card.name.clone())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Name,
    Cheapest,
    Costliest,
    Faction,
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Name, Self::Cheapest, Self::Costliest, Self::Faction];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// Each word must be in the name, the faction or the details.
    pub text: String,
    pub faction: Option<String>,
    pub least_cost: u32,
    pub most_cost: Option<u32>,
    pub order: Order,
}

impl Search {
    /// The places of the items that pass, in order. One of just the typed name comes first.
    pub fn among<'a, T: Searchable + 'a>(&self, items: impl Iterator<Item = &'a T>) -> Vec<usize> {
        let (wanted, faction) = (words(&self.text), self.faction.as_deref().map(faction_key));
        let costs = self.least_cost..=self.most_cost.unwrap_or(u32::MAX);
        let passes = |(_, item): &(usize, &T)| {
            costs.contains(&item.cost())
                && faction.as_ref().is_none_or(|it| *it == faction_key(item.faction()))
                && has_words(*item, &wanted)
        };
        let mut found: Vec<(usize, &T)> = items.enumerate().filter(passes).collect();
        let typed = wanted.concat();
        found.sort_by_cached_key(|&(_, item)| {
            let (faction, cost) = match self.order {
                Order::Name => (String::new(), 0),
                Order::Cheapest => (String::new(), i64::from(item.cost())),
                Order::Costliest => (String::new(), -i64::from(item.cost())),
                Order::Faction => (faction_key(item.faction()), 0),
            };
            let is_typed = !typed.is_empty() && key(item.name()) == typed;
            (!is_typed, faction, cost, NaturalOrder::of(item.name()), item.cost())
        });
        found.into_iter().map(|(place, _)| place).collect()
    }

    /// Each faction of `items` once, however it is spelt.
    pub fn factions<'a, T: Searchable + 'a>(items: impl Iterator<Item = &'a T>) -> Vec<String> {
        let named: BTreeMap<_, _> =
            items.map(|item| (faction_key(item.faction()), item.faction())).collect();
        named.into_values().map(String::from).collect()
    }
}

/// Whether each of the [`words`] is in its name, its faction or its details.
pub(super) fn has_words(item: &impl Searchable, wanted: &[String]) -> bool {
    wanted.iter().all(|word| {
        [item.name(), item.faction()].iter().any(|text| key(text).contains(word))
            || item.details().any(|text| key(&text).contains(word))
    })
}
