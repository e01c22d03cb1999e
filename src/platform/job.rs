//! Long work, done while the window stays alive.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use super::interface::{FileWork, Platform};
use super::task::{self, Task};
use crate::error::Error;
use crate::files::unstored;
use crate::text::{Language, msg};

/// Work in the background. Dropping it abandons the result, but does not stop the work.
pub struct Job<T>(Receiver<Result<T, Error>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(
        platform: &Arc<dyn Platform>,
        work: impl FnOnce(&dyn Platform) -> Result<T, Error> + Send + 'static,
    ) -> Self {
        Self::start_and_wait(platform, Duration::ZERO, work)
    }

    /// Gives the work `patience` to finish, so that a quick answer shows in the same frame.
    pub fn start_and_wait(
        platform: &Arc<dyn Platform>,
        patience: Duration,
        work: impl FnOnce(&dyn Platform) -> Result<T, Error> + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let (language, shared) = (Language::current(), Arc::clone(platform));
        let work: FileWork = Box::new(move || {
            language.make_current();
            let result = work(&*shared);
            Box::new(move |stored| {
                _ = sender.send(stored.map_err(|error| unstored(&error)).and(result));
            })
        });
        platform.spawn_file_work(work, patience);
        Self(receiver)
    }

    /// As [`Job::start_and_wait`], for work that needs no file.
    pub fn compute(
        platform: &Arc<dyn Platform>,
        patience: Duration,
        work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    ) -> Self {
        let (language, (sender, receiver)) = (Language::current(), mpsc::channel());
        let work = move || {
            language.make_current();
            _ = sender.send(work());
        };
        platform.spawn(Box::new(work), patience);
        Self(receiver)
    }

    /// For work that would freeze a browser's page. What it gives is passed through `finish`.
    pub fn start_task<Work: Task>(
        platform: &Arc<dyn Platform>,
        task: Work,
        finish: impl FnOnce(Work::Output) -> T + Send + 'static,
    ) -> Self {
        let Some(page) = platform.page() else {
            return Self::start(platform, move |platform| task.run(platform).map(finish));
        };
        let (sender, receiver) = mpsc::channel();
        match task::request(&**platform, &task) {
            Ok(request) => page.ask_the_worker(
                request,
                Box::new(move |answer| {
                    _ = sender.send(task::result::<Work>(answer.as_deref()).map(finish));
                }),
            ),
            Err(error) => _ = sender.send(Err(error)),
        }
        Self(receiver)
    }

    /// The result if it is there, which can be taken only once. Work that panicked gives an error.
    pub fn take_result(&self) -> Option<Result<T, Error>> {
        match self.0.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(msg!("job-failed").into())),
        }
    }
}
