//! Long work written as `async` code, which its caller resumes a slice at a time with no runtime.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

/// Hands control back to the caller, once.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}

/// Resumes `work` until it has finished, or has paused `slices` times.
pub fn resume<T>(mut work: Pin<&mut (impl Future<Output = T> + ?Sized)>, slices: u64) -> Option<T> {
    let mut context = Context::from_waker(Waker::noop());
    (0..slices).find_map(|_| match work.as_mut().poll(&mut context) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    })
}

/// Does all of `work` now.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    resume(pin!(work), u64::MAX).expect("the work ends")
}
