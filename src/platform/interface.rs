//! What every form of the platform provides.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::Duration;

use image::RgbaImage;
use siphasher::sip::SipHasher13;

pub trait Platform: Send + Sync {
    /// `None` if this computer has no such folder.
    fn folder(&self, which: Folder) -> Option<PathBuf>;

    /// `path` made absolute, with its links followed as far as it exists.
    fn resolve(&self, path: &Path) -> PathBuf;

    fn entry(&self, path: &Path) -> Option<Entry>;

    /// What is directly in `folder`, in no order. Nothing if it can't be read.
    fn list(&self, folder: &Path) -> Vec<Entry>;

    /// Fails with [`io::ErrorKind::FileTooLarge`] beyond the limit.
    fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<Vec<u8>>;

    /// Afterwards the file holds all of `bytes`, or is as it was. Fails with
    /// [`io::ErrorKind::AlreadyExists`] if it holds something that `over` does not allow. The
    /// program's own folders are made as they are needed.
    fn write(&self, path: &Path, bytes: &[u8], over: Over) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Fails with [`io::ErrorKind::WouldBlock`] while any window holds this lock.
    fn lock(&self, path: &Path) -> io::Result<Lock>;

    /// Opens the system's file dialog, and returns at once.
    fn pick_file(&self, request: FileRequest, reply: Sender<Picked>);

    fn copy_picture(&self, picture: &RgbaImage) -> io::Result<()>;

    /// Starts `work` off the window's thread. Returns when it is done, or after `patience`.
    fn spawn(&self, work: Work, patience: Duration);

    /// As [`Platform::spawn`], for work that reads or writes files. What the work returns is
    /// called once its changes are stored for good, or have been undone.
    fn spawn_file_work(&self, work: FileWork, patience: Duration) {
        self.spawn(Box::new(|| work()(Ok(()))), patience);
    }

    /// The time since 1970.
    fn now(&self) -> Duration;

    /// `None` except in a browser.
    fn page(&self) -> Option<&dyn Page> {
        None
    }
}

/// What only a browser has. It has no threads, and no folders that the user can see.
pub trait Page {
    /// Where the site is, without any `#`.
    fn address(&self) -> String;

    /// Has a second copy of the program answer `request`. `None` if that copy broke down.
    fn ask_the_worker(&self, request: Vec<u8>, reply: Box<dyn FnOnce(Option<Vec<u8>>) + Send>);
}

pub type Work = Box<dyn FnOnce() + Send>;

pub type FileWork = Box<dyn FnOnce() -> Box<dyn FnOnce(io::Result<()>) + Send> + Send>;

/// Held until it is dropped, or until the program ends in any way.
pub type Lock = Box<dyn Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Preferences,
    /// For autosaves, cards, squads and the user's collection of maps.
    Data,
    Home,
    /// What a relative path starts from.
    Working,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
    pub bytes: u64,
    /// Since 1970.
    pub modified: Duration,
}

/// A fingerprint of a file's content. Autosaves store it, so the hash may never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Version(u64);

impl Version {
    pub fn of(content: &[u8]) -> Self {
        Self(SipHasher13::new().hash(content))
    }
}

impl std::fmt::Display for Version {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What a write may replace. Where there is no file, any write may make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Over {
    Nothing,
    Version(Version),
    /// The user has been asked.
    Anything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Open,
    /// A photo that is taken there and then, where there is a camera.
    Photograph,
    OpenFolder,
    Save,
}

#[derive(Clone, Debug)]
pub struct FileRequest {
    pub heading: String,
    pub access: Access,
    /// In lower case, the usual one first.
    pub endings: Vec<&'static str>,
    /// The folder to start in, or the file to suggest.
    pub start: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    Path(PathBuf),
    Cancelled,
    /// This system has no file dialog.
    NoDialog,
}
