//! Judging the moves of a game, from the last to the first: each proof then helps the next.

use zerna_rules::{History, Move, Player};

use super::{
    Idea, Reason, Value,
    comparison::Best,
    estimate::{BRIEF, CAREFUL, Estimated},
    estimate_scale,
    grade::is_obvious,
    oracle::Oracle,
    reason::SHOWN,
};
use crate::{
    Engine, Job,
    coroutine::coroutine,
    options::{is_sowing_together, past_swap, switched_off},
};

/// An estimate must fall by more than this share of all the seeds to say that a result changed.
const DOUBT_SHARE: u32 = 16;
/// Among fewer moves, the right one is not hard to find.
const LEAST_CHOICE: usize = 3;

/// What a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Seeds of the final lead.
    Seeds(u32),
    /// Steps from a win to a draw to a loss, where seeds are not counted.
    Result(u32),
}

impl Loss {
    /// How much, in either unit.
    pub fn amount(self) -> u32 {
        let (Self::Seeds(amount) | Self::Result(amount)) = self;
        amount
    }
}

/// What kind of move it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// There was no other.
    Forced,
    /// None was better.
    Best,
    /// It gave away seeds, but the result stayed the same.
    GaveSeeds,
    /// It turned a win into a draw.
    GaveWin,
    /// It turned a win or a draw into a loss.
    GaveGame,
}

impl Judgement {
    /// As `zerna review --json` writes it.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::GaveSeeds => "gave-seeds",
            Self::GaveWin => "gave-win",
            Self::GaveGame => "gave-game",
        }
    }
}

/// One move of a game, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// How many moves came before it.
    pub index: usize,
    /// Who made it.
    pub by: Player,
    /// The move.
    pub mv: Move,
    /// The best move; of several proved equal, the lowest-numbered.
    pub best: Move,
    /// After a mistake, the other moves that are as good as `best`, in rising order.
    pub also_best: Vec<Move>,
    /// The mover's value before it.
    pub before: Value,
    /// The mover's value after it.
    pub after: Value,
    /// What it gave away.
    pub loss: Loss,
    /// What kind of move it was.
    pub judgement: Judgement,
    /// What it achieves, if it deserves praise: it was the one good move, and not an obvious one.
    pub praise: Option<Reason>,
}

/// A review so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The moves that are judged, the last one first.
    pub judged: Vec<ReviewedMove>,
    /// A first estimate of the move that is being judged now.
    pub pending: Option<ReviewedMove>,
}

impl ReviewedMove {
    /// Whether all its figures are proved.
    pub fn is_exact(&self) -> bool {
        self.before.is_exact() && self.after.is_exact()
    }

    /// How much it deserves to be shown, among the moves that changed the result or among those
    /// that are praised. It is 0 for any other move.
    pub fn weight(&self) -> u32 {
        let praised = |reason: &Reason| match reason.idea {
            Idea::ExtraMove => 1,
            idea => 1 + u32::from(idea.seeds().unwrap_or(4)),
        };
        match self.judgement {
            Judgement::GaveWin => 1 + self.loss.amount(),
            Judgement::GaveGame => 2 + 2 * self.loss.amount(),
            _ => self.praise.as_ref().map_or(0, praised),
        }
    }

    /// Judges `mv` in a live game, given the best move and the values of both.
    fn new(history: &History, mv: Move, best: Move, before: Value, after: Value) -> Self {
        let position = history.position();
        let total = estimate_scale(position);
        let (was, is) = (before.standing(total), after.standing(total));
        let fall = |from: i32, to: i32| match mv == best {
            true => 0,
            false => (from - to).max(0).unsigned_abs(),
        };
        let loss = match (before.seeds(), after.seeds()) {
            (Some(before), Some(after)) => Loss::Seeds(fall(before, after)),
            _ => Loss::Result(fall(was, is)),
        };
        // A blind choice is judged by its mean, which says nothing of this game's result.
        let is_doubtful = history.is_choice_blind()
            || !(before.is_exact() && after.is_exact())
                && matches!(loss, Loss::Seeds(seeds) if seeds * DOUBT_SHARE <= total.into());
        let judgement = match loss.amount() {
            _ if position.legal_moves().len() == 1 => Judgement::Forced,
            0 => Judgement::Best,
            _ if is >= was || is_doubtful => Judgement::GaveSeeds,
            _ if is == 0 => Judgement::GaveWin,
            _ => Judgement::GaveGame,
        };
        Self {
            index: history.moves().len(),
            by: position.turn().expect("the game is not over"),
            mv,
            best,
            also_best: Vec::new(),
            before,
            after,
            loss,
            judgement,
            praise: None,
        }
    }

