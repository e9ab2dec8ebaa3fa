//! Prints one game's part of `data/openings.tsv`: Perfect's move, after a long search, in the
//! positions that it is likeliest to meet on either side.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
    env,
    error::Error,
};

use zerna_engine::{Engine, Level, SearchOptions, Settings, Variation};
use zerna_rules::{Game, History, Move};

const USAGE: &str = "usage: openings GAME POSITIONS NODES";
/// The lines grow by drop-out expansion: the cheapest first, where each reply costs this much and
/// the hundredths of a seed that it gives away.
const REPLY_COST: i32 = 40;
/// A look at the replies takes this part of the nodes.
const REPLY_SHARE: u64 = 10;

fn think(engine: &Engine, history: &History, lines: usize, nodes: u64) -> Option<Vec<Variation>> {
    let job = engine.choose(history, Level::PERFECT, 0).ok()?;
    let mut job = job.with_options(SearchOptions { depth: None, lines });
    job.work(nodes);
    Some(job.search_info()?.lines)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [game, positions, nodes] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let (game, positions, nodes): (Game, usize, u64) =
        (game.parse()?, positions.parse()?, nodes.parse()?);
    let mut settings = Settings::default();
    (settings.memory, settings.threads) = (Some(2 << 30), Some(1));
    let engine = Engine::new(settings);
    // An opponent may begin with anything.
    let first_moves = game.start().legal_moves().into_iter().map(|mv| vec![mv]);
    let starts = first_moves.chain([Vec::new()]);
    let mut open: BinaryHeap<Reverse<(i32, Vec<Move>)>> =
        starts.map(|moves| Reverse((0, moves))).collect();
    let mut seen = HashSet::new();
    while seen.len() < positions
        && let Some(Reverse((cost, moves))) = open.pop()
    {
        let mut history = History::new(game.start());
        moves.iter().try_for_each(|mv| history.push(*mv))?;
        if history.position().is_over() || !seen.insert(*history.position()) {
            continue;
        }
        let lines = think(&engine, &history, 1, nodes).ok_or("this game has no such book")?;
        let (best, text) = (lines[0].moves[0], moves.iter().map(Move::to_string));
        println!("{game}\t{}\t{best}", Vec::from_iter(text).join(" "));
        history.push(best)?;
        let replies = think(&engine, &history, usize::MAX, nodes / REPLY_SHARE).unwrap_or_default();
        for reply in &replies {
            let loss = (replies[0].estimate - reply.estimate).max(0);
            let moves = [history.moves(), &reply.moves[..1]].concat();
            open.push(Reverse((cost + REPLY_COST + loss, moves)));
        }
    }
    Ok(())
}
