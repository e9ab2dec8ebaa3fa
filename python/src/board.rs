//! `zerna.Board`.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use zerna_rules::History;

use crate::arguments::{self, MOVE};
use crate::errors::illegal;
use crate::{game::PyGame, position::PyPosition, svg};

/// A game in progress, from its usual start or from `position`, after any `moves`: a list, or a
/// text such as "3 6 2". It can take moves back, and it ends a game by repetition.
#[pyclass(name = "Board", module = "zerna", eq, from_py_object)]
#[derive(Clone, PartialEq)]
pub struct PyBoard(pub History);

#[pymethods]
impl PyBoard {
    #[new]
    #[pyo3(signature = (game, position=None, moves=None))]
    fn new(
        game: &Bound<'_, PyAny>,
        position: Option<&Bound<'_, PyAny>>,
        moves: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut board = Self(arguments::history(game, position)?);
        let Some(moves) = moves else {
            return Ok(board);
        };
        if let Ok(text) = moves.cast::<PyString>() {
            let list = format!("{} {}", board.moves().join(" "), text.to_str()?);
            return History::parse(*board.0.start(), &list)
                .map(Self)
                .map_err(illegal);
        }
        for mv in moves.try_iter()? {
            board.push(&mv?)?;
        }
        Ok(board)
    }

    /// The game being played.
    #[getter]
    fn game(&self) -> PyGame {
        PyGame(self.0.game())
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> PyPosition {
        PyPosition(*self.0.start())
    }

    /// The position now.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.0.position())
    }

    /// The moves so far.
    #[getter]
    fn moves(&self) -> Vec<String> {
        self.0.moves().iter().map(ToString::to_string).collect()
    }

    /// SOUTH or NORTH; None once the game is over.
    #[getter]
    fn turn(&self) -> Option<usize> {
        self.position().turn()
    }

    /// The moves that can be played now, in rising order.
    #[getter]
    fn legal_moves(&self) -> Vec<String> {
        self.position().legal_moves()
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.position().is_over()
    }

    /// SOUTH or NORTH once that player has won, and else None.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.position().winner()
    }

    /// Plays a move: one of `legal_moves`, or a pit's number from 1. An illegal one changes nothing.
    #[pyo3(signature = (r#move))]
    fn push(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0
            .push_text(&arguments::word(r#move, MOVE)?)
            .map_err(illegal)
    }

    /// Takes back the last move, and returns it.
    fn pop(&mut self) -> PyResult<String> {
        let mv = self
            .0
            .pop()
            .ok_or_else(|| PyIndexError::new_err("there is no move to take back"));
        Ok(mv?.to_string())
    }

    /// Another board with the same moves.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn _repr_svg_(&self) -> String {
        svg::draw(self.0.position())
    }

    fn __str__(&self) -> String {
        self.0.position().to_string()
    }

    fn __repr__(&self) -> String {
        let (game, start, moves) = (self.0.game(), self.0.start(), self.moves().join(" "));
        format!("Board('{game}', '{start}', '{moves}')")
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (PyGame, PyPosition, Vec<String>)) {
        (
            py.get_type::<Self>(),
            (self.game(), self.start(), self.moves()),
        )
    }
}
