//! `zerna.Record`, and reading a file of them.

use std::sync::{Mutex, mpsc};
use std::thread;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyMapping, PyMappingProxy, PyString, PyType};
use zerna_rules::record::{self, Entry, Format, Record};

use crate::board::PyBoard;
use crate::errors::{bad_value, wrong_type};

/// One game written down: a `Board` with tags such as {"South": "Ada"}, or the text of a game in
/// any format that Zerna reads. `str` gives it as .zerna text, with any comments and variations.
#[pyclass(name = "Record", module = "zerna", frozen, eq)]
#[derive(PartialEq)]
pub struct PyRecord(Record);

fn only_game(text: &str) -> PyResult<Record> {
    let mut entries = record::read(text);
    match (entries.next(), entries.next()) {
        (Some(entry), None) => entry.into_result().map_err(bad_value),
        _ => Err(bad_value(
            "the text is not one whole game; read a file of games with read_records",
        )),
    }
}

#[pymethods]
impl PyRecord {
    #[new]
    #[pyo3(signature = (source, tags=None))]
    fn new(source: &Bound<'_, PyAny>, tags: Option<&Bound<'_, PyMapping>>) -> PyResult<Self> {
        let mut record = match (source.cast::<PyBoard>(), source.cast::<PyString>()) {
            (Ok(board), _) => Record::new(board.try_borrow()?.0.clone()),
            (_, Ok(text)) => only_game(text.to_str()?)?,
            _ => {
                return Err(wrong_type(
                    "a record is made from a Board or a text",
                    source,
                ));
            }
        };
        let tags = tags.map(|tags| tags.items()?.extract()).transpose()?;
        let tags: Vec<(String, String)> = tags.unwrap_or_default();
        for (name, value) in &tags {
            record.set_tag(name, value);
        }
        let written = only_game(&record.write(Format::Zerna).map_err(bad_value)?)?;
        match tags.iter().find(|(name, _)| written.tag(name).is_none()) {
            Some((name, _)) => Err(bad_value(format_args!(
                "the tag {name:?} cannot be set: a name has only Latin letters, digits and _, \
                 and Game, Position and Result come from the board"
            ))),
            None => Ok(Self(record)),
        }
    }

    /// A new board, at the end of the game's main line.
    #[getter]
    fn board(&self) -> PyBoard {
        PyBoard(self.0.history.clone())
    }

    /// Names and values, such as "South" and "Date". They cannot be changed.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        let tags = self.0.tags.iter().cloned().into_py_dict(py)?;
        Ok(PyMappingProxy::new(py, tags.as_mapping()))
    }

    /// "1-0", "0-1", "1/2-1/2" or "*". A game may have been resigned before its board shows an end.
    #[getter]
    fn result(&self) -> &'static str {
        self.0.result()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let (game, moves) = (
            self.0.history.game().label("en"),
            self.0.history.moves().len(),
        );
        format!("<Record of {game}: {moves} moves, {}>", self.0.result())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

/// Gives each game of a file with its fault and its warnings. A thread holds the text that the
/// reader borrows, and keeps only a little ahead.
#[pyclass(module = "zerna._zerna", frozen)]
pub struct RecordReader(Mutex<mpsc::Receiver<Entry>>);

#[pymethods]
impl RecordReader {
    #[new]
    fn new(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        let text = py
            .detach(|| record::decode(data).map(String::from))
            .map_err(bad_value)?;
        let (sender, entries) = mpsc::sync_channel(64);
        thread::Builder::new()
            .spawn(move || record::read(&text).try_for_each(|it| sender.send(it).ok()))?;
        Ok(Self(Mutex::new(entries)))
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> Option<(PyRecord, Option<String>, Vec<String>)> {
        let entry = py.detach(|| self.0.lock().ok()?.recv().ok())?;
        let warnings = entry.warnings.iter().map(ToString::to_string).collect();
        Some((
            PyRecord(entry.record),
            entry.fault.map(|it| it.to_string()),
            warnings,
        ))
    }
}
