//! A computer in memory, for tests and for files that come in a bundle. Work is done in order, and
//! failures come on request.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use image::RgbaImage;

use super::file_tree::FileTree;
use super::interface::{Entry, FileRequest, Folder, Lock, Over, Page, Picked, Platform, Work};

/// Clones share one computer, as two windows do.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Computer>>);

#[derive(Default)]
struct Computer {
    files: FileTree,
    locks: BTreeSet<PathBuf>,
    /// How every change fails, while it does.
    failure: Option<ErrorKind>,
    /// The work that waits, while work is held back.
    held: Option<VecDeque<Work>>,
    has_file_dialog: bool,
    open_dialog: Option<Sender<Picked>>,
    clipboard: Option<RgbaImage>,
    clock: Duration,
    worker: Option<Worker>,
}

type Worker = fn(&[u8]) -> Option<Vec<u8>>;

impl Computer {
    fn tick(&mut self) -> Duration {
        self.clock += Duration::from_secs(1);
        self.clock
    }

    fn allow_change(&self) -> io::Result<()> {
        self.failure.map_or(Ok(()), |kind| Err(kind.into()))
    }
}

impl Memory {
    fn computer(&self) -> MutexGuard<'_, Computer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes a file as another program would, whatever else fails.
    pub fn put(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let mut computer = self.computer();
        let now = computer.tick();
        computer.files.put(path.as_ref(), content.as_ref().to_vec(), now);
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.computer()
            .files
            .iter()
            .map(|(path, bytes)| (path.to_owned(), bytes.to_vec()))
            .collect()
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

    /// From now on it has a [`Page`], whose tasks go to `worker`.
    pub fn be_a_browser(&self, worker: Worker) {
        self.computer().worker = Some(worker);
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
        Some(FileTree::folder(which))
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        FileTree::resolve(path)
    }

    fn entry(&self, path: &Path) -> Option<Entry> {
        self.computer().files.entry(path)
    }

    fn list(&self, folder: &Path) -> Vec<Entry> {
        self.computer().files.list(folder)
    }

    fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<Vec<u8>> {
        self.computer().files.read(path, most_megabytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], over: Over) -> io::Result<()> {
        let mut computer = self.computer();
        computer.allow_change()?;
        let now = computer.tick();
        computer.files.write(path, bytes, over, now)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut computer = self.computer();
        computer.allow_change()?;
        computer.files.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut computer = self.computer();
        computer.allow_change()?;
        computer.files.remove(path)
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

    fn page(&self) -> Option<&dyn Page> {
        self.computer().worker.is_some().then_some(self)
    }
}

impl Page for Memory {
    fn address(&self) -> String {
        "https://example.org/".to_owned()
    }

    fn ask_the_worker(&self, request: Vec<u8>, reply: Box<dyn FnOnce(Option<Vec<u8>>) + Send>) {
        let worker = self.computer().worker;
        reply(worker.and_then(|worker| worker(&request)));
    }
}
