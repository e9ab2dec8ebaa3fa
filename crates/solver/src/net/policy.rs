//! The network that steers a proof. It sees the threshold as well as the board.

use super::{Layers, Question, SEED, Shape, inputs::ALL_QUESTION_INPUTS, shipped::family};
use crate::{board::MAX_PITS, forecast::Forecast, simd::Simd, variant::Variant};

/// After an output for each pit come these.
pub(super) const MARGIN: usize = MAX_PITS;
pub(super) const PROVING: usize = MAX_PITS + 1;
pub(super) const REFUTING: usize = MAX_PITS + 2;
pub(super) const SHAPE: Shape = Shape {
    inputs: ALL_QUESTION_INPUTS,
    outputs: REFUTING + 1,
};

/// The weights of a policy network for Kalah or Classic.
#[derive(Clone)]
pub struct Policy(pub(super) Layers);

impl Policy {
    /// The trained network whose game is nearest to `variant`.
    pub fn shipped(variant: Variant) -> Self {
        Self(Layers::shipped(
            &format!("{}-policy", family(variant)),
            SHAPE,
        ))
    }

    /// The network in a file that training wrote; `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Layers::from_bytes(SHAPE, bytes).map(Self)
    }

    /// A network that knows nothing, for showing that no proof depends on one.
    pub fn random(seed: u64) -> Self {
        Self(Layers::random(SHAPE, seed))
    }

    /// A forecast for the question, and for each pit how likely its move is the one to try first.
    #[inline(never)]
    pub(crate) fn advise(&self, simd: Simd, question: &Question) -> (Forecast, [i32; MAX_PITS]) {
        simd.run(
            #[inline(always)]
            || {
                let first = self.0.first_layer(simd, question.inputs);
                let second = self.0.second_layer(simd, &first.0);
                let mut outputs = [0; SHAPE.outputs + MAX_PITS];
                for (index, output) in outputs[..SHAPE.outputs].iter_mut().enumerate() {
                    *output = self.0.output(simd, &second, index);
                }
                let units = |index: usize| outputs[index] as f32 / SEED as f32;
                let forecast =
                    Forecast::from_logarithms(units(MARGIN), units(PROVING), units(REFUTING));
                (
                    forecast,
                    std::array::from_fn(|pit| outputs[question.first_pit + pit]),
                )
            },
        )
    }
}
