//! Turns the solver's null-window tests into a value, the values of moves, and a line.

use zerna_rules::{Move, Position};
use zerna_solver::{Board, Prover, lead};

use crate::{Analysis, Solution, backend::Question, job::Task};

/// The move that sows a pit counted from 0.
pub(super) fn pit_move(pit: usize) -> Move {
    Move::new(pit as u8 + 1)
}

pub(super) struct Proving {
    prover: Prover,
    board: Board,
    lead: i32,
    question: Question,
    line: Vec<Move>,
    /// Where the line has come to.
    position: Position,
    solution: Option<Solution>,
}

impl Proving {
    pub fn new(prover: Prover, board: Board, position: Position, question: Question) -> Self {
        Self {
            prover,
            board,
            lead: lead(&position),
            question,
            line: Vec::new(),
            position,
            solution: None,
        }
    }

    /// `None` while the prover has work to do.
    fn answer(&mut self) -> Option<()> {
        let (prover, board) = (&mut self.prover, self.board);
        if let Question::AtLeast(value) = self.question {
            let threshold = value.saturating_sub(self.lead);
            return prover.at_least(board, threshold).map(drop);
        }
        let value = prover.value(board)?;
        if self.question == Question::Value {
            return Some(());
        }
        let mut moves = Vec::new();
        if self.question == (Question::Solve { all_moves: true }) {
            for (pit, played) in prover.moves(board) {
                let value = self.lead + played.value(prover.value(played.board)?);
                moves.push((pit_move(pit), value));
            }
        }
        if self.line.is_empty() {
            let best = prover.lowest_best_move(board)?;
            self.extend_line(best);
        }
        while self.question != Question::Best
            && let Some(board) = Board::of(&self.position)
        {
            let pit = self.prover.any_best_move(board)?;
            self.extend_line(pit);
        }
        let line = self.line.clone();
        self.solution = Some(Solution {
            value: self.lead + value,
            best: line[0],
            line,
            moves,
        });
        Some(())
    }

    fn extend_line(&mut self, pit: usize) {
        self.line.push(pit_move(pit));
        self.position = self.position.play_unchecked(pit_move(pit));
    }
}

impl Task for Proving {
    type Report = Analysis;

    fn work(&mut self, nodes: u64) -> bool {
        let until = self.prover.nodes().saturating_add(nodes);
        while self.answer().is_none() {
            let left = until.saturating_sub(self.prover.nodes());
            if left == 0 || !self.prover.work(left) {
                return false;
            }
        }
        true
    }

    fn report(&self) -> Analysis {
        let bounds = self.prover.bounds(self.board);
        Analysis {
            bounds: bounds.map(|value| self.lead + value),
            nodes: self.prover.nodes(),
            memory: self.prover.solver().memory(),
            solution: self.solution.clone(),
        }
    }
}
