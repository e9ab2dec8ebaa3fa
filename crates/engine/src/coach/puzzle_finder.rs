//! Looking for puzzles in games between the computer's middling levels.

use std::ops::RangeInclusive;

use fastrand::Rng;
use zerna_rules::{Game, History, Player, Position};

use super::{
    Goal, Idea, Puzzle, Theme, family::Family, oracle::Oracle, seeds_in_play, target_finder,
    with_mover,
};
use crate::{
    Choice, Engine, EngineError, Job, Level,
    backend::{Backends, registry::check_can_generate},
    choosing::Choosing,
    coroutine::coroutine,
};

const GRADES: usize = 5;
/// Fewer seeds make a thin puzzle; with more, a learner could not check the answer.
const SEEDS_IN_PLAY: RangeInclusive<u16> = 8..=30;
/// With two moves to choose from, a guess would do.
const LEAST_CHOICE: usize = 3;
/// So that a game with few puzzles does not keep the search going for ever.
pub(super) const GAMES_PER_PUZZLE: usize = 200;

/// A theme, perhaps a grade, and one puzzle in how many is to be of that kind.
type Quota = (Theme, Option<u8>, usize);
/// The kinds that chance alone would leave out.
const QUOTAS: [Quota; 4] = [
    (Theme::Trap, None, 16),
    (Theme::Ending, None, 16),
    (Theme::Threat, Some(1), 32),
    (Theme::Threat, Some(2), 32),
];

impl Engine {
    /// Finds `count` puzzles in which South is to move and win, spread evenly over the grades and
    /// mixed in theme. The same seed gives the same puzzles. A game that has few may give fewer.
    /// In Oware, Toguz Kumalak and Bestemshe the goal may also be a draw or a [`Puzzle::target`].
    ///
    /// # Errors
    /// If the search is not offered for `game`. The error names the games for which it is.
    pub fn find_puzzles(
        &self,
        game: Game,
        count: usize,
        seed: u64,
    ) -> Result<Job<Vec<Puzzle>>, EngineError> {
        self.find_more_puzzles(game, Vec::new(), count, seed)
    }

    /// [`find_puzzles`](Self::find_puzzles), for a set that begins with `kept`.
    #[doc(hidden)]
    pub fn find_more_puzzles(
        &self,
        game: Game,
        kept: Vec<Puzzle>,
        count: usize,
        seed: u64,
    ) -> Result<Job<Vec<Puzzle>>, EngineError> {
        if Family::of_game(game).is_some() {
            return Ok(coroutine(kept, None, |report| async move {
                target_finder::find(game, &report, count, seed).await;
            }));
        }
        check_can_generate(game)?;
        let (oracle, mut random) = (Oracle::of(self, game), Rng::with_seed(seed));
        Ok(coroutine(kept, None, |report| async move {
            let games = count.saturating_mul(GAMES_PER_PUZZLE);
            for played in 0..games {
                if report.lock().len() >= count {
                    break;
                }
                // Under some rules a kind does not exist, and its places go to others in the end.
                let quotas = if played < games / 2 { &QUOTAS[..] } else { &[] };
                let is_suited = |it: &[Position]| SEEDS_IN_PLAY.contains(&seeds_in_play(&it[0]));
                let level = Level::new(random.u8(3..=6)).expect("these are levels");
                let choose =
                    |it: &History, seed| Choosing::job(it, level, seed, Backends::default());
                for start in played_positions(game, choose, is_suited, &mut random).await {
                    let Some(puzzle) = Puzzle::prove(&oracle, start, Goal::Win).await else {
                        continue;
                    };
                    let mut found = report.lock();
                    if is_wanted(&puzzle, &found, count, quotas) {
                        found.push(puzzle);
                        // Two from one game would be alike.
                        break;
                    }
                }
            }
        }))
    }
}

/// The positions of one game, whose moves `choose` makes from a seed, that might make a puzzle,
/// in random order. `is_suited` is given a position and those that followed.
pub(super) async fn played_positions(
    game: Game,
    choose: impl Fn(&History, u64) -> Job<Choice>,
    is_suited: fn(&[Position]) -> bool,
    random: &mut Rng,
) -> Vec<Position> {
    let mut history = History::new(game.start());
    while !history.position().is_over() {
        let choosing = choose(&history, random.u64(..));
        history.push_unchecked(choosing.within(u64::MAX).await.mv);
    }
    let rests = (0..history.moves().len()).map(|index| &history.positions()[index..]);
    let fits = |rest: &&[Position]| is_suited(rest) && rest[0].legal_moves().len() >= LEAST_CHOICE;
    let positions = rests.filter(fits);
    let mut positions: Vec<_> = positions
        .map(|rest| with_mover(&rest[0], Player::South))
        .collect();
    random.shuffle(&mut positions);
    positions
}

/// Whether a set of `count` has room for it. Past the quotas, no theme may take much more than a
/// third of a grade.
fn is_wanted(puzzle: &Puzzle, found: &[Puzzle], count: usize, quotas: &[Quota]) -> bool {
    let theme = puzzle.theme();
    // A weak search may hit on a deep move by luck, but a beginner cannot know it for right.
    let least_grade = match (puzzle.solution.idea, theme) {
        (_, Theme::Quiet) => 4,
        (Idea::Escape { .. } | Idea::ForcedWin { .. }, _) | (_, Theme::Trap) => 3,
        _ => 1,
    };
    if puzzle.grade < least_grade || found.iter().any(|other| other.start == puzzle.start) {
        return false;
    }
    let mut reserved = 0;
    for &(theme, grade, one_in) in quotas {
        let fits = |it: &&Puzzle| it.theme() == theme && grade.is_none_or(|only| it.grade == only);
        let lacking = (count / one_in).saturating_sub(found.iter().filter(fits).count());
        if lacking > 0 && fits(&puzzle) {
            return true;
        }
        reserved += lacking;
    }
    let places = count.saturating_add(GRADES - usize::from(puzzle.grade)) / GRADES;
    let peers = || found.iter().filter(|other| other.grade == puzzle.grade);
    found.len() + reserved < count
        && peers().count() < places
        && peers().filter(|other| other.theme() == theme).count() < places.div_ceil(3)
}
