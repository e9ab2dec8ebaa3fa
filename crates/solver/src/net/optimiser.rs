//! Quantisation-aware training. Errors come from the integer network itself, and gradients move a
//! floating-point copy of its weights.

use bytemuck::{Pod, Zeroable, cast_slice_mut};

use super::{
    Layers, SEED, Shape,
    layers::{FIRST_SHIFT, LAST_SHIFT, SECOND_SHIFT, WEIGHT_STEP},
};
use crate::simd::{Aligned, FIRST, SECOND, Simd};

/// What 1.0 is in an activation and in a weight of the second layer.
const UNIT: i32 = 64;
const MOST_OUTPUTS: usize = 16;
/// The seeds in an output of 1.0.
const OUTPUT_SCALE: f32 = 8.0;
/// The largest activation and second-layer weight that a signed byte holds.
const LARGEST: f32 = 127.0 / UNIT as f32;
/// The largest first-layer weight that a byte stores.
const LARGEST_FIRST: f32 = 4.9;
/// The Huber loss is quadratic up to this many seeds, and linear beyond.
const OUTLIER: f32 = 4.0;
/// What 1.0 is in the first layer's weights, the second layer's units, and the last weights.
const FIRST_SCALE: f32 = (UNIT << FIRST_SHIFT) as f32;
const DEEP_SCALE: f32 = ((UNIT * UNIT) >> SECOND_SHIFT) as f32;
const LAST_SCALE: f32 = OUTPUT_SCALE * (SEED << LAST_SHIFT) as f32 / DEEP_SCALE;

/// Something to learn from, with `N` inputs that are on.
pub(crate) trait Sample<const N: usize> {
    fn inputs(&self) -> [u16; N];

    /// Replaces each output, in seeds, by the slope of the loss there. Gives the value's error.
    fn turn_into_slopes(&self, outputs: &mut [f32]) -> f32;
}

/// The slope of the loss for a value that is `error` seeds too high.
#[inline(always)]
pub(crate) fn value_slope(error: f32) -> f32 {
    error.clamp(-OUTLIER, OUTLIER)
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Block([f32; SECOND]);

/// One number for each weight.
struct Weights {
    blocks: Vec<Block>,
    inputs: usize,
}

struct ByLayer<'a> {
    first: &'a mut [[f32; FIRST]],
    second: &'a mut [[f32; FIRST]],
    second_bias: &'a mut [f32; SECOND],
    last: &'a mut [[f32; SECOND]],
}

impl Weights {
    fn zeroed(Shape { inputs, outputs }: Shape) -> Self {
        let blocks = bytemuck::zeroed_vec((inputs + SECOND) * FIRST / SECOND + 1 + outputs);
        Self { blocks, inputs }
    }

    #[inline(always)]
    fn flat(&mut self) -> &mut [f32] {
        cast_slice_mut(&mut self.blocks)
    }

    #[inline(always)]
    fn by_layer(&mut self) -> ByLayer<'_> {
        let inputs = self.inputs;
        let (wide, narrow) = self.flat().split_at_mut((inputs + SECOND) * FIRST);
        let (first, second) = wide.as_chunks_mut().0.split_at_mut(inputs);
        let (bias, last) = narrow.as_chunks_mut().0.split_at_mut(1);
        ByLayer {
            first,
            second,
            second_bias: &mut bias[0],
            last,
        }
    }
}

/// Weights, and the state of the Adam optimiser.
pub(crate) struct Optimiser {
    pub net: Layers,
    weights: Weights,
    gradient: Weights,
    momentum: Weights,
    variance: Weights,
}

impl Optimiser {
    fn blank(shape: Shape) -> Self {
        let [weights, gradient, momentum, variance] = [shape; 4].map(Weights::zeroed);
        Self {
            net: Layers::zeroed(shape),
            weights,
            gradient,
            momentum,
            variance,
        }
    }

    pub fn random(shape: Shape, random: &mut fastrand::Rng) -> Self {
        let mut optimiser = Self::blank(shape);
        for weight in optimiser.weights.flat() {
            *weight = (random.f32() - 0.5) * 0.15;
        }
        *optimiser.weights.by_layer().second_bias = [0.2; SECOND];
        optimiser.quantise();
        optimiser
    }

    pub fn resume(net: &Layers) -> Self {
        let (inputs, outputs) = (net.first.len(), net.last.len());
        let mut optimiser = Self::blank(Shape { inputs, outputs });
        let weights = optimiser.weights.by_layer();
        for (weights, stored) in weights.first.iter_mut().zip(&net.first) {
            *weights = stored.0.map(|stored| f32::from(stored) / FIRST_SCALE);
        }
        for unit in 0..SECOND {
            for input in 0..FIRST {
                weights.second[unit][input] =
                    f32::from(net.second.weights[input / 4][unit][input % 4]) / UNIT as f32;
            }
        }
        *weights.second_bias = (net.second.bias).map(|it| it as f32 / (UNIT * UNIT) as f32);
        for (weights, stored) in weights.last.iter_mut().zip(&net.last) {
            *weights = stored.map(|stored| stored as f32 / LAST_SCALE);
        }
        optimiser.quantise();
        optimiser
    }

