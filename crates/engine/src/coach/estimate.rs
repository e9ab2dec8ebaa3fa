//! What the general search makes of a position, for when there is no proof.

use zerna_rules::{History, Move};

use super::Value;
use crate::{
    choosing::as_value,
    search::{Bounds, Finding, SEED, survey},
};

/// Enough to have something to say while a proof is sought.
pub(super) const BRIEF: u64 = 10_000;
/// For an estimate that will stand.
pub(super) const CAREFUL: u64 = 400_000;

const LINE_MOVES: usize = 10;

pub(super) struct Estimated {
    pub best: Move,
    /// The mover's value.
    pub value: Value,
    /// Each legal move with its value, in rising order.
    pub moves: Vec<(Move, Value)>,
}

impl Estimated {
    /// Looks at a live game for about `nodes`. Near the end, that may prove some values.
    pub async fn of(history: &History, nodes: u64) -> Self {
        let (game, findings) = (history.game(), survey(history, nodes).await);
        let most = i32::from(history.position().total_seeds());
        let proved = |finding: &Finding| as_value(game.value_kind(), finding.proved);
        let value = |bounds: Bounds, finding: &Finding| match bounds.exact() {
            Some(value) => Value::proved(game, value),
            None => Value::Estimate(
                (finding.estimate + SEED / 2)
                    .div_euclid(SEED)
                    .clamp(-most, most),
            ),
        };
        let overall = findings.iter().map(|(_, each)| proved(each));
        let overall = overall.reduce(Bounds::max).expect("a live game has a move");
        let ranked = findings
            .iter()
            .rev()
            .max_by_key(|(_, finding)| (proved(finding).low == overall.high, finding.estimate));
        let (best, finding) = ranked.expect("a live game has a move");
        let moves = findings.iter();
        Self {
            best: *best,
            value: value(overall, finding),
            moves: moves
                .map(|(mv, each)| (*mv, value(proved(each), each)))
                .collect(),
        }
    }

    /// How play may go on, from the best move.
    pub async fn line(&self, history: &History, nodes: u64) -> Vec<Move> {
        let (mut history, mut line) = (history.clone(), vec![self.best]);
        history.push_unchecked(self.best);
        while !history.position().is_over() && line.len() < LINE_MOVES {
            let mv = Self::of(&history, nodes / LINE_MOVES as u64).await.best;
            history.push_unchecked(mv);
            line.push(mv);
        }
        line
    }
}
