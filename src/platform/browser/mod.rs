//! The platform in a browser.
//!
//! The files are held in memory, and work on them is done inside a transaction of the browser's
//! storage. So it sees what other tabs have written, none can come between, and it reports success
//! only once its changes are stored. A file outside the program's own folders is not stored: one
//! that is read there was picked by the user, and one that is written there is a download.

mod host;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use image::RgbaImage;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::file_tree::FileTree;
use super::interface::{
    Access, Entry, FileRequest, FileWork, Folder, Lock, Over, Page, Picked, Platform, Work,
};
use super::task::{self, Task};
use crate::files::file_name;

const PICKED: &str = "/picked";

#[derive(Clone, Default)]
pub struct Browser(Arc<Mutex<Files>>);

#[derive(Default)]
struct Files {
    tree: FileTree,
    /// Those whose change is not in a transaction yet.
    changed: BTreeSet<PathBuf>,
    is_in_a_transaction: bool,
}

impl Browser {
    /// With all that is stored. Where storage is refused that is nothing, and every write fails.
    pub async fn open() -> Self {
        let browser = Self::default();
        _ = browser.clone().transact(|| ()).await;
        browser
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does `work` on the files as they are stored, and stores what has changed.
    async fn transact(self, work: impl FnOnce() + 'static) -> io::Result<()> {
        let step = Closure::once_into_js(move |transaction: host::Transaction| {
            self.files().take_in(&transaction);
            work();
            self.files().hand_over(&transaction);
        });
        match JsFuture::from(host::transact(&step)).await {
            Ok(_) => Ok(()),
            Err(name) if name == "QuotaExceededError" => Err(ErrorKind::QuotaExceeded.into()),
            Err(_) => Err(ErrorKind::PermissionDenied.into()),
        }
    }

    fn note_change(&self, path: &Path) {
        let path = self.resolve(path);
        let is_new = is_stored(&path) && self.files().changed.insert(path);
        if is_new && !self.files().is_in_a_transaction {
            // If this fails, the next undoes it.
            let browser = self.clone();
            spawn_local(async move { _ = browser.transact(|| ()).await });
        }
    }

    /// Waits for the worker to do a task whose outcome is of no account.
    pub async fn have_done(&self, task: &impl Task) {
        if let Ok(request) = task::request(self, task) {
            _ = JsFuture::from(host::ask_the_worker(request.as_slice().into())).await;
        }
    }

    /// Holds a file that the user has picked or dropped, and returns its path.
    pub fn receive(&self, name: &str, bytes: Vec<u8>) -> PathBuf {
        // Every photo from a phone's camera may have the same name, so each gets a folder.
        let folder = Path::new(PICKED).join(self.list(Path::new(PICKED)).len().to_string());
        let path = folder.join(file_name(Path::new(name)));
        let mut files = self.files();
        files.tree.put(&path, bytes, self.now());
        path
    }
}

impl Files {
    /// What another tab has stored counts before a change that is not stored yet.
    fn take_in(&mut self, transaction: &host::Transaction) {
        self.is_in_a_transaction = true;
        for file in transaction.updates() {
            let path = PathBuf::from(file.path());
            match file.bytes() {
                Some(bytes) => self.tree.put(&path, bytes, milliseconds(file.modified())),
                None => _ = self.tree.remove(&path),
            }
            self.changed.remove(&path);
        }
    }

    fn hand_over(&mut self, transaction: &host::Transaction) {
        self.is_in_a_transaction = false;
        for path in std::mem::take(&mut self.changed) {
            let name = path.to_string_lossy();
            match self.tree.bytes(&path).zip(self.tree.entry(&path)) {
                Some((bytes, entry)) => {
                    transaction.put(&name, bytes.into(), entry.modified.as_millis() as f64);
                }
                None => transaction.remove(&name),
            }
        }
    }
}

fn is_stored(path: &Path) -> bool {
    [Folder::Data, Folder::Preferences].into_iter().any(|it| path.starts_with(FileTree::folder(it)))
}

fn milliseconds(count: f64) -> Duration {
    Duration::from_millis(count as u64)
}

struct HeldLock(String);

impl Drop for HeldLock {
    fn drop(&mut self) {
        host::release_lock(&self.0);
    }
}

impl Platform for Browser {
    fn folder(&self, which: Folder) -> Option<PathBuf> {
        Some(FileTree::folder(which))
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        FileTree::resolve(path)
    }

    fn entry(&self, path: &Path) -> Option<Entry> {
        self.files().tree.entry(path)
    }

    fn list(&self, folder: &Path) -> Vec<Entry> {
        self.files().tree.list(folder)
    }

    fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<Vec<u8>> {
        self.files().tree.read(path, most_megabytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], over: Over) -> io::Result<()> {
        if !is_stored(&self.resolve(path)) {
            host::download(&file_name(path), bytes.into());
            return Ok(());
        }
        self.files().tree.write(path, bytes, over, self.now())?;
        self.note_change(path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.files().tree.rename(from, to)?;
        self.note_change(from);
        self.note_change(to);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files().tree.remove(path)?;
        self.note_change(path);
        Ok(())
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        let name = path.to_string_lossy().into_owned();
        match host::take_lock(&name) {
            Some(true) => Ok(Box::new(HeldLock(name))),
            Some(false) => Err(ErrorKind::WouldBlock.into()),
            None => Err(ErrorKind::Unsupported.into()),
        }
    }

    fn pick_file(&self, request: FileRequest, reply: Sender<Picked>) {
        let with_camera = match request.access {
            Access::Open => false,
            Access::Photograph => true,
            Access::OpenFolder => return reply.send(Picked::Cancelled).unwrap_or_default(),
            Access::Save => {
                let download = Picked::Path(file_name(&request.start).into());
                return reply.send(download).unwrap_or_default();
            }
        };
        let picking = JsFuture::from(host::pick_file(&request.endings.join(","), with_camera));
        let browser = self.clone();
        spawn_local(async move {
            let file = picking.await.ok().filter(JsValue::is_object).map(host::File::from);
            let path = file.and_then(|file| Some(browser.receive(&file.path(), file.bytes()?)));
            _ = reply.send(path.map_or(Picked::Cancelled, Picked::Path));
        });
    }

    fn copy_picture(&self, _: &RgbaImage) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn spawn(&self, work: Work, patience: Duration) {
        if patience.is_zero() { host::later(&Closure::once_into_js(work)) } else { work() }
    }

    fn spawn_file_work(&self, work: FileWork, _: Duration) {
        let conclusion = Rc::new(Cell::new(None));
        let noted = Rc::clone(&conclusion);
        let transaction = self.clone().transact(move || noted.set(Some(work())));
        spawn_local(async move {
            let stored = transaction.await;
            if let Some(conclude) = conclusion.take() {
                conclude(stored);
            }
        });
    }

    fn now(&self) -> Duration {
        milliseconds(js_sys::Date::now())
    }

    fn page(&self) -> Option<&dyn Page> {
        Some(self)
    }
}

impl Page for Browser {
    fn address(&self) -> String {
        host::address()
    }

    fn ask_the_worker(&self, request: Vec<u8>, reply: Box<dyn FnOnce(Option<Vec<u8>>) + Send>) {
        let answer = JsFuture::from(host::ask_the_worker(request.as_slice().into()));
        spawn_local(async move {
            let answer = answer.await.ok().and_then(|it| it.dyn_into::<Uint8Array>().ok());
            reply(answer.map(|bytes| bytes.to_vec()));
        });
    }
}
