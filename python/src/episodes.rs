//! The games behind an environment, stepped together.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fastrand::Rng;
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use zerna_engine::{Engine, Level};
use zerna_rules::Player;
use zerna_solver::{Rules, Variant};

use crate::actions::Actions;
use crate::board::PyBoard;
use crate::episode::{Context, Episode, Opponent, Saved, Setup, Stage};
use crate::errors::{bad_value, illegal};
use crate::rows::{LIFTED, Rows};
use crate::work::{self, Control};
use crate::{arguments, engine};

/// The games that a thread takes at once: enough to repay starting it.
const RANDOM_SHARE: usize = 1024;
const LEVEL_SHARE: usize = 16;

enum Request {
    Reset(u64),
    /// An action for each game, and whether one that is not allowed is an error.
    Step(Vec<i64>, bool),
}

/// A row, a mask, a reward and a stage for each game.
struct Results {
    rows: Vec<i16>,
    masks: Vec<i8>,
    rewards: Vec<f32>,
    stages: Vec<u8>,
}

type Observed<'py> = (Bound<'py, PyArray1<i16>>, Bound<'py, PyArray1<i8>>);
type Stepped<'py> = (
    Bound<'py, PyArray2<i16>>,
    Bound<'py, PyArray2<i8>>,
    Bound<'py, PyArray1<f32>>,
    Bound<'py, PyArray1<u8>>,
);

struct Games {
    setup: Setup,
    count: usize,
    /// Empty before the first reset, and after a step that was interrupted.
    episodes: Mutex<Vec<Episode>>,
}

fn not_reset() -> PyErr {
    PyRuntimeError::new_err("no game is in progress; call reset() first")
}

impl Games {
    fn episodes(&self) -> MutexGuard<'_, Vec<Episode>> {
        self.episodes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn check(&self, episodes: &[Episode], actions: &[i64]) -> PyResult<()> {
        let mut pairs = episodes.iter().zip(actions).enumerate();
        let refused =
            pairs.find(|(_, (it, action))| it.stage == Stage::Playing && !it.allows(**action));
        let Some((index, (episode, action))) = refused else {
            return Ok(());
        };
        let allowed =
            Vec::from_iter((0..self.setup.actions.count() as i64).filter(|it| episode.allows(*it)));
        let place = if self.count > 1 {
            format!(" on board {index}")
        } else {
            String::new()
        };
        Err(illegal(format_args!(
            "action {action} is not allowed{place}; actions count from 0, and the action mask allows {allowed:?}"
        )))
    }

    fn serve(
        &self,
        request: &Request,
        (engine, threads): (Arc<Engine>, usize),
        control: &Control,
    ) -> PyResult<Results> {
        let (setup, count, mut episodes) = (&self.setup, self.count, self.episodes());
        let actions = match request {
            Request::Reset(seed) => {
                let mut random = Rng::with_seed(*seed);
                *episodes = (0..count)
                    .map(|_| Episode::new(setup, random.u64(..)))
                    .collect();
                &[][..]
            }
            Request::Step(..) if episodes.is_empty() => return Err(not_reset()),
            Request::Step(actions, is_strict) => {
                if *is_strict {
                    self.check(&episodes, actions)?;
                }
                actions
            }
        };
        let (width, action_count) = (setup.rows.width(), setup.actions.count());
        let mut results = Results {
            rows: vec![0; count * width],
            masks: vec![0; count * action_count],
            rewards: vec![0.0; count],
            stages: vec![0; count],
        };
        let size = if matches!(setup.opponent, Opponent::Level(_)) {
            LEVEL_SHARE
        } else {
            RANDOM_SHARE
        };
        let views = (results.rows.chunks_mut(size * width))
            .zip(results.masks.chunks_mut(size * action_count));
        let outcomes = (results.rewards.chunks_mut(size)).zip(results.stages.chunks_mut(size));
        let shares = episodes
            .chunks_mut(size)
            .zip(views)
            .zip(outcomes)
            .enumerate();
        let played = work::share(
            threads,
            shares,
            |(share, ((episodes, (rows, masks)), (rewards, stages)))| {
                let (engine, legal) = (&engine, Vec::new());
                let mut context = Context {
                    setup,
                    engine,
                    control,
                    legal,
                };
                for (index, episode) in episodes.iter_mut().enumerate() {
                    match episode.stage {
                        Stage::Playing => {
                            rewards[index] =
                                episode.step(actions[share * size + index], &mut context)?
                        }
                        _ => episode.restart(&mut context)?,
                    }
                    let (row, mask) = (
                        &mut rows[index * width..][..width],
                        &mut masks[index * action_count..][..action_count],
                    );
                    episode.observe(setup.rows, episode.agent, row, mask);
                    stages[index] = episode.stage as u8;
                }
                Ok(())
            },
        );
        played.map(|()| results).inspect_err(|_| episodes.clear())
    }
}

/// A step restarts each game that had ended, and ignores its action.
#[pyclass(module = "zerna._zerna", frozen)]
pub struct Episodes(Arc<Games>);

