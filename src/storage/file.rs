//! Opening and saving one file of any stored kind.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::files::{unreadable, unwritable};
use crate::platform::{Folder, Over, Platform, Version};
use crate::text::msg;

/// A kind of thing that users make and we store.
pub trait Stored: Sized + Send + Sync + 'static {
    const MOST_MEGABYTES: u64;

    /// `path` is where the bytes will be, with its links followed.
    fn to_bytes(&self, path: &Path) -> Vec<u8>;

    fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self, Error>;

    /// The changes that two windows made to `base`, if they can be had together.
    fn merged(_base: &Self, _mine: &Self, _theirs: &Self) -> Option<Self> {
        None
    }

    /// Whether it is stored as no file at all.
    fn is_nothing(&self) -> bool {
        false
    }
}

/// A file as it was last read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Absolute, but with its links as the user named them.
    pub path: PathBuf,
    pub version: Version,
}

impl Source {
    fn new(platform: &dyn Platform, path: &Path, content: &[u8]) -> Self {
        let path = platform.folder(Folder::Working).unwrap_or_default().join(path);
        Self { path, version: Version::of(content) }
    }
}

#[derive(Clone, Debug)]
pub struct Opened<T> {
    pub value: T,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// The file at this path holds something that this window has not seen.
    Unseen(PathBuf),
    Failed(Error),
}

impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Unseen(path) => unwritable(&path, &ErrorKind::AlreadyExists.into()),
            SaveError::Failed(error) => error,
        }
    }
}

pub fn read(platform: &dyn Platform, path: &Path, most_megabytes: u64) -> Result<Vec<u8>, Error> {
    platform.read(path, most_megabytes).map_err(|error| unreadable(path, most_megabytes, &error))
}

/// Hands a file's bytes to `reader`, and names the file in its errors.
pub fn read_with<T>(
    platform: &dyn Platform,
    path: &Path,
    most_megabytes: u64,
    reader: impl FnOnce(&[u8]) -> Result<T, Error>,
) -> Result<T, Error> {
    reader(&read(platform, path, most_megabytes)?).map_err(|error| error.in_file(path))
}

pub fn open<T: Stored>(platform: &dyn Platform, path: &Path) -> Result<Opened<T>, Error> {
    read_with(platform, path, T::MOST_MEGABYTES, |bytes| {
        Ok(Opened {
            value: T::from_bytes(bytes, path)?,
            source: Source::new(platform, path, bytes),
        })
    })
}

/// Writes `value`, unless it could not be opened again. On any error the file is as it was.
pub fn save<T: Stored>(
    platform: &dyn Platform,
    path: &Path,
    value: &T,
    over: Over,
) -> Result<Source, SaveError> {
    let bytes = value.to_bytes(&platform.resolve(path));
    let reading = if bytes.len() as u64 > T::MOST_MEGABYTES << 20 {
        Err(msg!("file-too-large", most = T::MOST_MEGABYTES).into())
    } else {
        T::from_bytes(&bytes, path)
    };
    if let Err(error) = reading {
        let refusal = msg!("file-would-not-open", cause = error.to_string());
        return Err(SaveError::Failed(Error::from(refusal).in_file(path)));
    }
    write(platform, path, &bytes, over)
}

/// For what is no [`Stored`] kind, such as an export.
pub fn write(
    platform: &dyn Platform,
    path: &Path,
    bytes: &[u8],
    over: Over,
) -> Result<Source, SaveError> {
    match platform.write(path, bytes, over) {
        Ok(()) => Ok(Source::new(platform, path, bytes)),
        Err(error)
            if error.kind() == ErrorKind::AlreadyExists && platform.entry(path).is_some() =>
        {
            Err(SaveError::Unseen(path.to_owned()))
        }
        Err(error) => Err(SaveError::Failed(unwritable(path, &error))),
    }
}
