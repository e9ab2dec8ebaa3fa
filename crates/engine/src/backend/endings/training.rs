//! The endgame trainer: won endings to play out, and perfect moves in them.

use std::ops::RangeInclusive;

use fastrand::Rng;
use zerna_rules::{Game, History, Move, Pit, Player, Position};
use zerna_solver::endings::{EndingGame, EndingProver};

use super::{
    Effort, PLAYING_MEMORY, SOON, ending_of,
    proving::{play_on, verdict},
    tables::SMALL_SEEDS,
};
use crate::{
    Engine, EngineError, Job,
    coroutine::{coroutine, pause},
    error::check_live,
};

/// The seeds on the board of an ending that is set.
const SEEDS: RangeInclusive<usize> = 4..=SMALL_SEEDS;
/// An ending that is harder to prove is not set, so that the defence never keeps a learner waiting.
const SETTING: Effort = Effort {
    nodes: 400_000,
    ..SOON
};
/// The most boards that are tried. Without a table, for want of memory, none would ever do.
const TRIES: usize = 20_000;
/// The nodes for finding the least loss, once the game is known to be lost.
const RESISTING_NODES: u64 = 2_000_000;

/// A perfect move in an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndingMove {
    /// The move. In a lost game it gives up the fewest seeds.
    pub mv: Move,
    /// The mover's proved result: 1, 0 or −1.
    pub value: i32,
}

#[doc(hidden)]
impl Engine {
    /// An ending with `seeds` on the board that South, who is to move, wins by the least margin,
    /// and throws away with most moves. The same `seed` gives the same one.
    ///
    /// # Errors
    /// [`EngineError::NoEnding`] for a game or a number of seeds that the trainer does not have.
    pub fn won_ending(
        &self,
        game: Game,
        seeds: usize,
        seed: u64,
    ) -> Result<Job<Option<Position>>, EngineError> {
        let kind = EndingGame::of(game).filter(|_| SEEDS.contains(&seeds));
        let (kind, endings) = (kind.ok_or(EngineError::NoEnding)?, self.registry.endings());
        Ok(coroutine(None, None, move |report| async move {
            endings.make_ready(kind, seeds).await;
            let mut random = Rng::with_seed(seed);
            for _ in 0..TRIES {
                let mut prover = endings.prover(kind, PLAYING_MEMORY, SETTING);
                let board = RandomBoard::new(game, seeds, &mut random);
                if let Some(position) = board.set(&mut prover).await {
                    return report.set(Some(position));
                }
                pause().await;
            }
        }))
    }

    /// A perfect move in a small ending, for either side. The report is `None` without a proof.
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if there is no move, and [`EngineError::NoEnding`] for a position
    /// that the trainer could not have come to.
    pub fn ending_move(&self, history: &History) -> Result<Job<Option<EndingMove>>, EngineError> {
        check_live(history)?;
        let ending = ending_of(history.position()).filter(|(_, seeds)| seeds <= SEEDS.end());
        let (game, seeds) = ending.ok_or(EngineError::NoEnding)?;
        let (endings, history) = (self.registry.endings(), history.clone());
        Ok(coroutine(None, None, move |report| async move {
            endings.make_ready(game, seeds).await;
            let mut prover = endings.prover(game, PLAYING_MEMORY, SOON);
            report.set(perfect_move(&mut prover, &history).await);
        }))
    }
}

async fn perfect_move(prover: &mut EndingProver, history: &History) -> Option<EndingMove> {
    let value = verdict(prover, history, None).await?;
    let mv = match value {
        ..0 => {
            prover.limit(RESISTING_NODES);
            let stubborn = least_loss(prover, history).await;
            stubborn.or_else(|| Some(prover.moves(history, value)?[0]))?
        }
        _ => prover.move_reaching(history, value).await?,
    };
    Some(EndingMove { mv, value })
}

async fn least_loss(prover: &mut EndingProver, history: &History) -> Option<Move> {
    let mut lead = -1;
    while !prover.reaches(history, None, lead).await? {
        lead -= 1;
    }
    prover.move_reaching(history, lead).await
}

/// Pits and tuzdyks, whose stores are yet to be chosen.
struct RandomBoard {
    game: Game,
    seeds: u16,
    rows: [Vec<u16>; 2],
    tuzdyks: Vec<Pit>,
}

impl RandomBoard {
    fn new(game: Game, seeds: usize, random: &mut Rng) -> Self {
        let mut pit_of = |owner, pits: u8| Pit::new(owner, random.u8(1..=pits));
        let has_tuzdyks = game.layout().claims.is_some();
        let owners = Player::BOTH.into_iter().filter(|_| has_tuzdyks);
        let tuzdyks: Vec<_> = owners.map(|it| pit_of(it, game.pits() - 1)).collect();
        let mut rows = [(); 2].map(|()| vec![0; game.pits().into()]);
        let mut left = seeds;
        while left > 0 {
            let pit = pit_of(Player::BOTH[left % 2], game.pits());
            if !tuzdyks.contains(&pit) {
                rows[pit.owner.index()][usize::from(pit.number) - 1] += 1;
                left -= 1;
            }
        }
        Self {
            game,
            seeds: seeds as u16,
            rows,
            tuzdyks,
        }
    }

    /// The position in which South wins with `share` of the board's seeds, if the rules allow it.
    fn needing(&self, share: u16) -> Option<History> {
        let half = self.game.start().total_seeds() / 2;
        let stores = [half + 1 - share, half - 1 - (self.seeds - share)];
        let claimant = |pit: Pit| self.tuzdyks.contains(&pit).then(|| pit.owner.opponent());
        let rows = [&self.rows[0][..], &self.rows[1]];
        let position = Position::with_claims(self.game, rows, stores, Player::South, claimant);
        position.ok().filter(|it| !it.is_over()).map(History::new)
    }

    /// The board with the stores that make it a narrow win, if that is worth playing out.
    async fn set(&self, prover: &mut EndingProver) -> Option<Position> {
        let mut history = None;
        for share in self.seeds / 2..=self.seeds {
            let harder = self.needing(share)?;
            if !prover.reaches(&harder, None, 1).await? {
                break;
            }
            history = Some(harder);
        }
        let history = history?;
        let (legal, mut winning) = (history.position().legal_moves(), Vec::new());
        for &mv in &legal {
            winning.extend(prover.reaches(&history, Some(mv), 1).await?.then_some(mv));
        }
        (2 * winning.len() <= legal.len()).then_some(())?;
        let first = prover.move_reaching(&history, 1).await?;
        let moves = play_on(prover, &history, first, 1).await?.len();
        let seeds = usize::from(self.seeds);
        let is_fit = (seeds + 1..=4 * seeds + 4).contains(&moves);
        is_fit.then(|| *history.position())
    }
}
