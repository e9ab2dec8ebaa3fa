//! What the commands keep in Zerna's folders.

use std::sync::Arc;

use zerna_api::Api;
use zerna_engine::Engine;
pub use zerna_home::{bytes, cache, data, engine_settings, table_cap};
use zerna_solver::AutomaticTables;

pub fn automatic_tables() -> Option<AutomaticTables> {
    let settings = engine_settings();
    Some(AutomaticTables::new(&settings.home?, settings.table_cap))
}

/// Removes a table that Zerna stored by itself, and says whether there was one.
pub fn make_room() -> bool {
    automatic_tables().is_some_and(|tables| tables.make_room())
}

pub fn api() -> Api {
    let mut settings = engine_settings();
    settings.copies_tables = true;
    Api::new(Arc::new(Engine::new(settings)))
}
