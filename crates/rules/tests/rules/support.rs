//! Short ways to set up what a test needs.

use zerna_rules::{Game, History, Position, catalogue, record};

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

/// Every game, and Kalah under enough options to reach each of its branches.
pub fn games() -> Vec<Game> {
    let house_rules = [
        "kalah:pits=1,seeds=1",
        "kalah:pits=12,seeds=12",
        "kalah:start=0-20-1,capture=empty,leftovers=emptier",
        "kalah:end=no-move,leftovers=nobody",
        "kalah:end=no-move,leftovers=emptier,majority=off",
        "kalah:relay=on,target=30",
        "classic:seeds=4,target=9",
        "tchuka:pits=2,seeds=4",
    ];
    catalogue()
        .iter()
        .map(|info| info.game())
        .chain(house_rules.map(game))
        .collect()
}

/// Random moves from `start` until the game ends or has `most` of them.
pub fn random_game(start: Position, most: usize, random: &mut fastrand::Rng) -> History {
    let mut history = History::new(start);
    while history.moves().len() < most {
        let Some(mv) = random.choice(history.position().legal_moves()) else {
            break;
        };
        history.push(mv).unwrap();
    }
    history
}

/// The one game of a sound record.
pub fn only_record(text: &str) -> record::Record {
    let entries: Vec<_> = record::read(text).collect();
    let [entry] = entries
        .try_into()
        .unwrap_or_else(|all: Vec<_>| panic!("{} games in {text}", all.len()));
    entry
        .into_result()
        .unwrap_or_else(|fault| panic!("{fault} in {text}"))
}

/// For each game of `text`, its fault or `ok`.
pub fn faults(text: &str) -> Vec<String> {
    record::read(text)
        .map(|entry| entry.fault.map_or("ok".into(), |fault| fault.to_string()))
        .collect()
}

#[track_caller]
pub fn assert_says(message: impl ToString, part: &str) {
    let message = message.to_string();
    assert!(
        message.contains(part),
        "\"{message}\" does not say \"{part}\""
    );
}
