//! The general search: alpha-beta for any game, on its own stack so that it can pause anywhere.
//!
//! Every position gets an estimate and proved bounds. Estimates decide what to look at.
//! Bounds come only from finished games, from the seeds left in play, from an endgame table, and
//! from the bounds of all a position's moves, so no pruning or poor evaluation can make them false.
//!
//! Moves are played on a `History`, which applies repetition just as the game does. A value
//! can then depend on the way to a position, so bounds are cached only where it cannot.

mod alpha_beta;
mod cache;
mod matrix;
mod multi_pv;
mod ordering;
mod root;
mod value;
mod variations;

pub(crate) use alpha_beta::{Aim, Search};
pub(crate) use matrix::{Matrix, ROUNDS};
pub(crate) use multi_pv::multi_pv;
pub(crate) use root::Root;
pub(crate) use value::{Estimate, MAX_DEPTH, SEED, Scale, Score, TURN, WON, Window, as_value};
