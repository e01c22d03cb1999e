//! The positions that a map from the library has taken the place of, so that Undo brings them back.

use std::sync::Arc;

use crate::map::Position;
use crate::storage::Document;

/// Each keeps its own history, which may be large.
const MOST_KEPT: usize = 8;

#[derive(Default)]
pub struct SetAside {
    earlier: Vec<Document>,
    /// Those that were undone, each with the position that Redo leads on from.
    later: Vec<(Arc<Position>, Document)>,
}

impl SetAside {
    pub fn push(&mut self, document: Document) {
        self.later.clear();
        if self.earlier.len() == MOST_KEPT {
            self.earlier.remove(0);
        }
        self.earlier.push(document);
    }

    /// Nobody is asked about what is set aside, so real work never is.
    pub fn can_undo(&self, open: &Document) -> bool {
        !self.earlier.is_empty() && !open.can_undo() && open.is_scratch()
    }

    pub fn can_redo(&self, open: &Document) -> bool {
        self.later.last().is_some_and(|(from, _)| Arc::ptr_eq(from, open.position()))
            && open.is_scratch()
    }

    /// Returns whether another document is open now.
    pub fn undo(&mut self, open: &mut Document) -> bool {
        let can_undo = self.can_undo(open);
        let Some(earlier) = self.earlier.pop_if(|_| can_undo) else { return false };
        let undone = std::mem::replace(open, earlier);
        self.later.push((Arc::clone(open.position()), undone));
        true
    }

    /// Returns whether another document is open now.
    pub fn redo(&mut self, open: &mut Document) -> bool {
        let can_redo = self.can_redo(open);
        let Some((_, later)) = self.later.pop_if(|_| can_redo) else { return false };
        self.earlier.push(std::mem::replace(open, later));
        true
    }
}
