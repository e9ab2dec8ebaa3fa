//! Reading the files that commands are given, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path)?),
    })
}

/// A file's bytes, cut off one past `limit`. The error does not name the file.
pub fn start(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let most = limit as u64 + 1;
    let length = path.metadata().map_or(0, |file| file.len());
    let mut bytes = Vec::with_capacity(length.min(most) as usize);
    let read = open(path).and_then(|input| input.take(most).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| cause(path, &error))
}

/// Why a file cannot be read, without its name.
pub fn cause(path: &Path, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => {
            "there is no such file; check its name".to_owned()
        }
        _ if path.is_dir() => "this is a folder; name the files in it".to_owned(),
        _ => format!("cannot read the file: {error}"),
    }
}

/// Whether `path` is a file of no bytes.
pub fn is_empty(path: &Path) -> bool {
    (path.metadata()).is_ok_and(|about| about.is_file() && about.len() == 0)
}
