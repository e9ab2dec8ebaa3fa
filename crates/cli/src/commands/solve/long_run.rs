//! Sees a solve through: shows its progress, and saves its work so that it can be resumed.

use std::time::{Duration, Instant};

use indicatif::{HumanBytes, HumanCount};
use zerna_engine::{Analysis, Job};
use zerna_solver::{Checkpoint, Fault};

use super::report::{Report, range};
use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::{interrupt, output, thinking};

const FIRST_SAVE: Duration = Duration::from_secs(10);
/// The work between two saves takes at least this many times as long as a save.
const WORK_PER_SAVE: u32 = 50;
/// Saving reads the whole cache, and may have to wait for a level of the table.
const TIME_TO_SAVE: Duration = Duration::from_secs(120);

pub fn finish(
    job: Job<Analysis>,
    checkpoint: Option<Checkpoint>,
    report: impl FnOnce(Analysis) -> Report,
) -> Result<Report> {
    let mut saver = checkpoint.map(Saver::resume);
    interrupt::allow(TIME_TO_SAVE);
    let progress = Progress::spinner("Solving");
    let analysis = thinking::finish(
        job,
        |Analysis {
             bounds,
             nodes,
             memory,
             ..
         }| {
            progress.set_detail(format!(
                "{}; {} nodes; {}",
                range(bounds),
                HumanCount(nodes),
                HumanBytes(memory)
            ));
            if let Some(saver) = saver
                .as_mut()
                .filter(|saver| Instant::now() >= saver.next_save)
            {
                saver.save();
            }
        },
    );
    drop(progress);
    let report = analysis.map(report);
    match (&mut saver, &report) {
        (None, _) => {}
        // An earlier run's work may be on a harder question than the one just answered.
        (Some(saver), Ok(report)) if report.is_answered() && !saver.holds_other_work(report) => {
            saver.checkpoint.remove()
        }
        (Some(saver), Ok(_) | Err(Failure::Interrupted)) => {
            if saver.save() && !report.as_ref().is_ok_and(Report::is_answered) {
                output::note("The work so far is saved; the same command resumes it.");
            }
        }
        (Some(_), Err(_)) => {}
    }
    report
}

struct Saver {
    checkpoint: Checkpoint,
    next_save: Instant,
    was_resumed: bool,
    has_failed: bool,
}

impl Saver {
    fn resume(checkpoint: Checkpoint) -> Self {
        let resumed = checkpoint.resume();
        // Such a file is sound, and must not be replaced by a poorer one.
        let is_kept = matches!(resumed, Err(Fault::Newer(_) | Fault::TooLarge));
        match &resumed {
            Ok(nodes) => output::note(format_args!("Resuming after {} nodes.", HumanCount(*nodes))),
            Err(Fault::Missing) => {}
            Err(Fault::TooLarge) => {
                output::warn("the saved work needs more --memory; starting afresh, with no saving")
            }
            Err(fault) => output::warn(format_args!(
                "{} {fault}; starting afresh",
                checkpoint.path().display()
            )),
        }
        let next_save = Instant::now() + FIRST_SAVE;
        Self {
            checkpoint,
            next_save,
            was_resumed: resumed.is_ok() || is_kept,
            has_failed: is_kept,
        }
    }

    fn holds_other_work(&self, report: &Report) -> bool {
        self.was_resumed && (self.has_failed || !report.has_value())
    }

    fn save(&mut self) -> bool {
        if self.has_failed {
            return false;
        }
        let began = Instant::now();
        if let Err(cause) = self.checkpoint.save() {
            output::warn(format_args!(
                "cannot save the work in {} ({cause})",
                self.checkpoint.path().display()
            ));
            self.has_failed = true;
        }
        self.next_save = Instant::now() + FIRST_SAVE.max(began.elapsed() * WORK_PER_SAVE);
        !self.has_failed
    }
}
