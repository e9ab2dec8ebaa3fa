//! Makes the value network's samples: plays a game down to the table, and then backs the values up,
//! as in temporal-difference learning.

use super::{
    Net, SEED, Sample,
    inputs::{PIT_INPUTS, pit_inputs},
    value_slope,
};
use crate::{
    board::{Board, MAX_PITS, Row},
    simd::Simd,
    table::View,
    variant::{Played, Rules},
};

/// How far below the best, in seeds, a player's moves may look. A proof has to answer bad ones too.
const NOISES: [i32; 6] = [1, 1, 2, 4, 8, 16];

/// A board's inputs, and the value wanted for it in seeds.
#[derive(Clone, Copy)]
pub(super) struct Valued {
    inputs: [u16; PIT_INPUTS],
    value: f32,
}

impl Sample<PIT_INPUTS> for Valued {
    fn inputs(&self) -> [u16; PIT_INPUTS] {
        self.inputs
    }

    #[inline(always)]
    fn turn_into_slopes(&self, outputs: &mut [f32]) -> f32 {
        let error = outputs[0] - self.value;
        outputs[0] = value_slope(error);
        error
    }
}

pub(super) struct ValueSampler<'a> {
    pub rules: &'a Rules,
    pub table: View<'a>,
    pub net: &'a Net,
    pub simd: Simd,
}

struct Ply {
    board: Board,
    taken: Played,
    /// The estimate of the move that was taken, and the best of the others.
    estimate: i32,
    others: i32,
}

impl ValueSampler<'_> {
    /// Adds the samples of one game.
    pub fn walk(&self, random: &mut fastrand::Rng, samples: &mut Vec<Valued>) {
        // Going on below the top of the table teaches the boards that a smaller one leaves out.
        let levels = self.table.levels() - random.usize(0..self.table.levels() / 2);
        let mut board = self.start(random);
        let mut noises = [(); 2].map(|()| NOISES[random.usize(..NOISES.len())] * SEED);
        let mut plies = Vec::with_capacity(64);
        while board.seeds() >= levels && self.rules.ending(board).is_none() {
            let (mut moves, mut count) = ([(0, 0, Played::default()); MAX_PITS], 0);
            for (_, played) in self.rules.moves(board) {
                let estimate = played.estimate(self.value(played.board));
                moves[count] = (estimate + random.i32(0..noises[0]), estimate, played);
                count += 1;
            }
            moves[..count].sort_by_key(|(score, ..)| -score);
            let (_, estimate, taken) = moves[0];
            let others = moves[1..count].iter().map(|(_, estimate, _)| *estimate);
            let others = others.max().unwrap_or(i32::MIN);
            plies.push(Ply {
                board,
                taken,
                estimate,
                others,
            });
            noises.rotate_left(usize::from(!taken.again));
            board = taken.board;
        }
        let mut below = self.value(board);
        for ply in plies.into_iter().rev() {
            let found = ply.taken.estimate(below);
            below = (found + (ply.estimate - found) / 3).max(ply.others);
            samples.push(Valued {
                inputs: pit_inputs(ply.board, self.rules.variant.pits),
                value: below as f32 / SEED as f32,
            });
        }
    }

    /// An even start or a sloping one, often randomised: no particular position is learned by heart.
    pub fn start(&self, random: &mut fastrand::Rng) -> Board {
        let pits = self.rules.variant.pits;
        let seeds = [0, 3, 4, 4, 5, 5, 6, 6][random.usize(0..8)];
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

    /// In [`SEED`]s: the value if it is known, and else the network's.
    pub fn value(&self, board: Board) -> i32 {
        match self.rules.ending(board).or_else(|| self.table.value(board)) {
            Some(value) => value * SEED,
            None => self.net.estimate(self.simd, board, self.rules.variant.pits),
        }
    }
}
