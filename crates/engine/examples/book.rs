//! Prints the opening book, `data/book.tsv`: Perfect's move wherever it can come to move, on
//! either side, before a few seeds have been banked. Given games, it prints only their part.

use std::{collections::HashSet, error::Error};

use zerna_engine::{Engine, Settings};
use zerna_rules::{Game, History, Player};

/// Each game, and the most seeds in the stores of a position in its book.
const GAMES: [(&str, u16); 3] = [("kalah", 5), ("classic", 3), ("kalah:seeds=5", 3)];

fn main() -> Result<(), Box<dyn Error>> {
    let mut settings = Settings::default();
    settings.memory = Some(4 << 30);
    let engine = Engine::new(settings);
    let asked = Vec::from_iter(std::env::args().skip(1));
    let is_asked = |(name, _): &(&str, u16)| asked.is_empty() || asked.iter().any(|it| it == name);
    for (name, most_banked) in GAMES.into_iter().filter(is_asked) {
        let game: Game = name.parse()?;
        let mut open = vec![(game.start(), Player::North), (game.start(), Player::South)];
        let mut seen = HashSet::new();
        while let Some((position, perfect)) = open.pop() {
            let banked = position.store(Player::South) + position.store(Player::North);
            if banked > most_banked || position.is_over() || !seen.insert((position, perfect)) {
                continue;
            }
            let mut moves = position.legal_moves();
            if position.turn() == Some(perfect) {
                let job = engine.solve(&History::new(position), false)?;
                let solution = job.finish(|| true).and_then(|found| found.solution);
                let best = solution.ok_or("no proof")?.best;
                println!("{game}\t{position}\t{best}");
                moves = vec![best];
            }
            for mv in moves {
                open.push((position.play_unchecked(mv), perfect));
            }
        }
    }
    Ok(())
}
