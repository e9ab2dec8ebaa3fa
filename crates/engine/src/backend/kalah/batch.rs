//! One variant's solver, held open for many positions that threads solve side by side.

use std::sync::Arc;

use zerna_rules::{Move, Position};
use zerna_solver::{Board, Prover, Solver};

use super::proving::{Proving, lead, pit_move};
use crate::{Analysis, BatchMemory, Job, backend::Question};

/// With flat memory, the table and the cache suit this many positions like the one in hand.
const POSITIONS_SERVED: u64 = 32;
/// What setting up a proof costs. Counting it lets many easy positions earn a table that holds them.
const SETUP_NODES: u64 = 50;

pub(crate) struct BatchSolver {
    pub(super) solver: Arc<Solver>,
    pub(super) memory: BatchMemory,
}

impl BatchSolver {
    pub fn prove(&self, position: &Position, question: Question) -> Option<Job<Analysis>> {
        let (solver, board) = (Arc::clone(&self.solver), Board::of(position)?);
        solver.count_work(SETUP_NODES);
        let prover = match self.memory {
            BatchMemory::Growing => Prover::new(solver),
            BatchMemory::Flat => {
                let nodes = solver.expected_nodes(board.seeds());
                let limit = solver.size_for(nodes.saturating_mul(POSITIONS_SERVED));
                Prover::within(solver, limit)
            }
        };
        let task = Proving::new(prover.on_one_thread(), board, *position, question);
        Some(Job::new(task, None))
    }

    pub fn look_up(&self, position: &Position) -> Option<i32> {
        Some(self.solver.look_up(Board::of(position)?)? + lead(position))
    }

    pub fn look_up_moves(
        &self,
        position: &Position,
        mut found: impl FnMut(Move, i32),
    ) -> Option<()> {
        let (board, lead) = (Board::of(position)?, lead(position));
        for (pit, played) in self.solver.rules().moves(board) {
            found(
                pit_move(pit),
                lead + played.value(self.solver.look_up(played.board)?),
            );
        }
        Some(())
    }
}
