//! The user's collection of maps: what they have traced or imported, and the folders they add.

use std::path::{Path, PathBuf};

use super::file::{Opened, save};
use super::maps::open_map;
use super::names::{file_stem_for, free_name};
use super::pictures::{picture_reader, save_picture};
use crate::error::Error;
use crate::files::{MapFile, ends_in, unwritable};
use crate::map::{Map, Picture};
use crate::platform::{Entry, Folder, Over, Platform};
use crate::text::{NaturalOrder, msg};

/// How many map files are listed, and how many folders are searched for them.
pub const MOST_MAPS: usize = 2000;
const MOST_FOLDERS: usize = 500;
pub(super) const FOLDER: &str = "maps";
pub(super) const PICTURES: &str = "pictures";
const REMOVED: &str = "removed";

/// Where traced and imported maps are.
pub fn folder(platform: &dyn Platform) -> Result<PathBuf, Error> {
    let data = platform.folder(Folder::Data).ok_or(msg!("stored-no-folder"))?;
    Ok(platform.resolve(&data.join(FOLDER)))
}

/// Where their pictures are.
pub fn pictures(platform: &dyn Platform) -> Result<PathBuf, Error> {
    Ok(folder(platform)?.join(PICTURES))
}

pub fn holds(platform: &dyn Platform, map: &Path) -> bool {
    folder(platform).is_ok_and(|own| platform.resolve(map).parent() == Some(&own))
}

/// `picture` with a file of the collection's own.
pub fn copy_picture(platform: &dyn Platform, picture: &Picture) -> Result<Picture, Error> {
    let bytes = picture_reader(platform)(&picture.path)?;
    let usual = pictures(platform)?.join(picture.path.file_name().unwrap_or_default());
    Ok(Picture { path: save_picture(platform, &bytes, &usual)?, ..picture.clone() })
}

/// Where `map` would be added.
pub fn free_path(platform: &dyn Platform, map: &Map) -> Result<PathBuf, Error> {
    let usual = folder(platform)?.join(file_stem_for(&map.name)).with_extension("toml");
    Ok(free_name(platform, &usual))
}

/// Stores a map with a copy of its picture, so that it depends on no other file.
pub fn add(platform: &dyn Platform, mut file: MapFile) -> Result<Opened<MapFile>, Error> {
    if let Some(picture) = &mut file.position.map.picture {
        *picture = copy_picture(platform, picture)?;
    }
    let path = free_path(platform, &file.position.map)?;
    Ok(Opened { source: save(platform, &path, &file, Over::Nothing)?, value: file })
}

/// Moves one of the collection's own maps to a folder that is not listed. Returns where it is now.
pub fn remove(platform: &dyn Platform, path: &Path) -> Result<PathBuf, Error> {
    let name = path.file_name().unwrap_or_default();
    let aside = free_name(platform, &folder(platform)?.join(REMOVED).join(name));
    // Saved anew, so that it still finds its picture.
    save(platform, &aside, &open_map(platform, path)?.value, Over::Nothing)?;
    platform.remove(path).map_err(|error| unwritable(path, &error))?;
    Ok(aside)
}

/// The files that may be maps: the collection's own, the newest first, and then those in or below
/// the `added` folders.
pub fn files(platform: &dyn Platform, added: &[PathBuf]) -> Vec<Entry> {
    let is_map = |entry: &Entry| !entry.is_folder && ends_in(&entry.path, &["toml"]);
    let mut found = folder(platform).map(|own| platform.list(&own)).unwrap_or_default();
    found.retain(is_map);
    found.sort_by_key(|entry| std::cmp::Reverse(entry.modified));

    // Each folder is searched once, wherever links lead.
    let mut folders: Vec<PathBuf> = folder(platform).into_iter().collect();
    let mut next = folders.len();
    let mut waiting = added.to_vec();
    loop {
        for path in waiting.drain(..).map(|path| platform.resolve(&path)) {
            if folders.len() < MOST_FOLDERS && !folders.contains(&path) {
                folders.push(path);
            }
        }
        let Some(folder) = folders.get(next) else { break };
        next += 1;
        let mut entries = platform.list(folder);
        entries.retain(|entry| !crate::files::file_name(&entry.path).starts_with('.'));
        entries.sort_by_cached_key(|entry| {
            let stem = entry.path.file_stem().unwrap_or_default();
            (NaturalOrder::of(&stem.to_string_lossy()), entry.path.clone())
        });
        waiting.extend(entries.iter().filter(|it| it.is_folder).map(|it| it.path.clone()));
        found.extend(entries.into_iter().filter(is_map));
    }
    found.truncate(MOST_MAPS);
    found
}
