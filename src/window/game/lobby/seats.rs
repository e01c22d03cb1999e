//! The two squads of the next game. Each change is kept at once, and can be undone.

use std::sync::Arc;

use super::draft::Draft;
use crate::history::History;
use crate::map::Side;
use crate::platform::Platform;
use crate::roster::{Library, Squad};
use crate::storage::{self, Kept, Opened, squads};
use crate::text::Message;

pub struct Seats {
    platform: Arc<dyn Platform>,
    drafts: History<[Arc<Draft>; 2]>,
    kept: [Kept<Squad>; 2],
    /// For each seat, the versions that other windows left.
    others: [Vec<Opened<Squad>>; 2],
    /// Whether the latest step only changed a name, so that more letters join it.
    is_naming: bool,
}

impl Seats {
    pub fn open(platform: &Arc<dyn Platform>) -> Self {
        let [rebel, imperial] = Library::starter_squads();
        let [(rebel, rebel_others), (imperial, imperial_others)] = [
            squads::of_seat(platform, Side::Rebel, rebel),
            squads::of_seat(platform, Side::Imperial, imperial),
        ];
        let kept = [rebel, imperial];
        let others = [rebel_others, imperial_others].map(|paths| {
            paths.iter().filter_map(|path| storage::open(&**platform, path).ok()).collect()
        });
        let drafts = History::new(drafts_of(&kept));
        Self { platform: Arc::clone(platform), drafts, kept, others, is_naming: false }
    }

    pub fn draft(&self, side: Side) -> &Arc<Draft> {
        &self.drafts.present()[side as usize]
    }

    pub const fn kept(&self, side: Side) -> &Kept<Squad> {
        &self.kept[side as usize]
    }

    pub fn set(&mut self, side: Side, draft: Draft) {
        let before = self.draft(side);
        if **before == draft {
            return;
        }
        let is_naming =
            before.squad.name != draft.squad.name && before.squad.cards == draft.squad.cards;
        let mut drafts = self.drafts.present().clone();
        drafts[side as usize] = Arc::new(draft);
        if is_naming && self.is_naming {
            self.is_naming = self.drafts.amend(drafts);
        } else {
            self.drafts.push(drafts);
            self.is_naming = is_naming;
        }
        self.keep();
    }

    /// Whether it can undo, and whether it can redo.
    pub fn history(&self) -> (bool, bool) {
        (self.drafts.can_undo(), self.drafts.can_redo())
    }

    pub fn undo(&mut self) {
        self.drafts.undo();
        self.is_naming = false;
        self.keep();
    }

    pub fn redo(&mut self) {
        self.drafts.redo();
        self.keep();
    }

    fn keep(&mut self) {
        for (kept, draft) in self.kept.iter_mut().zip(self.drafts.present()) {
            if **kept.value() != draft.squad {
                kept.set(draft.squad.clone());
            }
        }
    }

    pub fn others(&self, side: Side) -> impl Iterator<Item = &Squad> {
        self.others[side as usize].iter().map(|other| &other.value)
    }

    /// Goes on with another window's version, in that version's file. This one is offered instead.
    pub fn take_other(&mut self, side: Side, index: usize) {
        let (kept, others) = (&mut self.kept[side as usize], &mut self.others[side as usize]);
        if kept.is_writing() || kept.failure().is_some() {
            return;
        }
        let mine = std::mem::replace(kept, Kept::resume(&self.platform, others.remove(index)));
        others.extend(mine.path().and_then(|path| storage::open(&*self.platform, path).ok()));
        // The newest file is the one that the next start opens.
        kept.write();
        (self.drafts, self.is_naming) = (History::new(drafts_of(&self.kept)), false);
    }

    pub fn delete_other(&mut self, side: Side, index: usize) {
        // If it can't be deleted it is offered again, which loses nothing.
        _ = self.platform.remove(&self.others[side as usize].remove(index).source.path);
    }

    pub fn poll(&mut self) -> Vec<Message> {
        self.kept.iter_mut().flat_map(Kept::poll).collect()
    }

    pub fn is_writing(&self) -> bool {
        self.kept.iter().any(Kept::is_writing)
    }

    /// Writes again what could not be written.
    pub fn try_again(&mut self) {
        for kept in &mut self.kept {
            kept.try_again();
        }
    }
}

fn drafts_of(kept: &[Kept<Squad>; 2]) -> [Arc<Draft>; 2] {
    kept.each_ref().map(|kept| Arc::new(Squad::clone(kept.value()).into()))
}
