//! Saved games, and the autosave that each game has.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::file::{Opened, Stored, open};
use super::names::{newest_first, pass_over};
use crate::error::Error;
use crate::files::{Text, ends_in, file_name};
use crate::game::Game;
use crate::platform::{Entry, Folder, Platform};
use crate::scorebook::Scorebook;
use crate::slices::pause;
use crate::text::Message;

/// How many games of each kind keep their autosave.
pub const MOST_KEPT: usize = 30;
/// Only a file that is named so is ever deleted: not one that a user put there, or the first release.
const PREFIX: &str = "auto-";
pub(super) const FOLDER: &str = "games";

impl Stored for Game {
    const MOST_MEGABYTES: u64 = Self::MOST_MEGABYTES;

    fn to_bytes(&self, _: &Path) -> Vec<u8> {
        self.text().into_bytes()
    }

    fn from_bytes(bytes: &[u8], _: &Path) -> Result<Self, Error> {
        Self::parse(&Text::decode(bytes)?.content)
    }
}

impl Stored for Scorebook {
    const MOST_MEGABYTES: u64 = Game::MOST_MEGABYTES;

    fn to_bytes(&self, _: &Path) -> Vec<u8> {
        self.text().into_bytes()
    }

    fn from_bytes(bytes: &[u8], _: &Path) -> Result<Self, Error> {
        Self::parse(&Text::decode(bytes)?.content)
    }
}

/// A kind of game.
pub trait Autosaved: Stored {
    const ENDING: &str;

    fn is_finished(&self) -> bool;
}

impl Autosaved for Game {
    const ENDING: &str = Self::ENDING;

    fn is_finished(&self) -> bool {
        self.state().outcome.is_some()
    }
}

impl Autosaved for Scorebook {
    const ENDING: &str = Self::ENDING;

    fn is_finished(&self) -> bool {
        self.tally().outcome.is_some()
    }
}

/// A game of either kind, as it was read.
#[derive(Clone)]
pub enum SavedGame {
    Full(Box<Opened<Game>>),
    Scores(Box<Opened<Scorebook>>),
}

impl SavedGame {
    pub fn path(&self) -> &Path {
        match self {
            Self::Full(game) => &game.source.path,
            Self::Scores(book) => &book.source.path,
        }
    }
}

/// The name of the game at `path`, as one that is never deleted.
pub(super) fn name_to_keep(path: &Path) -> String {
    let name = file_name(path);
    name.strip_prefix(PREFIX).map_or(name.clone(), |rest| format!("restored-{rest}"))
}

fn folder(platform: &dyn Platform) -> Option<PathBuf> {
    Some(platform.folder(Folder::Data)?.join(FOLDER))
}

pub fn new_autosave<G: Autosaved>(platform: &dyn Platform) -> Option<PathBuf> {
    Some(folder(platform)?.join(format!("{PREFIX}{}.{}", platform.now().as_micros(), G::ENDING)))
}

/// Whether the game that was played last, within these two hours, is unfinished.
pub fn is_one_under_way(platform: &dyn Platform) -> bool {
    const LATELY: Duration = Duration::from_secs(2 * 60 * 60);
    fn is_unfinished<G: Autosaved>(platform: &dyn Platform, path: &Path) -> bool {
        ends_in(path, &[G::ENDING])
            && open::<G>(platform, path).is_ok_and(|it| !it.value.is_finished())
    }
    let games = folder(platform).map(|folder| platform.list(&folder)).unwrap_or_default();
    games.iter().max_by_key(|entry| entry.modified).is_some_and(
        |Entry { path, modified, .. }| {
            platform.now() < *modified + LATELY
                && (is_unfinished::<Game>(platform, path)
                    || is_unfinished::<Scorebook>(platform, path))
        },
    )
}

/// As [`earlier`], for both kinds.
pub async fn all_earlier(platform: &dyn Platform) -> (Vec<SavedGame>, Vec<Message>) {
    let (games, notes) = earlier(platform).await;
    let (books, more_notes) = earlier(platform).await;
    let mut all: Vec<SavedGame> = games.into_iter().map(Box::new).map(SavedGame::Full).collect();
    all.extend(books.into_iter().map(Box::new).map(SavedGame::Scores));
    all.sort_by_cached_key(|game| Reverse(platform.entry(game.path()).map(|it| it.modified)));
    (all, [notes, more_notes].concat())
}

/// The autosaved games of one kind, the newest first, and what is to be said of any that can't be read.
///
/// Beyond [`MOST_KEPT`] the oldest are deleted, finished games before unfinished ones. The three
/// newest always stay. Of other games in the folder, as many again are listed.
pub async fn earlier<G: Autosaved>(platform: &dyn Platform) -> (Vec<Opened<G>>, Vec<Message>) {
    const ALWAYS_KEPT: usize = 3;
    let is_autosave = |path: &Path| file_name(path).starts_with(PREFIX);
    let (mut games, mut notes, mut others) = (Vec::<Opened<G>>::new(), Vec::new(), 0);
    let paths = folder(platform).map(|folder| newest_first(platform, &folder, G::ENDING));
    for path in paths.unwrap_or_default() {
        others += usize::from(!is_autosave(&path));
        if others > MOST_KEPT && !is_autosave(&path) {
            continue;
        }
        pause().await;
        match open(platform, &path) {
            Ok(game) => games.push(game),
            // Another window has deleted it since.
            Err(_) if platform.entry(&path).is_none() => {}
            Err(cause) => notes.extend(pass_over(platform, &path, &cause)),
        }
        let own: Vec<usize> =
            (0..games.len()).filter(|&it| is_autosave(&games[it].source.path)).collect();
        if own.len() > MOST_KEPT {
            let is_finished = |&&index: &&usize| games[index].value.is_finished();
            let oldest = *own[ALWAYS_KEPT..].iter().rfind(is_finished).unwrap_or(&own[MOST_KEPT]);
            // One that can't be deleted is tried again the next time.
            _ = platform.remove(&games.remove(oldest).source.path);
        }
    }
    (games, notes)
}
