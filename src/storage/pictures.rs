//! Pictures and Universal VTT files, between the disk and their readers.

use std::path::{Path, PathBuf};

use super::file::{read, read_with, write};
use super::names::numbered;
use crate::error::Error;
use crate::grid::Dimensions;
use crate::import::Photo;
use crate::import::uvtt::{Artwork, Choices, Imported};
use crate::map::Picture;
use crate::platform::{Over, Platform};

/// `path` as a map should name it: the folder's links are followed, and the file keeps its name.
pub fn locate(platform: &dyn Platform, path: &Path) -> PathBuf {
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => platform.resolve(&folder.join(".")).join(name),
        _ => platform.resolve(path),
    }
}

pub fn open_photo(platform: &dyn Platform, path: &Path) -> Result<Photo, Error> {
    read_with(platform, path, Photo::MOST_MEGABYTES, |bytes| Ok(Photo::decode(bytes)?))
}

/// For a reader that may come upon the name of a picture.
pub fn picture_reader(platform: &dyn Platform) -> impl Fn(&Path) -> Result<Vec<u8>, Error> {
    |path| read(platform, path, Photo::MOST_MEGABYTES)
}

pub fn open_uvtt(
    platform: &dyn Platform,
    path: &Path,
    choices: Choices,
) -> Result<Imported, Error> {
    read_with(platform, path, Imported::MOST_MEGABYTES, |bytes| {
        Imported::from_bytes(bytes, path, choices, &picture_reader(platform))
    })
}

/// Saves `artwork` beside the file `neighbour`, under a name like that file's. No file is replaced,
/// and one that holds the same picture is used again.
pub fn save_artwork(
    platform: &dyn Platform,
    artwork: &Artwork,
    neighbour: &Path,
    dimensions: Dimensions,
) -> Result<Picture, Error> {
    let usual = locate(platform, neighbour).with_extension(artwork.ending());
    Ok(artwork.picture(save_picture(platform, artwork.bytes(), &usual)?, dimensions))
}

/// Saves at `usual` or under a name like it, and returns where.
pub(super) fn save_picture(
    platform: &dyn Platform,
    bytes: &[u8],
    usual: &Path,
) -> Result<PathBuf, Error> {
    let is_free_or_the_same = |path: &PathBuf| {
        platform.entry(path).is_none_or(|entry| {
            entry.bytes == bytes.len() as u64
                && picture_reader(platform)(path).is_ok_and(|it| it == bytes)
        })
    };
    let path = numbered(usual).find(is_free_or_the_same).expect("the numbers don't end");
    if platform.entry(&path).is_none() {
        write(platform, &path, bytes, Over::Nothing)?;
    }
    Ok(path)
}
