//! One variant's table, cache and network, shared by every question about it.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use crate::{
    board::Board,
    bounds::Bounds,
    cache::Cache,
    growth::Growth,
    net::{Estimate, Net},
    simd::Simd,
    table::Table,
    variant::{Rules, Variant},
};

/// What a [`Solver`] may use.
#[derive(Clone, Debug)]
pub struct Resources {
    /// The most bytes for the table, the cache and the work of building them.
    pub memory: u64,
    /// The most threads.
    pub threads: usize,
    /// The nodes that a proof takes alone, before it is worth starting other threads.
    pub solo_nodes: u64,
    /// The instructions.
    pub simd: Simd,
    /// The folder where tables are kept.
    #[cfg(feature = "native")]
    pub home: Option<std::path::PathBuf>,
}

impl Resources {
    /// These limits, the fastest instructions, and no files.
    pub fn new(memory: u64, threads: usize) -> Self {
        Self {
            memory,
            threads,
            solo_nodes: 1_000,
            simd: Simd::best(),
            #[cfg(feature = "native")]
            home: None,
        }
    }
}

/// Starts with next to nothing, and grows as its questions call for it.
pub struct Solver {
    pub(crate) table: Table,
    pub(crate) net: Box<Net>,
    pub(crate) simd: Simd,
    pub(crate) threads: usize,
    pub(crate) solo_nodes: u64,
    #[cfg(feature = "native")]
    pub(crate) most_cache: u64,
    most_levels: usize,
    pub(crate) is_starved: AtomicBool,
    /// The work of all its provers so far.
    pub(crate) nodes: AtomicU64,
    pub(crate) growth: Mutex<Growth>,
    /// Searches go on with the old cache until they next look here.
    cache: Mutex<Arc<Cache>>,
}

impl Solver {
    /// A solver with the shipped network.
    pub fn new(variant: Variant, resources: &Resources) -> Self {
        Self::with_net(variant, resources, Net::shipped(variant))
    }

    /// A solver that orders its moves by `net`.
    pub fn with_net(variant: Variant, resources: &Resources, net: Box<Net>) -> Self {
        let growth = Growth::new(variant, resources);
        let cache =
            Cache::new(growth.first_cache_bytes()).expect("there is memory for a small cache");
        Self {
            table: Table::new(variant),
            net,
            simd: resources.simd,
            threads: resources.threads.max(1),
            solo_nodes: resources.solo_nodes,
            #[cfg(feature = "native")]
            most_cache: growth.most_cache,
            most_levels: growth.most_levels,
            is_starved: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
            growth: Mutex::new(growth),
            cache: Mutex::new(Arc::new(cache)),
        }
    }

    /// The variant that it solves.
    pub fn variant(&self) -> Variant {
        self.table.rules.variant
    }

    /// Its moves.
    pub fn rules(&self) -> &Rules {
        &self.table.rules
    }

    /// The table holds the boards with fewer seeds than this.
    pub fn levels(&self) -> usize {
        self.table.levels()
    }

    /// The levels that its memory allows.
    pub fn most_levels(&self) -> usize {
        self.most_levels
    }

    /// Whether the system has refused it the memory for a level.
    pub fn is_starved(&self) -> bool {
        self.is_starved.load(Relaxed)
    }

    /// The bytes in the table and the cache.
    pub fn memory(&self) -> u64 {
        let table: u64 = (0..self.levels())
            .map(|seeds| self.variant().level_bytes(seeds))
            .sum();
        table + self.cache().bytes() as u64
    }

    pub(crate) fn cache(&self) -> Arc<Cache> {
        self.cache
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub(crate) fn replace_cache(&self, cache: Cache) {
        *self.cache.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(cache);
    }

    /// What is proved about `board` already.
    pub fn bounds(&self, board: Board) -> Bounds {
        if let Some(value) = self
            .rules()
            .ending(board)
            .or_else(|| self.table.value(board))
        {
            return Bounds::new(value, value);
        }
        let evident = Bounds::new(-(board.seeds() as i32), board.seeds() as i32);
        let cached = self.cache().get(self.table.ranking.key(board));
        cached.map_or(evident, |cached| cached.and(evident))
    }

    /// The network's guess at a live board.
    pub fn estimate(&self, board: Board) -> Estimate {
        let height = board.seeds().saturating_sub(self.levels());
        self.net
            .estimate(self.simd, board, self.variant().pits, height)
    }
}
