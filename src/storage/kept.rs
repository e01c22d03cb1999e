//! A value that the program keeps in a file of its own, written in the background as it changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{Opened, Stored, open};
use super::replace::{Seen, replace};
use crate::error::Error;
use crate::platform::{Job, Platform};
use crate::text::{Message, msg};

/// How a write went, and what the user should know of it.
type Report<T> = (Result<Seen<T>, Error>, Vec<Message>);

pub struct Kept<T> {
    platform: Arc<dyn Platform>,
    value: Arc<T>,
    /// `None` on a computer that has no folder for it.
    seen: Option<Seen<T>>,
    /// The value that is being written. Later ones wait for it, and only the last is written.
    writing: Option<(Arc<T>, Job<Report<T>>)>,
    is_changed: bool,
    failure: Option<Error>,
    notes: Vec<Message>,
}

impl<T: Stored> Kept<T> {
    /// A value whose file is made when it first changes.
    pub fn new(
        platform: &Arc<dyn Platform>,
        path: Option<PathBuf>,
        value: impl Into<Arc<T>>,
    ) -> Self {
        let value = value.into();
        Self {
            platform: Arc::clone(platform),
            seen: path.map(|path| Seen { path, version: None, value: Arc::clone(&value) }),
            value,
            writing: None,
            is_changed: false,
            failure: None,
            notes: Vec::new(),
        }
    }

    /// Goes on with a file that has been read.
    pub fn resume(platform: &Arc<dyn Platform>, Opened { value, source }: Opened<T>) -> Self {
        let value = Arc::new(value);
        let seen = Seen { path: source.path, version: Some(source.version), value };
        Self { seen: Some(seen.clone()), ..Self::new(platform, None, seen.value) }
    }

    /// What the file holds, or else `fresh`. A file that can't be read is reported and left alone.
    pub fn open(platform: &Arc<dyn Platform>, path: Option<PathBuf>, fresh: T) -> Self {
        let existing = path.as_deref().filter(|path| platform.entry(path).is_some());
        match existing.map(|path| open(&**platform, path)) {
            Some(Ok(opened)) => Self::resume(platform, opened),
            Some(Err(error)) => Self {
                notes: vec![msg!("stored-left", cause = error.to_string())],
                ..Self::new(platform, path, fresh)
            },
            None => Self::new(platform, path, fresh),
        }
    }

    pub const fn value(&self) -> &Arc<T> {
        &self.value
    }

    pub fn path(&self) -> Option<&Path> {
        self.seen.as_ref().map(|seen| seen.path.as_path())
    }

    pub fn set(&mut self, value: impl Into<Arc<T>>) {
        self.value = value.into();
        self.write();
    }

    /// Changes a copy of the value, and keeps that if it differs.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R
    where
        T: Clone + PartialEq,
    {
        let mut value = T::clone(&self.value);
        let result = change(&mut value);
        if value != *self.value {
            self.set(value);
        }
        result
    }

    pub fn try_again(&mut self) {
        if self.failure.is_some() {
            self.write();
        }
    }

    /// Writes the value even if it is as it was.
    pub fn write(&mut self) {
        self.is_changed = true;
        self.advance();
    }

    pub const fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Why the value is in no file, if the latest write failed.
    pub const fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// Takes up what the background has done, and returns what the user should know of it.
    pub fn poll(&mut self) -> Vec<Message> {
        self.advance();
        std::mem::take(&mut self.notes)
    }

    fn advance(&mut self) {
        loop {
            if let Some((sent, job)) = &self.writing {
                let Some(report) = job.take_result() else { return };
                let sent = Arc::clone(sent);
                self.writing = None;
                self.take_up(&sent, report.unwrap_or_else(|error| (Err(error), Vec::new())));
            }
            if !std::mem::take(&mut self.is_changed) {
                return;
            }
            self.start();
        }
    }

    fn start(&mut self) {
        let Some(seen) = self.seen.clone() else {
            return self.fail(msg!("stored-no-folder").into());
        };
        let value = Arc::clone(&self.value);
        let job = Job::start(&self.platform, move |platform| {
            let mut notes = Vec::new();
            Ok((replace(platform, seen, value, &mut notes), notes))
        });
        self.writing = Some((Arc::clone(&self.value), job));
    }

    fn take_up(&mut self, sent: &Arc<T>, (outcome, notes): Report<T>) {
        self.notes.extend(notes);
        let seen = match outcome {
            Ok(seen) => seen,
            Err(error) => return self.fail(error),
        };
        // Another window's changes came with it, and must not be undone by the next write.
        if !Arc::ptr_eq(sent, &seen.value)
            && let Some(both) = T::merged(sent, &self.value, &seen.value)
        {
            self.value = Arc::new(both);
        }
        (self.seen, self.failure) = (Some(seen), None);
    }

    fn fail(&mut self, error: Error) {
        // It is said once, and not at every change.
        if self.failure.is_none() {
            self.notes.push(msg!("stored-failed", cause = error.to_string()));
        }
        self.failure = Some(error);
    }
}
