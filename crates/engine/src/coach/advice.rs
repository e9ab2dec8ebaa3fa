//! The best move with its reason, the value of every move, and the answer to a wrong one.

use std::time::Duration;

use zerna_rules::{History, IllegalMove, Move};

use super::{
    Reason, Value,
    comparison::Best,
    estimate::{BRIEF, CAREFUL, Estimated},
    oracle::{After, Oracle},
};
use crate::{
    Engine, EngineError, Job, coroutine::coroutine, error::check_live, options::past_swap,
};

/// A learner who has asked for help waits no longer than this for a proof.
const ADVICE_TIME: Duration = Duration::from_secs(4);
const ANALYSIS_TIME: Duration = Duration::from_secs(30);

/// The best move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The mover's value. If it is exact, the first move of the line is proved best.
    pub value: Value,
    /// The best move, and how play goes on.
    pub line: Vec<Move>,
    /// What the move achieves.
    pub reason: Reason,
    /// Whether it is proved that the mover loses against best play.
    pub is_lost: bool,
}

/// The analysis of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The best move.
    pub advice: Advice,
    /// Each legal move with its value for the mover, in rising order.
    pub moves: Vec<(Move, Value)>,
}

/// What follows from a move that was tried.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation {
    /// What the move is worth to the player who tried it.
    pub value: Value,
    /// The move, and the best use of any extra moves that it earns.
    pub turn: Vec<Move>,
    /// The opponent's best answer, unless the game ends first.
    pub reply: Option<Reason>,
}

impl Engine {
    /// Finds the best move and its reason. The report is `None` only for the first few slices.
    /// The [module's example](super) shows it.
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if there is no move.
    pub fn advise(&self, history: &History) -> Result<Job<Option<Advice>>, EngineError> {
        check_live(history)?;
        let history = past_swap(history).into_owned();
        let oracle = Oracle::of(self, history.game());
        Ok(coroutine(None, Some(ADVICE_TIME), |report| async move {
            let note = |found: Appraisal| report.set(Some(found.advice));
            appraise(&oracle, &history, Wanted::Reason, note).await;
        }))
    }

    /// Finds the value of every move, and the best line: estimates at first, then proofs where
    /// they can be had. The report is `None` only for the first few slices.
    ///
    /// ```
    /// # use {zerna_engine::{Engine, coach::*}, zerna_rules::*};
    /// let start = History::new("kalah:pits=3,seeds=2".parse::<Game>()?.start());
    /// let mut job = Engine::default().appraise(&start)?;
    /// while !job.work(10_000) {}
    /// assert!(job.report().unwrap().moves.iter().all(|(_, value)| value.is_exact()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if there is no move.
    pub fn appraise(&self, history: &History) -> Result<Job<Option<Appraisal>>, EngineError> {
        check_live(history)?;
        let history = past_swap(history).into_owned();
        let oracle = Oracle::of(self, history.game());
        Ok(coroutine(None, Some(ANALYSIS_TIME), |report| async move {
            appraise(&oracle, &history, Wanted::AllMoves, |found| {
                report.set(Some(found))
            })
            .await;
        }))
    }

    /// Finds what `mv` leads to. The report is `None` only for the first few slices.
    ///
    /// # Errors
    /// Why `mv` cannot be played.
    pub fn refute(
        &self,
        history: &History,
        mv: Move,
    ) -> Result<Job<Option<Refutation>>, IllegalMove> {
        history.position().play(mv)?;
        let history = past_swap(history).into_owned();
        let oracle = Oracle::of(self, history.game());
        Ok(coroutine(None, Some(ADVICE_TIME), |report| async move {
            let note =
                |value, rest: &[Move]| report.set(Some(refutation(&history, mv, value, rest)));
            let (after, is_reply) = match After::of(&history, mv) {
                After::End(value) => return note(Value::proved(history.game(), value), &[]),
                After::Again(after) => (after, false),
                After::Reply(after) => (after, true),
            };
            appraise(
                &oracle,
                &after,
                Wanted::Line,
                |Appraisal { advice, .. }| {
                    let Advice { value, line, .. } = advice;
                    note(if is_reply { -value } else { value }, &line);
                },
            )
            .await;
        }))
    }
}

/// How much of an appraisal is wanted.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    /// The value and the line, with only a tactic for a reason.
    Line,
    Reason,
    AllMoves,
}

/// Tells `note` ever better appraisals of a live game.
async fn appraise(oracle: &Oracle, history: &History, wanted: Wanted, note: impl Fn(Appraisal)) {
    let all_moves = wanted == Wanted::AllMoves;
    let tell = async |value: Value, is_lost, line: Vec<Move>, moves: Vec<(Move, Value)>| {
        let note = |reason| {
            let (line, moves) = (line.clone(), moves.clone());
            let advice = Advice {
                value,
                line,
                reason,
                is_lost,
            };
            note(Appraisal { advice, moves });
        };
        // A proof is told at once, in case time runs out while its reason is sought.
        if value.is_exact() || wanted == Wanted::Line {
            note(Reason::of(history, &line));
        }
        if wanted != Wanted::Line {
            let best = Best {
                oracle,
                history,
                line: &line,
                value,
                moves: &moves,
            };
            note(best.reason().await);
        }
    };
    let estimate = async |nodes| {
        let found = Estimated::of(oracle, history, nodes).await;
        let line = found.line(oracle, history, nodes).await;
        tell(found.value, found.is_lost, line, found.moves).await;
    };
    estimate(BRIEF).await;
    let mut solution = oracle.solve_at_once(history, all_moves, CAREFUL).await;
    if solution.is_none() {
        estimate(CAREFUL).await;
        solution = oracle.solve(history, all_moves).await;
    }
    if let Some(solution) = solution {
        let proved = |value| Value::proved(history.game(), value);
        let moves = solution.moves.iter();
        let moves = moves.map(|&(mv, value)| (mv, proved(value))).collect();
        let (value, mut line) = (solution.value, solution.line);
        // Where only the result counts, every move of a lost game is best: show the most stubborn.
        if value < 0 && oracle.backends.estimator.is_some() && wanted == Wanted::Reason {
            let stubborn = Estimated::of(oracle, history, BRIEF).await;
            line = stubborn.line(oracle, history, BRIEF).await;
        }
        tell(proved(value), value < 0, line, moves).await;
    }
}

fn refutation(history: &History, mv: Move, value: Value, rest: &[Move]) -> Refutation {
    let (mover, mut played) = (history.position().turn(), history.clone());
    // `rest` plays through a majority stop, which the game itself does not.
    let mut line = [mv].into_iter().chain(rest.iter().copied());
    while !played.position().is_over()
        && let Some(mv) = line.next()
    {
        played.push_unchecked(mv);
    }
    let first = history.moves().len();
    let line = played.moves()[first..].to_vec();
    let before_each = played.positions()[first..][..line.len()].iter();
    let own = before_each
        .take_while(|before| before.turn() == mover)
        .count();
    let (turn, reply) = line.split_at(own);
    for _ in reply {
        played.pop();
    }
    Refutation {
        value,
        turn: turn.to_vec(),
        reply: (!reply.is_empty()).then(|| Reason::of(&played, reply)),
    }
}
