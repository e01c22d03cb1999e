//! The platform on Linux, Windows and macOS.

mod disk;
#[cfg(feature = "window")]
mod display;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use directories::ProjectDirs;
use image::RgbaImage;

use super::interface::{Entry, FileRequest, Folder, Lock, Over, Picked, Platform, Work};
use crate::files::{read_within, tidy};

/// By default it has no folders of its own and no display, which is all that a command needs.
#[derive(Default)]
pub struct Desktop {
    preferences: Option<PathBuf>,
    data: Option<PathBuf>,
    #[cfg(feature = "window")]
    display: Option<display::Display>,
}

impl Desktop {
    /// With the system's usual folders.
    pub fn of_this_user() -> Self {
        let mut desktop = Self::default();
        if let Some(folders) = ProjectDirs::from("", "", "Coverline") {
            desktop.preferences = Some(folders.config_dir().to_owned());
            desktop.data = Some(folders.data_local_dir().to_owned());
        }
        desktop
    }

    /// With all its own files in `folder`.
    pub fn keeping_files_in(folder: &Path) -> Self {
        let mut desktop = Self::default();
        (desktop.preferences, desktop.data) = (Some(folder.to_owned()), Some(folder.to_owned()));
        desktop
    }

    /// With a clipboard, and with file dialogs that are made from `dialog`, which names their parent.
    #[cfg(feature = "window")]
    pub fn with_display(self, dialog: rfd::FileDialog) -> Self {
        Self { display: Some(display::Display::new(dialog)), ..self }
    }

    fn make_own_folder_for(&self, file: &Path) -> io::Result<()> {
        let mut own = [&self.preferences, &self.data].into_iter().flatten();
        let is_own = own.any(|own| self.resolve(file).starts_with(self.resolve(own)));
        match file.parent() {
            Some(folder) if is_own => {
                fs::create_dir_all(folder).map_err(|error| match error.kind() {
                    io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
                    _ => error,
                })
            }
            _ => Ok(()),
        }
    }
}

impl Platform for Desktop {
    fn folder(&self, which: Folder) -> Option<PathBuf> {
        match which {
            Folder::Preferences => self.preferences.clone(),
            Folder::Data => self.data.clone(),
            Folder::Home => std::env::home_dir(),
            Folder::Working => std::env::current_dir().ok(),
        }
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let resolved = path.ancestors().find_map(|start| {
            Some(dunce::canonicalize(start).ok()?.join(path.strip_prefix(start).ok()?))
        });
        tidy(&resolved.unwrap_or(path))
    }

    fn entry(&self, path: &Path) -> Option<Entry> {
        let facts = fs::metadata(path).ok()?;
        let modified = facts.modified().map(since_1970).unwrap_or_default();
        Some(Entry {
            path: path.to_owned(),
            is_folder: facts.is_dir(),
            bytes: facts.len(),
            modified,
        })
    }

    fn list(&self, folder: &Path) -> Vec<Entry> {
        let found = fs::read_dir(folder).into_iter().flatten().flatten();
        found.filter_map(|found| self.entry(&found.path())).collect()
    }

    fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<Vec<u8>> {
        read_within(File::open(path)?, most_megabytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], over: Over) -> io::Result<()> {
        self.make_own_folder_for(path)?;
        let turn = self.data.as_ref().map(|data| data.join("writing.lock"));
        // Without its folder there is no lock, and the write goes on all the same.
        _ = turn.as_deref().map(|turn| self.make_own_folder_for(turn));
        disk::write(&self.resolve(path), bytes, over, turn.as_deref())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        self.make_own_folder_for(path)?;
        Ok(Box::new(disk::LockFile::take(path)?))
    }

    #[cfg_attr(not(feature = "window"), expect(unused_variables))]
    fn pick_file(&self, request: FileRequest, reply: Sender<Picked>) {
        #[cfg(feature = "window")]
        if let Some(display) = &self.display {
            return display.pick_file(&request, reply);
        }
        _ = reply.send(Picked::NoDialog);
    }

    #[cfg_attr(not(feature = "window"), expect(unused_variables))]
    fn copy_picture(&self, picture: &RgbaImage) -> io::Result<()> {
        #[cfg(feature = "window")]
        if let Some(display) = &self.display {
            return display.copy_picture(picture);
        }
        Err(io::ErrorKind::Unsupported.into())
    }

    fn spawn(&self, work: Work, patience: Duration) {
        let (running, ended) = mpsc::channel::<()>();
        thread::spawn(move || {
            work();
            drop(running);
        });
        _ = ended.recv_timeout(patience);
    }

    fn now(&self) -> Duration {
        since_1970(SystemTime::now())
    }
}

fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}
