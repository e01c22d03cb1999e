//! A map's unsaved work, kept apart from its file in case the program dies.
//!
//! Each window holds a lock beside its autosave. The system lets go of it however the program ends,
//! so an autosave whose lock is free has been left behind.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::document::{Document, Snapshot};
use super::file::{Opened, Source, Stored, open};
use super::kept::Kept;
use super::names::{newest_first, pass_over};
use crate::error::Error;
use crate::files::MapFile;
use crate::platform::{Folder, Lock, Platform, Version};
use crate::text::{Message, msg};

const FORMAT: u32 = 1;
const ENDING: &str = "autosave";
const LOCK_ENDING: &str = "lock";

#[derive(Serialize, Deserialize)]
struct AutosaveFile {
    format: u32,
    /// The file that the work belongs to, and its version when it was opened.
    file: Option<(String, Version)>,
    map: String,
}

/// `None` while all is saved.
struct Unsaved(Option<Snapshot>);

impl Stored for Unsaved {
    const MOST_MEGABYTES: u64 = 2 * MapFile::MOST_MEGABYTES;

    fn to_bytes(&self, _: &Path) -> Vec<u8> {
        let Some(Snapshot { position, margins, source }) = &self.0 else { return Vec::new() };
        let file = source.as_ref().and_then(|it| Some((it.path.to_str()?.to_owned(), it.version)));
        let map = MapFile::text(position, margins, None);
        serde_json::to_vec(&AutosaveFile { format: FORMAT, file, map }).expect("it is plain data")
    }

    fn from_bytes(bytes: &[u8], _: &Path) -> Result<Self, Error> {
        let Ok(AutosaveFile { format: FORMAT, file, map }) = serde_json::from_slice(bytes) else {
            return Err(msg!("recovery-unreadable").into());
        };
        let MapFile { position, margins, .. } = MapFile::parse(&map)?;
        let source = file.map(|(path, version)| Source { path: path.into(), version });
        Ok(Self(Some(Snapshot { position: position.into(), margins: margins.into(), source })))
    }

    fn is_nothing(&self) -> bool {
        self.0.is_none()
    }
}

fn folder(platform: &dyn Platform) -> Option<PathBuf> {
    Some(platform.folder(Folder::Data)?.join("recovery"))
}

/// One window's autosave.
pub struct Autosave {
    kept: Kept<Unsaved>,
    /// `None` on a disk that has no locks, where the work is kept all the same.
    _lock: Option<Lock>,
}

impl Autosave {
    pub fn start(platform: &Arc<dyn Platform>) -> Self {
        let name = format!("map-{}.{ENDING}", platform.now().as_micros());
        let path = folder(&**platform).map(|folder| folder.join(name));
        let lock = path.as_ref().and_then(|it| platform.lock(&it.with_extension(LOCK_ENDING)).ok());
        Self { kept: Kept::new(platform, path, Unsaved(None)), _lock: lock }
    }

    /// Keeps `document` if it has unsaved changes, and otherwise nothing. Cheap if it is as before.
    pub fn keep(&mut self, document: &Document) {
        self.set(document.is_modified().then(|| document.snapshot()));
    }

    /// For when the user has chosen to throw the work away.
    pub fn discard(&mut self) {
        self.set(None);
    }

    fn set(&mut self, work: Option<Snapshot>) {
        if self.kept.value().0 != work {
            self.kept.set(Unsaved(work));
        }
    }

    pub const fn is_writing(&self) -> bool {
        self.kept.is_writing()
    }

    pub const fn has_failed(&self) -> bool {
        self.kept.failure().is_some()
    }

    /// As [`Kept::poll`].
    pub fn poll(&mut self) -> Vec<Message> {
        self.kept.poll()
    }
}

/// Work that an earlier run left unsaved. No other window is offered it meanwhile.
pub struct Rescue {
    opened: Opened<Unsaved>,
    document: Document,
    lock: Option<Lock>,
}

impl Rescue {
    /// All that was left behind, the newest first, and what is to be said of any that is unreadable.
    pub fn find(platform: &dyn Platform) -> (Vec<Self>, Vec<Message>) {
        let (mut rescues, mut notes) = (Vec::new(), Vec::new());
        let Some(folder) = folder(platform) else { return (rescues, notes) };
        // Taking a lock that was left behind, and letting it go, removes its file.
        for lock in newest_first(platform, &folder, LOCK_ENDING) {
            drop(platform.lock(&lock));
        }
        for path in newest_first(platform, &folder, ENDING) {
            let lock = match platform.lock(&path.with_extension(LOCK_ENDING)) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => continue,
                taken => taken.ok(),
            };
            match open::<Unsaved>(platform, &path) {
                Ok(opened) => {
                    let document = opened.value.0.clone().map(Document::restored);
                    rescues.extend(document.map(|document| Self { opened, document, lock }));
                }
                Err(cause) => notes.extend(pass_over(platform, &path, &cause)),
            }
        }
        (rescues, notes)
    }

    pub const fn document(&self) -> &Document {
        &self.document
    }

    /// Its file becomes this window's autosave, so that the work is never off the disk.
    pub fn restore(self, platform: &Arc<dyn Platform>) -> (Document, Autosave) {
        (self.document, Autosave { kept: Kept::resume(platform, self.opened), _lock: self.lock })
    }

    /// If it can't be deleted it is offered again, which loses nothing.
    pub fn discard(self, platform: &dyn Platform) {
        _ = platform.remove(&self.opened.source.path);
    }
}
