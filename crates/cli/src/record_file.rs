//! Reading the files of records that commands are given.

use std::{borrow::Cow, path::Path};

use zerna_api::wire::Message;
use zerna_rules::record::{self, MAX_BYTES, RecordError};
use zerna_rules::{message, text::Decoded};

use crate::failure::Result;
use crate::progress::Progress;
use crate::{input_file, output};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The text of a file, or of standard input for `-`. The error does not name the file.
pub fn text(path: &Path) -> Result<String, String> {
    if path
        .metadata()
        .is_ok_and(|file| file.len() > MAX_BYTES as u64)
    {
        let mebibytes = MAX_BYTES >> 20;
        return Err(RecordError::TooLarge { mebibytes }.to_string());
    }
    let mut bytes = input_file::start(path, MAX_BYTES)?;
    match record::decode(&bytes).map_err(|error| error.to_string())? {
        Cow::Owned(text) => {
            if let Some(encoding) = Decoded::new(&bytes).legacy_encoding {
                let note = Message::from(message!("api-record-encoding", encoding));
                output::warn(format_args!("{}: {note}", path.display()));
            }
            Ok(text)
        }
        // The bytes are already the text, so a large file is held only once.
        Cow::Borrowed(_) => {
            if bytes.starts_with(BYTE_ORDER_MARK) {
                bytes.drain(..BYTE_ORDER_MARK.len());
            }
            String::from_utf8(bytes).map_err(|error| error.to_string())
        }
    }
}

/// The games of a text with their numbers from 1, while `progress` shows the share of its lines done.
pub fn games(text: &str, progress: &Progress) -> impl Iterator<Item = (usize, record::Entry)> {
    let lines = text.lines().count();
    (1..)
        .zip(record::read(text))
        .inspect(move |(_, entry)| progress.set_share(entry.line as f64 / lines as f64))
}

/// Prints what was assumed in reading a game, or is doubtful.
pub fn warn(file: &Path, number: usize, entry: &record::Entry) {
    for warning in &entry.warnings {
        output::warn(format_args!("{}, game {number}, {warning}", file.display()));
    }
}
