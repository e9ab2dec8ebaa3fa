//! Solving many positions of one game, each on a thread of the caller's.

use std::sync::Arc;

use zerna_rules::{Game, History, Move, Position};
use zerna_solver::Resources;

use crate::{
    Analysis, Engine, EngineError, Job,
    backend::{Question, registry::BatchSolver},
    engine::SOLVE_MEMORY,
};

/// How far tables and caches grow in a batch, within the engine's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatchMemory {
    /// As far as the largest position calls for, however many there are.
    Flat,
    /// As far as all the work so far repays.
    Growing,
}

/// Answers as its [`Engine`] does, but for the line, where several are perfect.
pub struct Batch {
    engine: Arc<Engine>,
    solver: Option<BatchSolver>,
    workers: usize,
}

impl Batch {
    /// For positions of `game`.
    pub fn new(engine: Arc<Engine>, game: Game, memory: BatchMemory) -> Self {
        let solver = engine.registry.batch_solver(game, memory);
        let resources = Resources::from(&engine.settings);
        // Without a shared solver, each search takes memory of its own.
        let affordable = match (&solver, engine.settings.memory) {
            (Some(_), _) => usize::MAX,
            (None, Some(_)) => 1,
            (None, None) => (resources.memory / SOLVE_MEMORY as u64) as usize,
        };
        let workers = affordable.clamp(1, resources.threads);
        Self {
            engine,
            solver,
            workers,
        }
    }

    /// How many threads should work on it.
    pub fn workers(&self) -> usize {
        self.workers
    }

    /// As [`Engine::solve`].
    ///
    /// # Errors
    /// The same as there.
    pub fn solve(
        &self,
        position: &Position,
        all_moves: bool,
    ) -> Result<Job<Analysis>, EngineError> {
        self.prove(position, Question::Solve { all_moves })
    }

    /// As [`Engine::at_least`].
    ///
    /// # Errors
    /// The same as there.
    pub fn at_least(&self, position: &Position, value: i32) -> Result<Job<Analysis>, EngineError> {
        self.prove(position, Question::AtLeast(value))
    }

    /// Proves only the value: the report's bounds then meet.
    ///
    /// # Errors
    /// Those of [`Engine::solve`].
    pub fn value(&self, position: &Position) -> Result<Job<Analysis>, EngineError> {
        self.prove(position, Question::Value)
    }

    fn prove(&self, position: &Position, question: Question) -> Result<Job<Analysis>, EngineError> {
        let shared = self
            .solver
            .as_ref()
            .and_then(|it| it.prove(position, question));
        shared.map_or_else(|| self.engine.prove(&History::new(*position), question), Ok)
    }

    /// The value of a live position, if a table in memory holds it.
    pub fn look_up(&self, position: &Position) -> Option<i32> {
        self.solver.as_ref()?.look_up(position)
    }

    /// Tells `found` each move's value. `None` if the table lacked one, and so it stopped.
    pub fn look_up_moves(&self, position: &Position, found: impl FnMut(Move, i32)) -> Option<()> {
        self.solver.as_ref()?.look_up_moves(position, found)
    }
}
