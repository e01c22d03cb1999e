//! The user's own cards.

use std::path::Path;
use std::sync::Arc;

use super::file::Stored;
use super::kept::Kept;
use super::merge::merged_list;
use crate::error::Error;
use crate::platform::{Folder, Platform};
use crate::roster::{CardFile, Library};

pub(super) const FILE: &str = "cards.toml";

impl Stored for Library {
    const MOST_MEGABYTES: u64 = CardFile::MOST_MEGABYTES;

    fn to_bytes(&self, _: &Path) -> Vec<u8> {
        self.to_toml().into_bytes()
    }

    fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self, Error> {
        Ok(CardFile::from_bytes(bytes, path)?.library)
    }

    fn merged(base: &Self, mine: &Self, theirs: &Self) -> Option<Self> {
        Some(Self { cards: merged_list(&base.cards, &mine.cards, &theirs.cards) })
    }
}

pub fn own_cards(platform: &Arc<dyn Platform>) -> Kept<Library> {
    let path = platform.folder(Folder::Data).map(|data| data.join(FILE));
    Kept::open(platform, path, Library::default())
}
