//! Oware on Kalah's packed board.

use zerna_rules::{Player, Position};

use super::packed::{Packed, nonzero_bytes};
use crate::{
    board::{Board, Row},
    net::{Layers, Shape},
    simd::{Aligned, FIRST, Simd},
};

const PITS: usize = 6;
const MOST_SEEDS: usize = 49;
/// A pit's count is one of this many inputs; the last stands for all larger counts too.
const COUNTS: usize = 27;
const ACTIVE: usize = 2 * PITS + 1;

/// What a sowing adds to each row, the lifted pit's loss included.
#[derive(Clone, Copy)]
struct Sowing {
    mover: u64,
    other: u64,
    /// The last pit, counted on from the mover's first.
    last: usize,
}

/// By pit and seeds.
static SOWINGS: [[Sowing; 64]; PITS] = {
    let (mover, other, last) = (0, 0, 0);
    let mut sowings = [[Sowing { mover, other, last }; 64]; PITS];
    let mut entry = 0;
    while entry < PITS * MOST_SEEDS {
        let (from, seeds) = (entry / MOST_SEEDS, entry % MOST_SEEDS + 1);
        let mut sowing = sowings[from][seeds - 1];
        sowing.last = (from + 1 + (seeds - 1) % (2 * PITS - 1)) % (2 * PITS);
        sowing.mover = sowing.mover.wrapping_sub(1 << (8 * from));
        if sowing.last < PITS {
            sowing.mover = sowing.mover.wrapping_add(1 << (8 * sowing.last));
        } else {
            sowing.other += 1 << (8 * (sowing.last - PITS));
        }
        sowings[from][seeds] = sowing;
        entry += 1;
    }
    sowings
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Oware(pub Board);

impl Oware {
    #[inline(always)]
    pub fn inputs(self) -> [u16; ACTIVE] {
        let rows = [self.0.mover, self.0.other];
        let mut inputs = [(2 * PITS * COUNTS + self.0.seeds()) as u16; ACTIVE];
        for (pit, input) in inputs[..2 * PITS].iter_mut().enumerate() {
            let seeds = usize::from(rows[pit / PITS].seeds_in(pit % PITS));
            *input = (pit * COUNTS + seeds.min(COUNTS - 1)) as u16;
        }
        inputs
    }
}

impl Packed for Oware {
    const PITS: usize = PITS;
    const NAME: &str = "oware";
    const SHAPE: Shape = Shape {
        inputs: 2 * PITS * COUNTS + MOST_SEEDS + 1,
        outputs: 1 + PITS,
    };
    const OCCURRENCES: usize = 2;
    const REPETITION_DRAWS: bool = false;

    fn of(position: &Position, mover: Player) -> Self {
        let row = |side| Row::of(position.pits(side).iter().map(|seeds| *seeds as u8));
        let [mover, other] = [mover, mover.opponent()].map(row);
        Self(Board { mover, other })
    }

    #[inline(always)]
    fn moves(self) -> u16 {
        /// Takes a pit that reaches the opponent to 128 or more.
        const TO_FEED: u64 = 0x0000_7f7e_7d7c_7b7a;
        match self.0.other.0 {
            0 => nonzero_bytes((self.0.mover.0 + TO_FEED) & 0x8080_8080_8080),
            _ => nonzero_bytes(self.0.mover.0),
        }
    }

    #[inline(always)]
    fn play(self, pit: usize) -> (Self, i32) {
        let sowing = SOWINGS[pit][usize::from(self.0.mover.seeds_in(pit) & 63)];
        let own = self.0.mover.plus(Row(sowing.mover));
        let (mut fed, mut gain) = (self.0.other.plus(Row(sowing.other)), 0);
        if sowing.last >= PITS && fed.seeds_in(sowing.last - PITS) | 1 == 3 {
            let reached = u64::MAX >> (56 - 8 * (sowing.last - PITS));
            // Zero in each pit that holds two or three.
            let unlike = ((fed.0 | 0x0101_0101_0101) ^ 0x0303_0303_0303) & reached;
            let spared_bits = (64 - unlike.leading_zeros()).next_multiple_of(8);
            let taken = Row(fed.0 & (reached >> spared_bits << spared_bits));
            if taken != fed {
                (fed, gain) = (Row(fed.0 - taken.0), taken.sum() as i32);
            }
        }
        let (mover, other) = (fed, own);
        (Self(Board { mover, other }), gain)
    }

    #[inline(always)]
    fn row_sums(self) -> [i32; 2] {
        [self.0.mover.sum() as i32, self.0.other.sum() as i32]
    }

    #[inline(always)]
    fn words(self) -> [u64; 2] {
        [self.0.mover.0, self.0.other.0]
    }

    #[inline(always)]
    fn first_layer(self, net: &Layers, simd: Simd) -> Aligned<[u8; FIRST]> {
        net.first_layer(simd, self.inputs())
    }
}
