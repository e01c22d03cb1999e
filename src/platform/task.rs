//! Long work as plain data, so that a browser can hand it to a worker.
//!
//! The worker is the same build of the program, so what passes between the two is no stored format.

use std::any::type_name;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::interface::Platform;
use super::memory::Memory;
use crate::error::Error;
use crate::files::unreadable;
use crate::text::{Language, msg};

/// No reader takes a larger file.
const MOST_MEGABYTES: u64 = 256;

pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned;

    /// All that it may read. It writes none.
    fn files(&self, _: &dyn Platform) -> Vec<PathBuf> {
        Vec::new()
    }

    fn run(self, platform: &dyn Platform) -> Result<Self::Output, Error>;
}

/// What comes before the task in a request.
#[derive(Serialize, Deserialize)]
struct Heading {
    kind: String,
    language: String,
    files: Vec<(PathBuf, ByteBuf)>,
}

pub fn request<T: Task>(platform: &dyn Platform, task: &T) -> Result<Vec<u8>, Error> {
    let mut files = Vec::new();
    // The task has its own words for a file that is missing.
    for path in task.files(platform).into_iter().filter(|path| platform.entry(path).is_some()) {
        let bytes = platform.read(&path, MOST_MEGABYTES);
        let bytes = bytes.map_err(|error| unreadable(&path, MOST_MEGABYTES, &error))?;
        files.push((path, bytes.into()));
    }
    let (kind, language) = (type_name::<T>().into(), Language::current().code().into());
    postcard::to_allocvec(&(Heading { kind, language, files }, task)).map_err(|_| failed())
}

pub fn result<T: Task>(answer: Option<&[u8]>) -> Result<T::Output, Error> {
    let result: Result<T::Output, String> =
        answer.and_then(|answer| postcard::from_bytes(answer).ok()).ok_or_else(failed)?;
    Ok(result.map_err(|words| msg!("task-failed", cause = words))?)
}

fn failed() -> Error {
    msg!("job-failed").into()
}

/// A kind of task that a worker knows.
pub struct TaskKind {
    name: &'static str,
    run: fn(&[u8], &dyn Platform) -> Option<Vec<u8>>,
}

impl TaskKind {
    pub fn of<T: Task>() -> Self {
        let run = |task: &[u8], platform: &dyn Platform| {
            let result = postcard::from_bytes::<T>(task).ok()?.run(platform);
            postcard::to_allocvec(&result.map_err(|error| error.to_string())).ok()
        };
        Self { name: type_name::<T>(), run }
    }
}

/// The worker's part. `None` if the request is for none of `kinds`.
pub fn answer(request: &[u8], kinds: &[TaskKind]) -> Option<Vec<u8>> {
    let (heading, task): (Heading, _) = postcard::take_from_bytes(request).ok()?;
    Language::from_code(&heading.language)?.make_current();
    let computer = Memory::default();
    for (path, bytes) in heading.files {
        computer.put(path, bytes);
    }
    (kinds.iter().find(|kind| kind.name == heading.kind)?.run)(task, &computer)
}
