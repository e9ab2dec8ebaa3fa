//! One variant's solver, held open for many positions that threads solve side by side.

use std::sync::Arc;

use zerna_rules::{Move, Position};
use zerna_solver::{Board, Prover, Solver, lead};

use super::proving::{Proving, pit_move};
use super::resources::modest_size;
use crate::{Analysis, BatchMemory, Job, backend::Question};

/// With flat memory, the table and the cache suit this many positions like the one in hand.
const POSITIONS_SERVED: u64 = 32;
/// That table holds no more than this: 23 seeds with six pits, which is about 1 GB with the cache.
const MOST_BOARDS: u64 = 900_000_000;
/// An easy question about a large board must not build the table that a hard one would.
const MOST_NODES_AHEAD: u64 = 1_000_000;
/// What setting up a proof costs. Counting it lets many easy positions earn a table that holds them.
const SETUP_NODES: u64 = 50;

pub(crate) struct BatchSolver {
    pub(super) solver: Arc<Solver>,
    pub(super) memory: BatchMemory,
}

impl BatchSolver {
    pub fn prove(&self, position: &Position, question: Question) -> Option<Job<Analysis>> {
        let (solver, board) = (Arc::clone(&self.solver), Board::of(position)?);
        let prover = match self.memory {
            BatchMemory::Growing => {
                solver.count_work(SETUP_NODES);
                Prover::new(solver)
            }
            BatchMemory::Flat => {
                // Counting the work beforehand brings the size to its limit within the first lines.
                let nodes = solver.expected_nodes(board.seeds());
                solver.count_work(nodes.min(MOST_NODES_AHEAD));
                let shared = modest_size(&solver, board.seeds(), POSITIONS_SERVED, MOST_BOARDS);
                let mut limit = solver.size_for(nodes);
                limit.table_seeds = limit.table_seeds.max(shared.table_seeds);
                limit.cache_bytes = limit.cache_bytes.max(shared.cache_bytes);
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
