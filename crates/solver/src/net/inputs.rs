//! What Kalah's networks see. Each input is one-hot.

use crate::{
    board::{Board, MAX_PITS},
    guarantee::Guarantees,
};

/// A pit's count is one of this many inputs; the last stands for all larger counts too.
const COUNTS: usize = 24;
/// Likewise the seeds that must leave the board before the table holds it.
const HEIGHTS: usize = 48;
/// Likewise the seeds that a player still needs.
const NEEDS: usize = 44;

/// The inputs that a board turns on, and how many there are to choose from.
pub(super) const PIT_INPUTS: usize = 2 * MAX_PITS;
pub(super) const ALL_PIT_INPUTS: usize = PIT_INPUTS * COUNTS;
/// A question adds the height, the mover's need, and each player's need beyond its guarantee.
pub(super) const QUESTION_INPUTS: usize = PIT_INPUTS + 4;
pub(super) const ALL_QUESTION_INPUTS: usize = ALL_PIT_INPUTS + HEIGHTS + 3 * NEEDS;

#[inline(always)]
pub(super) fn pit_inputs(board: Board, pits: usize) -> [u16; PIT_INPUTS] {
    // A shorter row is read as the end of a full one, so that the store is where it was learned.
    let rows =
        [board.mover, board.other].map(|row| (row.0 << (8 * (MAX_PITS - pits))).to_le_bytes());
    let mut inputs = [0; PIT_INPUTS];
    for (pit, input) in inputs.iter_mut().enumerate() {
        *input = (pit * COUNTS + usize::from(rows[pit / MAX_PITS][pit % MAX_PITS]).min(COUNTS - 1))
            as u16;
    }
    inputs
}

/// The question "is the value of this live board at least the threshold?".
#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub(super) inputs: [u16; QUESTION_INPUTS],
    /// A shorter row's first pit is this one of the network's.
    pub(super) first_pit: usize,
}

impl Question {
    /// The table holds the boards with fewer seeds than `levels`.
    #[inline(always)]
    pub fn new(board: Board, threshold: i32, levels: usize, guarantees: &Guarantees) -> Self {
        let seeds = board.seeds() as i32;
        let need = (seeds + threshold + 1) >> 1;
        let needs = [
            need,
            need - guarantees.seeds(board.mover, true),
            seeds + 1 - need - guarantees.seeds(board.other, false),
        ];
        let height = board.seeds().saturating_sub(levels).min(HEIGHTS - 1);
        let mut inputs = [(ALL_PIT_INPUTS + height) as u16; QUESTION_INPUTS];
        inputs[..PIT_INPUTS].copy_from_slice(&pit_inputs(board, guarantees.pits));
        for (index, need) in needs.into_iter().enumerate() {
            let first = ALL_PIT_INPUTS + HEIGHTS + index * NEEDS;
            inputs[PIT_INPUTS + 1 + index] = first as u16 + need.clamp(0, NEEDS as i32 - 1) as u16;
        }
        let first_pit = MAX_PITS - guarantees.pits;
        Self { inputs, first_pit }
    }
}
