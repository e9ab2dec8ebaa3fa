//! Answers questions about boards, a slice of work at a time.

use std::{
    collections::HashMap,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use crate::{
    board::{Board, MAX_SEEDS},
    bounds::Bounds,
    proof::Proof,
    resources::Size,
    sizing::SAVED_SEEDS,
    solver::{Grown, Solver},
    variant::Played,
};

/// A slice is this share of the work so far, so that a deadline is missed by no more.
const SLICE_SHARE: u64 = 32;
const LONGEST_SLICE: u64 = 100_000;
/// The longest slice that is worked alone, so that other threads soon join a long proof.
const SHORT_SLICE: u64 = 1_000;

/// A question that is already decided is answered at once. Any other gives `None` and becomes the
/// one that [`work`](Self::work) works on, so a caller asks again until it has all it needs.
pub struct Prover {
    solver: Arc<Solver>,
    /// The answers so far. Unlike the cache, this forgets nothing.
    answers: HashMap<Board, Bounds>,
    guesses: HashMap<Board, i32>,
    proof: Option<Proof>,
    nodes: u64,
    limit: Size,
    threads: usize,
}

impl Prover {
    /// A prover that grows the solver as far as its work calls for.
    pub fn new(solver: Arc<Solver>) -> Self {
        let limit = Size {
            table_seeds: MAX_SEEDS,
            cache_bytes: u64::MAX,
            saved_seeds: SAVED_SEEDS,
        };
        Self::within(solver, limit)
    }

    /// A prover that grows the solver no further than `limit`.
    pub fn within(solver: Arc<Solver>, limit: Size) -> Self {
        Self {
            threads: solver.threads,
            solver,
            answers: HashMap::new(),
            guesses: HashMap::new(),
            proof: None,
            nodes: 0,
            limit,
        }
    }

    /// For a caller whose other threads have provers of their own. Tables are still built by all.
    pub fn on_one_thread(self) -> Self {
        Self { threads: 1, ..self }
    }

    /// The solver that it asks.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// The nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Each move of a live board: its pit, counted from 0, and its result.
    pub fn moves(&self, board: Board) -> Vec<(usize, Played)> {
        self.solver.rules().moves(board).collect()
    }

    /// What is proved about `board` so far.
    pub fn bounds(&self, board: Board) -> Bounds {
        let stored = self.solver.bounds(board);
        let answer = self.answers.get(&board);
        answer.map_or(stored, |answer| answer.and(stored))
    }

    /// What is proved about a move's value so far.
    pub fn move_bounds(&self, played: Played) -> Bounds {
        self.bounds(played.board).map(|value| played.value(value))
    }

    /// Takes in bounds that were proved elsewhere.
    pub fn assume(&mut self, board: Board, bounds: Bounds) {
        self.answers.insert(board, bounds.and(self.bounds(board)));
    }

    /// Whether the value of `board` is at least `threshold`.
    pub fn at_least(&mut self, board: Board, threshold: i32) -> Option<bool> {
        let bounds = self.bounds(board);
        self.answers.insert(board, bounds);
        let answer = bounds.reaches(threshold);
        if answer.is_none() {
            let step = self.solver.variant().value_step();
            let threshold = threshold + (bounds.high - threshold) % step;
            let open = self.proof.as_ref().map(|open| (open.board, open.threshold));
            if open != Some((board, threshold)) {
                self.proof = Some(Proof::new(board, threshold, self.threads));
            }
        }
        answer
    }

    /// Whether the value of a move is at least `threshold`.
    pub fn move_at_least(&mut self, played: Played, threshold: i32) -> Option<bool> {
        let needed = threshold.saturating_sub(played.gain.into());
        if played.again {
            return self.at_least(played.board, needed);
        }
        Some(!self.at_least(played.board, 1_i32.saturating_sub(needed))?)
    }

    /// The value of `board`. As in MTD(f), null-window tests start at a guess and walk to the
    /// value, since those nearest to it cost by far the most.
    pub fn value(&mut self, board: Board) -> Option<i32> {
        loop {
            let bounds = self.bounds(board);
            self.answers.insert(board, bounds);
            if let Some(value) = bounds.exact() {
                return Some(value);
            }
            let threshold = self.guess(board).clamp(bounds.low + 1, bounds.high);
            self.at_least(board, threshold)?;
        }
    }

    /// The first pit of a live board whose move has the board's value.
    pub fn lowest_best_move(&mut self, board: Board) -> Option<usize> {
        let value = self.value(board)?;
        let pit = self.first_reaching(self.moves(board), value)?;
        Some(self.note_best(board, pit, value))
    }

    /// A pit of a live board whose move has the board's value: whichever is soonest proved.
    pub fn any_best_move(&mut self, board: Board) -> Option<usize> {
        let value = self.value(board)?;
        let pit = self.move_reaching(board, value)?;
        Some(self.note_best(board, pit, value))
    }

    /// A pit whose move is worth at least `value`, which the live board must be: whichever is
    /// soonest proved.
    pub fn move_reaching(&mut self, board: Board, value: i32) -> Option<usize> {
        let mut moves = self.moves(board);
        let guess = |played: Played| played.estimate(self.solver.estimate(played.board));
        moves.sort_by_cached_key(|(_, played)| {
            (self.move_bounds(*played).low < value, -guess(*played))
        });
        self.first_reaching(moves, value)
    }

    fn first_reaching(&mut self, moves: Vec<(usize, Played)>, value: i32) -> Option<usize> {
        for (pit, played) in moves {
            if self.move_at_least(played, value)? {
                return Some(pit);
            }
        }
        unreachable!("a board's value is that of one of its moves")
    }

    /// A best move fixes the value of the board that it leads to.
    fn note_best(&mut self, board: Board, pit: usize, value: i32) -> usize {
        let played = self.solver.rules().play(board, pit);
        let after = played.value_after(value);
        self.assume(played.board, Bounds::new(after, after));
        pit
    }

    fn guess(&mut self, board: Board) -> i32 {
        *(self.guesses.entry(board)).or_insert_with(|| self.solver.likely_threshold(board))
    }

    /// Works on the open question for a slice of about `nodes` or more, or else grows the solver
    /// by a step. Says whether it searched.
    pub fn work(&mut self, nodes: u64) -> bool {
        let Some(proof) = &mut self.proof else {
            return false;
        };
        // Both guesses at the work can be far too high, and an easy question must stay cheap.
        let (solver, seeds) = (&self.solver, proof.board.seeds());
        let mut predicted = (solver.expected_nodes(seeds)).min(self.nodes.saturating_mul(200));
        if self.nodes > 0 {
            predicted = predicted.min(proof.expected_nodes(solver));
        }
        let mut size = solver.size_for(predicted.max(solver.nodes.load(Relaxed)).max(1_000));
        size.table_seeds = size.table_seeds.min(self.limit.table_seeds).min(seeds);
        size.cache_bytes = size.cache_bytes.min(self.limit.cache_bytes);
        size.saved_seeds = self.limit.saved_seeds;
        if self.solver.grow(size) == Grown::Some {
            return false;
        }
        let slice = nodes
            .min(self.nodes)
            .max(self.nodes / SLICE_SHARE)
            .clamp(nodes.min(SHORT_SLICE), LONGEST_SLICE);
        let is_shared = slice.min(proof.nodes() + 1) > self.solver.solo_nodes;
        let before = proof.nodes();
        let answer = match is_shared {
            true => proof.work(&self.solver, slice, self.threads),
            false => proof.work(&self.solver, slice.min(SHORT_SLICE), 1),
        };
        self.nodes += proof.nodes() - before;
        self.solver.count_work(proof.nodes() - before);
        if let Some(bounds) = answer {
            let board = proof.board;
            self.proof = None;
            self.assume(board, bounds);
        }
        true
    }
}
