//! The names of the files that the program makes up itself.

use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::files::{ends_in, unwritable};
use crate::platform::{Entry, Platform};
use crate::text::{Message, excerpt, msg};

const ASIDE: &str = "unreadable";

/// "Cargo deck" gives `cargo-deck`.
pub fn file_stem_for(title: &str) -> String {
    let title = excerpt(title).to_lowercase();
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "map".to_owned() } else { words.join("-") }
}

/// `path`, then `name-2.ending`, `name-3.ending` and so on.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let with_number = move |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    std::iter::once(path.to_owned()).chain((2..).map(with_number))
}

/// `path` with the least number that makes it new.
pub fn free_name(platform: &dyn Platform, path: &Path) -> PathBuf {
    numbered(path).find(|path| platform.entry(path).is_none()).expect("the numbers don't end")
}

/// Renames a file that can't be read, and says so. It keeps its ending, so that a newer program
/// still finds it.
pub fn keep_aside(platform: &dyn Platform, path: &Path, cause: &Error) -> Result<Message, Error> {
    let marked =
        path.with_extension(ASIDE).with_added_extension(path.extension().unwrap_or_default());
    let aside = free_name(platform, &marked);
    platform.rename(path, &aside).map_err(|error| unwritable(path, &error))?;
    Ok(msg!("stored-aside", cause = cause.to_string(), file = aside.display().to_string()))
}

pub fn is_aside(path: &Path) -> bool {
    let mark = path.file_stem().and_then(|stem| Path::new(stem).extension());
    mark.is_some_and(|mark| mark.to_string_lossy().starts_with(ASIDE))
}

/// What to say of an autosave that can't be read. Once it is aside, there is nothing more to say.
pub fn pass_over(platform: &dyn Platform, path: &Path, cause: &Error) -> Option<Message> {
    let left = |_| msg!("stored-left", cause = cause.to_string());
    (!is_aside(path)).then(|| keep_aside(platform, path, cause).unwrap_or_else(left))
}

/// The files of `folder` with this `ending`, the newest first.
pub fn newest_first(platform: &dyn Platform, folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut entries: Vec<Entry> = platform.list(folder);
    entries.retain(|entry| !entry.is_folder && ends_in(&entry.path, &[ending]));
    entries.sort_by(|a, b| (b.modified, &b.path).cmp(&(a.modified, &a.path)));
    entries.into_iter().map(|entry| entry.path).collect()
}
