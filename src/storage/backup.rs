//! One zip file of all that the program looks after: maps, pictures, cards, squads and games.
//!
//! Restoring one adds what is missing. It replaces nothing, and doing it twice changes nothing.

use std::collections::HashSet;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::file::{Stored, open, read, write};
use super::maps::open_map;
use super::names::free_name;
use super::pictures::{picture_reader, save_picture};
use super::replace::{Seen, replace};
use super::{cards, collection, games, squads};
use crate::error::Error;
use crate::files::{ends_in, file_name, read_within};
use crate::platform::{Entry, Folder, Memory, Over, Platform, Version};
use crate::roster::{Library, SquadLibrary};
use crate::slices::pause;
use crate::text::{Message, msg};

pub const ENDING: &str = "zip";
/// Of the file, and of all that is in it.
pub const MOST_MEGABYTES: u64 = 256;
const MOST_FILES: usize = 20_000;
/// The file that makes a zip file a backup, and what it holds in this format.
const MARK: (&str, &str) = ("coverline-backup.toml", "format = 1\n");

fn data(platform: &dyn Platform) -> Result<PathBuf, Error> {
    Ok(platform.folder(Folder::Data).ok_or(msg!("stored-no-folder"))?)
}

fn files_in(platform: &dyn Platform, folder: &Path) -> Vec<Entry> {
    let mut files = platform.list(folder);
    files.retain(|entry| !entry.is_folder && !ends_in(&entry.path, &["lock"]));
    files.sort_by(|a, b| (a.modified, &a.path).cmp(&(b.modified, &b.path)));
    files
}

pub async fn pack(platform: &dyn Platform) -> Result<Vec<u8>, Error> {
    let (data, mut files) = (data(platform)?, Vec::new());
    let (maps, pictures) = (collection::FOLDER, collection::PICTURES);
    for folder in [&[][..], &[maps], &[maps, pictures], &[games::FOLDER]] {
        for entry in files_in(platform, &data.join(folder.join("/"))) {
            files.push(([folder, &[&file_name(&entry.path)]].concat().join("/"), entry));
        }
    }
    // A kilobyte is room enough for what the zip file says about each.
    let bytes: u64 = files.iter().map(|(_, entry)| entry.bytes + 1024).sum();
    if bytes >= MOST_MEGABYTES << 20 || files.len() >= MOST_FILES {
        return Err(too_large());
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::with_capacity(bytes as usize + 1024)));
    // Most of it is photos, which don't shrink.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut add = |name: &str, bytes: &[u8]| -> io::Result<()> {
        zip.start_file(name, options)?;
        zip.write_all(bytes)
    };
    add(MARK.0, MARK.1.as_bytes()).map_err(|_| msg!("job-failed"))?;
    for (name, entry) in files.iter().filter(|(name, _)| name != MARK.0) {
        pause().await;
        add(name, &read(platform, &entry.path, MOST_MEGABYTES)?).map_err(|_| msg!("job-failed"))?;
    }
    Ok(zip.finish().map_err(|_| msg!("job-failed"))?.into_inner())
}

fn too_large() -> Error {
    msg!("backup-too-large", most = MOST_MEGABYTES, files = MOST_FILES).into()
}

/// A computer whose own files are those of the backup.
async fn unpack(bytes: &[u8]) -> Result<Memory, Error> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| msg!("backup-damaged"))?;
    if zip.len() > MOST_FILES {
        return Err(too_large());
    }
    let (mut files, mut total) = (Vec::new(), 0);
    for index in 0..zip.len() {
        pause().await;
        let file = zip.by_index(index).map_err(|_| msg!("backup-damaged"))?;
        // A folder has no size.
        let (Some(name), 1..) = (file.enclosed_name(), file.size()) else { continue };
        let bytes = read_within(file, MOST_MEGABYTES).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => too_large(),
            _ => msg!("backup-damaged").into(),
        })?;
        total += bytes.len() as u64;
        if total > MOST_MEGABYTES << 20 {
            return Err(too_large());
        }
        files.push((name, bytes));
    }
    // A backup that was unpacked and zipped again is inside a folder.
    let (mark, content) =
        files.iter().find(|(name, _)| file_name(name) == MARK.0).ok_or(msg!("backup-is-none"))?;
    if !content.trim_ascii().eq(MARK.1.trim().as_bytes()) {
        return Err(msg!("backup-newer").into());
    }
    let (root, backup) = (mark.with_file_name(""), Memory::default());
    for (name, bytes) in files {
        if let Ok(name) = name.strip_prefix(&root) {
            backup.put(data(&backup)?.join(name), bytes);
            pause().await;
        }
    }
    Ok(backup)
}

