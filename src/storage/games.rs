//! Saved games, and the autosave that each game has.

use std::path::{Path, PathBuf};

use super::file::{Opened, Stored, open};
use super::names::{newest_first, pass_over};
use crate::error::Error;
use crate::files::Text;
use crate::game::Game;
use crate::platform::{Folder, Platform};
use crate::text::Message;

/// How many games keep their autosave.
pub const MOST_KEPT: usize = 30;

impl Stored for Game {
    const MOST_MEGABYTES: u64 = Self::MOST_MEGABYTES;

    fn to_bytes(&self, _: &Path) -> Vec<u8> {
        self.text().into_bytes()
    }

    fn from_bytes(bytes: &[u8], _: &Path) -> Result<Self, Error> {
        Self::parse(&Text::decode(bytes)?.content)
    }
}

fn folder(platform: &dyn Platform) -> Option<PathBuf> {
    Some(platform.folder(Folder::Data)?.join("games"))
}

pub fn new_autosave(platform: &dyn Platform) -> Option<PathBuf> {
    Some(folder(platform)?.join(format!("{}.{}", platform.now().as_micros(), Game::ENDING)))
}

/// The autosaved games, the newest first, and what is to be said of any that can't be read.
///
/// Beyond [`MOST_KEPT`] the oldest are deleted, finished games before unfinished ones. The three
/// newest always stay.
pub fn earlier(platform: &dyn Platform) -> (Vec<Opened<Game>>, Vec<Message>) {
    const ALWAYS_KEPT: usize = 3;
    let (mut games, mut notes) = (Vec::new(), Vec::new());
    let paths = folder(platform).map(|folder| newest_first(platform, &folder, Game::ENDING));
    for path in paths.unwrap_or_default() {
        match open::<Game>(platform, &path) {
            Ok(game) => games.push(game),
            Err(cause) => notes.extend(pass_over(platform, &path, &cause)),
        }
        if games.len() > MOST_KEPT {
            let is_finished = |&index: &usize| games[index].value.state().outcome.is_some();
            let oldest = (ALWAYS_KEPT..games.len()).rfind(is_finished).unwrap_or(MOST_KEPT);
            // One that can't be deleted is tried again the next time.
            _ = platform.remove(&games.remove(oldest).source.path);
        }
    }
    (games, notes)
}
