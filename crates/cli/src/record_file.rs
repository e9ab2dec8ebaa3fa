//! Reading the files of records that commands are given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use zerna_rules::record::{self, MAX_BYTES, RecordError};

use crate::failure::Result;
use crate::progress::Progress;

/// The text of a file, or of standard input for `-`. The error does not name the file.
pub fn text(path: &Path) -> Result<String, String> {
    let bytes = bytes(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => "there is no such file; check its name".to_owned(),
        io::ErrorKind::IsADirectory => "this is a folder; name the files in it".to_owned(),
        io::ErrorKind::FileTooLarge => RecordError::TooLarge {
            mebibytes: MAX_BYTES >> 20,
        }
        .to_string(),
        _ => format!("cannot read the file: {error}"),
    })?;
    match record::decode(&bytes).map_err(|error| error.to_string())? {
        std::borrow::Cow::Owned(text) => Ok(text),
        // The bytes are already the text, so a large file is held only once.
        std::borrow::Cow::Borrowed(_) => {
            String::from_utf8(bytes).map_err(|error| error.to_string())
        }
    }
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let limit = MAX_BYTES as u64;
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > limit {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        bytes.reserve(size as usize);
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// The games of a text with their numbers from 1, while `progress` shows the share of its lines done.
pub fn games(text: &str, progress: &Progress) -> impl Iterator<Item = (usize, record::Entry)> {
    let lines = text.lines().count();
    (1..)
        .zip(record::read(text))
        .inspect(move |(_, entry)| progress.set_share(entry.line as f64 / lines as f64))
}
