//! A squad in the making.

use crate::roster::{Card, Entry, Squad, SquadList};
use crate::text::Message;
use crate::window::widgets::Memo;

/// A squad, and what is still unclear in the list that it came from.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Draft {
    pub squad: Squad,
    pub questions: Vec<Entry>,
}

impl From<Squad> for Draft {
    fn from(squad: Squad) -> Self {
        Self { squad, questions: Vec::new() }
    }
}

impl From<&SquadList> for Draft {
    fn from(list: &SquadList) -> Self {
        let questions = list.entries.iter().filter(|entry| entry.problem().is_some());
        Self { squad: list.squad(), questions: questions.cloned().collect() }
    }
}

impl Draft {
    pub fn replace(&mut self, old: &Card, new: &Card) {
        for card in self.squad.cards.iter_mut().filter(|card| *card == old) {
            card.clone_from(new);
        }
    }

    /// Figures of one card stand together, as they do in a list.
    pub fn add(&mut self, card: &Card, count: usize) {
        let cards = &mut self.squad.cards;
        let room = Squad::MOST_FIGURES.saturating_sub(cards.len());
        let place = cards.iter().rposition(|it| it == card).unwrap_or(cards.len());
        cards.splice(place..place, std::iter::repeat_n(card.clone(), count.min(room)));
    }
}

/// What keeps a squad from being legal, worked out again only when its cards change.
#[derive(Default)]
pub struct Problems(Memo<(Vec<Card>, u32), Vec<Message>>);

impl Problems {
    pub fn of(&mut self, Draft { squad, .. }: &Draft, points: u32) -> &[Message] {
        let find = || squad.problems(points).into_iter().map(|problem| problem.message).collect();
        self.0.get((squad.cards.clone(), points), find)
    }
}
