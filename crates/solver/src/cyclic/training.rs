//! Trains a network by self-play. The value learns the searches' scores, mixed along each game as
//! in TD(λ), and the policy learns their moves.

use std::sync::Arc;

use fastrand::Rng;
use zerna_rules::{Game, Player};

use super::{
    alpha_beta::Context,
    deepening::Deepening,
    node::Node,
    oware::Oware,
    packed::{MOST_PITS, Packed, pits_of},
    path::Path,
    probe::Probe,
    toguz::{Bestemshe, Toguz},
    transpositions::Transpositions,
};
use crate::{
    endings::OwareTable,
    net::{Optimiser, SEED, Sample, scheduled_rate, value_slope},
    simd::Simd,
};

/// The samples that a round makes, and how many times as many it learns from.
const ROUND: usize = 1 << 15;
const REUSE: usize = 6;
/// The latest samples that are kept to learn from.
const REPLAY: usize = 1 << 22;
const BATCH: usize = 1024;
/// How much of a position's target comes from later in the game.
const LAMBDA: f32 = 0.75;
/// A game opens with up to this many random moves, and then has one in so many.
const RANDOM_OPENING: usize = 12;
const RANDOM_MOVE: u32 = 24;
/// Few seeds make few positions but long games, which would crowd out the rest.
const FEW_SEEDS: i32 = 8;
/// Oware's positions with up to this many seeds are labelled by the table. One in so many is kept.
const TABLE_SEEDS: usize = 18;
const TABLE_SAMPLE: u32 = 3;

/// How to train. The same recipe gives the same network.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// Of the first weights, the random moves and the batches.
    pub seed: u64,
    /// Each plays 32,768 positions, and learns from six times as many.
    pub rounds: u32,
    /// The search for each move.
    pub nodes: u64,
    /// The highest learning rate.
    pub rate: f32,
}

/// Trains a network from nothing, and gives its file; `None` if `game` has no such network. After
/// each round, `tell` gets its number and the value's error in seeds.
pub fn train(game: Game, recipe: Recipe, tell: impl FnMut(u32, f32)) -> Option<Vec<u8>> {
    let table = Arc::default();
    Some(match () {
        () if Oware::is(game) => {
            let table = OwareTable::build(TABLE_SEEDS, 1);
            SelfPlay::new(game, Oware::inputs, table, recipe.seed).train(recipe, tell)
        }
        () if Toguz::is(game) => {
            SelfPlay::new(game, Toguz::inputs, table, recipe.seed).train(recipe, tell)
        }
        () if Bestemshe::is(game) => {
            SelfPlay::new(game, Bestemshe::inputs, table, recipe.seed).train(recipe, tell)
        }
        () => return None,
    })
}

#[derive(Clone, Copy)]
struct Played<B> {
    board: B,
    value: f32,
    best: u8,
}

/// A sample with its inputs worked out.
struct Shown<B, const N: usize>(Played<B>, [u16; N]);

impl<B: Packed, const N: usize> Sample<N> for Shown<B, N> {
    fn inputs(&self) -> [u16; N] {
        self.1
    }

    /// The policy's loss is the cross entropy of its softmax over the legal moves.
    #[inline(always)]
    fn turn_into_slopes(&self, outputs: &mut [f32]) -> f32 {
        let Played { board, value, best } = self.0;
        let error = outputs[0] - value;
        outputs[0] = value_slope(error);
        let logits = &mut outputs[1..];
        let top = pits_of(board.moves()).fold(f32::MIN, |top, pit| top.max(logits[pit]));
        let mut odds = [0.0; MOST_PITS];
        for pit in pits_of(board.moves()) {
            odds[pit] = decay(top - logits[pit]);
        }
        let total: f32 = odds.iter().sum();
        for (slope, odds) in logits.iter_mut().zip(odds) {
            *slope = odds / total;
        }
        logits[usize::from(best)] -= 1.0;
        error
    }
}

/// Nearly e to the power of −`x`, and unlike `exp` the same on every system.
#[inline(always)]
fn decay(x: f32) -> f32 {
    let root = (1.0 - x / 64.0).max(0.75);
    (0..6).fold(root, |power, _| power * power)
}

