//! The process's engine, and the questions about one position or game.

use std::process;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;
use zerna_engine::coach::{Loss, ReviewedMove, Value};
use zerna_engine::{Engine, Job, Level};
use zerna_rules::{Game, Move};
use zerna_solver::Resources;

use crate::arguments;
use crate::board::PyBoard;
use crate::errors::{bad_value, unsolved};
use crate::work::{self, Control};

struct Shared {
    threads: Option<usize>,
    memory: Option<usize>,
    /// With the process that made it, and the threads that it may use.
    engine: Option<(u32, Arc<Engine>, usize)>,
}

fn shared() -> MutexGuard<'static, Shared> {
    static SHARED: Mutex<Shared> = Mutex::new(Shared {
        threads: None,
        memory: None,
        engine: None,
    });
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The engine, and the threads that it may use. A forked process makes its own, since threads
/// that the fork left behind may have held the locks of its parent's.
pub fn current() -> PyResult<(Arc<Engine>, usize)> {
    let mut shared = shared();
    if let Some((owner, engine, threads)) = &shared.engine
        && *owner == process::id()
    {
        return Ok((Arc::clone(engine), *threads));
    }
    zerna_home::table_cap().map_err(bad_value)?;
    let mut settings = zerna_home::engine_settings();
    (settings.threads, settings.memory) = (shared.threads, shared.memory);
    let threads = Resources::from(&settings).threads;
    let engine = Arc::new(Engine::new(settings));
    shared.engine = Some((process::id(), Arc::clone(&engine), threads));
    Ok((engine, threads))
}

/// [`work::run`] with the engine, whose troubles then become warnings.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    shows_progress: bool,
    work: impl FnOnce(Arc<Engine>, &Control) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (engine, _) = current()?;
    let lent = Arc::clone(&engine);
    let result = work::run(py, shows_progress, move |control| work(lent, control))?;
    for warning in engine.warnings() {
        let arguments = (warning.to_string(), py.get_type::<PyRuntimeWarning>());
        py.import("warnings")?.call_method1("warn", arguments)?;
    }
    Ok(result)
}

pub fn timed<T>(job: Job<T>, time: Option<Duration>) -> Job<T> {
    match time {
        Some(time) => job.with_time(time),
        None => job,
    }
}

fn make_ready(engine: &Engine, game: Game, control: &Control) -> PyResult<()> {
    let status = |so_far: zerna_engine::Preparation| {
        format!("Preparing perfect play: {:.0}%", 100.0 * so_far.progress)
    };
    control.follow(engine.prepare(game), status).map(drop)
}

#[pyfunction]
pub fn configure(threads: Option<usize>, memory: Option<usize>) {
    *shared() = Shared {
        threads,
        memory,
        engine: None,
    };
}

pub fn prepare(py: Python<'_>, game: Game) -> PyResult<()> {
    run(py, false, move |engine, control| {
        make_ready(&engine, game, control)
    })
}

/// The value, the line, and each move's value.
type Solved = (i32, Vec<String>, Vec<(String, i32)>);

#[pyfunction]
pub fn solve(
    game: &Bound<'_, PyAny>,
    position: Option<&Bound<'_, PyAny>>,
    all_moves: bool,
    time: Option<f64>,
    progress: bool,
) -> PyResult<Solved> {
    let (history, time) = (arguments::history(game, position)?, arguments::time(time)?);
    run(game.py(), progress, move |engine, control| {
        let job = engine.solve(&history, all_moves).map_err(bad_value)?;
        let analysis = control.follow(timed(job, time), |so_far| {
            let (low, high, nodes) = (so_far.bounds.low, so_far.bounds.high, so_far.nodes);
            format!("Solving: the value is from {low} to {high}; {nodes} nodes")
        })?;
        let found = analysis
            .solution
            .ok_or_else(|| unsolved("the position", analysis.bounds))?;
        let moves = found
            .moves
            .iter()
            .map(|(mv, value)| (mv.to_string(), *value));
        Ok((
            found.value,
            found.line.iter().map(Move::to_string).collect(),
            moves.collect(),
        ))
    })
}

#[pyfunction]
pub fn best_move(
    position: &Bound<'_, PyAny>,
    level: &Bound<'_, PyAny>,
    seed: u64,
    time: Option<f64>,
    progress: bool,
) -> PyResult<(String, bool)> {
    let (history, level) = (
        arguments::history(position, None)?,
        arguments::level(level)?,
    );
    let time = arguments::time(time)?;
    run(position.py(), progress, move |engine, control| {
        if level == Level::PERFECT && !history.position().is_over() {
            make_ready(&engine, history.game(), control)?;
        }
        let job = engine.choose(&history, level, seed).map_err(bad_value)?;
        let choice = control.follow(timed(job, time), |so_far| {
            format!("Thinking: {} so far", so_far.mv)
        })?;
        Ok((choice.mv.to_string(), choice.exact))
    })
}

/// An amount, its unit, and whether it is proved.
type Figure = (i32, &'static str, bool);
/// The move, its player, the best move, the values before and after, the loss and the judgement.
type Judged = (String, usize, String, [Figure; 3], &'static str);

fn judged(each: &ReviewedMove) -> Judged {
    let figure = |value| match value {
        Value::Margin(seeds) => (seeds, "seeds", true),
        Value::Verdict(result) => (result, "result", true),
        Value::Estimate(seeds) => (seeds, "seeds", false),
    };
    let loss = match each.loss {
        Loss::Seeds(seeds) => (seeds as i32, "seeds", each.is_exact()),
        Loss::Result(steps) => (steps as i32, "result", each.is_exact()),
    };
    let figures = [figure(each.before), figure(each.after), loss];
    (
        each.mv.to_string(),
        each.by.index(),
        each.best.to_string(),
        figures,
        each.judgement.name(),
    )
}

#[pyfunction]
pub fn review(board: &Bound<'_, PyBoard>, progress: bool) -> PyResult<Vec<Judged>> {
    let game = board.try_borrow()?.0.clone();
    run(board.py(), progress, move |engine, control| {
        make_ready(&engine, game.game(), control)?;
        let moves = game.moves().len();
        let review = control.follow(engine.review(&game, moves), |so_far| {
            format!("Reviewing: {} of {moves} moves", so_far.judged.len())
        })?;
        Ok(review.judged.iter().rev().map(judged).collect())
    })
}
