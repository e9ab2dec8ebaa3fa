//! Zerna's errors as Python's exceptions.

use std::fmt::Display;

use pyo3::exceptions::{PyRuntimeError, PyTypeError, PyValueError};
use pyo3::{create_exception, prelude::*};
use zerna_engine::Bounds;

create_exception!(
    zerna,
    IllegalMoveError,
    PyValueError,
    "A move cannot be read, or cannot be played here."
);
create_exception!(
    zerna,
    UnsolvedError,
    PyRuntimeError,
    "The time or the memory ran out before a proof."
);

pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn illegal(cause: impl Display) -> PyErr {
    IllegalMoveError::new_err(cause.to_string())
}

pub fn wrong_type(wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{wanted}, not {name}")),
        Err(error) => error,
    }
}

pub fn unsolved(what: impl Display, Bounds { low, high, .. }: Bounds) -> PyErr {
    UnsolvedError::new_err(format!(
        "{what} could not be solved in full (the value is from {low} to {high}); \
         allow more time=, or use best_move for an estimate"
    ))
}
