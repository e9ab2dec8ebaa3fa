//! Oware's quiet moves, backwards.

use crate::{
    board::{Board, Row},
    cyclic::{
        oware::Oware,
        packed::{Packed, nonzero_bytes, pits_of},
    },
};

const PITS: usize = Oware::PITS;

/// Visits each board from which a legal move that captures nothing leads to `board`.
#[inline(always)]
pub(super) fn for_each_predecessor(board: Oware, mut visit: impl FnMut(Oware)) {
    let Board { mover: fed, other } = board.0;
    // A move that leaves the opponent's row empty did not feed it.
    if fed.0 == 0 {
        return;
    }
    for from in pits_of(!nonzero_bytes(other.0) & ((1 << PITS) - 1)) {
        let (mut own, mut fed, mut last) = (other, fed, from);
        loop {
            last = if last + 1 == 2 * PITS { 0 } else { last + 1 };
            if last == from {
                continue;
            }
            let (row, pit) = match last < PITS {
                true => (&mut own, last),
                false => (&mut fed, last - PITS),
            };
            if row.seeds_in(pit) == 0 {
                break;
            }
            row.0 -= Row::only(pit, 1).0;
            own.0 += Row::only(from, 1).0;
            let (mover, other) = (own, fed);
            let before = Oware(Board { mover, other });
            // Two or three in the last pit are left there only by a grand slam.
            let may_capture = last >= PITS && board.0.mover.seeds_in(pit) | 1 == 3;
            if !may_capture || before.play(from).1 == 0 {
                visit(before);
            }
        }
    }
}
