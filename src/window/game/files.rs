//! The files of a game, with or without a board.

use std::sync::Arc;

use crate::platform::Platform;
use crate::storage::games::{self, Autosaved};
use crate::storage::{Kept, Opened, Source};

pub struct GameFiles<G> {
    pub autosave: Kept<G>,
    /// The file that the user opened it from or saved it to, and the game that is in there.
    named: Option<(Source, Arc<G>)>,
}

impl<G: Autosaved> GameFiles<G> {
    pub fn new(platform: &Arc<dyn Platform>, game: G) -> Self {
        let path = games::new_autosave::<G>(&**platform);
        Self { autosave: Kept::new(platform, path, game), named: None }
    }

    /// Of a file that the user named. It gets an autosave of its own.
    pub fn opened(platform: &Arc<dyn Platform>, Opened { value, source }: Opened<G>) -> Self {
        let mut files = Self::new(platform, value);
        files.mark_saved(Arc::clone(files.autosave.value()), source);
        files
    }

    pub fn resumed(platform: &Arc<dyn Platform>, autosave: Opened<G>) -> Self {
        Self { autosave: Kept::resume(platform, autosave), named: None }
    }

    pub fn source(&self) -> Option<&Source> {
        self.named.as_ref().map(|(source, _)| source)
    }

    pub fn mark_saved(&mut self, game: Arc<G>, source: Source) {
        self.named = Some((source, game));
    }

    /// Whether its latest state is in no file.
    pub fn is_unsaved(&self) -> bool {
        let latest = self.autosave.value();
        let is_saved = self.named.as_ref().is_some_and(|(_, saved)| Arc::ptr_eq(saved, latest));
        self.autosave.failure().is_some() && !is_saved
    }
}
