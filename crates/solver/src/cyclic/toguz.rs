//! Toguz Kumalak and Bestemshe, with a byte for each pit and a row in two words.

use zerna_rules::{Pit, Player, Position};

use super::packed::{MOST_PITS, Packed, nonzero_bytes};
use crate::{
    net::{Layers, Shape},
    simd::{Aligned, FIRST, Simd},
};

/// One seed in each of the first so many pits.
const ONES: [u128; MOST_PITS + 1] = {
    let (mut ones, mut pits) = ([0; MOST_PITS + 1], 1);
    while pits <= MOST_PITS {
        ones[pits] = ones[pits - 1] << 8 | 1;
        pits += 1;
    }
    ones
};
/// A row's last byte is the number of the opponent's tuzdyk in it, from 1, or else 0.
const TUZDYK: usize = 15;

/// Rows of `PITS`. `ACTIVE` is the inputs that are on: one for each pit, and one for each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kumalak<const PITS: usize, const ACTIVE: usize> {
    mover: u128,
    other: u128,
}

pub(crate) type Toguz = Kumalak<9, 20>;
pub(crate) type Bestemshe = Kumalak<5, 12>;

#[inline(always)]
fn byte(row: u128, index: usize) -> usize {
    usize::from((row >> (8 * index)) as u8)
}

/// Empties the row's tuzdyk, and gives the seeds that had fallen into it.
#[inline(always)]
fn drain_tuzdyk(row: &mut u128) -> usize {
    // With no tuzdyk, this is a byte that is always empty.
    let pit = (byte(*row, TUZDYK) + 14) % 15;
    let seeds = byte(*row, pit);
    *row &= !(0xff << (8 * pit));
    seeds
}

#[inline(always)]
fn sum(row: u128) -> usize {
    ((row as u64).wrapping_mul(ONES[8] as u64) >> 56) as usize + byte(row, 8)
}

impl<const PITS: usize, const ACTIVE: usize> Kumalak<PITS, ACTIVE> {
    const HAS_TUZDYKS: bool = PITS == 9;
    const LAP: usize = 2 * PITS;
    /// A pit's inputs: its count up to two laps and one, and a tuzdyk.
    const COUNTS: usize = 2 * Self::LAP + 3;
    /// A row's inputs: its seeds, of which the last stands for all larger sums too.
    const SUMS: usize = PITS * PITS + 9;

    /// A count beyond the inputs is read as whole laps fewer, since that keeps where it lands.
    const INPUT_OF_COUNT: [u8; 256] = {
        let (mut inputs, mut seeds) = ([0; 256], 0);
        while seeds < 256 {
            let is_own = seeds < Self::COUNTS - 1;
            inputs[seeds] = if is_own {
                seeds as u8
            } else {
                inputs[seeds - Self::LAP]
            };
            seeds += 1;
        }
        inputs
    };

    /// The seeds in each pit of the mover's row, and of the other.
    #[inline(always)]
    pub fn pits(self) -> [[u8; PITS]; 2] {
        [self.mover, self.other].map(|row| std::array::from_fn(|pit| byte(row, pit) as u8))
    }

    /// For the same rows, the number of the pit that is a tuzdyk, or 0.
    #[inline(always)]
    pub fn tuzdyks(self) -> [u8; 2] {
        [self.mover, self.other].map(|row| byte(row, TUZDYK) as u8)
    }

    #[inline(always)]
    pub fn inputs(self) -> [u16; ACTIVE] {
        let mut inputs = [0; ACTIVE];
        for (side, row) in [self.mover, self.other].into_iter().enumerate() {
            let bytes = row.to_le_bytes();
            for pit in 0..PITS {
                let count = match usize::from(bytes[TUZDYK]) == pit + 1 {
                    true => Self::COUNTS - 1,
                    false => Self::INPUT_OF_COUNT[usize::from(bytes[pit])].into(),
                };
                inputs[side * PITS + pit] = ((side * PITS + pit) * Self::COUNTS + count) as u16;
            }
            let seeds = sum(row).min(Self::SUMS - 1);
            inputs[Self::LAP + side] =
                (Self::LAP * Self::COUNTS + side * Self::SUMS + seeds) as u16;
        }
        inputs
    }
}

impl<const PITS: usize, const ACTIVE: usize> Packed for Kumalak<PITS, ACTIVE> {
    const PITS: usize = PITS;
    const NAME: &str = if Self::HAS_TUZDYKS {
        "toguz"
    } else {
        "bestemshe"
    };
    const SHAPE: Shape = Shape {
        inputs: Self::LAP * Self::COUNTS + 2 * Self::SUMS,
        outputs: 1 + PITS,
    };
    const OCCURRENCES: usize = 3;
    const REPETITION_DRAWS: bool = true;

    fn of(position: &Position, mover: Player) -> Self {
        let [mover, other] = [mover, mover.opponent()].map(|side| {
            let mut bytes = [0; 16];
            for (number, seeds) in (1..).zip(position.pits(side)) {
                bytes[usize::from(number) - 1] = *seeds as u8;
                if position.claimant(Pit::new(side, number)).is_some() {
                    bytes[TUZDYK] = number;
                }
            }
            u128::from_le_bytes(bytes)
        });
        Self { mover, other }
    }

    #[inline(always)]
    fn moves(self) -> u16 {
        nonzero_bytes(self.mover as u64) | u16::from(byte(self.mover, 8) != 0) << 8
    }

    #[inline(always)]
    fn play(self, pit: usize) -> (Self, i32) {
        let sown = byte(self.mover, pit).max(2) - 1;
        let laps = ONES[PITS] * (sown / Self::LAP) as u128;
        let end = pit + 1 + sown % Self::LAP;
        let row_up_to = |start: usize| ONES[end.saturating_sub(start).min(PITS)];
        let mut own = self.mover - ((sown as u128) << (8 * pit)) + laps;
        own += row_up_to(0) - ONES[pit + 1] + row_up_to(Self::LAP);
        let (mut fed, mut gain) = (self.other + laps + row_up_to(PITS), 0);
        if Self::HAS_TUZDYKS {
            gain = drain_tuzdyk(&mut fed) as i32 - drain_tuzdyk(&mut own) as i32;
        }
        if (PITS + 1..=Self::LAP).contains(&end) {
            let number = end - PITS;
            let seeds = byte(fed, number - 1);
            let makes_tuzdyk = Self::HAS_TUZDYKS
                && seeds == 3
                && byte(fed, TUZDYK) == 0
                && number != PITS
                && number != byte(own, TUZDYK);
            if makes_tuzdyk {
                fed |= (number as u128) << (8 * TUZDYK);
            }
            if seeds.is_multiple_of(2) || makes_tuzdyk {
                fed &= !(0xff << (8 * (number - 1)));
                gain += seeds as i32;
            }
        }
        let (mover, other) = (fed, own);
        (Self { mover, other }, gain)
    }

    #[inline(always)]
    fn row_sums(self) -> [i32; 2] {
        [sum(self.mover) as i32, sum(self.other) as i32]
    }

    #[inline(always)]
    fn words(self) -> [u64; 2] {
        let fold = |row: u128| {
            let rest = (byte(row, 8) | byte(row, TUZDYK) << 8) as u64;
            row as u64 ^ rest.wrapping_mul(0x4b33_a62e_d433_d4a3)
        };
        [fold(self.mover), fold(self.other)]
    }

    #[inline(always)]
    fn first_layer(self, net: &Layers, simd: Simd) -> Aligned<[u8; FIRST]> {
        net.first_layer(simd, self.inputs())
    }
}
