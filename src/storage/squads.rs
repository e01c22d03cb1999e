//! The squad of each seat. Two windows that change it at once leave two files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::Stored;
use super::kept::Kept;
use super::names::{is_aside, newest_first};
use crate::error::Error;
use crate::map::Side;
use crate::platform::{Folder, Platform};
use crate::roster::{CardFile, Squad};

impl Stored for Squad {
    const MOST_MEGABYTES: u64 = CardFile::MOST_MEGABYTES;

    fn to_bytes(&self, _: &Path) -> Vec<u8> {
        self.to_toml().into_bytes()
    }

    fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self, Error> {
        Ok(CardFile::from_bytes(bytes, path)?.into())
    }
}

/// The squad that was last changed for this seat, or else `starter`, and the files of any others.
pub fn of_seat(
    platform: &Arc<dyn Platform>,
    side: Side,
    starter: Squad,
) -> (Kept<Squad>, Vec<PathBuf>) {
    let Some(data) = platform.folder(Folder::Data) else {
        return (Kept::new(platform, None, starter), Vec::new());
    };
    let stem = format!("squad-{}", side.keyword());
    let is_for_seat = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(&stem) && !is_aside(path)
    };
    let mut paths = newest_first(&**platform, &data, "toml").into_iter().filter(is_for_seat);
    let latest = paths.next().unwrap_or_else(|| data.join(&stem).with_extension("toml"));
    (Kept::open(platform, Some(latest), starter), paths.collect())
}
