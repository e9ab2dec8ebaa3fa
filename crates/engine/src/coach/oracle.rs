//! Proofs for the coach: from the packed solver where it can afford them, else from the general
//! search. `None` always means that there is no proof, never that something is false.

use std::sync::Arc;

use zerna_rules::{History, Move, Player, ValueKind};

use super::seeds_in_play;
use crate::{
    Engine, Job, Solution,
    exact::{Exact, Question},
    solving::Solving,
};

/// The packed solver is asked about boards up to Kalah's with four seeds a pit.
const MOST_SEEDS: u16 = 48;
/// Many times what the hardest of those boards takes.
const PACKED_NODES: u64 = 2_000_000_000;
const GENERAL_NODES: u64 = 500_000;
const GENERAL_MEMORY: usize = 32 << 20;

#[derive(Clone)]
pub(super) struct Oracle(Arc<Exact>);

impl Oracle {
    pub fn of(engine: &Engine) -> Self {
        Self(Arc::clone(&engine.exact))
    }

    fn packed(&self, history: &History) -> Option<&Exact> {
        (seeds_in_play(history.position()) <= MOST_SEEDS).then_some(&self.0)
    }

    /// The value and a line of a live game; with `all_moves`, the value of every move too.
    pub async fn solve(&self, history: &History, all_moves: bool) -> Option<Solution> {
        let packed = self.packed(history);
        let analysis =
            match packed.and_then(|exact| exact.ask(history, Question::Solve { all_moves })) {
                Some(job) => job.within(PACKED_NODES).await,
                None => {
                    let solving = Solving::new(history, all_moves, GENERAL_MEMORY);
                    Job::new(solving, None).within(GENERAL_NODES).await
                }
            };
        analysis.solution
    }

    /// The mover's value in a live game, and the lowest-numbered move that reaches it.
    pub async fn best(&self, history: &History) -> Option<(i32, Move)> {
        let solution = self.solve(history, false).await?;
        Some((solution.value, solution.best))
    }

    /// Whether the mover's value in a live game is at least `value`.
    pub async fn at_least(&self, history: &History, value: i32) -> Option<bool> {
        Some(self.best(history).await?.0 >= value)
    }

    /// The value of a legal move.
    pub async fn move_value(&self, history: &History, mv: Move) -> Option<i32> {
        Some(match After::of(history, mv) {
            After::End(value) => value,
            After::Again(after) => self.best(&after).await?.0,
            After::Reply(after) => -self.best(&after).await?.0,
        })
    }

    /// Whether the value of a legal move is at least `value`.
    pub async fn move_reaches(&self, history: &History, mv: Move, value: i32) -> Option<bool> {
        Some(match After::of(history, mv) {
            After::End(end) => end >= value,
            After::Again(after) => self.at_least(&after, value).await?,
            After::Reply(after) => !self.at_least(&after, 1 - value).await?,
        })
    }
}

/// Where a move leads, with any majority stop played through.
pub(super) enum After {
    /// The game is over, with this value for the mover.
    End(i32),
    Again(History),
    Reply(History),
}

impl After {
    pub fn of(history: &History, mv: Move) -> Self {
        let mover = history.position().turn().expect("the game is not over");
        let kind = history.game().value_kind();
        let mut after = match kind {
            ValueKind::Margin => History::new(history.position().without_majority()),
            ValueKind::Verdict => history.clone(),
        };
        after.push_unchecked(mv);
        let position = after.position();
        let score = |player: Player| i32::from(position.score(player));
        match (position.outcome(), kind) {
            (Some(_), ValueKind::Margin) => Self::End(score(mover) - score(mover.opponent())),
            (Some(outcome), ValueKind::Verdict) => Self::End(outcome.verdict.value_for(mover)),
            (None, _) if position.turn() == Some(mover) => Self::Again(after),
            (None, _) => Self::Reply(after),
        }
    }
}
