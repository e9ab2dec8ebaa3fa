//! What the engine can know about one game beyond its rules.
//!
//! A back end is a folder here that implements some of the four traits, and is named in
//! [`registry`] and nowhere else.

mod endings;
mod kalah;
mod network;
pub(crate) mod registry;
mod swap;
#[cfg(test)]
mod tests;
mod traits;

pub use endings::EndingMove;
pub(crate) use traits::{Backends, Estimator, Evaluator, ExactSolver, Question};
