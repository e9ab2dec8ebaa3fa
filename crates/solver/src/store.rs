//! Keeps a growing table and its files in step. Trouble with files never stops a search.

use std::path::Path;

use crate::{
    growth::Size,
    sealed::Fault,
    solver::Solver,
    table::{Shelf, Table},
    variant::Variant,
};

/// Reading a level costs about this many times less than building it.
const LEVELS_READ_AHEAD: usize = 4;

/// Why tables are not being saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CannotSave {
    /// The folder.
    pub folder: String,
    /// What the system said.
    pub cause: String,
}

pub(crate) struct Store {
    shelf: Option<Shelf>,
    /// The levels in memory that have no sound file, in rising order.
    unsaved: Vec<usize>,
    /// The levels below this have been looked for.
    looked_for: usize,
    trouble: Option<CannotSave>,
}

impl Store {
    pub fn new(variant: Variant, home: Option<&Path>) -> Self {
        let shelf = home.map(|home| Shelf::new(home, variant));
        Self {
            shelf,
            unsaved: Vec::new(),
            looked_for: 0,
            trouble: None,
        }
    }

    /// Saves or loads one level, and says whether there was one to.
    pub fn keep_up(&mut self, table: &Table, next_fits: bool, size: Size) -> bool {
        let Some(shelf) = &self.shelf else {
            return false;
        };
        let next = table.levels();
        if let Some(&seeds) = self.unsaved.first()
            && seeds < next
            && seeds <= size.saved_seeds
            && self.trouble.is_none()
        {
            self.unsaved.remove(0);
            self.trouble = shelf
                .save(seeds, table.view().levels[seeds])
                .err()
                .map(|error| CannotSave {
                    folder: shelf.folder().display().to_string(),
                    cause: error.to_string(),
                });
            return true;
        }
        if !next_fits || next < self.looked_for || next > size.table_seeds + LEVELS_READ_AHEAD {
            return false;
        }
        self.looked_for = next + 1;
        match shelf.load_next(table) {
            // A later version's file is left for that version.
            Ok(()) | Err(Fault::Newer(_)) => {}
            Err(_) => self.unsaved.push(next),
        }
        true
    }
}

impl Solver {
    /// Why tables are not being saved, if they are not.
    pub fn trouble(&self) -> Option<CannotSave> {
        match self.growth.try_lock() {
            Ok(growth) => growth.store.trouble.clone(),
            Err(_) => None,
        }
    }
}
