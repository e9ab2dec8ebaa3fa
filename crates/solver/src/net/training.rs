//! Trains a network on its own look-ahead, which the table anchors.

use super::{
    Net, Optimiser, SHAPE,
    samples::{Labelled, Sampler},
};
use crate::{simd::Simd, table::Table};

const ROUND: usize = 1 << 16;
const BATCH: usize = 512;

/// A run of training. The same table, seed and rates give the same network.
pub struct Training<'a> {
    table: &'a Table,
    optimiser: Optimiser,
    random: fastrand::Rng,
    samples: Vec<Labelled>,
}

impl<'a> Training<'a> {
    /// Starts from `net`, or from nothing. `table` must have at least six levels.
    pub fn new(table: &'a Table, net: Option<&Net>, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let optimiser = match net {
            Some(net) => Optimiser::resume(&net.0),
            None => Optimiser::random(SHAPE, &mut random),
        };
        Self {
            table,
            optimiser,
            random,
            samples: Vec::new(),
        }
    }

    /// Makes 65,536 samples and learns from each once. Gives the value's error on them, in seeds.
    pub fn round(&mut self, rate: f32) -> f32 {
        let (simd, net) = (Simd::best(), &self.net());
        let sampler = Sampler {
            rules: &self.table.rules,
            table: self.table.view(),
            net,
            simd,
        };
        self.samples.clear();
        while self.samples.len() < ROUND {
            sampler.walk(&mut self.random, &mut self.samples);
        }
        self.random.shuffle(&mut self.samples);
        let batches = self.samples[..ROUND].chunks(BATCH);
        let errors = batches.map(|batch| {
            simd.run(
                #[inline(always)]
                || self.optimiser.learn(simd, batch, rate),
            )
        });
        (errors.sum::<f32>() / ROUND as f32).sqrt()
    }

    /// The network so far.
    pub fn net(&self) -> Net {
        Net(self.optimiser.net.clone())
    }
}
