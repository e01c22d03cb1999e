//! Map files, and finding the picture that one names.

use std::path::{Path, PathBuf};

use super::file::{Opened, Stored, open};
use crate::error::Error;
use crate::files::{MapFile, tidy};
use crate::platform::Platform;

impl Stored for MapFile {
    const MOST_MEGABYTES: u64 = Self::MOST_MEGABYTES;

    fn to_bytes(&self, path: &Path) -> Vec<u8> {
        Self::text(&self.position, &self.margins, Some(path)).into_bytes()
    }

    fn from_bytes(bytes: &[u8], _: &Path) -> Result<Self, Error> {
        Self::from_bytes(bytes)
    }
}

/// Opens a map, and makes its picture's path absolute.
pub fn open_map(platform: &dyn Platform, path: &Path) -> Result<Opened<MapFile>, Error> {
    let mut opened = open::<MapFile>(platform, path)?;
    if let Some(picture) = &mut opened.value.position.map.picture {
        picture.path = find_picture(platform, &opened.source.path, &picture.path);
    }
    Ok(opened)
}

/// The path is from where the map really is. It may also have been written from a link to the map,
/// or typed with Windows's backslashes.
fn find_picture(platform: &dyn Platform, map: &Path, written: &Path) -> PathBuf {
    let with_slashes = PathBuf::from(written.to_string_lossy().replace('\\', "/"));
    let mut places = Vec::new();
    for map in [platform.resolve(map), tidy(map)] {
        places.extend([&with_slashes, written].map(|way| tidy(&map.with_file_name("").join(way))));
    }
    let found = places.iter().position(|place| platform.entry(place).is_some());
    places.swap_remove(found.unwrap_or(0))
}
