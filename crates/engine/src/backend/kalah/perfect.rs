//! Perfect's move: proved if there is time, and else the look-ahead's best guess. Where it has had a
//! certified win, it first takes the time to prove that its move keeps one.

use std::{sync::Arc, time::Duration};

use zerna_rules::History;
use zerna_solver::{Board, Lookahead, Prover, Size, Solver, lead};

use super::{certified::Certified, proving::pit_move, resources::is_soon_proved};
use crate::{Choice, Job, job::Task};

/// Long enough for a proof that is always given, even on a slow machine.
const PROOF_TIME: Duration = Duration::from_secs(30);
const MOVE_TIME: Duration = Duration::from_millis(1_800);
/// About what a thread searches in that time. It stands in for it while a win must be kept.
const MOVE_NODES: u64 = 1_500_000;
/// The proof starts once the look-ahead has done this fraction of what it is expected to take.
/// It is unlikely to finish then, but its cost varies widely.
const HEAD_START_SHARE: u64 = 50;
/// A proof that is waited for needs no more of a guess than this.
const BRIEF_HEAD_START: u64 = 30_000;
/// From then on, the proof's nodes for each of the look-ahead's.
const PROOF_SHARE: u64 = 12;
/// Far more than the look-ahead can use in the time for a move.
const LOOKAHEAD_NODES: u64 = 1 << 20;

pub(super) struct Perfect {
    board: Board,
    /// The least value of the board that wins the game.
    win: i32,
    keeps_win: bool,
    prover: Prover,
    lookahead: Lookahead,
    /// The look-ahead's nodes at which the proof starts.
    head_start: u64,
    /// The proof's nodes after which a move that keeps the win is enough.
    budget: Option<u64>,
    proved: Option<usize>,
}

impl Perfect {
    pub fn job(
        solver: Arc<Solver>,
        history: &History,
        board: Board,
        mut size: Size,
    ) -> Job<Choice> {
        let certified = Certified::of(history);
        let keeps_win = certified.is_some_and(|it| it.has_had_win(history));
        let (expected, is_soon) = (
            solver.expected_nodes(board.seeds()),
            is_soon_proved(&solver, board),
        );
        let (mut time, mut head_start) = (MOVE_TIME, expected / HEAD_START_SHARE);
        if is_soon || keeps_win {
            (time, head_start) = (PROOF_TIME, head_start.min(BRIEF_HEAD_START));
        } else {
            // Building a level takes too long for a move, so that is left to the preparation.
            let built = solver.levels().saturating_sub(1);
            size.table_seeds = size.table_seeds.min(built.max(14));
        }
        let budget = (keeps_win && !is_soon).then(|| MOVE_NODES * solver.threads() as u64);
        let mut perfect = Self {
            board,
            win: 1 - lead(history.position()),
            keeps_win,
            prover: Prover::within(solver, size),
            lookahead: Lookahead::new(board, (expected / 16).min(LOOKAHEAD_NODES)),
            head_start,
            budget,
            proved: None,
        };
        if let Some(certified) = certified {
            perfect.take_in(certified);
        }
        Job::new(perfect, Some(time))
    }

    /// A bound of the board itself names no move, so it is left for the search to find again.
    fn take_in(&mut self, certified: Certified) {
        let value = certified.bounds(self.board).and_then(|it| it.exact());
        for (pit, played) in self.prover.moves(self.board) {
            if let Some(bounds) = certified.bounds(played.board) {
                self.prover.assume(played.board, bounds);
            }
            if Some(self.prover.move_bounds(played).low) == value {
                self.proved = self.proved.or(Some(pit));
            }
        }
    }

    /// Done once some move is proved to win, or all are proved not to.
    fn secure_win(&mut self) -> Option<()> {
        let mut moves = self.prover.moves(self.board).into_iter();
        let has_move = moves.any(|(_, played)| self.prover.move_bounds(played).low >= self.win);
        if !has_move && self.prover.at_least(self.board, self.win)? {
            self.prover.move_reaching(self.board, self.win)?;
        }
        Some(())
    }

    /// Asks the prover the most urgent question that is open, or says that the move is chosen.
    fn ask(&mut self) -> Option<()> {
        if let [(only, _)] = self.prover.moves(self.board)[..] {
            self.proved = Some(only);
        }
        if self.proved.is_some() {
            return Some(());
        }
        if self.keeps_win {
            self.secure_win()?;
            if self
                .budget
                .is_some_and(|budget| self.prover.nodes() >= budget)
            {
                return Some(());
            }
            // The win that is soonest proved may give most of the lead away.
            let guess = self
                .prover
                .solver()
                .rules()
                .play(self.board, self.lookahead.pit()?);
            self.prover.move_at_least(guess, self.win)?;
        }
        self.proved = Some(self.prover.lowest_best_move(self.board)?);
        Some(())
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
        self.ask().is_some()
    }

    fn use_all_time(&mut self) {
        self.budget = None;
    }

    fn report(&self) -> Choice {
        let moves = self.prover.moves(self.board).into_iter();
        let moves: Vec<_> = moves
            .map(|(pit, played)| (pit, self.prover.move_bounds(played)))
            .collect();
        let safest = moves.iter().max_by_key(|(_, bounds)| bounds.low);
        let &(safest, assured) = safest.expect("the game is not over");
        let rivals: Vec<_> = moves
            .iter()
            .filter(|(pit, bounds)| *pit != safest && bounds.high > assured.low)
            .collect();
        // The guess is played unless it is proved no better than the safest move, or risks a sure win.
        let is_rival = |guess: &usize| {
            let mut rivals = rivals.iter().filter(|(pit, _)| pit == guess);
            rivals.any(|(_, bounds)| bounds.low >= self.win || assured.low < self.win)
        };
        let guess = self.lookahead.pit().filter(is_rival);
        Choice {
            mv: pit_move(self.proved.or(guess).unwrap_or(safest)),
            exact: self.proved.is_some() || rivals.is_empty(),
        }
    }
}
