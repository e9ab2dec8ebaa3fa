//! The crate's tests, in one binary so that they link once.

mod checker;
mod claims;
mod coach;
mod data;
mod endings;
mod fairness;
mod goal_puzzles;
mod languages;
mod levels;
mod library;
mod more_seeds;
mod motif_checker;
mod preparing;
mod proofs;
mod solitaires;
mod strong_play;
mod support;
mod swap;
mod together;
