//! The exact Kalah solver. `docs/solver.md` explains the method.
//!
//! This crate serves `zerna-engine` and the `zerna` command, and its interface changes with them.

#[cfg(feature = "native")]
mod autosave;
mod board;
mod bounds;
mod cache;
#[cfg(feature = "native")]
mod checkpoint;
pub mod cyclic;
pub mod endings;
#[cfg(feature = "native")]
mod file_format;
mod lookahead;
mod memory;
mod net;
mod proof;
mod prover;
mod rank;
mod resources;
mod simd;
mod sizing;
pub mod slices;
mod solver;
mod split;
mod table;
mod threads;
mod variant;

pub use board::{Board, MAX_SEEDS};
pub use bounds::Bounds;
pub use lookahead::Lookahead;
pub use net::{Estimate, Net, SEED, supply_networks};
pub use prover::Prover;
pub use resources::{Resources, Size};
pub use simd::Simd;
pub use solver::{Grown, Solver};
pub use split::{SplitError, SplitProof};
pub use table::Table;
pub use variant::{Played, Rules, Variant};
#[cfg(feature = "native")]
pub use {
    autosave::CannotSave,
    checkpoint::Checkpoint,
    file_format::Fault,
    net::Training,
    table::{AutomaticTables, TableFiles},
};
