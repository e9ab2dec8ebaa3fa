//! What the engine's tests share.

#![allow(dead_code, reason = "each test file uses its own part")]

use fastrand::Rng;
use zerna_engine::Job;
use zerna_rules::{Game, History};

pub fn game(text: &str) -> Game {
    text.parse().unwrap()
}

pub fn at(game_text: &str, position: &str) -> History {
    History::new(game(game_text).parse_position(position).unwrap())
}

/// The report of a job that has been given all the time it wants.
pub fn run<T>(mut job: Job<T>) -> T {
    while !job.work(100_000) {}
    job.report()
}

/// A game of random moves, played to its end.
pub fn random_game(game: Game, random: &mut Rng) -> History {
    let mut history = History::new(game.start());
    while let Some(mv) = random.choice(history.position().legal_moves()) {
        history.push(mv).unwrap();
    }
    history
}
