//! Writing a file without risk to any that exists.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};
use crate::interrupt;

/// A file that takes its name only once it is whole, and never another file's.
pub struct NewFile<'a> {
    path: &'a Path,
    draft: BufWriter<NamedTempFile>,
}

impl<'a> NewFile<'a> {
    pub fn begin(path: &'a Path) -> Result<Self> {
        let name = path.display();
        if path.exists() {
            return Err(Failure::bad_input(format_args!(
                "{name} already exists; choose a new name"
            )));
        }
        // Ctrl-C must unwind, for the draft to be removed.
        interrupt::catch();
        let folder = path.parent().unwrap_or(Path::new("."));
        // Made here, since `tempfile` would keep it private to its owner.
        let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft));
        let draft = draft.map(BufWriter::new).map_err(|error| {
            Failure::bad_input(format_args!(
                "cannot create {name}: {error}; choose another place"
            ))
        })?;
        Ok(Self { path, draft })
    }

    pub fn write_lines(&mut self, lines: &str) -> Result {
        writeln!(self.draft, "{lines}").map_err(|error| unwritten(self.path, &error))
    }

    pub fn finish(self) -> Result {
        let keep = || {
            let draft = self.draft.into_inner()?;
            draft.as_file().sync_all()?;
            draft.persist_noclobber(self.path)?;
            Ok(())
        };
        keep().map_err(|error| unwritten(self.path, &error))
    }
}

fn unwritten(path: &Path, error: &io::Error) -> Failure {
    Failure::trouble(format_args!("cannot write {}: {error}", path.display()))
}
