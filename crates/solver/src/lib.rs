//! The exact Kalah solver, and the endings and strong play of Oware and Toguz Kumalak.
//! `docs/solver.md`, `docs/endings.md` and `docs/strong-play.md` explain the methods.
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
mod forecast;
mod guarantee;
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
pub mod threads;
mod variant;

pub use board::{Board, MAX_SEEDS, lead};
pub use bounds::Bounds;
pub use lookahead::Lookahead;
pub use net::{Net, Policy, SEED, supply_networks};
pub use prover::Prover;
pub use resources::{Resources, Size};
pub use simd::Simd;
pub use solver::{Grown, Solver};
pub use split::{Answer, Piece, SplitError, SplitProof};
pub use table::Table;
pub use variant::{Played, Rules, Variant};
#[cfg(feature = "native")]
pub use {
    autosave::CannotSave,
    checkpoint::Checkpoint,
    file_format::Fault,
    net::{Training, scheduled_rate},
    table::{AutomaticTables, TableFiles},
};
