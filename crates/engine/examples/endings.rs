//! How far exact endings reach in real play: `endings GAME GAMES [SECONDS]`.
//!
//! Level 6 plays itself. The first position of each game with so few seeds on the board, that no
//! store has decided, is solved with the game's history and with every move, on one thread.

use std::{
    env,
    error::Error,
    time::{Duration, Instant},
};

use zerna_engine::{Engine, Level, Settings};
use zerna_rules::{Game, History, Player};

const SEEDS: [u16; 7] = [8, 12, 14, 16, 20, 24, 30];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [game, games, seconds @ ..] = &arguments[..] else {
        return Err("usage: endings GAME GAMES [SECONDS]".into());
    };
    let (game, games): (Game, u64) = (game.parse()?, games.parse()?);
    let time = Duration::from_secs_f64(seconds.first().map_or(Ok(1.0), |it| it.parse())?);
    let mut settings = Settings::default();
    (settings.home, settings.threads) = (env::var_os("ZERNA_HOME").map(Into::into), Some(1));
    let engine = Engine::new(settings);
    engine.prepare(game).finish(|| true);
    let played = Vec::from_iter((0..games).map(|seed| play(&engine, game, seed)));
    println!("seeds\tpositions\tsolved\tmedian nodes\tmedian ms\tmost ms");
    for seeds in SEEDS {
        let (mut nodes, mut times, mut solved) = (Vec::new(), Vec::new(), 0);
        for ending in played.iter().filter_map(|it| first_with(it, seeds)) {
            let (began, job) = (Instant::now(), engine.solve(&ending, true)?);
            let analysis = job.with_time(time).finish(|| true).ok_or("cancelled")?;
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
