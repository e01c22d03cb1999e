//! What the window remembers from one run to the next.
//!
//! Each key stands alone: one that can't be used spoils no other, and stays in the file, as does
//! one that a newer program added.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::file::Stored;
use super::kept::Kept;
use super::merge::merged_list;
use crate::error::Error;
use crate::files::Text;
use crate::game::Seat;
use crate::game::tournament::Format;
use crate::platform::{Folder, Platform};
use crate::scene::Palette;
use crate::text::{excerpt, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Palette,
    /// A language's code. `None` follows the system.
    pub language: Option<String>,
    /// In percent.
    pub text_size: u16,
    /// Whether a map that has a skin is shown in it.
    pub skins: bool,
    pub window: [f32; 2],
    /// The newest first.
    pub recent: Vec<PathBuf>,
    /// Those whose maps the library lists.
    pub folders: Vec<PathBuf>,
    pub game: GameOptions,
    /// Where the browser's Coverline is hosted, for links to it.
    pub site: Option<String>,
    #[serde(skip)]
    as_read: Table,
}

/// How the next game is set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameOptions {
    /// `None` follows the squads.
    pub points: Option<u32>,
    pub without_terrain: bool,
    pub tournament_scoring: bool,
    /// `None` follows the map.
    pub short_first_phase: Option<bool>,
    /// On a tournament's clock, which 0 takes away. `None` is the usual time.
    pub minutes: Option<u16>,
    /// The Rebel seat, then the Imperial seat.
    pub seats: [Seat; 2],
}

impl GameOptions {
    /// The match that they come to at `points`, on a map whose first phase has so many activations.
    pub fn format(self, points: u32, on_the_map: u8) -> Format {
        if self.tournament_scoring {
            let minutes = self.minutes.unwrap_or(Format::USUAL_MINUTES);
            return Format {
                minutes: (minutes > 0).then_some(minutes),
                ..Format::tournament(points)
            };
        }
        let chosen = self.short_first_phase.map(|is_short| if is_short { 1 } else { 2 });
        Format { first_phase_activations: chosen.unwrap_or(on_the_map), ..Format::skirmish(points) }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Palette::Dark,
            language: None,
            text_size: 100,
            skins: true,
            window: [1280.0, 720.0],
            recent: Vec::new(),
            folders: Vec::new(),
            game: GameOptions::default(),
            site: None,
            as_read: Table::new(),
        }
    }
}

impl Preferences {
    pub const TEXT_SIZES: [u16; 4] = [90, 100, 115, 130];
    const MOST_RECENT: usize = 6;

    pub fn open(platform: &Arc<dyn Platform>) -> Kept<Self> {
        let folder = platform.folder(Folder::Preferences);
        Kept::open(platform, folder.map(|it| it.join("preferences.toml")), Self::default())
    }

    pub fn remember(&mut self, path: &Path) {
        // TOML can't hold a path that is not Unicode.
        if path.to_str().is_some() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(Self::MOST_RECENT);
        }
    }

    /// The keys of the file whose values could not be used.
    pub fn unusable_keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        usable(&self.as_read, &|table| table, &mut keys);
        keys
    }

    fn from_table(as_read: Table) -> Self {
        let sound = usable(&as_read, &|table| table, &mut Vec::new());
        Self { as_read, ..sound.try_into().unwrap_or_default() }
    }

    fn is_sound(&self) -> bool {
        (50..=200).contains(&self.text_size)
            && self.window.iter().all(|side| (300.0..=10_000.0).contains(side))
    }

    fn fields(&self) -> Table {
        Table::try_from(self).expect("preferences are plain data")
    }

    /// The file as it was read, with what has changed since.
    fn table(&self) -> Table {
        let mut table = self.as_read.clone();
        let before = Self::from_table(table.clone()).fields();
        carry_changes(&before, &self.fields(), &mut table);
        table
    }
}

/// `table` without its `unusable` keys. `whole` puts a part of it in its place in the file.
fn usable(table: &Table, whole: &dyn Fn(Table) -> Table, unusable: &mut Vec<String>) -> Table {
    let mut sound = Table::new();
    for (key, value) in table {
        let alone = |value| whole(Table::from_iter([(key.clone(), value)]));
        let value = match value {
            Value::Table(inner) => usable(inner, &|part| alone(part.into()), unusable).into(),
            plain => plain.clone(),
        };
        if alone(value.clone()).try_into().is_ok_and(|read: Preferences| read.is_sound()) {
            sound.insert(key.clone(), value);
        } else {
            unusable.push(excerpt(key));
        }
    }
    sound
}

/// Does to `onto`, key by key, what turned `before` into `after`.
fn carry_changes(before: &Table, after: &Table, onto: &mut Table) {
    onto.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        match (before.get(key), new) {
            (Some(old), _) if old == new => {}
            (Some(Value::Table(old)), Value::Table(new)) => {
                let mut part = onto.get(key).and_then(Value::as_table).cloned().unwrap_or_default();
                carry_changes(old, new, &mut part);
                onto.insert(key.clone(), part.into());
            }
            _ => _ = onto.insert(key.clone(), new.clone()),
        }
    }
}

impl Stored for Preferences {
    const MOST_MEGABYTES: u64 = 1;

    fn to_bytes(&self, _: &Path) -> Vec<u8> {
        self.table().to_string().into_bytes()
    }

    fn from_bytes(bytes: &[u8], _: &Path) -> Result<Self, Error> {
        let broken = |error: toml::de::Error| msg!("map-syntax", cause = excerpt(error.message()));
        Ok(Self::from_table(Text::decode(bytes)?.content.parse().map_err(broken)?))
    }

    fn merged(base: &Self, mine: &Self, theirs: &Self) -> Option<Self> {
        let mut table = theirs.table();
        carry_changes(&base.fields(), &mine.fields(), &mut table);
        let mut recent = merged_list(&base.recent, &theirs.recent, &mine.recent);
        recent.truncate(Self::MOST_RECENT);
        let folders = merged_list(&base.folders, &mine.folders, &theirs.folders);
        Some(Self { recent, folders, ..Self::from_table(table) })
    }
}
