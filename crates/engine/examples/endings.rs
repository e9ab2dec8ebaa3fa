//! How far exact endings reach in real play: `endings GAME GAMES [NODES]`.
//!
//! Level 6 plays itself. The first position of each game with so few seeds on the board, that no
//! store has decided, is solved with the game's history and with every move, on one thread.
//! Oware's table is read from `ZERNA_HOME`, where `zerna table build` must have put it.

use std::{env, error::Error, time::Instant};

use zerna_engine::{Engine, Level, Settings};
use zerna_rules::{Game, History, Player};

const SEEDS: [u16; 5] = [8, 12, 16, 20, 24];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [game, games, limit @ ..] = &arguments[..] else {
        return Err("usage: endings GAME GAMES [NODES]".into());
    };
    let (game, games): (Game, u64) = (game.parse()?, games.parse()?);
    let limit: u64 = limit.first().map_or(Ok(4_000_000), |it| it.parse())?;
    let mut settings = Settings::default();
    (settings.home, settings.threads) = (env::var_os("ZERNA_HOME").map(Into::into), Some(1));
    let engine = Engine::new(settings);
    engine.prepare(game).finish(|| true);
    let played = Vec::from_iter((0..games).map(|seed| play(&engine, game, seed)));
    println!("seeds\tpositions\tsolved\tmedian nodes\tmedian ms\tmost ms");
    for seeds in SEEDS {
        let (mut nodes, mut times, mut solved) = (Vec::new(), Vec::new(), 0);
        for ending in played.iter().filter_map(|it| first_with(it, seeds)) {
            let (began, mut job) = (Instant::now(), engine.solve(&ending, true)?);
            job.work(limit);
            let analysis = job.report();
            solved += usize::from(analysis.solution.is_some());
            nodes.push(analysis.nodes);
            times.push(began.elapsed().as_secs_f64() * 1e3);
        }
        nodes.sort_unstable();
        times.sort_by(f64::total_cmp);
        if let (count, Some(most)) = (times.len(), times.last()) {
            let (nodes, median) = (nodes[count / 2], times[count / 2]);
            println!("{seeds}\t{count}\t{solved}\t{nodes}\t{median:.1}\t{most:.0}");
        }
    }
    Ok(())
}

fn play(engine: &Engine, game: Game, seed: u64) -> History {
    let mut history = History::new(game.start());
    let level = Level::new(6).expect("it is a level");
    while let Ok(mut job) = engine.choose(&history, level, seed) {
        while !job.work(10_000) {}
        history.push_unchecked(job.report().mv);
    }
    history
}

/// The game up to its first live position with `seeds` on the board, or one fewer.
fn first_with(game: &History, seeds: u16) -> Option<History> {
    let moves = game.positions().iter().position(|position| {
        let left: u16 = Player::BOTH.iter().flat_map(|it| position.pits(*it)).sum();
        !position.is_over() && (seeds - 1..=seeds).contains(&left)
    })?;
    History::replay(*game.start(), game.moves()[..moves].iter().copied()).ok()
}
