//! Perfect's move: proved if there is time, and else the look-ahead's best guess.

use std::{sync::Arc, time::Duration};

use zerna_solver::{Board, Lookahead, Prover, Size, Solver};

use super::{is_soon_proved, pit_move};
use crate::{Choice, job::Task};

/// Long enough for a proof that is always given, even on a slow machine.
const PATIENT: Duration = Duration::from_secs(30);
const BRISK: Duration = Duration::from_millis(1_800);
/// The proof starts once the look-ahead has done this fraction of what it is expected to take.
/// It is a long shot then, but its cost varies widely.
const LONG_SHOT: u64 = 50;
/// From then on, the proof's nodes for each of the look-ahead's.
const PROOF_SHARE: u64 = 12;
/// Far more than the look-ahead can use in the time for a move.
const LOOKAHEAD_NODES: u64 = 1 << 20;

pub(super) struct Perfect {
    board: Board,
    prover: Prover,
    lookahead: Lookahead,
    /// The look-ahead's nodes at which the proof starts.
    head_start: u64,
    proved: Option<usize>,
}

impl Perfect {
    pub fn new(solver: Arc<Solver>, board: Board, size: Size) -> Self {
        let expected = solver.expected_nodes(board.seeds());
        // Building a level takes too long for a move, so that is left to the preparation.
        let table_seeds = size
            .table_seeds
            .min(solver.levels().saturating_sub(1).max(14));
        let is_patient = is_soon_proved(&solver, board);
        let size = if is_patient {
            size
        } else {
            Size {
                table_seeds,
                ..size
            }
        };
        Self {
            board,
            prover: Prover::within(solver, size),
            lookahead: Lookahead::new(board, (expected / 16).min(LOOKAHEAD_NODES)),
            head_start: expected / LONG_SHOT,
            proved: None,
        }
    }

    pub fn time(&self) -> Duration {
        if is_soon_proved(self.prover.solver(), self.board) {
            PATIENT
        } else {
            BRISK
        }
    }
}

impl Task for Perfect {
    type Report = Choice;

    fn work(&mut self, nodes: u64) -> bool {
        let earned = self.lookahead.nodes().saturating_sub(self.head_start) * PROOF_SHARE;
        if self.prover.nodes() < earned || self.lookahead.is_finished() {
            self.prover.work(nodes);
        } else {
            self.lookahead.work(self.prover.solver(), nodes);
        }
        self.proved = match self.prover.moves(self.board)[..] {
            [(only, _)] => Some(only),
            _ => self.prover.lowest_best_move(self.board),
        };
        self.proved.is_some()
    }

    fn report(&self) -> Choice {
        let moves = self.prover.moves(self.board).into_iter();
        let moves: Vec<_> = moves
            .map(|(pit, played)| (pit, self.prover.move_bounds(played)))
            .collect();
        let (safest, assured) = moves
            .iter()
            .map(|(pit, bounds)| (*pit, bounds.low))
            .max_by_key(|(_, low)| *low)
            .expect("the game is not over");
        let rivals: Vec<_> = moves
            .iter()
            .filter(|(pit, bounds)| *pit != safest && bounds.high > assured)
            .collect();
        // The guess is played unless it is proved no better than the safest move.
        let guess = self
            .lookahead
            .pit()
            .filter(|guess| rivals.iter().any(|(pit, _)| pit == guess));
        Choice {
            mv: pit_move(self.proved.or(guess).unwrap_or(safest)),
            exact: self.proved.is_some() || rivals.is_empty(),
        }
    }
}
