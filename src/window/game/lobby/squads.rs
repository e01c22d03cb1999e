//! The squad library as this window has it. Each change is kept at once, and can be undone.

use std::sync::Arc;

use super::draft::Draft;
use crate::history::History;
use crate::map::Side;
use crate::platform::Platform;
use crate::roster::{MOST_SQUADS, SquadLibrary};
use crate::storage::{Kept, Stored, squads};
use crate::text::{Message, msg};

pub type Drafts = SquadLibrary<Arc<Draft>>;

pub struct Squads {
    drafts: History<Drafts>,
    /// It may also hold what another window has added since, which no undo here takes away.
    pub kept: Kept<SquadLibrary>,
    notes: Vec<Message>,
    /// The squad that the latest step only renamed, so that more letters join that step.
    naming: Option<usize>,
}

impl Squads {
    pub fn open(platform: &Arc<dyn Platform>) -> Self {
        let (kept, notes) = squads::library(platform);
        let drafts = History::new(kept.value().map(|squad| Arc::new(squad.clone().into())));
        Self { drafts, kept, notes, naming: None }
    }

    pub const fn drafts(&self) -> &Drafts {
        self.drafts.present()
    }

    /// An empty one if the seat is empty.
    pub fn seated(&self, side: Side) -> Arc<Draft> {
        self.drafts().seated(side).cloned().unwrap_or_default()
    }

    /// One step to undo, unless it would leave more squads than the file holds.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Drafts) -> T) -> Option<T> {
        let mut drafts = self.drafts().clone();
        let result = change(&mut drafts);
        if drafts.squads().len() > MOST_SQUADS {
            self.notes.push(msg!("squads-too-many", most = MOST_SQUADS));
            return None;
        }
        self.step(|history| history.push(drafts));
        Some(result)
    }

    pub fn set(&mut self, place: usize, draft: Draft) {
        let mut drafts = self.drafts().clone();
        let before = std::mem::replace(&mut drafts.squads_mut()[place], Arc::new(draft));
        let after = &drafts.squads()[place].squad;
        let mut is_naming = before.squad.name != after.name && before.squad.cards == after.cards;
        if is_naming && self.naming == Some(place) {
            self.step(|history| is_naming = history.amend(drafts));
        } else {
            self.step(|history| history.push(drafts));
        }
        self.naming = is_naming.then_some(place);
    }

    /// Whether it can undo, and whether it can redo.
    pub fn history(&self) -> (bool, bool) {
        (self.drafts.can_undo(), self.drafts.can_redo())
    }

    pub fn undo(&mut self) {
        self.step(History::undo);
    }

    pub fn redo(&mut self) {
        self.step(History::redo);
    }

    fn step(&mut self, change: impl FnOnce(&mut History<Drafts>)) {
        let bare = |drafts: &Drafts| drafts.map(|draft| draft.squad.clone());
        let before = bare(self.drafts());
        change(&mut self.drafts);
        self.naming = None;
        let after = bare(self.drafts());
        if after == before {
            return;
        }
        let kept = self.kept.value();
        let both = if **kept == before { None } else { Stored::merged(&before, &after, &**kept) };
        self.kept.set(both.unwrap_or(after));
    }

    /// As [`Kept::poll`].
    pub fn poll(&mut self) -> Vec<Message> {
        [std::mem::take(&mut self.notes), self.kept.poll()].concat()
    }
}
