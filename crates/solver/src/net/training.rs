//! Trains one of Kalah's networks on its own look-ahead, which the table anchors.

use super::{
    Layers, Net, Optimiser, Policy, Sample, Shape, policy, policy_samples::PolicySampler, value,
    value_samples::ValueSampler,
};
use crate::{guarantee::Guarantees, simd::Simd, table::Table};

const ROUND: usize = 1 << 16;
const BATCH: usize = 512;

/// A run of training. The same table, seed and rates give the same network.
pub struct Training<'a> {
    table: &'a Table,
    optimiser: Optimiser,
    random: fastrand::Rng,
    /// What a policy network learns from; `None` for a value network.
    teacher: Option<(Net, Guarantees)>,
}

impl<'a> Training<'a> {
    /// Trains a value network, from `start` or from nothing. `table` must have at least two levels.
    pub fn of_values(table: &'a Table, start: Option<Net>, seed: u64) -> Self {
        Self::new(table, start.map(|net| net.0), value::SHAPE, seed)
    }

    /// Trains a policy network, which takes its margins from `teacher`.
    pub fn of_policy(table: &'a Table, teacher: Net, start: Option<Policy>, seed: u64) -> Self {
        Self {
            teacher: Some((teacher, Guarantees::new(table.rules.variant))),
            ..Self::new(table, start.map(|net| net.0), policy::SHAPE, seed)
        }
    }

    fn new(table: &'a Table, start: Option<Layers>, shape: Shape, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let optimiser = match start {
            Some(layers) => Optimiser::resume(&layers),
            None => Optimiser::random(shape, &mut random),
        };
        Self {
            table,
            optimiser,
            random,
            teacher: None,
        }
    }

    /// Makes 65,536 samples and learns from each once. Gives the error on them: of the value in
    /// seeds, or of the work in doublings.
    pub fn round(&mut self, rate: f32) -> f32 {
        let (table, layers) = (self.table, self.optimiser.net.clone());
        let values = |net| ValueSampler {
            rules: &table.rules,
            table: table.view(),
            net,
            simd: Simd::best(),
        };
        let (optimiser, random) = (&mut self.optimiser, &mut self.random);
        let Some((teacher, guarantees)) = &self.teacher else {
            let net = Net(layers);
            let sampler = values(&net);
            return learn(optimiser, random, rate, |random, to| {
                sampler.walk(random, to)
            });
        };
        let sampler = PolicySampler {
            values: values(teacher),
            policy: &Policy(layers),
            guarantees,
        };
        learn(optimiser, random, rate, |random, to| {
            sampler.walk(random, to)
        })
    }

    /// The network so far, as it is stored.
    pub fn bytes(&self) -> Vec<u8> {
        self.optimiser.net.bytes()
    }
}

fn learn<const N: usize, S: Sample<N>>(
    optimiser: &mut Optimiser,
    random: &mut fastrand::Rng,
    rate: f32,
    walk: impl Fn(&mut fastrand::Rng, &mut Vec<S>),
) -> f32 {
    let (simd, mut samples) = (Simd::best(), Vec::new());
    while samples.len() < ROUND {
        walk(random, &mut samples);
    }
    random.shuffle(&mut samples);
    let errors = samples[..ROUND].chunks(BATCH).map(|batch| {
        simd.run(
            #[inline(always)]
            || optimiser.learn(simd, batch, rate),
        )
    });
    (errors.sum::<f32>() / ROUND as f32).sqrt()
}
