//! The forms in which a caller may give a game, a position, a move, a level or a time.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyString};
use zerna_engine::Level;
use zerna_rules::described::MAX_DESCRIPTION_BYTES;
use zerna_rules::text::Decoded;
use zerna_rules::{Game, History, Move, Position};

use crate::errors::{bad_value, illegal, wrong_type};
use crate::{board::PyBoard, game::PyGame, position::PyPosition, rows::Rows};

/// A `Game`, its notation, or the path of a description.
pub fn game(given: &Bound<'_, PyAny>) -> PyResult<Game> {
    if let Ok(game) = given.cast::<PyGame>() {
        return Ok(game.get().0);
    }
    if let Ok(text) = given.cast::<PyString>() {
        let text = text.to_str()?;
        if !text.to_ascii_lowercase().ends_with(".toml") {
            return text.parse().map_err(bad_value);
        }
    }
    let wanted = "a game is a Game, a name such as \"kalah\" or the path of a .toml file";
    let path: PathBuf = given.extract().map_err(|_| wrong_type(wanted, given))?;
    described(&path)
}

fn described(path: &Path) -> PyResult<Game> {
    // UTF-16 takes twice the room, and a file that is cut off here is still too long.
    let (most, mut bytes) = (2 * MAX_DESCRIPTION_BYTES as u64 + 4, Vec::new());
    let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    let path = path.display();
    read.map_err(|cause| io::Error::new(cause.kind(), format!("{path}: {cause}")))?;
    let game = Game::described(&Decoded::new(&bytes).text);
    game.map_err(|cause| bad_value(format_args!("{path}: {cause}")))
}

/// The game so far, if `given` is a `Board` or a `Position`.
fn played(given: &Bound<'_, PyAny>) -> PyResult<Option<History>> {
    Ok(
        match (given.cast::<PyBoard>(), given.cast::<PyPosition>()) {
            (Ok(board), _) => Some(board.try_borrow()?.0.clone()),
            (_, Ok(position)) => Some(History::new(position.get().0)),
            _ => None,
        },
    )
}

/// A `Board`, a `Position` or a game's start; or a game, and one of its positions.
pub fn history(first: &Bound<'_, PyAny>, position: Option<&Bound<'_, PyAny>>) -> PyResult<History> {
    match (played(first)?, position) {
        (Some(history), None) => Ok(history),
        (None, None) => Ok(History::new(game(first)?.start())),
        (_, Some(position)) => history_in(game(first)?, position),
    }
}

fn history_in(game: Game, given: &Bound<'_, PyAny>) -> PyResult<History> {
    if let Ok(text) = given.cast::<PyString>() {
        let position = game.parse_position(text.to_str()?.trim());
        return position.map(History::new).map_err(bad_value);
    }
    let Some(history) = played(given)? else {
        let wanted = "a position is a Position, a Board, a text or a row of whole numbers";
        let row: Vec<i16> = given.extract().map_err(|_| wrong_type(wanted, given))?;
        let rows = Rows::of(game);
        let position = rows.check_width(row.len()).and_then(|()| rows.read(&row));
        return position.map(History::new).map_err(bad_value);
    };
    match history.game() {
        other if other != game => Err(bad_value(format_args!(
            "the position is from {}, and the game is {}",
            other.label("en"),
            game.label("en")
        ))),
        _ => Ok(history),
    }
}

pub fn position_in(game: Game, given: &Bound<'_, PyAny>) -> PyResult<Position> {
    history_in(game, given).map(|history| *history.position())
}

/// A text as it is, or the digits of a whole number of any type.
pub fn word(given: &Bound<'_, PyAny>, wanted: &str) -> PyResult<String> {
    if let Ok(text) = given.cast::<PyString>() {
        return Ok(text.to_str()?.into());
    }
    let number = given.call_method0("__index__").ok();
    let number =
        number.filter(|it| it.is_instance_of::<PyInt>() && !given.is_instance_of::<PyBool>());
    Ok(number
        .ok_or_else(|| wrong_type(wanted, given))?
        .str()?
        .to_string())
}

pub const MOVE: &str =
    "a move is a text such as \"3\", a pit's number from 1, or the .move of a Choice";

pub fn one_move(game: Game, given: &Bound<'_, PyAny>) -> PyResult<Move> {
    game.parse_move(&word(given, MOVE)?).map_err(illegal)
}

pub fn level(given: &Bound<'_, PyAny>) -> PyResult<Level> {
    let text = word(given, "a level is 1 to 8, or \"perfect\"")?;
    text.parse().map_err(bad_value)
}

pub fn time(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    let read = |seconds: f64| {
        let time = Duration::try_from_secs_f64(seconds)
            .ok()
            .filter(|it| !it.is_zero());
        time.ok_or_else(|| {
            bad_value(format_args!(
                "time cannot be {seconds}; give some seconds, such as 0.5"
            ))
        })
    };
    seconds.map(read).transpose()
}
