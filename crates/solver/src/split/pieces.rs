//! Chooses the questions of the proof that the networks expect, each of about a given size.

use std::collections::{HashMap, HashSet};

use zerna_rules::{Move, Position};

use super::{MOST_POSITIONS, SplitError, SplitProof, children, is_north, threshold_for_mover};
use crate::{
    board::{Board, lead},
    forecast::Forecast,
    solver::Solver,
};

/// Within this margin an answer may well be a surprise, and change the other questions.
const DOUBTFUL_MARGIN: f32 = 2.5;
/// The look-ahead for each position, and for a doubtful piece.
const NODES: u64 = 200;
const DOUBTFUL_NODES: u64 = 4_000;
/// A plan of more positions would take longer to make again each round than the round is worth.
const MOST_PLANNED: usize = MOST_POSITIONS / 20;

/// A question for another process.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The moves that lead to its position from the root.
    pub played: Vec<Move>,
    /// "Is the value at least this, for the player to move there?"
    pub at_least: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Only the networks have looked at it.
    Guessed,
    Answered,
    Piece,
    /// Its forecast comes from those of its moves.
    Divided,
}

struct Planner<'a> {
    proof: &'a mut SplitProof,
    solver: &'a Solver,
    /// For South's value.
    threshold: i32,
    most_nodes: f32,
    /// Each forecast is for the player to move.
    plan: HashMap<Position, (State, Forecast)>,
}

impl SplitProof {
    /// The pieces to solve next, each expected to take no more than `nodes`; none once it is
    /// proved whether the mover's value is `at_least` so much, or without that, what it is.
    /// While some are doubtful, the others wait. The root must be a board of `solver`'s.
    pub fn pieces(
        &mut self,
        solver: &Solver,
        nodes: u64,
        at_least: Option<i32>,
    ) -> Result<Vec<Piece>, SplitError> {
        let (root, bounds) = (self.root, self.bounds()?);
        let board = Board::of(&root).expect("the solver takes the root");
        let threshold = match at_least {
            Some(threshold) => threshold,
            None if bounds.exact().is_some() => return Ok(Vec::new()),
            None => {
                (solver.likely_threshold(board) + lead(&root)).clamp(bounds.low + 1, bounds.high)
            }
        };
        let mut planner = Planner {
            proof: self,
            solver,
            threshold: threshold_for_mover(&root, threshold),
            most_nodes: nodes as f32,
            plan: HashMap::new(),
        };
        planner.develop(&root)?;
        let mut pieces = planner.collect(root);
        pieces.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        let doubtful = pieces.partition_point(|(margin, _)| *margin < DOUBTFUL_MARGIN);
        if doubtful > 0 {
            pieces.truncate(doubtful);
        }
        Ok(pieces.into_iter().map(|(_, piece)| piece).collect())
    }
}

impl Planner<'_> {
    /// What is known of `position`, after a first look if it has had none.
    fn entry(&mut self, position: &Position) -> Result<(State, Forecast), SplitError> {
        if let Some(entry) = self.plan.get(position) {
            return Ok(*entry);
        }
        if self.plan.len() > MOST_PLANNED {
            return Err(SplitError::TooManyPieces);
        }
        let entry = match self.proof.south_bounds(position)?.reaches(self.threshold) {
            Some(reaches) => (
                State::Answered,
                Forecast::decided(reaches != is_north(position)),
            ),
            None => (State::Guessed, self.forecast(position, NODES)),
        };
        self.plan.insert(*position, entry);
        Ok(entry)
    }

    fn forecast(&self, position: &Position, nodes: u64) -> Forecast {
        let board = Board::of(position).expect("a finished game is answered");
        let threshold = threshold_for_mover(position, self.threshold) - lead(position);
        let off_parity =
            (threshold + board.seeds() as i32).rem_euclid(self.solver.variant().value_step());
        self.solver.forecast(board, threshold + off_parity, nodes)
    }

    /// Makes `position` a piece, or else develops the moves that its proof needs.
    fn develop(&mut self, position: &Position) -> Result<(), SplitError> {
        let (State::Guessed, mut forecast) = self.entry(position)? else {
            return Ok(());
        };
        let is_small = |forecast: Forecast| forecast.nodes() <= self.most_nodes;
        if is_small(forecast) && forecast.margin.abs() < DOUBTFUL_MARGIN {
            forecast = self.forecast(position, DOUBTFUL_NODES);
        }
        if is_small(forecast) && !self.proof.divided.contains(position) {
            self.plan.insert(*position, (State::Piece, forecast));
            return Ok(());
        }
        // What is answered under a move makes it cheaper than it looks.
        for (_, child) in children(position) {
            self.entry(&child)?;
            if self.proof.divided.contains(&child) {
                self.develop(&child)?;
            }
        }
        let is_guessed = |this: &Self, child: &Position| this.plan[child].0 == State::Guessed;
        while let Some((_, child, _)) =
            (self.needed(position).into_iter()).find(|(_, child, _)| is_guessed(self, child))
        {
            self.develop(&child)?;
        }
        let forecast = Forecast::back_up(self.moves(position).map(|(.., forecast)| forecast));
        self.plan.insert(*position, (State::Divided, forecast));
        Ok(())
    }

    /// The moves that are not answered, each with its forecast for the player who makes it.
    fn moves(&self, position: &Position) -> impl Iterator<Item = (Move, Position, Forecast)> {
        children(position).filter_map(|(mv, child)| {
            let (state, forecast) = self.plan[&child];
            let forecast = if child.turn() == position.turn() {
                forecast
            } else {
                forecast.turned()
            };
            (state != State::Answered).then_some((mv, child, forecast))
        })
    }

    /// The cheapest move that should settle `position`, or else all, the likeliest to first.
    fn needed(&self, position: &Position) -> Vec<(Move, Position, Forecast)> {
        let mut moves = Vec::from_iter(self.moves(position));
        moves.sort_by(|(.., one), (.., other)| other.margin.total_cmp(&one.margin));
        if moves
            .first()
            .is_some_and(|(.., forecast)| forecast.is_hopeful())
        {
            moves.sort_by(|(.., one), (.., other)| one.with_risk().total_cmp(&other.with_risk()));
            moves.truncate(1);
        }
        moves
    }

    /// The pieces under `root`, each with the size of its margin.
    fn collect(&self, root: Position) -> Vec<(f32, Piece)> {
        let (mut open, mut seen, mut pieces) =
            (vec![(root, Vec::new())], HashSet::new(), Vec::new());
        while let Some((position, played)) = open.pop() {
            match self.plan[&position] {
                _ if !seen.insert(position) => {}
                (State::Piece, forecast) => {
                    let at_least = threshold_for_mover(&position, self.threshold);
                    pieces.push((forecast.margin.abs(), Piece { played, at_least }));
                }
                (State::Divided, _) => {
                    let moves = self.needed(&position).into_iter();
                    open.extend(moves.map(|(mv, child, _)| (child, [&played[..], &[mv]].concat())));
                }
                (State::Guessed | State::Answered, _) => {}
            }
        }
        pieces
    }
}
