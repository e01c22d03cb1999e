//! Work that a browser does a slice at a time, so that its page stays alive.
//!
//! Such work is an `async` function that waits for nothing but [`pause`].

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use super::interface::Platform;

/// A slice ends at the first pause after this long.
const SLICE: Duration = Duration::from_millis(30);

/// Here a browser may show a frame, and another tab may change the files.
pub async fn pause() {
    let mut has_paused = false;
    let once = |_: &mut Context<'_>| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(once).await;
}

/// Does all of the work at once.
pub fn without_pausing<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = up_to_a_pause(work.as_mut()) {
            return result;
        }
    }
}

/// Does the next slice. Where there are threads, that is all of the work.
pub(super) fn slice<T>(
    platform: &dyn Platform,
    mut work: Pin<&mut (impl Future<Output = T> + ?Sized)>,
) -> Poll<T> {
    let end = platform.page().map(|_| platform.now() + SLICE);
    loop {
        let progress = up_to_a_pause(work.as_mut());
        if progress.is_ready() || end.is_some_and(|end| platform.now() >= end) {
            return progress;
        }
    }
}

fn up_to_a_pause<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}
