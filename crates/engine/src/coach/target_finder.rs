//! Looking for puzzles of Oware, Toguz Kumalak and Bestemshe in games of sound but imperfect play.

use fastrand::Rng;
use zerna_rules::{Game, History, Player, Position};

use super::{
    Puzzle,
    composer::{Draft, TURNS, notable},
    puzzle_finder::{GAMES_PER_PUZZLE, places, played_positions},
    seeds_in_play,
};
use crate::{
    Choice, Job, backend::Backends, choosing::Choosing, coroutine::SharedReport, level::Skill, tally::Tally,
};

/// A club player, who looks a few moves ahead and may misjudge one by a few seeds.
const PLAYER: Skill = Skill::limited(2_000, 250);

/// On a long row the furthest horizon costs most of the time, and gets one position in so many.
const LONG_ROW: u8 = 9;
const FURTHEST_ONE_IN: u8 = 4;

/// In moves of either player.
const SOON: usize = 10;

/// How many puzzles of one grade a theme may have after so many games. The common themes must wait,
/// which gives the rare ones time to turn up.
fn allowance(played: usize) -> usize {
    1 + played / 100 + (played / 300).pow(2)
}

fn choose(history: &History, seed: u64) -> Job<Choice> {
    Job::new(
        Choosing::new(history, PLAYER, seed, Backends::default()),
        None,
    )
}

/// Adds to `found` until it has `count`.
pub(super) async fn find(game: Game, found: &SharedReport<Vec<Puzzle>>, count: usize, seed: u64) {
    let mut random = Rng::with_seed(seed);
    for played in 0..count.saturating_mul(GAMES_PER_PUZZLE) {
        if found.lock().len() >= count {
            break;
        }
        let has_room = |grade: u8| {
            let found = found.lock();
            found.iter().filter(|it| it.grade == grade).count() < places(count, grade)
        };
        // A horizon of so many turns makes the next grade, and the first also grade 1.
        let turns = (2..=TURNS).rfind(|turns| has_room(turns + 1)).unwrap_or(1);
        let is_wanted = |puzzle: &Puzzle| {
            let is_peer = |it: &&Puzzle| (it.grade, it.theme()) == (puzzle.grade, puzzle.theme());
            let peers = found.lock().iter().filter(is_peer).count();
            let is_new = found.lock().iter().all(|it| it.start != puzzle.start);
            is_new && peers < allowance(played) && has_room(puzzle.grade) && found.lock().len() < count
        };
        let mut taken = Vec::new();
        for start in played_positions(game, choose, is_lively, &mut random).await {
            // Two from one stage of a game would be alike.
            let (seeds, stage) = (seeds_in_play(&start), start.total_seeds() / 6);
            if taken.iter().any(|other| seeds.abs_diff(*other) < stage) {
                continue;
            }
            let is_brief = game.pits() >= LONG_ROW && random.u8(..FURTHEST_ONE_IN) > 0;
            for draft in Draft::all(start, turns.min(TURNS - u8::from(is_brief))).await {
                if is_wanted(&draft.puzzle)
                    && let Some(puzzle) = draft.confirm().await.filter(is_wanted)
                {
                    found.lock().push(puzzle);
                    taken.push(seeds);
                    break;
                }
            }
        }
    }
}

/// Whether the first position is in an open game, and something was about to happen.
fn is_lively(positions: &[Position]) -> bool {
    let (now, soon) = (&positions[0], &positions[..positions.len().min(SOON)]);
    let lead = |it: &Position| Tally::Score.lead(it, Player::South);
    let swings = |it: &Position| (lead(it) - lead(now)).abs() >= notable(now) || it.is_over();
    4 * lead(now).abs() <= now.total_seeds().into() && soon.iter().any(swings)
}
