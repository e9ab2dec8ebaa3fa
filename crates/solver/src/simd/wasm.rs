//! The kernels for WebAssembly's 128-bit vectors. A module either has them throughout or fails to
//! load, so they are chosen when it is compiled.

use std::arch::wasm32::*;

use bytemuck::{cast, cast_mut};

use super::{DenseWeights, LANES, Lanes, TILE, shuffle_squares};
use crate::net::{FIRST, SECOND};

/// # Safety
/// Every row must have 16 bytes from `column` on.
pub unsafe fn transpose(rows: &[&[i8]; LANES], column: usize, tile: &mut [Lanes; TILE]) {
    for (quarter, rows) in rows.as_chunks::<TILE>().0.iter().enumerate() {
        // SAFETY: the caller vouches for the bounds.
        let vectors = rows.map(|row| unsafe { v128_load(row.as_ptr().add(column).cast()) });
        let zip = |a, b| {
            [
                i8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
                i8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
            ]
        };
        for (lanes, vector) in tile.iter_mut().zip(shuffle_squares(vectors, zip)) {
            cast_mut::<_, [v128; 4]>(lanes)[quarter] = vector;
        }
    }
}

/// A quarter of the sums fits the registers, so each row is read in four runs. They are written
/// out, since a loop would fill and copy its result by calls into the browser.
#[inline(always)]
pub fn add_rows(rows: &[&[i16; FIRST]], shift: u32) -> [u8; FIRST] {
    cast([
        add_quarter::<0>(rows, shift),
        add_quarter::<1>(rows, shift),
        add_quarter::<2>(rows, shift),
        add_quarter::<3>(rows, shift),
    ])
}

#[inline(always)]
fn add_quarter<const QUARTER: usize>(rows: &[&[i16; FIRST]], shift: u32) -> [v128; 4] {
    let zero = i16x8_splat(0);
    let mut sums = [zero; 8];
    // Unrolled, the loop would keep every row's address in a register.
    for row in std::hint::black_box(rows) {
        let run: [v128; 8] = cast(row.as_chunks::<{ FIRST / 4 }>().0[QUARTER]);
        for (sum, weights) in sums.iter_mut().zip(run) {
            *sum = i16x8_add(*sum, weights);
        }
    }
    let narrow = |a, b| {
        i8x16_max(
            i8x16_narrow_i16x8(i16x8_shr(a, shift), i16x8_shr(b, shift)),
            zero,
        )
    };
    let [a, b, c, d, e, f, g, h] = sums;
    [narrow(a, b), narrow(c, d), narrow(e, f), narrow(g, h)]
}

/// The only dot product here takes two inputs at a time, so it pays to skip the two thirds of all
/// pairs that are zero. Of every four inputs, the even ones are a pair and the odd ones another:
/// one shift then brings out their weights.
#[inline(always)]
pub fn dense(inputs: &[u8; FIRST], weights: &DenseWeights) -> [i32; SECOND] {
    let [even, odd] = live_pairs(inputs);
    // Even weights come out 256 times too large; inputs below 128 keep their sum within 32 bits.
    let sums = add_pairs(
        inputs,
        weights,
        [i32x4_splat(0); SECOND / 4],
        even,
        |four, weights| [v128_and(four, u16x8_splat(0xff)), i16x8_shl(weights, 8)],
    );
    let sums = sums.map(|sum| i32x4_shr(sum, 8));
    cast(add_pairs(inputs, weights, sums, odd, |four, weights| {
        [u16x8_shr(four, 8), i16x8_shr(weights, 8)]
    }))
}

/// Adds the products of the `live` pairs, which `shift` takes from four inputs and their weights.
#[inline(always)]
fn add_pairs(
    inputs: &[u8; FIRST],
    weights: &DenseWeights,
    mut sums: [v128; SECOND / 4],
    mut live: u64,
    shift: impl Fn(v128, v128) -> [v128; 2],
) -> [v128; SECOND / 4] {
    while live != 0 {
        let bit = live.trailing_zeros() as usize;
        let index = bit % 4 * 16 + bit / 4;
        live &= live - 1;
        let four = u32x4_splat(u32::from_le_bytes(inputs.as_chunks().0[index]));
        for (sum, weights) in sums.iter_mut().zip(weights[index].as_chunks::<4>().0) {
            let [pair, weights] = shift(four, cast(*weights));
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(pair, weights));
        }
    }
    sums
}

/// For the even pairs and the odd, a bit for each that is not zero. The four quarters of the
/// inputs take the bits in turn.
#[inline(always)]
fn live_pairs(inputs: &[u8; FIRST]) -> [u64; 2] {
    const EVERY_FOURTH: u64 = 0x1111_1111_1111_1111;
    let mut live = [0; 2];
    for (quarter, inputs) in inputs.as_chunks::<64>().0.iter().enumerate() {
        let mut bits = 0;
        for (index, bytes) in inputs.as_chunks::<16>().0.iter().enumerate() {
            bits |= u64::from(i8x16_bitmask(i8x16_neg(cast(*bytes)))) << (16 * index);
        }
        for (parity, live) in live.iter_mut().enumerate() {
            *live |= ((bits | bits >> 2) >> parity & EVERY_FOURTH) << quarter;
        }
    }
    live
}
