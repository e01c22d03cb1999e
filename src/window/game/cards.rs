//! The cards that squads are built from: the user's own, and the starter set.

use std::sync::Arc;

use crate::error::summary;
use crate::platform::Platform;
use crate::roster::{Card, CardFile, Library};
use crate::storage::{Kept, own_cards};
use crate::text::{Message, msg};
use crate::window::widgets::{Memo, Notices};

pub struct Cards {
    pub own: Kept<Library>,
    all: Memo<Arc<Library>, Arc<Library>>,
}

impl Cards {
    pub fn open(platform: &Arc<dyn Platform>) -> Self {
        Self { own: own_cards(platform), all: Memo::default() }
    }

    /// The user's cards, then the starter set.
    pub fn library(&mut self) -> Arc<Library> {
        let own = self.own.value();
        let with_starter = || {
            let mut all = Library::clone(own);
            all.merge(Library::starter().cards);
            Arc::new(all)
        };
        Arc::clone(self.all.get(Arc::clone(own), with_starter))
    }

    pub fn is_own(&self, card: &Card) -> bool {
        self.own.value().cards.contains(card)
    }

    /// Changes the user's cards, unless there would be more than a card file holds.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Library) -> T) -> Result<T, Message> {
        let mut own = Library::clone(self.own.value());
        let result = change(&mut own);
        if own.cards.len() > Library::MOST_CARDS {
            return Err(msg!("cards-too-many", most = Library::MOST_CARDS));
        } else if own.to_toml().len() as u64 > CardFile::MOST_MEGABYTES << 20 {
            return Err(msg!("file-too-large", most = CardFile::MOST_MEGABYTES));
        }
        self.own.change(|kept| *kept = own);
        Ok(result)
    }

    /// Keeps a card among the user's own, in the place of the one that it was made from.
    pub fn replace(&mut self, old: Option<&Card>, new: &Card) -> Result<(), Message> {
        self.change(|own| {
            own.cards.retain(|card| Some(card) != old && card != new);
            own.cards.push(new.clone());
        })
    }

    pub fn import(&mut self, CardFile { library, warnings, .. }: CardFile, notices: &mut Notices) {
        let read = library.cards.len();
        let added = match self.change(|own| own.merge(library.cards)) {
            Ok(added) => added,
            Err(refusal) => return notices.fail(refusal),
        };
        let mut lines = vec![msg!("play-imported", count = added)];
        if added > 0 && read > added {
            lines.push(msg!("play-repeated", count = read - added));
        }
        lines.extend(summary(&warnings, None));
        let text = lines.iter().map(Message::to_string).collect::<Vec<_>>().join("\n");
        if warnings.is_empty() { notices.tell(text) } else { notices.warn(text) }
    }
}
