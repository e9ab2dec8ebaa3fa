//! `zerna.Position`.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use zerna_rules::{Player, Position};

use crate::{arguments, errors::illegal, game::PyGame, rows::Rows, svg};

/// The published site, if the wheel was built with one, and else the program's usual address.
const SITE: &str = match option_env!("ZERNA_SITE_URL") {
    Some(site) if !site.is_empty() => site,
    _ => "http://127.0.0.1:4848/",
};

/// The seeds and the turn at one moment: a game's start, or what a text such as
/// "4,4,0,5,5,5/4,4,4,4,4,4/1,0/s" or a row as from `array` says. It never changes, and `str`
/// gives its text.
///
/// It does not know the moves before it, so only a `Board` ends a game by repetition.
#[pyclass(name = "Position", module = "zerna", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyPosition(pub Position);

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (game, position=None))]
    fn new(game: &Bound<'_, PyAny>, position: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Ok(Self(*arguments::history(game, position)?.position()))
    }

    /// The game being played.
    #[getter]
    fn game(&self) -> PyGame {
        PyGame(self.0.game())
    }

    /// SOUTH or NORTH; None once the game is over. After an extra move it is the same player.
    #[getter]
    pub fn turn(&self) -> Option<usize> {
        self.0.turn().map(Player::index)
    }

    /// Each player's pits, in the order in which they are sown: `pits[SOUTH][0]` is South's pit 1.
    #[getter]
    fn pits<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let players = self.0.game().players().iter();
        let rows = players.map(|player| PyTuple::new(py, self.0.pits(*player)));
        PyTuple::new(py, rows.collect::<PyResult<Vec<_>>>()?)
    }

    /// Each player's store, with the seeds in any pits that they have claimed.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let players = self.0.game().players().iter();
        PyTuple::new(py, players.map(|player| self.0.score(*player)))
    }

    /// The moves, such as "3", in rising order. There is one at least, unless the game is over.
    #[getter]
    pub fn legal_moves(&self) -> Vec<String> {
        self.0
            .legal_moves()
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// SOUTH or NORTH once that player has won, and else None.
    #[getter]
    pub fn winner(&self) -> Option<usize> {
        let (verdict, mut players) = (self.0.outcome()?.verdict, self.0.game().players().iter());
        players
            .find(|it| verdict.value_for(**it) > 0)
            .map(|it| it.index())
    }

    /// The position after a move: one of `legal_moves`, or a pit's number from 1.
    #[pyo3(signature = (r#move))]
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mv = arguments::one_move(self.0.game(), r#move)?;
        self.0.play(mv).map(Self).map_err(illegal)
    }

    /// As the environments show it: the mover's pits and store, then the opponent's, and in some
    /// games a mark for each pit. A finished game is seen from South.
    fn array<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i16>> {
        let rows = Rows::of(self.0.game());
        let mut row = vec![0; rows.width()];
        rows.write(&self.0, self.0.turn().unwrap_or(Player::South), &mut row);
        PyArray1::from_vec(py, row)
    }

    /// A link that opens it on the analysis board of the Zerna at `site`.
    #[pyo3(signature = (site=None))]
    fn link(&self, site: Option<&str>) -> String {
        let (site, game) = (site.unwrap_or(SITE), self.0.game());
        format!("{site}#/analysis/1?game={game}&start={}&moves=", self.0)
    }

    /// A picture of the board.
    fn svg(&self) -> String {
        svg::draw(&self.0)
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}', '{}')", self.0.game(), self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (PyGame, String)) {
        (py.get_type::<Self>(), (self.game(), self.0.to_string()))
    }
}