/// What a backup has added.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub maps: usize,
    pub games: usize,
    /// Of what could not be restored, among other things.
    pub notes: Vec<Message>,
}

/// One file that can't be restored holds up no other.
pub async fn restore(platform: &dyn Platform, path: &Path) -> Result<Restored, Error> {
    let unpacked = unpack(&read(platform, path, MOST_MEGABYTES)?).await;
    let backup = unpacked.map_err(|error| error.in_file(path))?;
    let (from, to) = (data(&backup)?, data(platform)?);
    let mut restoring = Restoring { platform, backup: &backup, restored: Restored::default() };
    for Entry { path, .. } in files_in(&backup, &from) {
        let (name, own) = (file_name(&path), to.join(file_name(&path)));
        let outcome = match name.as_str() {
            cards::FILE => restoring.merge::<Library>(&path, own),
            squads::FILE => restoring.merge::<SquadLibrary>(&path, own),
            _ if squads::side_of_slot(&path).is_some() => restoring.copy(&path, &own),
            _ => Ok(()),
        };
        restoring.note(outcome);
        pause().await;
    }
    let mut held = versions_in(platform, &collection::folder(platform)?);
    for Entry { path, .. } in files_in(&backup, &collection::folder(&backup)?) {
        let outcome = restoring.map(&path, &mut held);
        restoring.note(outcome);
        pause().await;
    }
    let mut held = versions_in(platform, &to.join(games::FOLDER));
    for Entry { path, .. } in files_in(&backup, &from.join(games::FOLDER)) {
        // Under an autosave's name, it could push one of the user's own out.
        let own = to.join(games::FOLDER).join(games::name_to_keep(&path));
        let outcome = restoring.game(&path, &own, &mut held);
        restoring.note(outcome);
        pause().await;
    }
    Ok(restoring.restored)
}

fn versions_in(platform: &dyn Platform, folder: &Path) -> HashSet<Version> {
    let content = |entry: Entry| platform.read(&entry.path, MOST_MEGABYTES).ok();
    files_in(platform, folder).into_iter().filter_map(content).map(|it| Version::of(&it)).collect()
}

struct Restoring<'a> {
    platform: &'a dyn Platform,
    backup: &'a Memory,
    restored: Restored,
}

impl Restoring<'_> {
    fn note(&mut self, outcome: Result<(), Error>) {
        let note = |error: Error| msg!("backup-left-out", cause = error.to_string());
        self.restored.notes.extend(outcome.err().map(note));
    }

    /// As if another window had started from nothing, and made what the backup holds.
    fn merge<T: Stored + Default>(&mut self, path: &Path, own: PathBuf) -> Result<(), Error> {
        let value = Arc::new(open::<T>(self.backup, path)?.value);
        let seen = Seen { path: own, version: None, value: Arc::default() };
        replace(self.platform, seen, value, &mut self.restored.notes).map(drop)
    }

    fn copy(&self, path: &Path, own: &Path) -> Result<(), Error> {
        save_picture(self.platform, &read(self.backup, path, MOST_MEGABYTES)?, own).map(drop)
    }

    fn map(&mut self, path: &Path, held: &mut HashSet<Version>) -> Result<(), Error> {
        let (platform, mut opened) = (self.platform, open_map(self.backup, path)?);
        if let Some(picture) = &mut opened.value.position.map.picture
            && let Ok(bytes) = picture_reader(self.backup)(&picture.path)
        {
            let usual = collection::pictures(platform)?.join(file_name(&picture.path));
            picture.path = save_picture(platform, &bytes, &usual)?;
        }
        let own = free_name(platform, &collection::folder(platform)?.join(file_name(path)));
        let bytes = opened.value.to_bytes(&own);
        let is_bare = opened.value.position.map.picture.is_none();
        let is_held_as_it_is = is_bare && held.contains(&opened.source.version);
        if !is_held_as_it_is && held.insert(Version::of(&bytes)) {
            write(platform, &own, &bytes, Over::Nothing)?;
            self.restored.maps += 1;
        }
        Ok(())
    }

    fn game(&mut self, path: &Path, own: &Path, held: &mut HashSet<Version>) -> Result<(), Error> {
        let bytes = read(self.backup, path, MOST_MEGABYTES)?;
        if held.insert(Version::of(&bytes)) {
            write(self.platform, &free_name(self.platform, own), &bytes, Over::Nothing)?;
            self.restored.games += 1;
        }
        Ok(())
    }
}
