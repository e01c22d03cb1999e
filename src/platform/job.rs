//! Long work, done while the window stays alive.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::task::Poll;
use std::time::Duration;

use super::interface::{FileWork, Platform};
use super::task::{self, Task};
use crate::error::Error;
use crate::files::unstored;
use crate::slices::up_to_a_pause;
use crate::text::{Language, msg};

/// A browser's slice of work ends at the first pause after this long.
const SLICE: Duration = Duration::from_millis(30);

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
        Self::start_in_slices(platform, patience, |platform| async move { work(&*platform) })
    }

    /// As [`Job::start_and_wait`], for work that has a [`pause`](crate::slices::pause) now and then. It ends
    /// with the first slice whose changes can't be stored.
    pub fn start_in_slices<Work: Future<Output = Result<T, Error>> + Send + 'static>(
        platform: &Arc<dyn Platform>,
        patience: Duration,
        work: impl FnOnce(Arc<dyn Platform>) -> Work,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self::go_on(platform, patience, Box::pin(work(Arc::clone(platform))), sender);
        Self(receiver)
    }

    fn go_on(
        platform: &Arc<dyn Platform>,
        patience: Duration,
        mut work: Pin<Box<dyn Future<Output = Result<T, Error>> + Send>>,
        sender: Sender<Result<T, Error>>,
    ) {
        let (language, shared) = (Language::current(), Arc::clone(platform));
        let next_slice: FileWork = Box::new(move || {
            language.make_current();
            // Where there are threads, one slice is all of the work.
            let end = shared.page().map(|_| shared.now() + SLICE);
            let mut progress = up_to_a_pause(work.as_mut());
            while progress.is_pending() && end.is_none_or(|end| shared.now() < end) {
                progress = up_to_a_pause(work.as_mut());
            }
            Box::new(move |stored| match (stored, progress) {
                (Err(error), _) => _ = sender.send(Err(unstored(&error))),
                (Ok(()), Poll::Ready(result)) => _ = sender.send(result),
                (Ok(()), Poll::Pending) => Self::go_on(&shared, Duration::ZERO, work, sender),
            })
        });
        platform.spawn_file_work(next_slice, patience);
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
