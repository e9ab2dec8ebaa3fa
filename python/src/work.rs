//! Long work on a thread of its own, while the caller's thread waits without the GIL, shows
//! progress and hears Ctrl-C. So Ctrl-C is prompt even while a level of a table is being built.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;
use zerna_engine::Job;
use zerna_solver::threads::run_queue;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// What the work shares with its caller.
#[derive(Default)]
pub struct Control {
    is_cancelled: AtomicBool,
    status: Mutex<String>,
}

impl Control {
    /// Fails once the caller has left.
    pub fn check(&self) -> PyResult<()> {
        match self.is_cancelled.load(Relaxed) {
            true => Err(PyKeyboardInterrupt::new_err(())),
            false => Ok(()),
        }
    }

    pub fn set_status(&self, status: String) {
        *self.status.lock().unwrap_or_else(PoisonError::into_inner) = status;
    }

    /// Works until the job ends or its time is up.
    pub fn finish<T>(&self, job: Job<T>) -> PyResult<T> {
        let report = job.finish(|| self.check().is_ok());
        report.ok_or_else(|| PyKeyboardInterrupt::new_err(()))
    }

    /// The same, with a status made from what is known so far.
    pub fn follow<T>(&self, mut job: Job<T>, status: impl Fn(T) -> String) -> PyResult<T> {
        let (began, mut next_status) = (Instant::now(), Duration::ZERO);
        while !job.work(Job::<T>::SLICE) && job.time().is_none_or(|time| began.elapsed() < time) {
            self.check()?;
            if began.elapsed() >= next_status {
                self.set_status(status(job.report()));
                next_status = began.elapsed() + POLL_INTERVAL;
            }
        }
        Ok(job.report())
    }
}

/// A line on `sys.stderr` that is rewritten, as terminals and notebooks both allow.
#[derive(Default)]
struct StatusLine {
    shown: String,
}

impl StatusLine {
    fn show(&mut self, py: Python<'_>, status: String) -> PyResult<()> {
        let stderr = py.import("sys")?.getattr("stderr")?;
        if status != self.shown && !stderr.is_none() {
            let (width, end) = (self.shown.len(), if status.is_empty() { "\r" } else { "" });
            stderr.call_method1("write", (format!("\r{status:width$}{end}"),))?;
            stderr.call_method0("flush")?;
            self.shown = status;
        }
        Ok(())
    }
}

pub fn run<T: Send + 'static>(
    py: Python<'_>,
    shows_progress: bool,
    work: impl FnOnce(&Control) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (control, (sender, mut receiver)) = (Arc::new(Control::default()), mpsc::channel());
    let shared = Arc::clone(&control);
    thread::Builder::new().spawn(move || sender.send(work(&shared)).is_ok())?;
    let mut line = StatusLine::default();
    let mut wait = || loop {
        let inbox = &mut receiver;
        match py.detach(move || inbox.recv_timeout(POLL_INTERVAL)) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err(
                    "Zerna has met a fault of its own; please report it",
                ));
            }
        }
        if shows_progress {
            let status = control
                .status
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .clone();
            line.show(py, status)?;
        }
    };
    let result = wait();
    control.is_cancelled.store(true, Relaxed);
    if shows_progress {
        line.show(py, String::new())?;
    }
    result
}

/// Room for a table whose size the caller chose. Too large a one is an exception, and no abort.
pub fn zeroed<T: Clone + Default>(rows: usize, columns: usize) -> PyResult<Vec<T>> {
    let (mut items, length) = (Vec::new(), rows.saturating_mul(columns));
    let refused = |_| PyMemoryError::new_err(format!("there is no memory for {rows} rows"));
    items.try_reserve_exact(length).map_err(refused)?;
    items.resize(length, T::default());
    Ok(items)
}

/// Does the tasks on up to `threads`, until one fails. Of several failures, the earliest task's is told.
pub fn share<T: Send>(
    threads: usize,
    tasks: impl Iterator<Item = T>,
    work: impl Fn(T) -> PyResult<()> + Sync,
) -> PyResult<()> {
    let failures = Mutex::new(Vec::new());
    let failures_so_far = || failures.lock().unwrap_or_else(PoisonError::into_inner);
    run_queue(
        threads,
        tasks.enumerate().collect(),
        || (),
        |(), (index, task)| {
            let is_needed = failures_so_far().iter().all(|(failed, _)| index < *failed);
            if is_needed && let Err(error) = work(task) {
                failures_so_far().push((index, error));
            }
        },
    );
    let first = failures_so_far().drain(..).min_by_key(|(index, _)| *index);
    first.map_or(Ok(()), |(_, error)| Err(error))
}
