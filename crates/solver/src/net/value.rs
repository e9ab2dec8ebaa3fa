//! The network that guesses a board's value.

use super::{
    Layers, Shape,
    inputs::{ALL_PIT_INPUTS, pit_inputs},
    shipped::family,
};
use crate::{board::Board, simd::Simd, variant::Variant};

pub(super) const SHAPE: Shape = Shape {
    inputs: ALL_PIT_INPUTS,
    outputs: 1,
};

/// The weights of a value network for Kalah or Classic.
#[derive(Clone)]
pub struct Net(pub(super) Layers);

impl Net {
    /// The trained network whose game is nearest to `variant`.
    pub fn shipped(variant: Variant) -> Self {
        Self(Layers::shipped(family(variant), SHAPE))
    }

    /// The network in a file that training wrote; `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Layers::from_bytes(SHAPE, bytes).map(Self)
    }

    /// A network that knows nothing, for showing that no proof depends on one.
    pub fn random(seed: u64) -> Self {
        Self(Layers::random(SHAPE, seed))
    }

    /// Guesses the value, in [`SEED`](super::SEED)s, of a live board with rows of `pits`.
    #[inline(never)]
    pub fn estimate(&self, simd: Simd, board: Board, pits: usize) -> i32 {
        simd.run(
            #[inline(always)]
            || {
                let first = self.0.first_layer(simd, pit_inputs(board, pits));
                self.0.output(simd, &self.0.second_layer(simd, &first.0), 0)
            },
        )
    }
}
