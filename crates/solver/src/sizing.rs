//! How much work a board takes, and how much memory is worth giving it. These figures were measured;
//! they steer growth and nothing else.

use crate::{board::MAX_SEEDS, resources::Size, solver::Solver};

/// The nodes that six pits and 48 seeds take, with a table to suit.
const KALAH_NODES: f64 = 1.0e6;
/// What each further seed multiplies that by.
const GROWTH: f64 = 1.22;
/// A pit fewer in each row saves as much as this many seeds.
const SEEDS_PER_PIT: usize = 12;
/// A table saves time while it has no more than this many boards for each node of the search.
const BOARDS_PER_NODE: u64 = 40;
const CACHE_BYTES_PER_NODE: u64 = 8;
/// The levels that solving leaves on disk. Higher ones take as long to write as to build again.
pub(crate) const SAVED_SEEDS: usize = 16;

impl Solver {
    /// Roughly the nodes that solving a board with `seeds` takes.
    pub fn expected_nodes(&self, seeds: usize) -> u64 {
        // Plain multiplication gives the same result on every machine, as `powi` need not.
        let power = |steps| (0..steps).fold(1.0, |power, _| power * GROWTH);
        let fewer_pits = SEEDS_PER_PIT * (6 - self.variant().pits);
        (KALAH_NODES * power(seeds) / power(48 + fewer_pits)) as u64
    }

    /// The table and cache that make a search of about `nodes` soonest done.
    pub fn size_for(&self, nodes: u64) -> Size {
        let boards = nodes.saturating_mul(BOARDS_PER_NODE);
        let saves_time = |seeds: &usize| self.variant().boards_up_to(*seeds) <= boards;
        Size {
            table_seeds: (0..=MAX_SEEDS).take_while(saves_time).last().unwrap_or(0),
            cache_bytes: nodes.saturating_mul(CACHE_BYTES_PER_NODE),
            saved_seeds: SAVED_SEEDS,
        }
    }
}
