//! Saved games, and the autosave that each game has.

use std::path::{Path, PathBuf};

use super::file::{Opened, Stored, open};
use super::names::{newest_first, pass_over};
use crate::error::Error;
use crate::files::{Text, file_name};
use crate::game::Game;
use crate::platform::{Folder, Platform};
use crate::text::Message;

/// How many games keep their autosave.
pub const MOST_KEPT: usize = 30;
/// Only a file that is named so is ever deleted: not one that a user put there, or the first release.
const PREFIX: &str = "auto-";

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
    Some(folder(platform)?.join(format!("{PREFIX}{}.{}", platform.now().as_micros(), Game::ENDING)))
}

/// The autosaved games, the newest first, and what is to be said of any that can't be read.
///
/// Beyond [`MOST_KEPT`] the oldest are deleted, finished games before unfinished ones. The three
/// newest always stay. Of other games in the folder, as many again are listed.
pub fn earlier(platform: &dyn Platform) -> (Vec<Opened<Game>>, Vec<Message>) {
    const ALWAYS_KEPT: usize = 3;
    let is_autosave = |path: &Path| file_name(path).starts_with(PREFIX);
    let (mut games, mut notes, mut others) = (Vec::<Opened<Game>>::new(), Vec::new(), 0);
    let paths = folder(platform).map(|folder| newest_first(platform, &folder, Game::ENDING));
    for path in paths.unwrap_or_default() {
        others += usize::from(!is_autosave(&path));
        if others > MOST_KEPT && !is_autosave(&path) {
            continue;
        }
        match open(platform, &path) {
            Ok(game) => games.push(game),
            Err(cause) => notes.extend(pass_over(platform, &path, &cause)),
        }
        let own: Vec<usize> =
            (0..games.len()).filter(|&it| is_autosave(&games[it].source.path)).collect();
        if own.len() > MOST_KEPT {
            let is_finished = |&&index: &&usize| games[index].value.state().outcome.is_some();
            let oldest = *own[ALWAYS_KEPT..].iter().rfind(is_finished).unwrap_or(&own[MOST_KEPT]);
            // One that can't be deleted is tried again the next time.
            _ = platform.remove(&games.remove(oldest).source.path);
        }
    }
    (games, notes)
}
