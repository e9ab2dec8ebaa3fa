//! Runs the engine's jobs for a command, with progress and Ctrl-C.

use std::time::{Duration, Instant};

use zerna_engine::{Engine, Job};
use zerna_rules::Game;

use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::{interrupt, output};

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Works until the job ends or its time is up, showing `watch` what is known now and then.
pub fn finish<T>(job: Job<T>, mut watch: impl FnMut(T)) -> Result<T> {
    follow(job, |report| {
        watch(report);
        Ok(())
    })
}

/// The same, for a `watch` that prints and so may fail. It is shown the last report too.
pub fn follow<T>(mut job: Job<T>, mut watch: impl FnMut(T) -> Result) -> Result<T> {
    interrupt::catch();
    let began = Instant::now();
    let mut next_report = Duration::ZERO;
    while !job.work(Job::<T>::SLICE) {
        let spent = began.elapsed();
        if interrupt::requested() {
            return Err(Failure::Interrupted);
        }
        if job.time().is_some_and(|time| spent >= time) {
            break;
        }
        if spent >= next_report {
            watch(job.report())?;
            next_report = spent + REPORT_EVERY;
        }
    }
    watch(job.report())?;
    Ok(job.report())
}

/// Does whatever is left of the one-time preparation for perfect play.
pub fn prepare(engine: &Engine, game: Game) -> Result {
    let progress = Progress::bar("Preparing perfect play");
    finish(engine.prepare(game), |state| {
        progress.set_share(state.progress)
    })
    .map(drop)
}

pub fn print_warnings(engine: &Engine) {
    engine.warnings().iter().for_each(output::warn);
}