impl Episodes {
    fn serve<'py>(&self, py: Python<'py>, request: Request) -> PyResult<Stepped<'py>> {
        let (games, engine) = (Arc::clone(&self.0), engine::current()?);
        let count = games.count;
        // Starting a thread would take longer than such a step, which Ctrl-C can wait for.
        let is_quick = match games.setup.opponent {
            Opponent::Level(level) => count == 1 && Some(level) < Level::new(8),
            _ => true,
        };
        let work = move |control: &Control| games.serve(&request, engine, control);
        let results = match is_quick {
            true => py.detach(|| work(&Control::default())),
            false => work::run(py, false, work),
        }?;
        Ok((
            PyArray1::from_vec(py, results.rows).reshape([count, self.width()])?,
            PyArray1::from_vec(py, results.masks).reshape([count, self.0.setup.actions.count()])?,
            PyArray1::from_vec(py, results.rewards),
            PyArray1::from_vec(py, results.stages),
        ))
    }

    fn first<T>(&self, read: impl FnOnce(&Episode) -> T) -> PyResult<T> {
        self.0.episodes().first().map(read).ok_or_else(not_reset)
    }
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(
        game: &Bound<'_, PyAny>,
        count: usize,
        opponent: Option<&Bound<'_, PyAny>>,
        side: Option<usize>,
    ) -> PyResult<Self> {
        let (py, game) = (game.py(), arguments::game(game)?);
        if game.players().len() == 1 {
            return Err(bad_value(
                "this game is a solitaire; an environment is for a game of two",
            ));
        }
        let opponent = match opponent {
            None => Opponent::Nobody,
            Some(word) if word.eq("random")? => Opponent::Random,
            Some(level) => Opponent::Level(arguments::level(level)?),
        };
        if opponent == Opponent::Level(Level::PERFECT) {
            engine::prepare(py, game)?;
        }
        let (variant, total) = (Variant::of(game), game.start().total_seeds());
        let most_in_store = if game == game.without_majority() {
            total
        } else {
            total / 2
        };
        let setup = Setup {
            start: game.start(),
            rows: Rows::of(game),
            actions: Actions::of(game),
            opponent,
            side: side.and_then(|side| Player::BOTH.get(side).copied()),
            // A single game keeps its moves, for `board`.
            packing: variant
                .filter(|_| count > 1)
                .map(|it| (Arc::new(Rules::new(it)), most_in_store)),
        };
        let episodes = Mutex::default();
        Ok(Self(Arc::new(Games {
            setup,
            count,
            episodes,
        })))
    }

    #[getter]
    fn width(&self) -> usize {
        self.0.setup.rows.width()
    }

    /// No number in a row is greater.
    #[getter]
    fn highest(&self) -> u16 {
        self.0.setup.start.total_seeds().max(LIFTED as u16)
    }

    fn reset<'py>(&self, py: Python<'py>, seed: u64) -> PyResult<Stepped<'py>> {
        self.serve(py, Request::Reset(seed))
    }

    fn step<'py>(
        &self,
        actions: PyReadonlyArray1<'py, i64>,
        is_strict: bool,
    ) -> PyResult<Stepped<'py>> {
        let (py, actions, count) = (actions.py(), actions.as_array().to_vec(), self.0.count);
        if actions.len() != count {
            return Err(bad_value(format_args!(
                "there are {} actions for {count} boards",
                actions.len()
            )));
        }
        self.serve(py, Request::Step(actions, is_strict))
    }

    /// Who acts next in the first game.
    fn agent(&self) -> PyResult<usize> {
        self.first(|episode| episode.agent.index())
    }

    /// The row and the mask of the first game, for North or for South.
    fn observe<'py>(&self, py: Python<'py>, is_north: bool) -> PyResult<Observed<'py>> {
        let setup = &self.0.setup;
        let (mut row, mut mask) = (vec![0; self.width()], vec![0; setup.actions.count()]);
        let viewer = Player::BOTH[usize::from(is_north)];
        self.first(|episode| episode.observe(setup.rows, viewer, &mut row, &mut mask))?;
        Ok((PyArray1::from_vec(py, row), PyArray1::from_vec(py, mask)))
    }

    /// The game so far, where there is only one.
    fn board(&self) -> PyResult<PyBoard> {
        self.first(|episode| PyBoard(episode.history(&self.0.setup).into_owned()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Games { setup, count, .. } = &*self.0;
        let opponent = match setup.opponent {
            Opponent::Nobody => None,
            Opponent::Random => Some("random".into()),
            Opponent::Level(level) => Some(level.to_string()),
        };
        let arguments = (
            setup.start.game().to_string(),
            count,
            opponent,
            setup.side.map(Player::index),
        );
        let state = Vec::from_iter(self.0.episodes().iter().map(|it| it.save(setup)));
        (py.get_type::<Self>(), arguments, state).into_pyobject(py)
    }

    fn __setstate__(&self, state: Vec<Saved>) -> PyResult<()> {
        let episodes = state
            .into_iter()
            .map(|saved| Episode::restore(&self.0.setup, saved));
        let episodes = episodes
            .collect::<Option<Vec<_>>>()
            .filter(|it| [0, self.0.count].contains(&it.len()));
        *self.0.episodes() =
            episodes.ok_or_else(|| bad_value("the pickled environment is damaged"))?;
        Ok(())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self(Arc::new(Games {
            setup: self.0.setup.clone(),
            count: self.0.count,
            episodes: Mutex::new(self.0.episodes().clone()),
        }))
    }
}
