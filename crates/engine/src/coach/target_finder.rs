//! Looking for puzzles of Oware, Toguz Kumalak and Bestemshe in games of sound but imperfect play.

use std::collections::HashSet;

use fastrand::Rng;
use zerna_rules::{Game, History, Player, Position};

use super::{
    Puzzle,
    composer::{Draft, TURNS, candidate, notable},
    puzzle_finder::{GAMES_PER_PUZZLE, played_positions},
    seeds_in_play,
};
use crate::{
    Choice, Job, backend::Backends, choosing::Choosing, coroutine::SharedReport, level::Skill,
    tally::Tally,
};

/// A club player looks a few moves ahead, and may misjudge one by a seed or two. One move in three
/// is hasty, or there would be little to punish.
const CAREFUL: Skill = Skill::limited(2_000, 150);
const HASTY: Skill = Skill::limited(60, 300);

/// In moves of either player.
const SOON: usize = 10;

/// How many of `count` puzzles may be of `grade`. The hardest are rare, and few players need them.
fn places(count: usize, grade: u8) -> usize {
    const IN_24: [usize; 5] = [5, 6, 6, 5, 2];
    (count.saturating_mul(IN_24[usize::from(grade) - 1])).div_ceil(24)
}

/// The same rows with other stores would be the same puzzle to a player.
fn rows(position: &Position) -> Vec<u16> {
    Player::BOTH.map(|player| position.pits(player)).concat()
}

/// How many puzzles of one grade a theme may have after so many games. The common themes must wait,
/// which gives the rare ones time to turn up.
fn allowance(played: usize) -> usize {
    1 + played / 150 + (played / 450).pow(2)
}

fn choose(history: &History, seed: u64) -> Job<Choice> {
    let skill = [HASTY, CAREFUL, CAREFUL][(seed % 3) as usize];
    Job::new(
        Choosing::new(history, skill, seed, Backends::default()),
        None,
    )
}

/// Adds to `found` until it has `count`.
pub(super) async fn find(game: Game, found: &SharedReport<Vec<Puzzle>>, count: usize, seed: u64) {
    let mut random = Rng::with_seed(seed);
    let mut tried = HashSet::new();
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
            peers < allowance(played) && has_room(puzzle.grade) && found.lock().len() < count
        };
        let mut taken = Vec::new();
        for start in played_positions(game, choose, is_lively, &mut random).await {
            // Two from one stage of a game would be alike.
            let (seeds, stage) = (seeds_in_play(&start), start.total_seeds() / 6);
            if taken.iter().any(|other| seeds.abs_diff(*other) < stage) {
                continue;
            }
            if tried.insert(start)
                && found
                    .lock()
                    .iter()
                    .all(|it| rows(&it.start) != rows(&start))
                && let Some(mv) = candidate(start).await
                && let Some(draft) = Draft::of(start, mv, turns).await
                && is_wanted(&draft.puzzle)
                && let Some(puzzle) = draft.confirm().await.filter(is_wanted)
            {
                found.lock().push(puzzle);
                taken.push(seeds);
            }
        }
    }
}

/// Whether the first position is in an open game, and something was about to happen.
fn is_lively(positions: &[Position]) -> bool {
    let (now, soon) = (&positions[0], &positions[..positions.len().min(SOON)]);
    let lead = |it: &Position| Tally::Score.lead(it, Player::South);
    let swings = |it: &Position| (lead(it) - lead(now)).abs() >= notable(now) || it.is_over();
    6 * lead(now).abs() <= now.total_seeds().into() && soon.iter().any(swings)
}