    #[inline(always)]
    fn quantise(&mut self) {
        let (weights, net) = (self.weights.by_layer(), &mut self.net);
        let first = cast_slice_mut::<_, i16>(&mut net.first).iter_mut();
        for (stored, weight) in first.zip(weights.first.as_flattened()) {
            *stored = rounded(weight * (FIRST_SCALE / f32::from(WEIGHT_STEP))) as i16 * WEIGHT_STEP;
        }
        for unit in 0..SECOND {
            let fours = weights.second[unit].as_chunks::<4>().0;
            for (stored, four) in net.second.weights.iter_mut().zip(fours) {
                stored[unit] = four.map(|weight| rounded(weight * UNIT as f32) as i8);
            }
            net.second.bias[unit] = rounded(weights.second_bias[unit] * (UNIT * UNIT) as f32);
        }
        for (stored, weights) in net.last.iter_mut().zip(weights.last) {
            *stored = weights.map(|weight| rounded(weight * LAST_SCALE));
        }
    }

    /// Takes one step towards `batch`, and gives the sum of the value's squared errors before it.
    #[inline(always)]
    pub fn learn<const N: usize>(
        &mut self,
        simd: Simd,
        batch: &[impl Sample<N>],
        rate: f32,
    ) -> f32 {
        let mut squared_error = 0.0;
        for sample in batch {
            squared_error += self.add_gradient(simd, sample).powi(2);
        }
        let state = self.momentum.flat().iter_mut().zip(self.variance.flat());
        let weights = self.weights.flat().iter_mut().zip(self.gradient.flat());
        for ((weight, gradient), (momentum, variance)) in weights.zip(state) {
            // The tiny terms keep idle weights from slow subnormal numbers.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *variance = 0.995 * *variance + 0.005 * *gradient * *gradient + 1e-6;
            *weight =
                (*weight - rate * *momentum / variance.sqrt()).clamp(-LARGEST_FIRST, LARGEST_FIRST);
            *gradient = 0.0;
        }
        for weight in self.weights.by_layer().second.as_flattened_mut() {
            *weight = weight.clamp(-LARGEST, LARGEST);
        }
        self.quantise();
        squared_error
    }

    /// Gives the error of the value.
    #[inline(always)]
    fn add_gradient<const N: usize>(&mut self, simd: Simd, sample: &impl Sample<N>) -> f32 {
        let (weights, gradient) = (self.weights.by_layer(), self.gradient.by_layer());
        let first = &self.net.first_layer(simd, sample.inputs()).0;
        let second = self.net.second_layer(simd, first);
        let outputs = &mut [0.0; MOST_OUTPUTS][..weights.last.len()];
        for (index, output) in outputs.iter_mut().enumerate() {
            *output = self.net.output(simd, &second, index) as f32 / SEED as f32;
        }
        let error = sample.turn_into_slopes(outputs);
        let (hidden, mut deep) = (&mut Aligned([0.0; FIRST]).0, [0.0; SECOND]);
        for (hidden, unit) in hidden.iter_mut().zip(first) {
            *hidden = f32::from(*unit) * (1.0 / UNIT as f32);
        }
        for (deep, unit) in deep.iter_mut().zip(&second) {
            *deep = *unit as f32 / DEEP_SCALE;
        }
        let mut deep_slopes = [0.0; SECOND];
        for (output, slope) in outputs.iter().enumerate() {
            add_scaled(&mut gradient.last[output], &deep, *slope);
            add_scaled(&mut deep_slopes, &weights.last[output], *slope);
        }
        let slopes = &mut Aligned([0.0; FIRST]).0;
        for unit in (0..SECOND).filter(|unit| second[*unit] > 0) {
            gradient.second_bias[unit] += deep_slopes[unit];
            add_scaled(&mut gradient.second[unit], hidden, deep_slopes[unit]);
            add_scaled(slopes, &weights.second[unit], deep_slopes[unit]);
        }
        for (slope, hidden) in slopes.iter_mut().zip(hidden) {
            *slope = if (*hidden > 0.0) & (*hidden < LARGEST) {
                *slope
            } else {
                0.0
            };
        }
        for input in sample.inputs() {
            add_scaled(&mut gradient.first[usize::from(input)], slopes, 1.0);
        }
        error
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for lane in 0..N {
        sums[lane] += terms[lane] * scale;
    }
}

/// Rounds a number below four million. Unlike a cast, this compiles to vector instructions.
#[inline(always)]
fn rounded(number: f32) -> i32 {
    const WHOLE: f32 = 12_582_912.0;
    (number + WHOLE).to_bits().wrapping_sub(WHOLE.to_bits()) as i32
}

/// The learning rate of a round from 1: it rises to near `highest` in ten, and then falls to nothing.
pub fn scheduled_rate(highest: f32, round: u32, rounds: u32) -> f32 {
    const WARM_UP: f32 = 10.0;
    let falling = (rounds + 1 - round) as f32 / rounds as f32;
    highest * falling.min(round as f32 / WARM_UP)
}
