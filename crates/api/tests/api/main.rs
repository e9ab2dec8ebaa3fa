//! The crate's tests, in one binary so that they link once.

mod archive;
mod best_lines;
mod coach;
mod every_game;
mod games;
mod library;
mod questions;
mod support;
mod trees;
mod workshop;
