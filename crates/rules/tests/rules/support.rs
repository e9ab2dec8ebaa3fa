//! Short ways to set up what a test needs.

use zerna_rules::{Game, History, Position};

pub fn game(text: &str) -> Game {
    text.parse().unwrap()
}

pub fn position(name: &str, text: &str) -> Position {
    game(name).parse_position(text).unwrap()
}

pub fn played(name: &str, start: &str, moves: &str) -> History {
    History::parse(position(name, start), moves).unwrap()
}

/// A file of the repository.
pub fn file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(between)
}
