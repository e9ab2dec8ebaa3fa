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
mod kumalak;
mod line;
mod prover;
mod retrograde;
mod settling;
mod table;
#[cfg(test)]
mod tests;
mod unmove;
mod verify;

#[cfg(feature = "native")]
pub use self::files::OwareAutosave;
pub use self::{
    growth::Growth,
    prover::{EndingGame, EndingProver},
    settling::settle_cycles,
    table::OwareTable,
};
