//! The layers of every network here: a sum of one row for each input that is on, a dense layer,
//! and a dot product for each output.

use bytemuck::{Pod, Zeroable, bytes_of_mut, cast_slice_mut};

use crate::simd::{Aligned, DenseWeights, FIRST, SECOND, Simd};

/// The low bits that each layer drops from its sums.
pub(super) const FIRST_SHIFT: u32 = 3;
pub(super) const SECOND_SHIFT: u32 = 4;
pub(super) const LAST_SHIFT: u32 = 12;

/// The first layer's weights are multiples of this, and are stored in a byte each.
pub(super) const WEIGHT_STEP: i16 = 20;

/// What differs between the networks of different games.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub inputs: usize,
    pub outputs: usize,
}

impl Shape {
    pub const fn stored_bytes(self) -> usize {
        self.inputs * FIRST
            + size_of::<DenseWeights>()
            + (1 + self.outputs) * size_of::<[i32; SECOND]>()
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct InputWeights(pub [i16; FIRST]);

#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Dense {
    pub weights: DenseWeights,
    pub bias: [i32; SECOND],
    /// `weights` again, as WebAssembly multiplies them. They are not stored.
    #[cfg(target_feature = "simd128")]
    pairs: crate::simd::wasm::PairWeights,
}

/// A file in `nets/` is these weights in order, little-endian.
#[derive(Clone)]
pub(crate) struct Layers {
    pub(super) first: Box<[InputWeights]>,
    pub(super) second: Box<Dense>,
    pub(super) last: Box<[[i32; SECOND]]>,
}

impl Layers {
    pub(super) fn zeroed(shape: Shape) -> Self {
        Self {
            first: bytemuck::zeroed_slice_box(shape.inputs),
            second: bytemuck::zeroed_box(),
            last: bytemuck::zeroed_slice_box(shape.outputs),
        }
    }

    /// `None` if the length is wrong.
    pub fn from_bytes(shape: Shape, mut bytes: &[u8]) -> Option<Self> {
        (bytes.len() == shape.stored_bytes()).then_some(())?;
        let mut layers = Self::zeroed(shape);
        let first = cast_slice_mut::<_, i16>(&mut layers.first).iter_mut();
        for (weight, stored) in first.zip(bytes.split_off(..shape.inputs * FIRST)?) {
            *weight = i16::from(stored.cast_signed()) * WEIGHT_STEP;
        }
        for part in [
            bytes_of_mut(&mut layers.second.weights),
            bytes_of_mut(&mut layers.second.bias),
            cast_slice_mut(&mut layers.last),
        ] {
            part.copy_from_slice(bytes.split_off(..part.len())?);
        }
        #[cfg(target_feature = "simd128")]
        crate::simd::wasm::pair_up(&layers.second.weights, &mut layers.second.pairs);
        Some(layers)
    }

    pub fn random(shape: Shape, seed: u64) -> Self {
        let mut bytes = vec![0; shape.stored_bytes()];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        Self::from_bytes(shape, &bytes).expect("the length is right")
    }

    #[cfg(feature = "native")]
    pub fn bytes(&self) -> Vec<u8> {
        use bytemuck::{bytes_of, cast_slice};
        let (weights, bias) = (bytes_of(&self.second.weights), bytes_of(&self.second.bias));
        let first = cast_slice::<_, i16>(&self.first).iter();
        let first = Vec::from_iter(first.map(|weight| (weight / WEIGHT_STEP) as u8));
        [&first, weights, bias, cast_slice(&self.last)].concat()
    }

    #[inline(always)]
    pub fn first_layer<const N: usize>(
        &self,
        simd: Simd,
        inputs: [u16; N],
    ) -> Aligned<[u8; FIRST]> {
        let mut rows = [&self.first[0].0; N];
        for (row, input) in rows.iter_mut().zip(inputs) {
            *row = &self.first[usize::from(input)].0;
        }
        simd.add_rows(&rows, FIRST_SHIFT)
    }

    #[inline(always)]
    pub fn second_layer(&self, simd: Simd, first: &[u8; FIRST]) -> [i32; SECOND] {
        // Read from memory, four units are broadcast for free; from registers, they are not.
        let mut units = simd.dense(
            std::hint::black_box(first),
            &self.second.weights,
            #[cfg(target_feature = "simd128")]
            &self.second.pairs,
        );
        for (unit, bias) in units.iter_mut().zip(self.second.bias) {
            *unit = (unit.wrapping_add(bias) >> SECOND_SHIFT).max(0);
        }
        units
    }

    #[inline(always)]
    pub fn output(&self, simd: Simd, second: &[i32; SECOND], index: usize) -> i32 {
        simd.dot(second, &self.last[index]) >> LAST_SHIFT
    }
}
