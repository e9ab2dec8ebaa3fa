//! The exact values of many positions, or of all their moves.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use zerna_engine::{Batch, BatchMemory};
use zerna_rules::{Game, Move, Player, Position, ValueKind};
use zerna_solver::Variant;

use crate::actions::Actions;
use crate::errors::{bad_value, unsolved};
use crate::rows::Rows;
use crate::work::{self, Control};
use crate::{arguments, engine};

/// In the column of an action that begins no legal move.
const NO_MOVE: i16 = i16::MIN;
/// In the first column of a position that no table held.
const TO_SOLVE: i16 = i16::MAX;
/// The most positions that a thread takes at once.
const LARGEST_SHARE: usize = 4096;

struct Labeller {
    batch: Batch,
    /// With them, each action gets a column.
    actions: Option<Actions>,
    time: Option<Duration>,
}

impl Labeller {
    /// An action that begins several moves has the best one's value.
    #[inline]
    fn note(actions: &Actions, mv: Move, value: i32, labels: &mut [i16]) {
        let label = &mut labels[actions.first(mv)];
        *label = (*label).max(value as i16);
    }

    /// `None` if a search is needed.
    #[inline]
    fn look_up(&self, position: &Position, labels: &mut [i16]) -> Option<()> {
        labels.fill(NO_MOVE);
        match (&self.actions, position.outcome()) {
            (Some(_), Some(_)) => {}
            (Some(actions), None) => self
                .batch
                .look_up_moves(position, |mv, value| Self::note(actions, mv, value, labels))?,
            (None, None) => labels[0] = self.batch.look_up(position)? as i16,
            (None, Some(outcome)) => {
                let [own, other] = Player::BOTH.map(|player| position.score(player) as i16);
                labels[0] = match position.game().value_kind() {
                    ValueKind::Margin => own - other,
                    ValueKind::Verdict => outcome.verdict.value_for(Player::South) as i16,
                };
            }
        }
        Some(())
    }

    fn solve(
        &self,
        index: usize,
        position: &Position,
        labels: &mut [i16],
        control: &Control,
    ) -> PyResult<()> {
        let job = match self.actions {
            Some(_) => self.batch.solve(position, true),
            None => self.batch.value(position),
        };
        let job = job.map_err(|cause| bad_position(index, cause))?;
        let analysis = control.finish(engine::timed(job, self.time))?;
        let failure = || unsolved(format_args!("positions[{index}]"), analysis.bounds);
        match &self.actions {
            None => labels[0] = analysis.bounds.exact().ok_or_else(failure)? as i16,
            Some(actions) => {
                let moves = &analysis.solution.as_ref().ok_or_else(failure)?.moves;
                moves
                    .iter()
                    .for_each(|(mv, value)| Self::note(actions, *mv, *value, labels));
            }
        }
        Ok(())
    }
}

fn bad_position(index: usize, cause: impl std::fmt::Display) -> PyErr {
    bad_value(format_args!("positions[{index}]: {cause}"))
}

/// `all_moves`, the time for each position, and whether to show progress.
type Options = (bool, Option<f64>, bool);

fn label<'py>(
    py: Python<'py>,
    game: Game,
    count: usize,
    position_at: impl Fn(usize) -> PyResult<Position> + Send + Sync + 'static,
    (all_moves, time, progress): Options,
) -> PyResult<Bound<'py, PyArray2<i16>>> {
    let (actions, time) = (all_moves.then(|| Actions::of(game)), arguments::time(time)?);
    let width = actions.as_ref().map_or(1, Actions::count);
    let mut labels = work::zeroed(count, width)?;
    let labels = engine::run(py, progress, move |engine, control| {
        let batch = Batch::new(engine, game, BatchMemory::Growing);
        let (threads, done) = (batch.workers(), AtomicUsize::new(0));
        let labeller = Labeller {
            batch,
            actions,
            time,
        };
        // Every position is checked before any is searched, so that a bad one is refused at once.
        let shares = labels
            .chunks_mut(LARGEST_SHARE * width)
            .zip((0..).step_by(LARGEST_SHARE));
        work::share(threads, shares, |(share, first)| {
            for (labels, index) in share.chunks_exact_mut(width).zip(first..) {
                if labeller.look_up(&position_at(index)?, labels).is_none() {
                    labels[0] = TO_SOLVE;
                }
            }
            control.check()
        })?;
        let size = (count / (256 * threads)).clamp(1, LARGEST_SHARE);
        let shares = labels.chunks_mut(size * width).zip((0..).step_by(size));
        work::share(threads, shares, |(share, first)| {
            let rows = share.chunks_exact_mut(width).zip(first..);
            for (labels, index) in rows.filter(|(labels, _)| labels[0] == TO_SOLVE) {
                let position = position_at(index)?;
                // The table grows as the work goes on.
                if labeller.look_up(&position, labels).is_none() {
                    labeller.solve(index, &position, labels, control)?;
                }
            }
            let done = (done.fetch_add(size, Relaxed) + size).min(count);
            control.set_status(format!("Solving: {done} of {count} positions"));
            control.check()
        })?;
        Ok(labels)
    })?;
    PyArray1::from_vec(py, labels).reshape([count, width])
}

#[pyfunction]
pub fn label_rows<'py>(
    game: &Bound<'py, PyAny>,
    array: PyReadonlyArray2<'py, i16>,
    options: Options,
) -> PyResult<Bound<'py, PyArray2<i16>>> {
    let (py, game) = (game.py(), arguments::game(game)?);
    // A majority stops play, but not the count of the seeds.
    let (rows, [count, width]) = (
        Rows::of(game.without_majority()),
        [0, 1].map(|axis| array.shape()[axis]),
    );
    rows.check_width(width).map_err(bad_value)?;
    // Other threads may change the array once the GIL is released.
    let numbers = array.to_vec()?;
    let position_at = move |index| {
        rows.read(&numbers[index * width..][..width])
            .map_err(|cause| bad_position(index, cause))
    };
    label(py, rows.game, count, position_at, options)
}

#[pyfunction]
pub fn label_positions<'py>(
    game: &Bound<'py, PyAny>,
    given: Vec<Bound<'py, PyAny>>,
    options: Options,
) -> PyResult<Bound<'py, PyArray2<i16>>> {
    let (py, game) = (game.py(), arguments::game(game)?);
    let mut positions = Vec::new();
    for (index, each) in given.iter().enumerate() {
        py.check_signals()?;
        let position = arguments::position_in(game, each).map_err(|error| {
            PyErr::from_type(
                error.get_type(py),
                format!("positions[{index}]: {}", error.value(py)),
            )
        })?;
        if position.is_over() {
            return Err(bad_position(
                index,
                "the game is over, so nobody is to move",
            ));
        }
        positions.push(position);
    }
    label(
        py,
        game,
        given.len(),
        move |index| Ok(positions[index]),
        options,
    )
}

/// Whether the Kalah solver takes the game.
#[pyfunction]
pub fn has_margin_solver(game: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(Variant::of(arguments::game(game)?).is_some())
}
