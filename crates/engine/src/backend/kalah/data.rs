//! The puzzles and fair starts that come with Zerna, and the games in which more can be found.

use zerna_rules::{Game, ValueKind};

use crate::EngineError;

pub(crate) const PUZZLES: [&str; 2] = [
    include_str!("../../../data/puzzles-classic.tsv"),
    include_str!("../../../data/puzzles-kalah.tsv"),
];

pub(crate) const FAIR_STARTS: [&str; 5] = [
    include_str!("../../../data/fair-classic.tsv"),
    include_str!("../../../data/fair-kalah.tsv"),
    include_str!("../../../data/fair-kalah-3.tsv"),
    include_str!("../../../data/fair-kalah-5.tsv"),
    include_str!("../../../data/fair-kalah-6.tsv"),
];

/// Refuses a game in which puzzles and fair starts are not looked for.
pub(crate) fn check_can_generate(game: Game) -> Result<(), EngineError> {
    match (game.kalah(), game.value_kind()) {
        (Some(rules), ValueKind::Margin) if !rules.relay => Ok(()),
        _ => Err(EngineError::NotKalah),
    }
}
