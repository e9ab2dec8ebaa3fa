//! Small quantised networks. Kalah's guesses a board's value, and what a proof of it would cost.
//! It only orders moves, so it cannot make a proof wrong.

mod layers;
#[cfg(feature = "native")]
mod optimiser;
#[cfg(feature = "native")]
mod samples;
mod shipped;
#[cfg(feature = "native")]
mod training;

use zerna_rules::{Capture, Leftovers};

pub(crate) use self::layers::{Layers, Shape};
#[cfg(feature = "native")]
pub(crate) use self::optimiser::{Optimiser, Sample, value_slope};
pub use self::shipped::supply_networks;
#[cfg(feature = "native")]
pub use self::{optimiser::scheduled_rate, training::Training};
use crate::{
    board::{Board, MAX_PITS},
    simd::Simd,
    variant::{Played, Variant},
};

const OUTPUTS: usize = 3;
/// A pit's count is one of this many inputs; the last stands for all larger counts too.
const COUNTS: usize = 24;
/// Likewise the seeds that must leave the board before the table holds it.
const HEIGHTS: usize = 48;
const SHAPE: Shape = Shape {
    inputs: 2 * MAX_PITS * COUNTS + HEIGHTS,
    outputs: OUTPUTS,
};
/// The inputs that are on: one for each pit, and one for the height.
const ACTIVE: usize = 2 * MAX_PITS + 1;

/// An estimate's units in one seed.
pub const SEED: i32 = 64;

/// Guesses for the player to move, in [`SEED`]s.
///
/// A proof takes one move of the side that is right and every move of the other. `proving` and
/// `resisting` are the value adjusted for that cost, in the second side's favour, so the move with
/// the best `proving` gives up a little of the value for a much smaller proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    /// The value.
    pub value: i32,
    /// The cost-adjusted value, if the mover is the one to prove.
    pub proving: i32,
    /// The cost-adjusted value, if the opponent is.
    pub resisting: i32,
}

impl Estimate {
    /// A value that is known, and so costs nothing to prove.
    #[cfg(feature = "native")]
    #[inline]
    pub(crate) fn known(value: i32) -> Self {
        let value = value * SEED;
        Self {
            value,
            proving: value,
            resisting: value,
        }
    }

    /// The estimate of a move, given this one of the board that it leads to.
    #[inline]
    pub(crate) fn through(self, played: Played) -> Self {
        let gain = i32::from(played.gain) * SEED;
        let [value, proving, resisting] = if played.again {
            [self.value, self.proving, self.resisting]
        } else {
            [-self.value, -self.resisting, -self.proving]
        };
        Self {
            value: gain + value,
            proving: gain + proving,
            resisting: gain + resisting,
        }
    }
}

/// The weights of a network for Kalah or Classic.
#[derive(Clone)]
pub struct Net(Layers);

#[inline(always)]
fn active_inputs(board: Board, pits: usize, height: usize) -> [u16; ACTIVE] {
    // A shorter row is read as the end of a full one, so that the store is where it was learned.
    let rows =
        [board.mover, board.other].map(|row| (row.0 << (8 * (MAX_PITS - pits))).to_le_bytes());
    let mut inputs = [(2 * MAX_PITS * COUNTS + height.min(HEIGHTS - 1)) as u16; ACTIVE];
    for (pit, input) in inputs[..2 * MAX_PITS].iter_mut().enumerate() {
        *input = (pit * COUNTS + usize::from(rows[pit / MAX_PITS][pit % MAX_PITS]).min(COUNTS - 1))
            as u16;
    }
    inputs
}

impl Net {
    /// The trained network whose game is nearest to `variant`.
    pub fn shipped(variant: Variant) -> Self {
        let name = match (variant.leftovers, variant.capture) {
            (Leftovers::Owner, Capture::Empty) => "empty",
            (Leftovers::Owner, _) => "kalah",
            _ => "classic",
        };
        Self(Layers::shipped(name, SHAPE))
    }

    /// The network that [`bytes`](Self::bytes) came from; `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Layers::from_bytes(SHAPE, bytes).map(Self)
    }

    /// The weights, as they are stored.
    pub fn bytes(&self) -> Vec<u8> {
        self.0.bytes()
    }

    /// A network that knows nothing, for showing that no proof depends on one.
    pub fn random(seed: u64) -> Self {
        let mut bytes = vec![0; SHAPE.stored_bytes()];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        Self::from_bytes(&bytes).expect("the length is right")
    }

    /// Guesses at a live board with rows of `pits`, which is `height` seeds above the table.
    pub fn estimate(&self, simd: Simd, board: Board, pits: usize, height: usize) -> Estimate {
        simd.run(
            #[inline(always)]
            || {
                let first = self.0.first_layer(simd, active_inputs(board, pits, height));
                let second = self.0.second_layer(simd, &first.0);
                let value = self.0.output(simd, &second, 0);
                Estimate {
                    value,
                    proving: value - self.0.output(simd, &second, 1),
                    resisting: value + self.0.output(simd, &second, 2),
                }
            },
        )
    }
}
