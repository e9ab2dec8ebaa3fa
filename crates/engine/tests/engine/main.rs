//! The crate's tests, in one binary so that they link once.

mod checker;
mod claims;
mod coach;
mod data;
mod endings;
mod fairness;
mod levels;
mod library;
mod preparing;
mod proofs;
mod solitaires;
mod support;
mod swap;
mod together;
