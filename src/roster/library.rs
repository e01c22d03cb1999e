//! A collection of cards.

use std::collections::HashMap;

use super::names::Names;
use super::search::has_words;
use super::{Card, CardFile, Squad, SquadList, key, words};
use crate::map::Figure;
use crate::text::{Argument, Message, excerpt, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub cards: Vec<Card>,
}

impl Library {
    pub const MOST_CARDS: usize = 5000;

    /// The original cards that come inside the program.
    pub fn starter() -> Self {
        CardFile::from_toml(include_str!("starter/cards.toml"))
            .expect("the starter cards are valid")
            .library
    }

    /// Two squads of the starter cards, one for each seat.
    pub fn starter_squads() -> [Squad; 2] {
        let library = Self::starter();
        [include_str!("starter/rebel.txt"), include_str!("starter/imperial.txt")].map(|list| {
            SquadList::parse(list, &library).expect("the starter lists are valid").squad()
        })
    }

    /// Adds the cards that it does not hold yet, and counts them. A card on which a user has
    /// filled in or composed something takes the place of the bare one, and is never replaced by it.
    pub fn merge(&mut self, cards: impl IntoIterator<Item = Card>) -> usize {
        let mut places: HashMap<_, Vec<usize>> = HashMap::new();
        for (place, card) in self.cards.iter().enumerate() {
            places.entry(card.identity()).or_default().push(place);
        }
        let mut added = 0;
        for card in cards {
            let (alike, held) = (places.entry(card.identity()).or_default(), &mut self.cards);
            if alike.iter().any(|&place| held[place] == card || held[place].completes(&card)) {
                continue;
            }
            match alike.iter().find(|&&place| card.completes(&held[place])) {
                Some(&place) => held[place] = card,
                None => {
                    alike.push(held.len());
                    held.push(card);
                }
            }
            added += 1;
        }
        added
    }

    /// Each figure's card: the one of its name, or of its name with the faction and the cost. Of
    /// several, one of the faction that its side is named for is taken; otherwise it is a fault.
    pub fn cards_of(&self, figures: &[Figure]) -> Result<Vec<Option<&Card>>, Message> {
        let names = Names::new(self);
        let card_of = |figure: &Figure| {
            let named = names.holders(&figure.name);
            let mut of_its_side = named.to_vec();
            of_its_side.retain(|card| key(&card.faction) == figure.side.keyword());
            match (named, &of_its_side[..]) {
                ([], _) => Ok(None),
                (&[card], _) | (_, &[card]) => Ok(Some(card)),
                _ => {
                    let choices = Argument::list(named.iter().map(|card| card.full_name()));
                    Err(msg!(
                        "figure-several-cards",
                        name = excerpt(&figure.name),
                        choices = choices
                    ))
                }
            }
        };
        figures.iter().map(card_of).collect()
    }

    /// The cards with every word of `query` in their name.
    pub fn named_like(&self, query: &str) -> impl Iterator<Item = &Card> + use<'_> {
        let wanted = words(query);
        self.cards.iter().filter(move |card| {
            let name = key(&card.name);
            wanted.iter().all(|word| name.contains(word))
        })
    }

    /// The cards with every word of `query` in their name, faction or abilities.
    pub fn search(&self, query: &str) -> impl Iterator<Item = &Card> + use<'_> {
        let wanted = words(query);
        self.cards.iter().filter(move |&card| has_words(card, &wanted))
    }
}
