//! Work that can be done a slice at a time, as a browser must to keep its page alive.
//!
//! Such work is an `async` function that waits for nothing but [`pause`].

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Here a browser may show a frame, and another tab may change the files.
pub async fn pause() {
    let mut has_paused = false;
    let once = |_: &mut Context<'_>| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(once).await;
}

pub fn up_to_a_pause<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn without_pausing<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = up_to_a_pause(work.as_mut()) {
            return result;
        }
    }
}
