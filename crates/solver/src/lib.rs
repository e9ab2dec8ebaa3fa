//! The exact Kalah solver. `docs/solver.md` explains the method.
//!
//! This crate serves `zerna-engine` and the `zerna` command, and its interface changes with them.

mod board;
mod bounds;
mod cache;
#[cfg(feature = "native")]
mod checkpoint;
mod crew;
mod growth;
mod lookahead;
mod net;
mod pages;
mod proof;
mod prover;
mod rank;
#[cfg(feature = "native")]
mod sealed;
mod simd;
mod sizing;
mod solver;
#[cfg(feature = "native")]
mod store;
mod table;
mod variant;

pub use board::{Board, MAX_SEEDS};
pub use bounds::Bounds;
pub use growth::{Grown, Size};
pub use lookahead::Lookahead;
pub use net::{Estimate, Net, SEED};
pub use prover::Prover;
pub use simd::Simd;
pub use solver::{Resources, Solver};
pub use table::Table;
pub use variant::{Played, Rules, Variant};
#[cfg(feature = "native")]
pub use {checkpoint::Checkpoint, net::Training, sealed::Fault, store::CannotSave, table::Shelf};
