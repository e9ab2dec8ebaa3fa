//! The engine's move, for the bot and for the levels in the arena.

use std::time::{Duration, Instant};

use zerna_engine::{Choice, Engine, Job, Level};
use zerna_rules::{History, Move, Position};

const REPORT_EVERY: Duration = Duration::from_millis(5);

/// Thinks about a live position until the level is content, the move is proved, or `goes_on`,
/// which is shown the best move now and then, says no.
pub(crate) fn think(
    engine: &Engine,
    position: Position,
    (level, seed): (Level, u64),
    mut goes_on: impl FnMut(Move) -> bool,
) -> Move {
    let mut job = engine
        .choose(&History::new(position), level, seed)
        .expect("the game is not over");
    let mut next_report = Instant::now();
    while !job.work(Job::<Choice>::SLICE) {
        if Instant::now() >= next_report {
            let choice = job.report();
            if choice.exact && level == Level::PERFECT || !goes_on(choice.mv) {
                break;
            }
            next_report = Instant::now() + REPORT_EVERY;
        }
    }
    job.report().mv
}
