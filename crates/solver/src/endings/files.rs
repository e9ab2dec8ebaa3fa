//! Oware's table on disk, in the folder and the form that Kalah's tables have.

use std::{io, path::Path};

use super::table::{Level, OwareTable};
use crate::{
    file_format::Fault,
    memory::Buffer,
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
        let level = self.level(seeds).ok_or(io::ErrorKind::NotFound)?;
        files.save(seeds, bytemuck::cast_slice(level.entries()), tables)
    }
}
