//! Jobs of many stages, written as straight-line code.
//!
//! An `async` block serves as a coroutine: it works for a slice, awaits [`pause`], and is resumed
//! by [`Job::work`]. No runtime, thread or clock is involved.

use std::{
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

pub(crate) use zerna_solver::slices::pause;
use zerna_solver::slices::resume;

use crate::job::{Job, Task};

/// The nodes that a coroutine works for between pauses.
pub(crate) const SLICE: u64 = Job::<()>::SLICE;

/// Where a coroutine keeps what it knows so far.
pub(crate) struct SharedReport<T>(Arc<Mutex<T>>);

impl<T> SharedReport<T> {
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set(&self, report: T) {
        *self.lock() = report;
    }
}

struct Coroutine<T> {
    body: Pin<Box<dyn Future<Output = ()> + Send>>,
    report: SharedReport<T>,
}

/// A job that runs `body`, and reports `first` until the body sets something better.
pub(crate) fn coroutine<T: Clone + Send + 'static, F: Future<Output = ()> + Send + 'static>(
    first: T,
    time: Option<Duration>,
    body: impl FnOnce(SharedReport<T>) -> F,
) -> Job<T> {
    let report = SharedReport(Arc::new(Mutex::new(first)));
    let body = Box::pin(body(SharedReport(Arc::clone(&report.0))));
    Job::new(Coroutine { body, report }, time)
}

impl<T: Clone + Send> Task for Coroutine<T> {
    type Report = T;

    fn work(&mut self, nodes: u64) -> bool {
        resume(self.body.as_mut(), nodes.div_ceil(SLICE)).is_some()
    }

    fn report(&self) -> T {
        self.report.lock().clone()
    }
}

impl<T> Job<T> {
    /// Runs this job inside a coroutine, to its end or for about `nodes`.
    pub(crate) async fn within(mut self, nodes: u64) -> T {
        for _ in 0..nodes.div_ceil(SLICE) {
            let is_finished = self.work(SLICE);
            pause().await;
            if is_finished {
                break;
            }
        }
        self.report()
    }
}
