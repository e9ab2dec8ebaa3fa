//! Proofs for the coach: from an exact solver where it can afford them, else from the general
//! search. `None` always means that there is no proof, never that something is false.

use zerna_rules::{Game, History, Move, Player, Position, ValueKind};

use super::seeds_in_play;
use crate::{
    Analysis, Engine, Job, Solution,
    backend::{Backends, Question},
    options::is_sowing_together,
    solving::Solving,
};

/// With more seeds in play, the general search has no hope of a proof within its nodes.
const GENERAL_SEEDS: u16 = 30;
const GENERAL_NODES: u64 = 500_000;
const GENERAL_MEMORY: usize = 32 << 20;

pub(super) struct Oracle {
    pub backends: Backends,
}

impl Oracle {
    pub fn of(engine: &Engine, game: Game) -> Self {
        let backends = engine.registry.backends(game);
        Self { backends }
    }

    /// What can be proved in answer to a question about a live game.
    async fn ask(&self, history: &History, question: Question) -> Option<Analysis> {
        if is_sowing_together(history) {
            return None;
        }
        if let Some(solver) = &self.backends.solver
            && let Some(job) = solver.prove_soon(history, question)
        {
            return Some(job.within(u64::MAX).await);
        }
        let seeds = seeds_in_play(history.position());
        if seeds > GENERAL_SEEDS && history.game().players().len() > 1 {
            return None;
        }
        let solving = Solving::new(history, question, GENERAL_MEMORY, self.backends.clone());
        Some(Job::new(solving, None).within(GENERAL_NODES).await)
    }

    /// The value and a line of a live game; with `all_moves`, the value of every move too.
    pub async fn solve(&self, history: &History, all_moves: bool) -> Option<Solution> {
        let question = Question::Solve { all_moves };
        self.ask(history, question).await?.solution
    }

    /// The mover's value in a live game, and the lowest-numbered move that reaches it.
    pub async fn best(&self, history: &History) -> Option<(i32, Move)> {
        let solution = self.ask(history, Question::Best).await?.solution?;
        Some((solution.value, solution.best))
    }

    /// The same as [`solve`](Self::solve), if an exact solver has the answer within `nodes`.
    pub async fn solve_at_once(
        &self,
        history: &History,
        all_moves: bool,
        nodes: u64,
    ) -> Option<Solution> {
        let solver = self.backends.solver.as_ref()?;
        let job = solver.prove_soon(history, Question::Solve { all_moves })?;
        job.within(nodes).await.solution
    }

    /// A legal move and the lowest-numbered best moves after it, up to `most` in all.
    pub async fn line(&self, history: &History, first: Move, most: usize) -> Option<Vec<Move>> {
        let (mut history, mut line) = (history.clone(), vec![first]);
        history.push_unchecked(first);
        while !history.position().is_over() && line.len() < most {
            let (_, best) = self.best(&history).await?;
            history.push_unchecked(best);
            line.push(best);
        }
        Some(line)
    }

    /// The legal moves but `mv` whose value is at least `value`.
    pub async fn rivals(&self, history: &History, mv: Move, value: i32) -> Option<Vec<Move>> {
        let mut rivals = Vec::new();
        for other in history.position().legal_moves() {
            if other != mv && self.move_reaches(history, other, value).await? {
                rivals.push(other);
            }
        }
        Some(rivals)
    }

    /// Whether there are any [`rivals`](Self::rivals), which the first one settles.
    pub async fn has_rival(&self, history: &History, mv: Move, value: i32) -> Option<bool> {
        for other in history.position().legal_moves() {
            if other != mv && self.move_reaches(history, other, value).await? {
                return Some(true);
            }
        }
        Some(false)
    }

    async fn value(&self, history: &History) -> Option<i32> {
        self.ask(history, Question::Value).await?.bounds.exact()
    }

    /// Whether the mover's value in a live game is at least `value`.
    pub async fn at_least(&self, history: &History, value: i32) -> Option<bool> {
        let bounds = self.ask(history, Question::AtLeast(value)).await?.bounds;
        bounds.reaches(value)
    }

    /// The exact solver's estimate of the seeds that the mover will gain from here, if the
    /// position is one of its own. This alone proves nothing.
    pub async fn guess(&self, position: &Position, nodes: u64) -> Option<f64> {
        let job = self.backends.solver.as_ref()?.estimate(position, nodes)?;
        Some(job.within(u64::MAX).await)
    }

    /// The same as [`at_least`](Self::at_least), however long an exact solver takes.
    pub async fn at_least_patiently(&self, history: &History, value: i32) -> Option<bool> {
        let solver = self.backends.solver.as_ref();
        match solver.and_then(|it| it.prove(history, Question::AtLeast(value))) {
            Some(job) => job.within(u64::MAX).await.bounds.reaches(value),
            None => self.at_least(history, value).await,
        }
    }

    /// The value of a legal move.
    pub async fn move_value(&self, history: &History, mv: Move) -> Option<i32> {
        Some(match After::of(history, mv) {
            After::End(value) => value,
            After::Again(after) => self.value(&after).await?,
            After::Reply(after) => -self.value(&after).await?,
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
