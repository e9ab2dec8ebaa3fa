//! What the general search makes of a position, for when there is no proof.

use zerna_rules::{History, Move};

use super::{Value, oracle::Oracle};
use crate::{
    Bounds,
    coroutine::{SLICE, pause},
    options::is_sowing_together,
    search::{Estimate, MAX_DEPTH, Matrix, SEED, Scale, Score, as_value, multi_pv},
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
    /// Whether the game is proved lost, even if not by how much.
    pub is_lost: bool,
    /// Each legal move with its value, in rising order.
    pub moves: Vec<(Move, Value)>,
}

impl Estimated {
    /// Looks at a live game for about `nodes`. Near the end, that may prove some values.
    pub async fn of(oracle: &Oracle, history: &History, nodes: u64) -> Self {
        if let Some(matrix) = Matrix::of(history, MAX_DEPTH, &oracle.backends) {
            return Self::blind(matrix, nodes).await;
        }
        let (game, backends) = (history.game(), oracle.backends.clone());
        let mut scores = multi_pv(history, nodes, backends).await;
        if let Some(estimator) = &oracle.backends.estimator
            && let Some(job) = estimator.estimate_moves(history, nodes)
        {
            for (mv, estimate) in job.within(u64::MAX).await {
                let own = scores.iter_mut().filter(|(each, _)| *each == mv);
                own.for_each(|(_, score)| score.estimate = estimate);
            }
        }
        if let Some(mover) = history.position().turn()
            && is_sowing_together(history)
        {
            let proved = Scale::of(game).trivial_bounds(history.position(), mover);
            scores.iter_mut().for_each(|(_, it)| it.proved = proved);
        }
        let most = i32::from(history.position().total_seeds());
        let proved = |score: &Score| as_value(game.value_kind(), score.proved);
        let value = |bounds: Bounds, score: &Score| match bounds.exact() {
            Some(value) => Value::proved(game, value),
            None => Value::Estimate(in_seeds(score.estimate).clamp(-most, most)),
        };
        let overall = scores.iter().map(|(_, each)| proved(each));
        let overall = overall.reduce(Bounds::max).expect("a live game has a move");
        let ranked = scores
            .iter()
            .rev()
            .max_by_key(|(_, score)| (proved(score).low == overall.high, score.estimate));
        let (best, score) = ranked.expect("a live game has a move");
        let moves = scores.iter();
        Self {
            best: *best,
            value: value(overall, score),
            is_lost: overall.high < 0,
            moves: moves
                .map(|(mv, each)| (*mv, value(proved(each), each)))
                .collect(),
        }
    }

    /// Each move's mean against the opponent's mixed strategy, whichever pit they have chosen.
    async fn blind(mut matrix: Matrix, nodes: u64) -> Self {
        while !matrix.is_finished(nodes) {
            let until = matrix.nodes() + SLICE;
            while !matrix.is_finished(nodes) && matrix.nodes() < until {
                matrix.step(until);
            }
            pause().await;
        }
        let strategy = matrix.strategy(|| 0);
        let best = strategy.iter().rev().max_by_key(|it| it.weight);
        let best = best.expect("a live game has a move");
        // The moves of a mix are equally good, and differ here only by the solver's error.
        let value = |expected: Estimate| Value::Estimate(in_seeds(expected.min(best.expected)));
        let moves = strategy.iter().map(|it| (it.mv, value(it.expected)));
        Self {
            best: best.mv,
            value: value(best.expected),
            is_lost: false,
            moves: moves.collect(),
        }
    }

    /// How play may go on, from the best move. After a blind choice that is not known.
    pub async fn line(&self, oracle: &Oracle, history: &History, nodes: u64) -> Vec<Move> {
        let (mut history, mut line) = (history.clone(), vec![self.best]);
        if history.is_choice_blind() {
            return line;
        }
        history.push_unchecked(self.best);
        while !history.position().is_over() && line.len() < LINE_MOVES {
            let nodes = nodes / LINE_MOVES as u64;
            let mv = Self::of(oracle, &history, nodes).await.best;
            history.push_unchecked(mv);
            line.push(mv);
        }
        line
    }
}

fn in_seeds(estimate: Estimate) -> i32 {
    (estimate + SEED / 2).div_euclid(SEED)
}
