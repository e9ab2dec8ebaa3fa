//! Plays a game at random and prints its record: `cargo run --example random_game -- oware 7`.

use zerna_rules::{Game, History, record::Record};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let game: Game = arguments.next().as_deref().unwrap_or("kalah").parse()?;
    let mut seed: u64 = arguments.next().as_deref().unwrap_or("1").parse()?;

    let mut history = History::new(game.start());
    while !history.position().is_over() {
        let moves = history.position().legal_moves();
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        history.push(moves[(seed >> 33) as usize % moves.len()])?;
    }

    let mut record = Record::new(history);
    record.set_tag("Event", "A game at random");
    print!("{record}");
    Ok(())
}
