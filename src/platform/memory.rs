//! The platform for tests: files in memory, work in order, and failures on request.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use image::RgbaImage;

use super::interface::{Entry, FileRequest, Folder, Lock, Over, Picked, Platform, Version, Work};
use crate::files::{read_within, tidy};

/// Clones share one computer, as two windows do.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Computer>>);

#[derive(Default)]
struct Computer {
    /// Each file's content, and when it was written.
    files: BTreeMap<PathBuf, (Vec<u8>, Duration)>,
    locks: BTreeSet<PathBuf>,
    /// How every change fails, while it does.
    failure: Option<ErrorKind>,
    /// The work that waits, while work is held back.
    held: Option<VecDeque<Work>>,
    has_file_dialog: bool,
    open_dialog: Option<Sender<Picked>>,
    clipboard: Option<RgbaImage>,
    clock: Duration,
}

impl Computer {
    fn tick(&mut self) -> Duration {
        self.clock += Duration::from_secs(1);
        self.clock
    }

    fn allow_change(&self) -> io::Result<()> {
        self.failure.map_or(Ok(()), |kind| Err(kind.into()))
    }

    fn entry(&self, path: PathBuf) -> Option<Entry> {
        if let Some((content, modified)) = self.files.get(&path) {
            let (bytes, modified) = (content.len() as u64, *modified);
            return Some(Entry { path, is_folder: false, bytes, modified });
        }
        let exists = path.parent().is_none() || self.files.keys().any(|it| it.starts_with(&path));
        exists.then_some(Entry { path, is_folder: true, bytes: 0, modified: Duration::ZERO })
    }
}

impl Memory {
    fn computer(&self) -> MutexGuard<'_, Computer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes a file as another program would, whatever else fails.
    pub fn put(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let (path, mut computer) = (self.resolve(path.as_ref()), self.computer());
        let now = computer.tick();
        computer.files.insert(path, (content.as_ref().to_vec(), now));
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.computer().files.iter().map(|(path, file)| (path.clone(), file.0.clone())).collect()
    }

    /// Makes every change to a file or the clipboard fail in this way, or with `None` work again.
    pub fn fail_with(&self, failure: Option<ErrorKind>) {
        self.computer().failure = failure;
    }

    pub fn let_time_pass(&self, time: Duration) {
        self.computer().clock += time;
    }

    /// From now on, work waits for [`Memory::run_next`]. Otherwise it is done as it is started.
    pub fn hold_work(&self) {
        self.computer().held.get_or_insert_default();
    }

    /// Returns whether any work was waiting.
    pub fn run_next(&self) -> bool {
        let work = self.computer().held.as_mut().and_then(VecDeque::pop_front);
        work.map(|work| work()).is_some()
    }

    /// From now on a file dialog opens, and waits for [`Memory::answer_file_dialog`].
    pub fn provide_file_dialog(&self) {
        self.computer().has_file_dialog = true;
    }

    /// Returns whether a dialog was open, with someone waiting for it.
    pub fn answer_file_dialog(&self, picked: Picked) -> bool {
        self.computer().open_dialog.take().is_some_and(|reply| reply.send(picked).is_ok())
    }

    pub fn copied_picture(&self) -> Option<RgbaImage> {
        self.computer().clipboard.clone()
    }
}

struct HeldLock(Memory, PathBuf);

impl Drop for HeldLock {
    fn drop(&mut self) {
        self.0.computer().locks.remove(&self.1);
    }
}

impl Platform for Memory {
    fn folder(&self, which: Folder) -> Option<PathBuf> {
        Some(PathBuf::from(match which {
            Folder::Preferences => "/preferences",
            Folder::Data => "/data",
            Folder::Home | Folder::Working => "/",
        }))
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        tidy(&Path::new("/").join(path))
    }

    fn entry(&self, path: &Path) -> Option<Entry> {
        self.computer().entry(self.resolve(path))
    }

    fn list(&self, folder: &Path) -> Vec<Entry> {
        let (folder, computer) = (self.resolve(folder), self.computer());
        let first_part = |path: &PathBuf| {
            Some(folder.join(path.strip_prefix(&folder).ok()?.components().next()?))
        };
        let paths: BTreeSet<PathBuf> = computer.files.keys().filter_map(first_part).collect();
        paths.into_iter().filter_map(|path| computer.entry(path)).collect()
    }

    fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<Vec<u8>> {
        let computer = self.computer();
        let (content, _) = computer.files.get(&self.resolve(path)).ok_or(ErrorKind::NotFound)?;
        read_within(content.as_slice(), most_megabytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], over: Over) -> io::Result<()> {
        let (path, mut computer) = (self.resolve(path), self.computer());
        computer.allow_change()?;
        if let Some((content, _)) = computer.files.get(&path)
            && ![Over::Anything, Over::Version(Version::of(content))].contains(&over)
        {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let now = computer.tick();
        computer.files.insert(path, (bytes.to_vec(), now));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut computer = self.computer();
        computer.allow_change()?;
        let file = computer.files.remove(&self.resolve(from)).ok_or(ErrorKind::NotFound)?;
        computer.files.insert(self.resolve(to), file);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut computer = self.computer();
        computer.allow_change()?;
        computer.files.remove(&self.resolve(path)).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        if !self.computer().locks.insert(path.to_owned()) {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(HeldLock(self.clone(), path.to_owned())))
    }

    fn pick_file(&self, _: FileRequest, reply: Sender<Picked>) {
        let mut computer = self.computer();
        if computer.has_file_dialog {
            computer.open_dialog = Some(reply);
        } else {
            _ = reply.send(Picked::NoDialog);
        }
    }

    fn copy_picture(&self, picture: &RgbaImage) -> io::Result<()> {
        let mut computer = self.computer();
        computer.allow_change()?;
        computer.clipboard = Some(picture.clone());
        Ok(())
    }

    fn spawn(&self, work: Work, _: Duration) {
        if let Some(held) = &mut self.computer().held {
            return held.push_back(work);
        }
        work();
    }

    fn now(&self) -> Duration {
        self.computer().tick()
    }
}
