//! The interfaces through which the search and the coach ask a back end.

use std::sync::Arc;

use zerna_rules::{History, Move, Position};

use crate::{Analysis, Bounds, Choice, Job, choosing::Choosing, search::Estimate};

/// What is to be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Only whether the value reaches this; the bounds then tell.
    AtLeast(i32),
    /// Only the value; the bounds then meet.
    Value,
    /// A solution whose line may stop at the best move.
    Best,
    /// A whole solution.
    Solve { all_moves: bool },
}

/// A search of its own for one family of games. Every position that it is given is live. Where it
/// answers `None`, the general search serves.
pub(crate) trait ExactSolver: Send + Sync {
    /// Perfect's move.
    fn choose(&self, history: &History) -> Option<Job<Choice>>;

    /// Where it has no move of its own: `search`, or a job that tries for a proof beside it.
    fn assist(&self, _: &History, search: Job<Choice>) -> Job<Choice> {
        search
    }

    /// A proof, with as much time and memory as it calls for.
    fn prove(&self, history: &History, question: Question) -> Option<Job<Analysis>>;

    /// A proof within the memory that play takes, if it is worth a player's wait.
    fn prove_soon(&self, history: &History, question: Question) -> Option<Job<Analysis>>;

    /// A guess, from about `nodes` of search, at the seeds that the mover will gain from here.
    fn estimate(&self, position: &Position, nodes: u64) -> Option<Job<f64>>;

    /// A guess at the nodes that it takes to prove `position` drawn, if it is.
    fn nodes_for_draw(&self, _: &Position) -> Option<u64> {
        None
    }
}

/// A search of its own that judges better than the general one, but proves nothing. Every position
/// that it is given is live. Where it answers `None`, the general search serves.
pub(crate) trait Estimator: Send + Sync {
    /// Perfect's move. `prover` is the general search of the same position.
    fn choose(&self, history: &History, prover: Choosing) -> Option<Job<Choice>>;

    /// Every legal move, the best first, with the mover's expected lead after about `nodes`.
    fn estimate_moves(&self, history: &History, nodes: u64) -> Option<Job<Vec<(Move, Estimate)>>>;
}

/// Proved values that the general search looks up instead of searching on.
pub(crate) trait EndgameTable: Send + Sync {
    /// Bounds on the mover's value in a live position: the final lead in a game that is a score
    /// race, and else 1, 0 or −1. It is asked only where no earlier position can recur.
    fn probe(&self, position: &Position) -> Option<Bounds>;
}

/// Replaces the rules' own evaluation in the general search. It cannot make a proof wrong.
pub(crate) trait Evaluator: Send + Sync {
    /// As [`Position::evaluate`]: how well the mover stands, in hundredths of a seed.
    fn evaluate(&self, position: &Position) -> i32;
}

/// What one game has. With none, the general search plays it from its rules alone.
#[derive(Clone, Default)]
pub(crate) struct Backends {
    pub solver: Option<Arc<dyn ExactSolver>>,
    pub estimator: Option<Arc<dyn Estimator>>,
    pub table: Option<Arc<dyn EndgameTable>>,
    pub evaluator: Option<Arc<dyn Evaluator>>,
}
