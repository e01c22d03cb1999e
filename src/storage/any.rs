//! Opening a file whose name does not settle what it holds.

use std::path::Path;

use super::file::{Opened, open, read_with};
use super::games::SavedGame;
use super::maps::open_map;
use crate::error::{Error, Fault};
use crate::files::{MapFile, Text, ends_in, file_name};
use crate::game::Game;
use crate::platform::Platform;
use crate::roster::{CardFile, Library, Match, Squad, SquadLibrary, SquadList};
use crate::scorebook::Scorebook;
use crate::text::msg;

const TABLE_ENDINGS: [&str; 2] = ["csv", "tsv"];

pub enum Content {
    Map(Box<Opened<MapFile>>),
    Game(SavedGame),
    Cards(CardFile),
    Squad(Squad),
    Squads(SquadLibrary),
    /// With the warning of a guessed code page.
    SquadList(SquadList, Option<Fault>),
}

impl Content {
    pub const ENDINGS: [&str; 6] =
        ["toml", Game::ENDING, Scorebook::ENDING, TABLE_ENDINGS[0], TABLE_ENDINGS[1], "txt"];

    /// A list's names are looked up in `library`. What has no known ending is taken for a map.
    pub fn open(platform: &dyn Platform, path: &Path, library: &Library) -> Result<Self, Error> {
        let cards = || {
            read_with(platform, path, CardFile::MOST_MEGABYTES, |it| CardFile::from_bytes(it, path))
        };
        if ends_in(path, &[Game::ENDING]) {
            Ok(Self::Game(SavedGame::Full(Box::new(open(platform, path)?))))
        } else if ends_in(path, &[Scorebook::ENDING]) {
            Ok(Self::Game(SavedGame::Scores(Box::new(open(platform, path)?))))
        } else if ends_in(path, &TABLE_ENDINGS) {
            cards().map(Self::Cards)
        } else if ends_in(path, &["txt"]) {
            cards().map(Self::Cards).or_else(|as_table| list(platform, path, library, as_table))
        } else {
            open_map(platform, path).map(|map| Self::Map(Box::new(map))).or_else(|as_map| {
                match cards() {
                    Ok(file) if file.library.cards.is_empty() => Err(as_map),
                    Ok(file) if is_a_squad(&file, path) => Ok(Self::Squad(file.into())),
                    Ok(file) => Ok(Self::Cards(file)),
                    Err(_) => match open(platform, path) {
                        Ok(library) => Ok(Self::Squads(library.value)),
                        Err(as_library) if file_name(path).starts_with("squads") => Err(as_library),
                        Err(_) => Err(as_map),
                    },
                }
            })
        }
    }
}

fn is_a_squad(file: &CardFile, path: &Path) -> bool {
    !file.squad.is_empty() || file_name(path).starts_with("squad")
}

/// A text that names no card is refused. If it has tabs, what was wrong with it `as_table` is said.
fn list(
    platform: &dyn Platform,
    path: &Path,
    library: &Library,
    as_table: Error,
) -> Result<Content, Error> {
    read_with(platform, path, CardFile::MOST_MEGABYTES, |bytes| {
        let Text { content, warning } = Text::decode(bytes)?;
        let names_a_card = |list: &SquadList| {
            list.entries.iter().any(|entry| !matches!(entry.found, Match::Unknown(_)))
        };
        match SquadList::parse(&content, library) {
            Ok(list) if names_a_card(&list) => Ok(Content::SquadList(list, warning)),
            _ if content.contains('\t') => Err(as_table),
            Ok(_) => Err(msg!("list-no-figure").into()),
            Err(error) => Err(error),
        }
    })
}
