//! `--batch`: a position on each line, solved on all cores and answered in order.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytes;
use serde_json::json;
use zerna_engine::{Batch, BatchMemory, Engine};
use zerna_rules::Game;

use super::report::Report;
use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::{input_file, output, thinking};

/// The lines that may be read before the oldest is printed. It bounds the memory, and lets the
/// other threads go on while one has a hard position.
const READ_AHEAD: usize = 512;
const MAX_LINE_BYTES: u64 = 4096;

/// What is asked about every position.
#[derive(Clone, Copy)]
pub struct Question {
    pub game: Game,
    pub all_moves: bool,
    pub at_least: Option<i32>,
    pub time: Option<Duration>,
}

/// The cause, where the line is no position to solve.
type Answer = Result<Report, String>;
/// A line's number, and where its answer will come.
type Pending = (u64, Receiver<Answer>);
type Task = (String, SyncSender<Answer>);

impl Question {
    fn answer(self, batch: &Batch, text: &str) -> Result<Report, Box<dyn std::error::Error>> {
        let position = self.game.parse_position(text)?;
        let mut job = match self.at_least {
            Some(value) => batch.at_least(&position, value)?,
            None => batch.solve(&position, self.all_moves)?,
        };
        if let Some(time) = self.time {
            job = job.with_time(time);
        }
        let analysis = job.finish(|| true).expect("it is always wanted");
        Ok(Report::searched(position, self.at_least, analysis))
    }
}

pub fn run(file: &Path, question: Question, engine: Engine, as_json: bool) -> Result {
    let unreadable = |error| {
        let cause = input_file::cause(file, &error);
        Failure::bad_input(format_args!("{}: {cause}", file.display()))
    };
    let input = input_file::open(file).map_err(unreadable)?;
    let engine = Arc::new(engine);
    let batch = Batch::new(Arc::clone(&engine), question.game, BatchMemory::Flat);
    let tasks = start_workers(batch, question).map_err(Failure::trouble)?;
    let (pending, answers) = mpsc::sync_channel(READ_AHEAD);
    // It is not waited for if the output closes, since it may be waiting for input.
    let reader = thread::Builder::new().spawn(move || read(input, &tasks, &pending));
    let reader = reader.map_err(Failure::trouble)?;
    let (progress, mut tally) = (Progress::spinner("Solving"), Tally::default());
    for (number, answer) in answers {
        let answer = answer.recv().map_err(Failure::trouble)?;
        progress.above(|| print(number, &answer, as_json))?;
        tally.add(number, answer);
        progress.set_detail(format!("line {number}"));
    }
    drop(progress);
    thinking::print_warnings(&engine);
    (reader.join().expect("reading does not panic")).map_err(unreadable)?;
    tally.outcome()
}

fn start_workers(batch: Batch, question: Question) -> io::Result<mpsc::Sender<Task>> {
    let (tasks, queue) = mpsc::channel::<Task>();
    let shared = Arc::new((batch, Mutex::new(queue)));
    for _ in 0..shared.0.workers() {
        let shared = Arc::clone(&shared);
        thread::Builder::new().spawn(move || {
            let (batch, queue) = &*shared;
            let next = || queue.lock().ok()?.recv().ok();
            while let Some((text, reply)) = next() {
                let answer = question.answer(batch, &text);
                // Nobody waits for it once the output has closed.
                let _ = reply.send(answer.map_err(|cause| cause.to_string()));
            }
        })?;
    }
    Ok(tasks)
}

fn read(
    input: impl Read,
    tasks: &mpsc::Sender<Task>,
    pending: &SyncSender<Pending>,
) -> io::Result<()> {
    let mut input = BufReader::new(DecodeReaderBytes::new(input));
    for number in 1.. {
        let mut bytes = Vec::new();
        let length = (&mut input)
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut bytes)?;
        if length == 0 {
            break;
        }
        let text = String::from_utf8_lossy(&bytes);
        // A spreadsheet quotes a cell that has commas.
        let text = text.trim().trim_matches('"');
        let (reply, answer) = mpsc::sync_channel(1);
        if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            let _ = reply.send(Err(
                "the line is far too long; give one position on each".into()
            ));
        } else if text.is_empty() {
            continue;
        } else {
            tasks.send((text.into(), reply)).map_err(io::Error::other)?;
        }
        if pending.send((number, answer)).is_err() {
            break;
        }
    }
    Ok(())
}

fn print(number: u64, answer: &Answer, as_json: bool) -> Result {
    match (answer, as_json) {
        (Ok(report), true) => output::json(&report.json()),
        (Ok(report), false) => output::line(report.summary()),
        (Err(cause), true) => output::json(&json!({ "number": number, "error": cause })),
        (Err(cause), false) => output::line(format_args!("line {number}: {cause}")),
    }
}

#[derive(Default)]
struct Tally {
    bad_lines: u64,
    first_cause: Option<String>,
    unsolved: u64,
}

impl Tally {
    fn add(&mut self, number: u64, answer: Answer) {
        match answer {
            Ok(report) => self.unsolved += u64::from(!report.is_answered()),
            Err(cause) => {
                self.bad_lines += 1;
                self.first_cause
                    .get_or_insert(format!("line {number}: {cause}"));
            }
        }
    }

    fn outcome(self) -> Result {
        match (self.first_cause, self.bad_lines, self.unsolved) {
            (Some(cause), 1, _) => Err(Failure::BadInput(cause)),
            (Some(cause), count, _) => Err(Failure::BadInput(format!(
                "{cause} (and {} more)",
                count - 1
            ))),
            (None, _, 0) => Ok(()),
            (None, _, count) => Err(Failure::Trouble(format!(
                "{count} of the positions could not be solved; allow more --time"
            ))),
        }
    }
}
