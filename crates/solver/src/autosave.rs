//! Keeps a growing table and its files in step. Trouble with files never stops a search.

use crate::{
    file_format::Fault,
    resources::{Resources, Size},
    table::{AutomaticTables, Table, TableFiles},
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

pub(crate) struct Autosave {
    files: Option<(TableFiles, AutomaticTables)>,
    copies_tables: bool,
    /// The levels in memory that have no sound file, in rising order.
    unsaved: Vec<usize>,
    /// The levels below this have been looked for.
    looked_for: usize,
    pub error: Option<CannotSave>,
}

impl Autosave {
    pub fn new(variant: Variant, resources: &Resources) -> Self {
        let tables = resources.tables.clone().inspect(AutomaticTables::tidy);
        Self {
            files: tables.map(|tables| (TableFiles::new(tables.home(), variant), tables)),
            copies_tables: resources.copies_tables,
            unsaved: Vec::new(),
            looked_for: 0,
            error: None,
        }
    }

    /// Saves or loads one level, and says whether there was one to.
    pub fn save_or_load(&mut self, table: &Table, next_fits: bool, size: Size) -> bool {
        let Some((files, tables)) = &self.files else {
            return false;
        };
        let next = table.levels();
        if let Some(&seeds) = self.unsaved.first()
            && seeds < next
            && seeds <= size.saved_seeds
            && self.error.is_none()
        {
            self.unsaved.remove(0);
            let saved = files.save(seeds, table.view().levels[seeds], Some(tables));
            self.error = saved.err().map(|error| CannotSave {
                folder: files.folder().display().to_string(),
                cause: error.to_string(),
            });
            return true;
        }
        if !next_fits || next < self.looked_for || next > size.table_seeds + LEVELS_READ_AHEAD {
            return false;
        }
        self.looked_for = next + 1;
        match files.load(table, self.copies_tables) {
            // A later version's file is left for that version.
            Ok(()) | Err(Fault::Newer(_)) => {}
            Err(_) => self.unsaved.push(next),
        }
        true
    }
}
