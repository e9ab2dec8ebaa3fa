//! Small quantised networks. Kalah has two: one guesses a board's value, and the other steers a
//! proof. They only order moves, so they cannot make a proof wrong.

mod inputs;
mod layers;
#[cfg(feature = "native")]
mod optimiser;
mod policy;
#[cfg(feature = "native")]
mod policy_samples;
mod shipped;
#[cfg(feature = "native")]
mod training;
mod value;
#[cfg(feature = "native")]
mod value_samples;

#[cfg(feature = "native")]
pub(crate) use self::optimiser::{Optimiser, Sample, value_slope};
pub(crate) use self::{
    inputs::Question,
    layers::{Layers, Shape},
};
#[cfg(feature = "native")]
pub use self::{optimiser::scheduled_rate, training::Training};
pub use self::{policy::Policy, shipped::supply_networks, value::Net};

/// An estimate's units in one seed.
pub const SEED: i32 = 64;