struct SelfPlay<B, const N: usize> {
    start: B,
    inputs: fn(B) -> [u16; N],
    table: Arc<OwareTable>,
    optimiser: Optimiser,
    random: Rng,
    transpositions: Transpositions,
    replay: Vec<Played<B>>,
    made: usize,
}

impl<B: Probe, const N: usize> SelfPlay<B, N> {
    fn new(game: Game, inputs: fn(B) -> [u16; N], table: Arc<OwareTable>, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        Self {
            start: B::of(&game.start(), Player::South),
            inputs,
            table,
            optimiser: Optimiser::random(B::SHAPE, &mut random),
            random,
            transpositions: Transpositions::new(1 << 16).expect("there is so little memory"),
            replay: Vec::new(),
            made: 0,
        }
    }

    fn train(mut self, recipe: Recipe, mut tell: impl FnMut(u32, f32)) -> Vec<u8> {
        for round in 1..=recipe.rounds {
            let rate = scheduled_rate(recipe.rate, round, recipe.rounds);
            tell(round, self.round(recipe.nodes, rate));
        }
        self.optimiser.net.bytes()
    }

    /// Plays with `nodes` a move, and learns. Gives the value's error, in seeds.
    fn round(&mut self, nodes: u64, rate: f32) -> f32 {
        let (simd, enough) = (Simd::best(), self.made + ROUND);
        while self.made < enough {
            self.play_game(simd, nodes);
        }
        let mut squared_error = 0.0;
        for _ in 0..ROUND * REUSE / BATCH {
            // Early on, the older samples come from a much weaker network.
            let recent = self.replay.len().min(self.made / 3);
            let draw = |_| {
                let played = self.replay[(self.made - 1 - self.random.usize(..recent)) % REPLAY];
                Shown(played, (self.inputs)(played.board))
            };
            let batch: Vec<_> = (0..BATCH).map(draw).collect();
            squared_error += simd.run(
                #[inline(always)]
                || self.optimiser.learn(simd, &batch, rate),
            );
        }
        (squared_error / (ROUND * REUSE) as f32).sqrt()
    }

    fn play_game(&mut self, simd: Simd, nodes: u64) {
        let context = Context {
            net: &self.optimiser.net,
            simd,
            transpositions: &self.transpositions,
            table: &self.table,
            table_levels: self.table.levels() as i32,
            has_helpers: false,
            plays_to_win: false,
        };
        let (board, opening) = (self.start, self.random.usize(..=RANDOM_OPENING));
        let (mut node, mut path, mut game) = (Node { board, lead: 0 }, Path::new(), Vec::new());
        let mut later = loop {
            if let Some(lead) = node.ending(node.key(), &path, false) {
                break lead as f32;
            }
            context.transpositions.begin_search();
            let moves = node.board.moves();
            let mut deepening = Deepening::new(node, path, 1);
            if node.board.probe(context.table).is_some() {
                deepening.most_depth = 1;
            }
            while deepening.search.nodes < nodes * 2 / 3 && !deepening.is_finished() {
                deepening.work(context, u64::MAX);
            }
            let best = deepening.lines[0];
            let score = best.score as f32 / SEED as f32;
            if node.board.seeds() < FEW_SEEDS && self.random.u32(..8) == 0 {
                break score;
            }
            let is_random = game.len() < opening || self.random.u32(..RANDOM_MOVE) == 0;
            let random = self.random.usize(..moves.count_ones() as usize);
            let pit = pits_of(moves)
                .nth(random)
                .filter(|_| is_random)
                .unwrap_or(best.pit);
            game.push((node, score, best.pit, pit));
            path = deepening.search.path;
            path.push(node.key());
            node = node.play(pit);
        };
        for (node, score, best, pit) in game.into_iter().rev() {
            later = if pit == best {
                score + LAMBDA * (-later - score)
            } else {
                score
            };
            if let Some(value) = node.board.probe(&self.table) {
                later = (node.lead + value) as f32;
                if self.random.u32(..TABLE_SAMPLE) != 0 {
                    continue;
                }
            }
            let played = Played {
                board: node.board,
                value: later - node.lead as f32,
                best: best as u8,
            };
            match self.replay.get_mut(self.made % REPLAY) {
                Some(oldest) => *oldest = played,
                None => self.replay.push(played),
            }
            self.made += 1;
        }
    }
}
