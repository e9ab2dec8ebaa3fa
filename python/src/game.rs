//! `zerna.Game`.

use pyo3::prelude::*;
use pyo3::types::PyType;
use zerna_rules::{Game, library};

use crate::{actions::Actions, arguments, errors::bad_value, position::PyPosition};

/// A game with its options: a name such as "kalah:seeds=3" or "oware", or the path of a .toml
/// file that describes one. `str` gives its notation.
#[pyclass(name = "Game", module = "zerna", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyGame(pub Game);

#[pymethods]
impl PyGame {
    #[new]
    fn new(game: &Bound<'_, PyAny>) -> PyResult<Self> {
        arguments::game(game).map(Self)
    }

    /// The game that this TOML text describes.
    #[staticmethod]
    fn from_description(text: &str) -> PyResult<Self> {
        Game::described(text).map(Self).map_err(bad_value)
    }

    /// 2, or 1 in a solitaire.
    #[getter]
    fn players(&self) -> usize {
        self.0.players().len()
    }

    /// How many pits each player has.
    #[getter]
    fn pits(&self) -> u8 {
        self.0.pits()
    }

    /// What each action of the environments and each column of `solve_many` stands for: a move,
    /// or "f" or "r" for the direction that a move goes on in.
    #[getter]
    fn actions(&self) -> Vec<String> {
        Actions::of(self.0).names()
    }

    /// The usual start.
    fn start(&self) -> PyPosition {
        PyPosition(self.0.start())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Game('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

/// The names of all the games, the best known first.
#[pyfunction]
pub fn games() -> Vec<&'static str> {
    library().map(|info| info.name).collect()
}
