//! Oware's table on disk, in the folder and the form that Kalah's tables have.

use std::{io, path::Path};

use super::table::{Level, OwareTable};
use crate::{
    autosave::CannotSave,
    file_format::Fault,
    memory::Buffer,
    resources::Resources,
    table::{AutomaticTables, TableFiles},
};

impl OwareTable {
    /// Its files under `home`. They need not exist.
    pub fn files(home: &Path) -> TableFiles {
        TableFiles::named(home, "oware".into())
    }

    /// Maps a level from its file. With `copies` an automatic level is copied, if memory allows.
    pub fn load(&self, files: &TableFiles, seeds: usize, copies: bool) -> Result<(), Fault> {
        let body = files.read(seeds, Self::level_bytes(seeds))?;
        let copy = (copies && files.is_automatic(seeds)).then(|| Buffer::copy_of(body.as_ref()));
        self.put(
            seeds,
            copy.flatten().map_or(Level::Mapped(body), Level::Built),
        );
        Ok(())
    }

    /// Stores a level that the table has: as the user's, or if `tables` has room for it.
    pub fn save(
        &self,
        files: &TableFiles,
        seeds: usize,
        tables: Option<&AutomaticTables>,
    ) -> io::Result<()> {
        // A level that was to be built is missing only if its memory was refused.
        let level = self.level(seeds).ok_or(io::ErrorKind::OutOfMemory)?;
        files.save(seeds, bytemuck::cast_slice(level.entries()), tables)
    }
}

/// Keeps a growing table and its files in step. Trouble with files never stops play.
pub struct OwareAutosave {
    files: TableFiles,
    tables: AutomaticTables,
    copies_tables: bool,
    /// The levels below this have been looked for.
    looked_for: usize,
    /// The levels that have no sound file, in rising order.
    unsaved: Vec<usize>,
    /// Why levels are not being saved, if they are not.
    pub error: Option<CannotSave>,
}

impl OwareAutosave {
    /// `None` if `resources` have no place for tables.
    pub fn new(resources: &Resources) -> Option<Self> {
        let tables = resources.tables.clone().inspect(AutomaticTables::tidy)?;
        let files = OwareTable::files(tables.home());
        files.mark_used();
        Some(Self {
            files,
            tables,
            copies_tables: resources.copies_tables,
            looked_for: 0,
            unsaved: Vec::new(),
            error: None,
        })
    }

    /// Saves a new level or looks for one of up to `seeds`, and says whether there was one to.
    pub fn step(&mut self, table: &OwareTable, seeds: usize) -> bool {
        if self.error.is_none() && self.unsaved.first().is_some_and(|it| table.has_level(*it)) {
            let saved = table.save(&self.files, self.unsaved.remove(0), Some(&self.tables));
            self.error = saved.err().map(|error| CannotSave {
                folder: self.files.folder().display().to_string(),
                cause: error.to_string(),
            });
            return true;
        }
        if self.looked_for > seeds.min(OwareTable::MOST_SEEDS) {
            return false;
        }
        match table.load(&self.files, self.looked_for, self.copies_tables) {
            // A later version's file is left for that version.
            Ok(()) | Err(Fault::Newer(_)) => {}
            Err(_) => self.unsaved.push(self.looked_for),
        }
        self.looked_for += 1;
        true
    }
}
