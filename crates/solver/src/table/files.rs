//! Tables on disk: a folder for each variant, and a file for each level.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{AutomaticTables, Table, build::build_level};
use crate::{
    board::MAX_SEEDS,
    file_format::{self, Body, Durability, Fault, HEADER},
    memory::Buffer,
    simd::Simd,
    variant::Variant,
};

pub(super) const TABLES: &str = "tables";
/// How the name ends of a level that the user asked for, or that the first release stored.
const KEPT: &str = ".level";
/// The same for one that Zerna chose to store, and may remove.
pub(super) const AUTOMATIC: &str = ".auto.level";

impl AsRef<[i8]> for Body {
    fn as_ref(&self) -> &[i8] {
        bytemuck::cast_slice(self.bytes())
    }
}

/// Where one variant's table is stored.
#[derive(Clone, Debug)]
pub struct TableFiles {
    folder: PathBuf,
    /// The rules that it is for.
    name: String,
}

impl TableFiles {
    /// The files for `variant` under `home`. They need not exist.
    pub fn new(home: &Path, variant: Variant) -> Self {
        Self::named(home, variant.to_string())
    }

    pub(crate) fn named(home: &Path, name: String) -> Self {
        let folder = home.join(TABLES).join(&name);
        Self { folder, name }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The file of the boards with `seeds`.
    pub fn path(&self, seeds: usize) -> PathBuf {
        let (kept, automatic) = (self.file(seeds, KEPT), self.file(seeds, AUTOMATIC));
        match !kept.exists() && automatic.exists() {
            true => automatic,
            false => kept,
        }
    }

    fn file(&self, seeds: usize, ending: &str) -> PathBuf {
        self.folder.join(format!("{seeds:03}{ending}"))
    }

    /// The bytes in the levels that Zerna chose to store.
    pub fn automatic_bytes(&self) -> u64 {
        let size = |seeds| Some(fs::metadata(self.file(seeds, AUTOMATIC)).ok()?.len());
        (0..=MAX_SEEDS).filter_map(size).sum()
    }

    /// Makes a level the user's, if Zerna had chosen to store it.
    pub fn keep(&self, seeds: usize) -> io::Result<()> {
        let (path, kept) = (self.path(seeds), self.file(seeds, KEPT));
        if path == kept {
            return Ok(());
        }
        match fs::rename(path, kept) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            renamed => renamed,
        }
    }

    /// Puts the table last among those that give way.
    pub fn mark_used(&self) {
        let open = |seeds| {
            File::options()
                .write(true)
                .open(self.file(seeds, AUTOMATIC))
        };
        let first = (0..=MAX_SEEDS).find(|&seeds| !self.file(seeds, KEPT).exists());
        if let Some(Ok(file)) = first.map(open) {
            let _ = file.set_modified(SystemTime::now());
        }
    }

    fn label(&self, seeds: usize) -> String {
        format!("table {} {seeds}", self.name)
    }

    /// The size of each level's file, from level 0 to the first that is missing.
    pub fn file_sizes(&self) -> Vec<u64> {
        (0..=MAX_SEEDS)
            .map_while(|seeds| Some(fs::metadata(self.path(seeds)).ok()?.len()))
            .collect()
    }

    /// Maps the next level of `table` from its file.
    pub fn load_next(&self, table: &Table) -> Result<(), Fault> {
        self.load(table, false)
    }

    /// The same, but with `copies` an automatic level is copied, if there is memory for that.
    pub(crate) fn load(&self, table: &Table, copies: bool) -> Result<(), Fault> {
        let seeds = table.levels();
        let body = self.read(seeds, table.rules.variant.level_bytes(seeds))?;
        let copy = (copies && self.is_automatic(seeds)).then(|| Buffer::copy_of(body.as_ref()));
        match copy.flatten() {
            Some(copy) => table.put(seeds, Box::new(copy)),
            None => table.put(seeds, Box::new(body)),
        }
        Ok(())
    }

    /// Maps the file of a level that takes `bytes`.
    pub(crate) fn read(&self, seeds: usize, bytes: u64) -> Result<Body, Fault> {
        let body = file_format::read(&self.path(seeds), &self.label(seeds), bytes)?;
        match body.bytes().len() as u64 == bytes {
            true => Ok(body),
            false => Err(Fault::Damaged),
        }
    }

    pub(crate) fn is_automatic(&self, seeds: usize) -> bool {
        self.path(seeds) == self.file(seeds, AUTOMATIC)
    }

    /// Builds the next level of `table` and writes it. The table then maps the file, so the
    /// system may page it out and a table can be larger than the memory.
    pub fn build_next(&self, table: &Table, simd: Simd, threads: usize) -> io::Result<()> {
        let (lower, seeds) = (table.view(), table.levels());
        let length = table.rules.variant.level_bytes(seeds).try_into();
        let length = length.map_err(|_| io::ErrorKind::OutOfMemory)?;
        let path = self.file(seeds, KEPT);
        file_format::write_filled(&path, &self.label(seeds), length, |level| {
            build_level(&table.rules, &lower, level, simd, threads);
        })?;
        self.load_next(table)
            .map_err(|fault| io::Error::other(format!("the new file {fault}")))
    }

    /// Stores a level that is in memory: if `tables` has room for it, or with none as the user's.
    pub(crate) fn save(
        &self,
        seeds: usize,
        values: &[i8],
        tables: Option<&AutomaticTables>,
    ) -> io::Result<()> {
        let (label, body) = (self.label(seeds), bytemuck::cast_slice(values));
        let write = |ending| {
            let path = self.file(seeds, ending);
            file_format::write(&path, &label, body, Durability::Rebuildable)
        };
        // A damaged level of the user's is mended, and stays theirs.
        let Some(tables) = tables.filter(|_| !self.file(seeds, KEPT).exists()) else {
            return write(KEPT);
        };
        let bytes = (HEADER + body.len()) as u64;
        tables.store(self, seeds, bytes, || write(AUTOMATIC))
    }

    /// Removes the levels from `first` up, and gives the bytes freed.
    pub fn remove_from(&self, first: usize) -> io::Result<u64> {
        let mut freed = 0;
        let paths = |seeds| [KEPT, AUTOMATIC].map(|ending| self.file(seeds, ending));
        for path in (first..=MAX_SEEDS).rev().flat_map(paths) {
            if let Ok(about) = fs::metadata(&path) {
                fs::remove_file(path)?;
                freed += about.len();
            }
        }
        if first == 0 && self.folder.exists() {
            fs::remove_dir_all(&self.folder)?;
        }
        Ok(freed)
    }
}
