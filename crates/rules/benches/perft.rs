//! Move generation on one thread: `cargo bench -p zerna-rules -- oware 11`.
//!
//! `perft` counts the last moves without playing them. The second figure plays every one, through
//! the calls that a search makes.

use std::{hint::black_box, time::Instant};

use zerna_rules::{Game, History, Move, perft};

fn play_every_leaf(history: &mut History, moves: &mut Vec<Move>, depth: u32) -> u64 {
    let first = moves.len();
    history.position().append_legal_moves(moves);
    let mut leaves = 0;
    for index in first..moves.len() {
        history.push_unchecked(moves[index]);
        black_box(history.position());
        leaves += if depth > 1 {
            play_every_leaf(history, moves, depth - 1)
        } else {
            1
        };
        history.pop();
    }
    moves.truncate(first);
    leaves
}

fn timed(label: &str, count: impl FnOnce() -> u64) -> u64 {
    let start = Instant::now();
    let leaves = count();
    let rate = leaves as f64 / start.elapsed().as_secs_f64() / 1e6;
    println!("{label}: {leaves} leaves, {rate:.1} million a second");
    leaves
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench");
    let game: Game = arguments.next().as_deref().unwrap_or("oware").parse()?;
    let depth = arguments
        .next()
        .as_deref()
        .unwrap_or("11")
        .parse::<std::num::NonZeroU32>()?
        .get();
    let mut history = History::new(game.start());
    let counted = timed("last moves counted", || perft(&history, depth));
    let played = timed("last moves played", || {
        play_every_leaf(&mut history, &mut Vec::new(), depth)
    });
    assert_eq!(counted, played);
    Ok(())
}
