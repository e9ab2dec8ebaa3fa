//! The fast path, for the games that the packed solver takes. Where it answers `None`, the
//! general search serves.

mod book;
mod perfect;
mod proving;
mod resources;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use zerna_rules::{Game, History, Move, Position};
use zerna_solver::{Board, Grown, Prover, Resources, Size, Solver, Variant};

pub(crate) use self::proving::Question;
use self::{perfect::Perfect, proving::Proving};
use crate::{
    Analysis, Choice, Job, Preparation, Settings, Warning,
    job::{Known, Task},
};

/// Up to Kalah's four seeds a pit a proof takes seconds at most, so play and coaching wait for it.
const ALWAYS_PROVED: usize = 48;

/// Whether the proof of `board` is worth waiting for.
fn is_soon_proved(solver: &Solver, board: Board) -> bool {
    // A table that was cut short still serves boards of about twice its seeds.
    let reach = 2 * solver.levels() + 8;
    board.seeds() <= ALWAYS_PROVED && (!solver.is_starved() || board.seeds() <= reach)
}

/// What the engine keeps between jobs.
pub(crate) struct Exact {
    settings: Settings,
    /// The solvers of the latest variants, the very latest last.
    solvers: Mutex<Vec<Arc<Solver>>>,
}

impl Exact {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            solvers: Mutex::default(),
        }
    }

    fn solvers(&self) -> MutexGuard<'_, Vec<Arc<Solver>>> {
        self.solvers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The solver for `position`, and the position's board.
    pub fn open(&self, position: &Position) -> Option<(Arc<Solver>, Board)> {
        let (variant, board) = (Variant::of(position.game())?, Board::of(position)?);
        let mut solvers = self.solvers();
        let solver = match solvers
            .iter()
            .position(|solver| solver.variant() == variant)
        {
            Some(index) => solvers.remove(index),
            None => Arc::new(Solver::new(variant, &Resources::from(&self.settings))),
        };
        // Under a limit that the caller set, no idle solver keeps its memory.
        let others = if self.settings.memory.is_some() { 0 } else { 2 };
        let surplus = solvers.len().saturating_sub(others);
        solvers.drain(..surplus);
        solvers.push(Arc::clone(&solver));
        Some((solver, board))
    }

    /// Perfect's move in a live game.
    pub fn choose(&self, history: &History) -> Option<Job<Choice>> {
        if let Some(mv) = book::pit(history.position()).map(pit_move) {
            return Some(Job::new(Known(Choice { mv, exact: true }), None));
        }
        let (solver, board) = self.open(history.position())?;
        let size = playing_size(&solver, history.game());
        let task = Perfect::new(solver, board, size);
        let time = task.time();
        Some(Job::new(task, Some(time)))
    }

    /// The answer to a question about a live game, with as large a table as that calls for.
    pub fn prove(&self, history: &History, question: Question) -> Option<Job<Analysis>> {
        self.prove_with(history, question, Prover::new)
    }

    /// Like [`prove`](Self::prove), but within the memory that play takes, and only if the proof
    /// is worth waiting for.
    pub fn ask(&self, history: &History, question: Question) -> Option<Job<Analysis>> {
        let (solver, board) = self.open(history.position())?;
        if !is_soon_proved(&solver, board) {
            return None;
        }
        self.prove_with(history, question, |solver| {
            let size = playing_size(&solver, history.game());
            Prover::within(solver, size)
        })
    }

    fn prove_with(
        &self,
        history: &History,
        question: Question,
        prover: impl FnOnce(Arc<Solver>) -> Prover,
    ) -> Option<Job<Analysis>> {
        let (solver, board) = self.open(history.position())?;
        let task = Proving::new(prover(solver), board, *history.position(), question);
        Some(Job::new(task, None))
    }

    pub fn prepare(&self, game: Game) -> Job<Preparation> {
        match self.open(&game.start()) {
            Some((solver, _)) => {
                let size = playing_size(&solver, game);
                Job::new(
                    Preparing {
                        solver,
                        size,
                        ready: false,
                    },
                    None,
                )
            }
            None => Job::new(
                Known(Preparation {
                    ready: true,
                    progress: 1.0,
                }),
                None,
            ),
        }
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let solvers = self.solvers();
        let is_starved = solvers.iter().any(|solver| solver.is_starved());
        let warnings = is_starved.then_some(Warning::ShortOfMemory).into_iter();
        #[cfg(feature = "native")]
        let warnings = warnings.chain(solvers.iter().filter_map(|solver| solver.trouble()).map(
            |zerna_solver::CannotSave { folder, cause }| Warning::CannotSave { folder, cause },
        ));
        warnings.collect()
    }
}

/// The table and cache for play and coaching: what the game's start calls for, up to a size that
/// a family's computer can spare.
fn playing_size(solver: &Solver, game: Game) -> Size {
    const MOST_BOARDS: u64 = 600_000_000;
    const MOST_CACHE: u64 = 128 << 20;
    let seeds = usize::from(game.start().total_seeds()).min(zerna_solver::MAX_SEEDS);
    // A game asks many questions, so it repays more than one solve would.
    let size = solver.size_for(solver.expected_nodes(seeds).saturating_mul(2));
    let fits = |seeds: &usize| solver.variant().boards_up_to(*seeds) <= MOST_BOARDS;
    let table_seeds = (0..=size.table_seeds.min(seeds)).rfind(fits).unwrap_or(0);
    Size {
        table_seeds,
        saved_seeds: table_seeds,
        cache_bytes: size.cache_bytes.min(MOST_CACHE),
    }
}

/// The move that sows a pit counted from 0.
fn pit_move(pit: usize) -> Move {
    Move::new(pit as u8 + 1)
}

struct Preparing {
    solver: Arc<Solver>,
    size: Size,
    ready: bool,
}

impl Task for Preparing {
    type Report = Preparation;

    fn work(&mut self, _: u64) -> bool {
        let grown = self.solver.grow(self.size);
        #[cfg(feature = "native")]
        if grown == Grown::Busy {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        self.ready = grown == Grown::Enough;
        self.ready
    }

    fn report(&self) -> Preparation {
        let boards = |seeds| self.solver.variant().boards_up_to(seeds) as f64;
        let wanted = self.solver.most_levels().min(self.size.table_seeds + 1);
        let [done, wanted] = [self.solver.levels(), wanted].map(|levels| levels.saturating_sub(1));
        let share = boards(done) / boards(wanted);
        Preparation {
            ready: self.ready,
            progress: if self.ready { 1.0 } else { share.min(0.99) },
        }
    }
}
