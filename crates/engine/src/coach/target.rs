//! Goals that lie a few moves ahead, and the full-width search that proves them.

use zerna_rules::{Explain, History, Message, Move, Player, Position, Verdict, message};

use super::family::has_tuzdyk;
use crate::{budget::Budget, tally::Tally};

/// Of the search below one move.
const LAPS: u32 = 1_000_000;

/// What only a puzzle's solution makes sure of, against every defence. It says nothing of the game
/// beyond `turns` moves of each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// To win the game.
    Win {
        /// Within this many moves of each player.
        turns: u8,
    },
    /// To win more seeds than the opponent does, or with `seeds` 0 no fewer.
    Gain {
        /// Over this many moves of each player, or to the end of the game if that comes first.
        turns: u8,
        /// How many more, at least.
        seeds: u16,
    },
    /// To make a tuzdyk.
    Tuzdyk {
        /// Within this many moves.
        turns: u8,
    },
    /// To keep the opponent from making a tuzdyk.
    NoTuzdyk {
        /// For this many of their moves.
        turns: u8,
    },
}

impl Target {
    /// The moves of both players that it takes in.
    fn horizon(self) -> usize {
        match self {
            Self::Tuzdyk { turns } => 2 * usize::from(turns) - 1,
            Self::Win { turns } | Self::Gain { turns, .. } | Self::NoTuzdyk { turns } => {
                2 * usize::from(turns)
            }
        }
    }
}

impl Explain for Target {
    fn message(&self) -> Message {
        match *self {
            Self::Win { turns } => message!("target-win", turns),
            Self::Gain { turns, seeds: 0 } => message!("target-hold", turns),
            Self::Gain { turns, seeds } => message!("target-gain", turns, seeds),
            Self::Tuzdyk { turns } => message!("target-tuzdyk", turns),
            Self::NoTuzdyk { turns } => message!("target-no-tuzdyk", turns),
        }
    }
}

/// A target being pursued, in a game with no extra moves. It plays on a [`History`], so repetition
/// ends a line just as it ends a game.
pub(super) struct Pursuit {
    history: History,
    target: Target,
    solver: Player,
    first_lead: i32,
    /// The number of moves in `history` at the horizon.
    horizon: usize,
}

impl Pursuit {
    /// By the player to move in a live game.
    pub fn new(history: &History, target: Target) -> Self {
        let solver = history.position().turn().expect("the game is not over");
        Self {
            history: history.clone(),
            target,
            solver,
            first_lead: Tally::Score.lead(history.position(), solver),
            horizon: history.moves().len() + target.horizon(),
        }
    }

    pub fn play(&mut self, mv: Move) {
        self.history.push_unchecked(mv);
    }

    /// The legal moves after which the target is sure. `None` if that is too much work.
    pub fn sure_moves(&mut self) -> Option<Vec<Move>> {
        let mut sure = Vec::new();
        for mv in self.history.position().legal_moves() {
            if self.is_sure_after(mv)? {
                sure.push(mv);
            }
        }
        Some(sure)
    }

    pub fn is_sure_after(&mut self, mv: Move) -> Option<bool> {
        self.try_move(mv, &mut Budget::new(&self.history, LAPS))
    }

    fn try_move(&mut self, mv: Move, budget: &mut Budget) -> Option<bool> {
        let laps = self.history.push_unchecked(mv);
        let is_sure = (budget.spend(&self.history, laps)).and_then(|_| self.is_sure(budget));
        self.history.pop();
        is_sure
    }

    fn is_sure(&mut self, budget: &mut Budget) -> Option<bool> {
        let position = self.history.position();
        let is_last = position.is_over() || self.history.moves().len() >= self.horizon;
        let is_met = self.is_met(position);
        // A tuzdyk is for good.
        let is_settled = match self.target {
            Target::Tuzdyk { .. } => is_met,
            Target::NoTuzdyk { .. } => !is_met,
            _ => false,
        };
        if is_last || is_settled {
            return Some(is_met);
        }
        let is_solvers = position.turn() == Some(self.solver);
        for mv in position.legal_moves() {
            if self.try_move(mv, budget)? == is_solvers {
                return Some(is_solvers);
            }
        }
        Some(!is_solvers)
    }

    fn is_met(&self, position: &Position) -> bool {
        match self.target {
            Target::Win { .. } => {
                position.outcome().map(|end| end.verdict) == Some(Verdict::Winner(self.solver))
            }
            Target::Gain { seeds, .. } => {
                Tally::Score.lead(position, self.solver) - self.first_lead >= seeds.into()
            }
            Target::Tuzdyk { .. } => has_tuzdyk(position, self.solver),
            Target::NoTuzdyk { .. } => !has_tuzdyk(position, self.solver.opponent()),
        }
    }
}
