//! Starts that are drawn under perfect play.

use std::collections::HashSet;

use fastrand::Rng;
use zerna_rules::{Game, History, Player, Position};

use super::{data_rows, oracle::Oracle, with_mover};
use crate::{
    Engine, EngineError, Job,
    backend::registry::{FAIR_STARTS, check_can_generate},
    coroutine::{coroutine, pause},
};

/// Ever deeper estimates, each with the lead in seeds past which a start is given up.
const FILTERS: [(u64, f64); 2] = [(500, 2.5), (5_000, 1.3)];
const LAST_FILTER: (u64, f64) = (50_000, 0.6);
/// With more seeds, proofs are long and differ widely, so only the cheapest of several is tried.
const QUICK_SEEDS: u16 = 48;
/// With more than this, a proof would take hours.
const MOST_SEEDS: u16 = 72;
/// So that a game with few fair starts does not keep the search going for ever.
const DEALS_PER_START: usize = 2_000;

/// The starts that come with Zerna for `game`, with `first` to move. Each is proved drawn.
/// Most games have none, and a game has them only under its usual rules.
///
/// ```
/// # use {zerna_engine::coach::*, zerna_rules::*};
/// assert_eq!(fair_starts("classic".parse()?, Player::North).len(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fair_starts(game: Game, first: Player) -> Vec<Position> {
    let rows = FAIR_STARTS.into_iter().flat_map(data_rows);
    let read = |row: &str| {
        let (name, position) = row.split_once('\t')?;
        let proved_for = name.parse::<Game>().ok()?.without_majority();
        let start = (proved_for == game.without_majority()).then(|| game.parse_position(position));
        Some(with_mover(&start?.ok()?, first))
    };
    rows.filter_map(read).collect()
}

/// A search for fair starts, so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FairSearch {
    /// The starts that are proved drawn, with South to move.
    pub starts: Vec<Position>,
    /// How many starts looked level enough to be given to the solver.
    pub tried: usize,
}

impl FairSearch {
    /// The first line of a file of fair starts, with the format's version.
    pub const HEADER: &str = "# zerna fair starts 1: game, position";
}

impl Engine {
    /// Finds `count` drawn starts, in which each player has the usual number of seeds, laid out a
    /// little differently. The seed fixes the deals that are tried. A game that has few may give fewer.
    ///
    /// # Errors
    /// If the search is not offered for `game`. The error names the games for which it is.
    pub fn find_fair_starts(
        &self,
        game: Game,
        count: usize,
        seed: u64,
    ) -> Result<Job<FairSearch>, EngineError> {
        check_can_generate(game)?;
        let (oracle, mut random) = (Oracle::of(self, game), Rng::with_seed(seed));
        let choices =
            usize::from(game.start().total_seeds().saturating_sub(QUICK_SEEDS) / 2).max(1);
        Ok(coroutine(
            FairSearch::default(),
            None,
            |report| async move {
                let (mut seen, mut level) = (HashSet::new(), Vec::new());
                for _ in 0..count.saturating_mul(DEALS_PER_START * choices) {
                    pause().await;
                    let start = deal(game, &mut random);
                    if report.lock().starts.len() == count {
                        break;
                    } else if start.is_over()
                        || !seen.insert(start)
                        || !looks_level(&oracle, &start, &FILTERS).await
                    {
                        continue;
                    }
                    level.push(start);
                    if level.len() < choices {
                        continue;
                    }
                    let cost =
                        |start: &Position| oracle.backends.solver.as_ref()?.nodes_for_draw(start);
                    let start = level.drain(..).min_by_key(cost).unwrap_or(start);
                    if !looks_level(&oracle, &start, &[LAST_FILTER]).await {
                        continue;
                    }
                    report.lock().tried += 1;
                    match is_drawn(&oracle, &History::new(start)).await {
                        Some(true) => report.lock().starts.push(start),
                        Some(false) => {}
                        // The game is too large, and every other start of it is too.
                        None => break,
                    }
                }
            },
        ))
    }
}

/// Each row is the game's own in another order; an even row has a few seeds moved first.
fn deal(game: Game, random: &mut Rng) -> Position {
    let usual = game.start().pits(Player::South).to_vec();
    let is_even = usual.iter().all(|seeds| *seeds == usual[0]);
    let [south, north] = Player::BOTH.map(|_| {
        let mut row = usual.clone();
        for _ in 0..if is_even { random.u32(1..=4) } else { 0 } {
            let (from, to) = (random.usize(..row.len()), random.usize(..row.len()));
            if row[from] > usual[0].saturating_sub(2).max(1) && row[to] < usual[0] + 2 {
                row[from] -= 1;
                row[to] += 1;
            }
        }
        random.shuffle(&mut row);
        row
    });
    Position::new(game, [&south, &north], [0, 0], Player::South).expect("it has the start's seeds")
}

async fn looks_level(oracle: &Oracle, start: &Position, filters: &[(u64, f64)]) -> bool {
    for &(nodes, most) in filters {
        let lead = oracle.guess(start, nodes).await;
        if lead.is_some_and(|lead| lead.abs() > most) {
            return false;
        }
    }
    true
}

/// Two null-window tests, the likelier to fail first.
async fn is_drawn(oracle: &Oracle, history: &History) -> Option<bool> {
    let at_least = async |value| match history.position().total_seeds() {
        seeds if seeds <= QUICK_SEEDS => oracle.at_least(history, value).await,
        seeds if seeds <= MOST_SEEDS => oracle.at_least_patiently(history, value).await,
        _ => None,
    };
    Some(!at_least(1).await? && at_least(0).await?)
}
