//! Looking for puzzles of Oware, Toguz Kumalak and Bestemshe in games between good levels.

use fastrand::Rng;
use zerna_rules::Game;

use super::{
    Puzzle,
    composer::{Draft, TURNS},
    puzzle_finder::{GAMES_PER_PUZZLE, places, played_positions},
};
use crate::coroutine::SharedReport;

/// After so many games, each theme may have one more puzzle of each grade. The common themes must
/// wait, which gives the rare ones time to turn up.
const GAMES_PER_PLACE: usize = 80;
/// On a long row the furthest horizon costs most of the time, and gets one position in so many.
const LONG_ROW: u8 = 9;
const FURTHEST_ONE_IN: u8 = 4;

/// Adds to `found` until it has `count`.
pub(super) async fn find(game: Game, found: &SharedReport<Vec<Puzzle>>, count: usize, seed: u64) {
    let mut random = Rng::with_seed(seed);
    for played in 0..count.saturating_mul(GAMES_PER_PUZZLE) {
        if found.lock().len() >= count {
            break;
        }
        let is_wanted = |puzzle: &Puzzle| {
            let found = found.lock();
            let peers = || found.iter().filter(|it| it.grade == puzzle.grade);
            peers().count() < places(count, puzzle.grade)
                && peers().filter(|it| it.theme() == puzzle.theme()).count()
                    <= played / GAMES_PER_PLACE
                && found.iter().all(|it| it.start != puzzle.start)
        };
        // Two from one game would be alike.
        'game: for start in played_positions(game, 5..=7, |_| true, &mut random).await {
            let is_brief = game.pits() >= LONG_ROW && random.u8(..FURTHEST_ONE_IN) > 0;
            for draft in Draft::all(start, TURNS - u8::from(is_brief)).await {
                if is_wanted(&draft.puzzle)
                    && let Some(puzzle) = draft.confirm().await.filter(is_wanted)
                {
                    found.lock().push(puzzle);
                    break 'game;
                }
            }
        }
    }
}
