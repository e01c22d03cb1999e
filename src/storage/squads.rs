//! The squad library, and what it takes over from the two slots of earlier releases.

use std::path::Path;
use std::sync::Arc;

use super::file::{Opened, Stored, open};
use super::kept::Kept;
use super::merge::{merged_list, merged_with_repeats};
use super::names::{newest_first, pass_over};
use crate::error::Error;
use crate::files::{Text, file_name};
use crate::map::Side;
use crate::platform::{Folder, Platform};
use crate::roster::{CardFile, Squad, SquadLibrary};
use crate::text::Message;

pub(super) const FILE: &str = "squads.toml";

impl Stored for SquadLibrary {
    const MOST_MEGABYTES: u64 = 16;

    fn to_bytes(&self, _: &Path) -> Vec<u8> {
        self.to_toml().into_bytes()
    }

    fn from_bytes(bytes: &[u8], _: &Path) -> Result<Self, Error> {
        Self::from_toml(&Text::decode(bytes)?.content)
    }

    /// A changed squad counts as a new one, so where both changed one, both versions stay.
    fn merged(base: &Self, mine: &Self, theirs: &Self) -> Option<Self> {
        let mut both = Self::default();
        both.taken_over = merged_list(&base.taken_over, &mine.taken_over, &theirs.taken_over);
        for squad in merged_with_repeats(base.squads(), mine.squads(), theirs.squads()) {
            both.add(squad);
        }
        for side in Side::ALL {
            let chooser = if mine.seated(side) == base.seated(side) { theirs } else { mine };
            if let Some(squad) = chooser.seated(side) {
                // Of equal squads, each seat keeps its own.
                let own = chooser.place_of(side).filter(|&it| both.squads().get(it) == Some(squad));
                let place = own.unwrap_or_else(|| both.add_once(squad.clone()));
                both.seat(side, place);
            }
        }
        Some(both)
    }
}

/// The library, and what is to be said of any slot that can't be read.
pub fn library(platform: &Arc<dyn Platform>) -> (Kept<SquadLibrary>, Vec<Message>) {
    let data = platform.folder(Folder::Data);
    let (slots, notes) = data.as_ref().map(|data| slots(&**platform, data)).unwrap_or_default();
    // The slots stay, so a library that has no file yet needs none until it is changed.
    let mut fresh = SquadLibrary::starter();
    take_over(&mut fresh, &slots);
    let mut kept = Kept::open(platform, data.map(|data| data.join(FILE)), fresh);
    kept.change(|library| take_over(library, &slots));
    (kept, notes)
}

/// A seat's squad, as a card file.
struct Slot(Squad);

impl Stored for Slot {
    const MOST_MEGABYTES: u64 = CardFile::MOST_MEGABYTES;

    fn to_bytes(&self, _: &Path) -> Vec<u8> {
        self.0.to_toml().into_bytes()
    }

    fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self, Error> {
        Ok(Self(CardFile::from_bytes(bytes, path)?.into()))
    }
}

pub(super) fn side_of_slot(path: &Path) -> Option<Side> {
    let is_its = |side: &Side| file_name(path).starts_with(&format!("squad-{}", side.keyword()));
    Side::ALL.into_iter().find(is_its)
}

/// The oldest first. Two windows that changed one seat have left two files for it.
fn slots(platform: &dyn Platform, data: &Path) -> (Vec<(Side, Opened<Slot>)>, Vec<Message>) {
    let (mut slots, mut notes) = (Vec::new(), Vec::new());
    for path in newest_first(platform, data, "toml").iter().rev() {
        let Some(side) = side_of_slot(path) else { continue };
        match open(platform, path) {
            Ok(slot) => slots.push((side, slot)),
            Err(cause) => notes.extend(pass_over(platform, path, &cause)),
        }
    }
    (slots, notes)
}

fn take_over(library: &mut SquadLibrary, slots: &[(Side, Opened<Slot>)]) {
    let known = library.taken_over.clone();
    for (side, Opened { value: Slot(squad), source }) in slots {
        let fingerprint = source.version.to_string();
        if !known.contains(&fingerprint) {
            library.taken_over.push(fingerprint);
            let place = library.add_once(squad.clone());
            library.seat(*side, place);
        }
    }
}