    fn estimated(history: &History, mv: Move, found: &Estimated) -> Self {
        let played = found.moves.iter().find(|(other, _)| *other == mv);
        let (_, after) = played.expect("the move is legal");
        let mut judged = Self::new(history, mv, found.best, found.value, *after);
        if judged.loss.amount() > 0 {
            let as_good = found.moves.iter().filter(|(_, it)| *it == found.value);
            let others = as_good.map(|(mv, _)| *mv).filter(|mv| *mv != found.best);
            judged.also_best = others.collect();
        }
        judged
    }

    async fn proved(oracle: &Oracle, history: &History, mv: Move) -> Option<Self> {
        let after = oracle.move_value(history, mv).await?;
        let (before, best) = oracle.best(history).await?;
        let [was, is] = [before, after].map(|value| Value::proved(history.game(), value));
        let mut judged = Self::new(history, mv, best, was, is);
        if after < before {
            judged.also_best = oracle
                .rivals(history, best, before)
                .await
                .unwrap_or_default();
        }
        Some(judged)
    }
}

impl Engine {
    /// Judges the first `moves` moves of a game, or all if it has fewer, from the last of them
    /// backward.
    ///
    /// ```
    /// # use {zerna_engine::{Engine, coach::*}, zerna_rules::*};
    /// let game = History::parse("kalah:pits=3,seeds=3".parse::<Game>()?.start(), "2 3")?;
    /// let mut job = Engine::default().review(&game, usize::MAX);
    /// while !job.work(10_000) {}
    /// let last = &job.report().judged[0];
    /// assert!(last.by == Player::North && last.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self, game: &History, moves: usize) -> Job<Review> {
        let (game, plain) = (game.clone(), switched_off(game.game(), "swap"));
        let oracles = [game.game(), plain].map(|it| Oracle::of(self, it));
        coroutine(Review::default(), None, |report| async move {
            let (mut played, mut can_prove) = (game.clone(), true);
            while let Some(mv) = played.pop() {
                let index = played.moves().len();
                if index >= moves {
                    continue;
                }
                let history = past_swap(&played);
                let oracle = &oracles[usize::from(history.game() == plain)];
                let mut proved = None;
                if can_prove && !is_sowing_together(&history) {
                    let found = Estimated::of(oracle, &history, BRIEF).await;
                    let pending = ReviewedMove::estimated(&history, mv, &found);
                    report.lock().pending = Some(ReviewedMove { index, ..pending });
                    proved = ReviewedMove::proved(oracle, &history, mv).await;
                }
                // Earlier positions are harder still.
                can_prove = proved.is_some();
                let (mut judged, values) = match proved {
                    Some(proved) => (proved, Vec::new()),
                    None => {
                        let found = Estimated::of(oracle, &history, CAREFUL).await;
                        (ReviewedMove::estimated(&history, mv, &found), found.moves)
                    }
                };
                judged.index = index;
                let sequel = &game.moves()[index..];
                judged.praise = praise(oracle, &history, &judged, &values, sequel).await;
                let mut review = report.lock();
                review.pending = None;
                review.judged.push(judged);
            }
        })
    }
}

/// Praise is for a best move that was hard to find: it did not stand out, and every other was
/// clearly worse. `values` are the estimates of all moves, where there is no proof; `sequel` is the
/// rest of the game.
async fn praise(
    oracle: &Oracle,
    history: &History,
    judged: &ReviewedMove,
    values: &[(Move, Value)],
    sequel: &[Move],
) -> Option<Reason> {
    let (position, mv, value) = (history.position(), judged.mv, judged.before);
    if judged.judgement != Judgement::Best
        || position.legal_moves().len() < LEAST_CHOICE
        || history.is_choice_blind()
        || is_obvious(history, mv)
    {
        return None;
    }
    let total = estimate_scale(position);
    let doubt = (u32::from(total) / DOUBT_SHARE) as i32;
    let nearly = match value {
        Value::Margin(seeds @ 0..) => Value::Margin((seeds - doubt).max(seeds.min(1))),
        Value::Margin(seeds) => Value::Margin(seeds - doubt),
        Value::Estimate(seeds) => Value::Estimate(seeds - doubt),
        Value::Verdict(_) => value,
    };
    let line = if values.is_empty() {
        (!oracle.has_rival(history, mv, nearly.exact()?).await?).then_some(())?;
        oracle.line(history, mv, SHOWN).await?
    } else {
        let is_rival = |(other, it): &(Move, Value)| *other != mv && !it.is_below(nearly, total);
        (!values.iter().any(is_rival)).then(|| sequel.to_vec())?
    };
    let best = Best {
        oracle,
        history,
        line: &line,
        value,
        moves: values,
    };
    Some(best.reason().await)
}
