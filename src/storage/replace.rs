//! One write of a file that the program looks after, whatever has become of that file meanwhile.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use super::file::{SaveError, Stored, save};
use super::names::{free_name, keep_aside};
use crate::error::Error;
use crate::files::{unreadable, unwritable};
use crate::platform::{Over, Platform, Version};
use crate::text::{Message, msg};

/// How often another writer may come between reading a file and writing it.
const MOST_TRIES: usize = 5;

/// What a window knows of its file.
pub struct Seen<T> {
    pub path: PathBuf,
    /// `None` if it has seen no file that it can read.
    pub version: Option<Version>,
    /// What that version holds, or else the value that the window started from.
    pub value: Arc<T>,
}

impl<T> Clone for Seen<T> {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), version: self.version, value: Arc::clone(&self.value) }
    }
}

/// Stores `value` in place of what was `seen`, and loses nothing that has come in between: that is
/// merged, or left under its name, or kept aside. `notes` gets what the user should know of it.
pub fn replace<T: Stored>(
    platform: &dyn Platform,
    mut seen: Seen<T>,
    mut value: Arc<T>,
    notes: &mut Vec<Message>,
) -> Result<Seen<T>, Error> {
    if value.is_nothing() {
        return remove(platform, &seen).map(|()| Seen { version: None, value, ..seen });
    }
    let first_path = seen.path.clone();
    for _ in 0..MOST_TRIES {
        let over = seen.version.map_or(Over::Nothing, Over::Version);
        match save(platform, &seen.path, &*value, over) {
            Ok(source) => {
                if seen.path != first_path {
                    notes.push(msg!("stored-apart", file = seen.path.display().to_string()));
                }
                return Ok(Seen { path: seen.path, version: Some(source.version), value });
            }
            Err(SaveError::Failed(error)) => return Err(error),
            Err(SaveError::Unseen(_)) => {}
        }
        seen.version = None;
        match look(platform, &seen)? {
            Found::Nothing => {}
            Found::Unreadable(cause) => notes.push(keep_aside(platform, &seen.path, &cause)?),
            Found::Theirs(version, theirs) => match T::merged(&seen.value, &value, &theirs) {
                Some(both) => {
                    (value, seen.value) = (Arc::new(both), Arc::new(theirs));
                    seen.version = Some(version);
                }
                None => seen.path = free_name(platform, &first_path),
            },
        }
    }
    Err(SaveError::Unseen(seen.path).into())
}

enum Found<T> {
    Nothing,
    /// It is damaged, too large or from a newer program.
    Unreadable(Error),
    Theirs(Version, T),
}

/// Fails if the disk does, which says nothing of the file.
fn look<T: Stored>(platform: &dyn Platform, seen: &Seen<T>) -> Result<Found<T>, Error> {
    let failure = |error| unreadable(&seen.path, T::MOST_MEGABYTES, &error);
    match platform.read(&seen.path, T::MOST_MEGABYTES) {
        Ok(bytes) => Ok(match T::from_bytes(&bytes, &seen.path) {
            Ok(theirs) => Found::Theirs(Version::of(&bytes), theirs),
            Err(cause) => Found::Unreadable(cause.in_file(&seen.path)),
        }),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Found::Nothing),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            Ok(Found::Unreadable(failure(error)))
        }
        Err(error) => Err(failure(error)),
    }
}

/// Removes the file if it is the one that was seen.
fn remove<T: Stored>(platform: &dyn Platform, seen: &Seen<T>) -> Result<(), Error> {
    match platform.read(&seen.path, T::MOST_MEGABYTES) {
        Ok(bytes) if Some(Version::of(&bytes)) == seen.version => {
            platform.remove(&seen.path).map_err(|error| unwritable(&seen.path, &error))
        }
        _ => Ok(()),
    }
}
