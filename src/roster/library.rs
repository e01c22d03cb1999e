//! A collection of cards.

use super::{Card, CardFile, Squad, SquadList, key, words};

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

    /// Adds the cards that it does not hold yet, and counts them.
    pub fn merge(&mut self, cards: impl IntoIterator<Item = Card>) -> usize {
        let before = self.cards.len();
        for card in cards {
            if !self.cards.contains(&card) {
                self.cards.push(card);
            }
        }
        self.cards.len() - before
    }

    /// The cards with every word of `query` in their name, faction or abilities.
    pub fn search(&self, query: &str) -> impl Iterator<Item = &Card> + use<'_> {
        let wanted = words(query);
        self.cards.iter().filter(move |card| {
            wanted.iter().all(|word| {
                card.is_named(word)
                    || key(&card.faction).contains(word)
                    || card.printed().any(|ability| key(&ability.to_string()).contains(word))
            })
        })
    }
}
