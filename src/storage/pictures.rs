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
    for path in numbered(&usual) {
        match platform.entry(&path) {
            None => _ = write(platform, &path, artwork.bytes(), Over::Nothing)?,
            Some(entry)
                if entry.bytes == artwork.bytes().len() as u64
                    && picture_reader(platform)(&path).is_ok_and(|it| it == artwork.bytes()) => {}
            Some(_) => continue,
        }
        return Ok(artwork.picture(path, dimensions));
    }
    unreachable!("the numbers don't end")
}
