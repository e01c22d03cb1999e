//! Replacing a file in one step, and locks between windows.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::files::read_within;
use crate::platform::interface::{Over, Version};

/// No file that is written over a known version is larger.
const MOST_COMPARED_MEGABYTES: u64 = 64;

/// Writes `path`, whose links must have been followed. All windows compare and replace under the
/// lock file `turn`, so that none comes between another's two steps.
pub fn write(path: &Path, bytes: &[u8], over: Over, turn: Option<&Path>) -> io::Result<()> {
    let new = prepare(path, |file| file.write_all(bytes))?;
    // A system that has no locks is no reason not to save.
    let _turn = turn.and_then(|turn| open_for_locking(turn).ok()).inspect(|file| _ = file.lock());
    if !may_replace(path, over)? {
        return Err(ErrorKind::AlreadyExists.into());
    }
    put_in_place(new, path)?;
    // The new name must outlast a power cut before the autosave goes. Not every system can do it.
    _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// The new content, whole and on the disk, in a file beside `path`.
fn prepare(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() || old.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    // Made like any other file, so that it gets the user's usual permissions.
    let mut new = tempfile::Builder::new()
        .prefix(".coverline-")
        .make_in(folder, |path| File::create_new(path))?;
    fill(new.as_file_mut())?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    Ok(new)
}

fn may_replace(path: &Path, over: Over) -> io::Result<bool> {
    if over == Over::Anything {
        return Ok(true);
    }
    match File::open(path).and_then(|file| read_within(file, MOST_COMPARED_MEGABYTES)) {
        Ok(content) => Ok(over == Over::Version(Version::of(&content))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(true),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Ok(false),
        Err(error) => Err(as_busy_if_held(error, cfg!(windows))),
    }
}

/// A virus scanner holds a file for a moment, so a busy one is tried a few times.
fn put_in_place(mut new: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut pauses = [20, 100, 400].map(Duration::from_millis).into_iter();
    loop {
        let Err(failure) = new.persist(path) else { return Ok(()) };
        let error = as_busy_if_held(failure.error, cfg!(windows));
        match pauses.next() {
            Some(pause) if error.kind() == ErrorKind::ResourceBusy => thread::sleep(pause),
            _ => return Err(error),
        }
        new = failure.file;
    }
}

/// Windows denies access to a file that another program has open. By now the file and its folder
/// are known to be writable, so that is what a denial means.
fn as_busy_if_held(error: io::Error, is_windows: bool) -> io::Error {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    match error.raw_os_error() {
        Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION) if is_windows => {
            ErrorKind::ResourceBusy.into()
        }
        _ => error,
    }
}

/// For writing, since NFS gives no lock to a reader.
fn open_for_locking(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}

/// A locked file, which is removed when it is let go.
pub struct LockFile {
    path: PathBuf,
    _file: File,
}

impl LockFile {
    pub fn take(path: &Path) -> io::Result<Self> {
        let file = open_for_locking(path)?;
        file.try_lock()?;
        Ok(Self { path: path.to_owned(), _file: file })
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_fills_up_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("map.toml");
        fs::write(&path, "old").unwrap();
        let result = prepare(&path, |file| {
            file.write_all(b"half of the n")?;
            Err(ErrorKind::StorageFull.into())
        });
        assert_eq!(result.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn on_windows_a_file_that_is_held_is_busy_and_not_read_only() {
        let kind = |code, is_windows| {
            as_busy_if_held(io::Error::from_raw_os_error(code), is_windows).kind()
        };
        assert_eq!([5, 32].map(|code| kind(code, true)), [ErrorKind::ResourceBusy; 2]);
        assert_ne!(kind(112, true), ErrorKind::ResourceBusy);
        assert_ne!(kind(5, false), ErrorKind::ResourceBusy);
    }
}
