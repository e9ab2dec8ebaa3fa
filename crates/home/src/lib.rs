//! Where Zerna keeps its files: `ZERNA_HOME`, or else the platform's usual folders.
//! This crate is internal to Zerna.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use zerna_engine::Settings;

/// The folder for what cannot be made again.
pub fn data() -> Option<PathBuf> {
    folder(ProjectDirs::data_local_dir)
}

/// The folder for tables, which are rebuilt if they are lost.
pub fn cache() -> Option<PathBuf> {
    folder(ProjectDirs::cache_dir)
}

fn folder(usual: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    match setting("ZERNA_HOME") {
        Some(home) => Some(home.into()),
        None => ProjectDirs::from("", "", "Zerna").map(|folders| usual(&folders).to_owned()),
    }
}

/// An environment variable, unless it is empty.
fn setting(name: &str) -> Option<OsString> {
    let mut value = std::env::var_os(name)?;
    // In `set NAME="value" && zerna`, the quotes and the space become part of the value.
    if let Some(text) = value.to_str().filter(|_| cfg!(windows)) {
        value = text.trim_matches([' ', '"']).into();
    }
    (!value.is_empty()).then_some(value)
}

/// Reads a size such as `512M` or `2G` as bytes. A bare `K`, `M` or `G` is a power of 1024.
pub fn bytes(text: &str) -> Option<u64> {
    let is_bare = text.ends_with(['K', 'M', 'G', 'T', 'k', 'm', 'g', 't']);
    let spelled = if is_bare {
        format!("{text}iB")
    } else {
        text.to_owned()
    };
    Some(spelled.parse::<bytesize::ByteSize>().ok()?.as_u64())
}

/// `ZERNA_TABLE_CAP`: the most that the tables which Zerna stores by itself may take.
pub fn table_cap() -> Result<Option<u64>, String> {
    let Some(text) = setting("ZERNA_TABLE_CAP") else {
        return Ok(None);
    };
    let text = text.to_string_lossy();
    let has_unit = text == "0" || text.ends_with(char::is_alphabetic);
    let cap = bytes(&text).filter(|_| has_unit).ok_or_else(|| {
        format!("ZERNA_TABLE_CAP is '{text}'; give a size with its unit, such as 500M or 4G, or 0")
    });
    cap.map(Some)
}

/// The usual settings of an engine that keeps its tables here. Check [`table_cap`] first: one that
/// cannot be read counts as none.
pub fn engine_settings() -> Settings {
    let mut settings = Settings::default();
    settings.home = cache();
    settings.table_cap = table_cap().unwrap_or_default();
    settings
}
