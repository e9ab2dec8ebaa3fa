//! What must hold for any input to Zerna's parsers. `scripts/fuzz` searches for inputs that break it.

mod positions;
mod protocol;
mod questions;
mod records;
mod solver_files;
mod tournaments;

use zerna_rules::{Game, History, catalogue};

/// One parser under test.
pub struct Target {
    /// What `scripts/fuzz` calls it.
    pub name: &'static str,
    /// Sound inputs, for the search to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Says whether the parser takes the input, and panics if it mishandles it.
    pub check: fn(&[u8]) -> bool,
}

/// Every target.
pub const TARGETS: &[Target] = &[
    positions::TARGET,
    records::TARGET,
    questions::TARGET,
    protocol::TARGET,
    tournaments::ROSTERS,
    tournaments::SAVES,
    solver_files::TABLES,
    solver_files::CHECKPOINTS,
];

/// The first moves of every game.
fn openings() -> impl Iterator<Item = History> {
    catalogue().iter().map(|info| {
        let game: Game = info.name.parse().expect("a listed game");
        let mut history = History::new(game.start());
        for turn in 0..8 {
            let legal = history.position().legal_moves();
            if !legal.is_empty() {
                history.push_unchecked(legal[turn % legal.len()]);
            }
        }
        history
    })
}

fn move_texts(history: &History) -> Vec<String> {
    history.moves().iter().map(ToString::to_string).collect()
}
