//! Where Zerna keeps its files: `ZERNA_HOME`, or else the platform's usual folders.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use directories::ProjectDirs;
use zerna_api::Api;
use zerna_engine::{Engine, Settings};

/// The folder for what cannot be made again.
pub fn data() -> Option<PathBuf> {
    folder(ProjectDirs::data_local_dir)
}

/// The folder for tables, which are rebuilt if they are lost.
pub fn cache() -> Option<PathBuf> {
    folder(ProjectDirs::cache_dir)
}

fn folder(usual: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    match std::env::var_os("ZERNA_HOME") {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => ProjectDirs::from("", "", "Zerna").map(|folders| usual(&folders).to_owned()),
    }
}

/// The usual settings of an engine that keeps its tables here.
pub fn engine_settings() -> Settings {
    let mut settings = Settings::default();
    settings.home = cache();
    settings
}

pub fn api() -> Api {
    Api::new(Arc::new(Engine::new(engine_settings())))
}
