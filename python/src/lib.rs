//! `zerna._zerna`: the classes of the Python package, and the work behind its functions.

mod actions;
mod arguments;
mod board;
mod course;
mod engine;
mod episode;
mod episodes;
mod errors;
mod game;
mod labels;
mod position;
mod records;
mod rows;
mod sampling;
mod svg;
mod work;

#[pyo3::pymodule]
mod _zerna {
    #[pymodule_export]
    use crate::{
        board::PyBoard,
        engine::{best_move, configure, review, solve},
        episodes::Episodes,
        errors::{IllegalMoveError, UnsolvedError},
        game::{PyGame, games},
        labels::{has_margin_solver, label_positions, label_rows},
        position::PyPosition,
        records::{PyRecord, RecordReader},
        sampling::sample,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
