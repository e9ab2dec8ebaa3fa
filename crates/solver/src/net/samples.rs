//! Makes training samples: follows one path of a likely proof down to the table, then backs the
//! values up, as in temporal-difference learning.

use super::{ACTIVE, Estimate, Net, OUTPUTS, SEED, Sample, active_inputs, value_slope};
use crate::{
    board::{Board, MAX_PITS, Row},
    simd::Simd,
    table::View,
    variant::{Played, Rules},
};

/// What doubling the size of a proof takes from the proving side's adjusted value.
const DOUBLING_COST: i32 = 2 * SEED;
/// Of a move that the walk took, how much of the estimate comes from further down, in 16ths.
const LAMBDA: i32 = 8;
/// How often the proving side tries a move at random.
const EXPLORATION: f32 = 0.15;

/// A board's inputs, and the outputs wanted for it in seeds.
#[derive(Clone, Copy)]
pub(super) struct Labelled {
    inputs: [u16; ACTIVE],
    wanted: [f32; OUTPUTS],
}

impl Sample<ACTIVE> for Labelled {
    fn inputs(&self) -> [u16; ACTIVE] {
        self.inputs
    }

    #[inline(always)]
    fn turn_into_slopes(&self, outputs: &mut [f32]) -> f32 {
        let error = outputs[0] - self.wanted[0];
        for (output, wanted) in outputs.iter_mut().zip(self.wanted) {
            *output = value_slope(*output - wanted);
        }
        error
    }
}

pub(super) struct Sampler<'a> {
    pub rules: &'a Rules,
    pub table: View<'a>,
    pub net: &'a Net,
    pub simd: Simd,
}

struct Ply {
    board: Board,
    moves: [(Played, Estimate); MAX_PITS],
    count: usize,
    taken: usize,
}

impl Sampler<'_> {
    /// Adds the samples of one walk.
    pub fn walk(&self, random: &mut fastrand::Rng, samples: &mut Vec<Labelled>) {
        // Pretending that the table is smaller teaches the network every size.
        let levels = self.table.levels() - random.usize(0..6);
        let mut board = self.start(random);
        let mut is_proving = random.bool();
        let mut plies = Vec::with_capacity(64);
        while board.seeds() >= levels && self.rules.ending(board).is_none() {
            let mut ply = Ply {
                board,
                moves: Default::default(),
                count: 0,
                taken: 0,
            };
            for (_, played) in self.rules.moves(board) {
                ply.moves[ply.count] =
                    (played, self.estimate(played.board, levels).through(played));
                ply.count += 1;
            }
            ply.taken = choose(&ply.moves[..ply.count], is_proving, random);
            let played = ply.moves[ply.taken].0;
            (board, is_proving) = (played.board, is_proving == played.again);
            plies.push(ply);
        }
        let mut below = self.estimate(board, levels);
        for mut ply in plies.into_iter().rev() {
            let (played, estimate) = &mut ply.moves[ply.taken];
            *estimate = blend(*estimate, below.through(*played));
            below = back_up(&ply.moves[..ply.count]);
            let wanted = [
                below.value,
                below.value - below.proving,
                below.resisting - below.value,
            ];
            let height = ply.board.seeds() - levels;
            samples.push(Labelled {
                inputs: active_inputs(ply.board, self.rules.variant.pits, height),
                wanted: wanted.map(|units| units as f32 / SEED as f32),
            });
        }
    }

    /// An even start or a sloping one, often randomised: no particular position is learned by heart.
    fn start(&self, random: &mut fastrand::Rng) -> Board {
        let pits = self.rules.variant.pits;
        let seeds = [0, 3, 4, 4, 4, 5, 5, 6][random.usize(0..8)];
        let row = Row::of((0..pits as u8).map(|pit| if seeds == 0 { 6 - pit } else { seeds }));
        let mut rows = [row; 2];
        for _ in 0..random.usize(0..12).saturating_sub(3) {
            let [from, to] = [(); 2].map(|()| (random.usize(0..2), random.usize(0..pits)));
            if rows[from.0].seeds_in(from.1) > 0 {
                rows[from.0].0 -= Row::only(from.1, 1).0;
                rows[to.0].0 += Row::only(to.1, 1).0;
            }
        }
        Board {
            mover: rows[0],
            other: rows[1],
        }
    }

    fn estimate(&self, board: Board, levels: usize) -> Estimate {
        let height = board.seeds().checked_sub(levels);
        let (known, pits) = (self.rules.ending(board), self.rules.variant.pits);
        match known.or_else(|| height.is_none().then(|| self.table.value(board))?) {
            Some(value) => Estimate::known(value),
            None => self
                .net
                .estimate(self.simd, board, pits, height.unwrap_or(0)),
        }
    }
}

/// The proving side takes its cheapest move; the other is followed where the work lies.
fn choose(moves: &[(Played, Estimate)], is_proving: bool, random: &mut fastrand::Rng) -> usize {
    if is_proving && random.f32() < EXPLORATION {
        return random.usize(..moves.len());
    }
    let scores = moves.iter().map(|(_, estimate)| match is_proving {
        true => estimate.proving + random.i32(0..SEED),
        false => estimate.resisting + random.i32(0..10 * SEED),
    });
    scores.zip(0..).max().map_or(0, |(_, index)| index)
}

fn blend(guess: Estimate, found: Estimate) -> Estimate {
    let mix = |guess: i32, found: i32| guess + (found - guess) * LAMBDA / 16;
    Estimate {
        value: mix(guess.value, found.value),
        proving: mix(guess.proving, found.proving),
        resisting: mix(guess.resisting, found.resisting),
    }
}

/// A board's estimate from those of its moves.
fn back_up(moves: &[(Played, Estimate)]) -> Estimate {
    let best =
        |field: fn(&Estimate) -> i32| moves.iter().map(|(_, each)| field(each)).max().unwrap_or(0);
    let hardest = best(|each| each.resisting);
    let shares = moves
        .iter()
        .map(|(_, each)| f64::from(each.resisting - hardest) / f64::from(DOUBLING_COST));
    let work: f64 = shares.map(f64::exp2).sum();
    Estimate {
        value: best(|each| each.value),
        proving: best(|each| each.proving),
        resisting: hardest + (work.log2() * f64::from(DOUBLING_COST)).round() as i32,
    }
}
