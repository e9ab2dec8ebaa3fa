//! The file of a match's games.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use zerna_rules::record::Record;

use crate::failure::Result;
use crate::new_file::{dated_name, uncreated, unwritten};

/// It has its name from the start and each game as that ends, so a match that is killed after
/// hours loses only the game in play. It is removed if it is dropped with no game.
pub struct Records {
    path: PathBuf,
    file: File,
    is_empty: bool,
}

impl Records {
    pub fn create(given: Option<&Path>) -> Result<Self> {
        let path = given.map_or_else(|| dated_name("match"), Path::to_owned);
        match File::create_new(&path) {
            Ok(file) => Ok(Self {
                path,
                file,
                is_empty: true,
            }),
            // Another match has just taken the name.
            Err(error) if given.is_none() && error.kind() == ErrorKind::AlreadyExists => {
                Self::create(None)
            }
            Err(error) => Err(uncreated(&path, &error)),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn add(&mut self, record: &Record) -> Result {
        let written = self.file.write_all(format!("{record}\n").as_bytes());
        written.map_err(|error| unwritten(&self.path, &error))?;
        self.is_empty = false;
        Ok(())
    }
}

impl Drop for Records {
    fn drop(&mut self) {
        if self.is_empty {
            let _ = fs::remove_file(&self.path);
        }
    }
}
