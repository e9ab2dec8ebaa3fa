//! Strong play in the games whose positions can recur: Oware, Toguz Kumalak and Bestemshe.
//! `docs/strong-play.md` explains the method. All that the search finds is an estimate.

mod alpha_beta;
mod deepening;
mod node;
pub(crate) mod oware;
pub(crate) mod packed;
mod path;
mod probe;
mod score;
mod search;
#[cfg(test)]
mod tests;
pub(crate) mod toguz;
#[cfg(feature = "native")]
mod training;
mod transpositions;

pub use search::{Line, Search, Setup, search};
#[cfg(feature = "native")]
pub use training::{Recipe, train};
pub use transpositions::Transpositions;
