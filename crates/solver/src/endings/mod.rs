//! Exact endings of the games whose positions can recur. `docs/endings.md` explains the method.

mod budget;
mod cycles;
mod entry;
#[cfg(feature = "native")]
mod files;
mod first_repeat;
mod graph;
mod growth;
mod history;
mod retrograde;
mod settling;
mod table;
mod unmove;

pub use self::{growth::Growth, settling::settle_cycles, table::OwareTable};
