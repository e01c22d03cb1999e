//! Long work, done while the window stays alive.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use super::interface::Platform;
use crate::error::Error;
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
        let (language, (sender, receiver)) = (Language::current(), mpsc::channel());
        let shared = Arc::clone(platform);
        let work = move || {
            language.make_current();
            _ = sender.send(work(&*shared));
        };
        platform.spawn(Box::new(work), patience);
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
