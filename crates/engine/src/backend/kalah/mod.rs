//! The back end for Kalah and Classic: `zerna-solver`, with its own table and network, and a book.

#[cfg(feature = "native")]
pub(super) mod batch;
mod book;
mod certified;
pub(super) mod data;
mod perfect;
mod preparing;
mod proving;
mod resources;
mod solvers;

use std::sync::Arc;

use zerna_rules::{Game, History, Position};
use zerna_solver::{Board, Lookahead, Prover, SEED, Solver, Variant, lead};

use self::{
    perfect::Perfect,
    preparing::Preparing,
    proving::{Proving, pit_move},
    resources::{is_soon_proved, playing_size},
    solvers::Solvers,
};
use super::{ExactSolver, Question};
use crate::{
    Analysis, Choice, Job, Preparation, Settings, Warning,
    coroutine::{SLICE, coroutine, pause},
};

/// What is kept between jobs.
pub(super) struct Kalah {
    solvers: Arc<Solvers>,
}

impl Kalah {
    pub fn new(settings: Settings) -> Self {
        let solvers = Arc::new(Solvers::new(settings));
        Self { solvers }
    }

    pub fn takes(game: Game) -> bool {
        Variant::of(game).is_some()
    }

    /// The solver for `position`, and the position's board.
    fn open(&self, position: &Position) -> Option<(Arc<Solver>, Board)> {
        let (variant, board) = (Variant::of(position.game())?, Board::of(position)?);
        Some((self.solvers.open(variant), board))
    }

    pub fn prepare(&self, game: Game) -> Option<Job<Preparation>> {
        let (solver, _) = self.open(&game.start())?;
        let (size, ready) = (playing_size(&solver, game), false);
        Some(Job::new(
            Preparing {
                solvers: Arc::clone(&self.solvers),
                solver,
                size,
                ready,
            },
            None,
        ))
    }

    #[cfg(feature = "native")]
    pub fn batch_solver(
        &self,
        game: Game,
        memory: crate::BatchMemory,
    ) -> Option<batch::BatchSolver> {
        let solver = self.solvers.open(Variant::of(game)?);
        Some(batch::BatchSolver { solver, memory })
    }

    #[cfg(feature = "native")]
    pub fn checkpoint(&self, position: &Position) -> Option<zerna_solver::Checkpoint> {
        let (solver, board) = self.open(position)?;
        let home = self.solvers.settings.home.as_ref()?;
        Some(zerna_solver::Checkpoint::new(home, solver, board))
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let solvers = self.solvers.all();
        let is_short = solvers.iter().any(|solver| solver.is_short_of_memory());
        let warnings = is_short.then_some(Warning::ShortOfMemory).into_iter();
        #[cfg(feature = "native")]
        let warnings = warnings.chain(
            (solvers.iter().filter_map(|solver| solver.save_error()))
                .map(crate::error::cannot_save),
        );
        warnings.collect()
    }
}

impl ExactSolver for Kalah {
    fn choose(&self, history: &History) -> Option<Job<Choice>> {
        if let Some(mv) = book::pit(history.position()).map(pit_move) {
            return Some(Job::known(Choice { mv, exact: true }));
        }
        let (solver, board) = self.open(history.position())?;
        let size = playing_size(&solver, history.game());
        Some(Perfect::job(solver, history, board, size))
    }

    fn prove(&self, history: &History, question: Question) -> Option<Job<Analysis>> {
        let (solver, board) = self.open(history.position())?;
        let task = Proving::new(Prover::new(solver), board, *history.position(), question);
        Some(Job::new(task, None))
    }

    fn prove_soon(&self, history: &History, question: Question) -> Option<Job<Analysis>> {
        let (solver, board) = self.open(history.position())?;
        is_soon_proved(&solver, board).then(|| {
            let size = playing_size(&solver, history.game());
            let prover = Prover::within(solver, size);
            let task = Proving::new(prover, board, *history.position(), question);
            Job::new(task, None)
        })
    }

    fn estimate(&self, position: &Position, nodes: u64) -> Option<Job<f64>> {
        let (solver, board) = self.open(position)?;
        Some(coroutine(0.0, None, |report| async move {
            let mut lookahead = Lookahead::new(board, nodes);
            while lookahead.nodes() < nodes && !lookahead.is_finished() {
                lookahead.work(&solver, SLICE.min(nodes));
                pause().await;
            }
            report.set(f64::from(lookahead.value()) / f64::from(SEED));
        }))
    }

    fn nodes_for_draw(&self, position: &Position) -> Option<u64> {
        let (solver, board) = self.open(position)?;
        Some(solver.nodes_for_value(board, -lead(position)))
    }
}
