//! Thinking that runs a slice at a time.

use std::time::Duration;

use crate::{SearchInfo, SearchOptions};

/// The work behind a [`Job`].
pub(crate) trait Task: Send {
    type Report;

    /// Works for about `nodes`, and says whether it has finished. It is not called after that.
    fn work(&mut self, nodes: u64) -> bool;

    /// What is known now. It must make sense before any work is done.
    fn report(&self) -> Self::Report;

    /// The caller has set a time, so a budget that only stood in for one no longer applies.
    fn use_all_time(&mut self) {}

    /// Called before any work. A task that has a `search_info` must obey it.
    fn configure(&mut self, _: SearchOptions) {}

    /// How far a search for a move has come; `None` if it does not go by depth.
    fn search_info(&self) -> Option<SearchInfo> {
        None
    }
}

/// A task whose answer is known from the start.
struct Known<T>(T);

impl<T: Clone + Send> Task for Known<T> {
    type Report = T;

    fn work(&mut self, _: u64) -> bool {
        true
    }

    fn report(&self) -> T {
        self.0.clone()
    }
}

/// Thinking in progress. It does nothing between calls, so to cancel it, drop it.
///
/// ```
/// # use {zerna_engine::{Engine, Level}, zerna_rules::{Game, History}};
/// let start = History::new("mangala".parse::<Game>()?.start());
/// let mut job = Engine::default().choose(&start, Level::PERFECT, 0)?;
/// assert!(!job.work(5_000), "it would like to think on");
/// assert!(start.position().legal_moves().contains(&job.report().mv));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "a job does nothing until it is given work"]
pub struct Job<T> {
    task: Box<dyn Task<Report = T>>,
    time: Option<Duration>,
    finished: bool,
}

impl<T> Job<T> {
    /// Nodes that take well under a millisecond: how often to look at the clock.
    pub const SLICE: u64 = 1_000;

    pub(crate) fn new(task: impl Task<Report = T> + 'static, time: Option<Duration>) -> Self {
        Self {
            task: Box::new(task),
            time,
            finished: false,
        }
    }

    pub(crate) fn known(answer: T) -> Self
    where
        T: Clone + Send + 'static,
    {
        Self::new(Known(answer), None)
    }

    /// For a task that holds this job, and passes its own settings on.
    pub(crate) fn task(&mut self) -> &mut dyn Task<Report = T> {
        &mut *self.task
    }

    /// Replaces the job's time limit. Level 8 and Perfect then think until it is up, unless they
    /// prove a move; lower levels look no further than they would have.
    pub fn with_time(mut self, time: Duration) -> Self {
        self.time = Some(time);
        self.task.use_all_time();
        self
    }

    /// Sets the depth and the lines of a search for a move, before any work is done. A job with no
    /// [`search_info`](Self::search_info) takes no notice.
    #[doc(hidden)]
    pub fn with_options(mut self, options: SearchOptions) -> Self {
        self.task.configure(options);
        self
    }

    /// How far a search for a move has come; `None` if it does not go by depth.
    #[doc(hidden)]
    pub fn search_info(&self) -> Option<SearchInfo> {
        self.task.search_info()
    }

    /// How long the job should be allowed. [`work`](Self::work) has no clock, and leaves this to
    /// its caller.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// Works for about `nodes`, and says whether the job has finished.
    pub fn work(&mut self, nodes: u64) -> bool {
        self.finished = self.finished || self.task.work(nodes);
        self.finished
    }

    /// What is known now: the answer, once the job has finished.
    pub fn report(&self) -> T {
        self.task.report()
    }

    /// Works until the job has finished or its time is up. `wanted` is asked before each slice,
    /// and `None` comes back if it says no.
    #[cfg(feature = "native")]
    pub fn finish(mut self, mut wanted: impl FnMut() -> bool) -> Option<T> {
        let began = std::time::Instant::now();
        while wanted() {
            if self.work(Self::SLICE) || self.time.is_some_and(|time| began.elapsed() >= time) {
                return Some(self.report());
            }
        }
        None
    }
}
