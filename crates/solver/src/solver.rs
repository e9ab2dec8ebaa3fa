//! One variant's table, cache and network, shared by every question about it.

use std::sync::{
    Arc, Mutex, OnceLock, PoisonError, TryLockError,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

#[cfg(feature = "native")]
use crate::autosave::{Autosave, CannotSave};
use crate::{
    board::Board,
    bounds::Bounds,
    cache::Cache,
    guarantee::Guarantees,
    net::{Net, Policy},
    resources::{CACHE_STEP, Limits, Resources, Size},
    simd::Simd,
    table::Table,
    threads,
    variant::{Rules, Variant},
};

/// What one step of growing did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grown {
    /// Something; there may be more to do.
    Some,
    /// Nothing, since another thread is at it.
    Busy,
    /// Nothing is left that is wanted and fits.
    Enough,
}

/// What only the one thread that is growing the solver may touch.
struct Growth {
    limits: Limits,
    #[cfg(feature = "native")]
    autosave: Autosave,
}

/// Starts with next to nothing, and grows in step with the work, so that no one has to choose sizes.
pub struct Solver {
    pub(crate) table: Table,
    guarantees: OnceLock<Guarantees>,
    pub(crate) net: Net,
    pub(crate) policy: Policy,
    pub(crate) simd: Simd,
    pub(crate) threads: usize,
    pub(crate) solo_nodes: u64,
    /// The limits before any refusal by the system.
    pub(crate) limits: Limits,
    is_short_of_memory: AtomicBool,
    /// The work of all its provers so far.
    pub(crate) nodes: AtomicU64,
    growth: Mutex<Growth>,
    /// Searches go on with the old cache until they next look here.
    cache: Mutex<Arc<Cache>>,
}

impl Solver {
    /// A solver with the shipped networks.
    pub fn new(variant: Variant, resources: &Resources) -> Self {
        Self::with_networks(
            variant,
            resources,
            Net::shipped(variant),
            Policy::shipped(variant),
        )
    }

    /// A solver that orders its moves by these networks.
    pub fn with_networks(
        variant: Variant,
        resources: &Resources,
        net: Net,
        policy: Policy,
    ) -> Self {
        let limits = Limits::new(variant, resources);
        let cache = Cache::new(limits.first_cache_bytes()).expect("a small cache fits");
        Self {
            table: Table::new(variant),
            guarantees: OnceLock::new(),
            net,
            policy,
            simd: resources.simd,
            threads: resources.threads.max(1),
            solo_nodes: resources.solo_nodes,
            limits,
            is_short_of_memory: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
            growth: Mutex::new(Growth {
                limits,
                #[cfg(feature = "native")]
                autosave: Autosave::new(variant, resources),
            }),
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
        self.limits.most_levels
    }

    /// The most threads that a proof takes.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Whether the system has refused it the memory for a level.
    pub fn is_short_of_memory(&self) -> bool {
        self.is_short_of_memory.load(Relaxed)
    }

    /// The bytes in the table and the cache.
    pub fn memory(&self) -> u64 {
        let levels = (0..self.levels()).map(|seeds| self.variant().level_bytes(seeds));
        levels.sum::<u64>() + self.cache().bytes() as u64
    }

    /// Worked out at the first search, so that a look into the table does not wait for them.
    pub(crate) fn guarantees(&self) -> &Guarantees {
        (self.guarantees).get_or_init(|| Guarantees::new(self.variant()))
    }

    pub(crate) fn cache(&self) -> Arc<Cache> {
        Arc::clone(&self.cache.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Takes one step towards `size`: a level, a file or a larger cache.
    pub fn grow(&self, size: Size) -> Grown {
        let mut growth = match self.growth.try_lock() {
            Ok(growth) => growth,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return Grown::Busy,
        };
        let fits = self.levels() < growth.limits.most_levels;
        #[cfg(feature = "native")]
        if growth.autosave.save_or_load(&self.table, fits, size) {
            return Grown::Some;
        }
        let limits = &mut growth.limits;
        if fits && self.levels() <= size.table_seeds {
            if !self.table.grow_to(self.levels(), self.simd, self.threads) {
                limits.most_levels = self.levels();
                self.is_short_of_memory.store(true, Relaxed);
            }
            return Grown::Some;
        }
        let (old, bytes) = (self.cache(), limits.cache_step(size.cache_bytes));
        let least = (old.bytes() as u64 * CACHE_STEP).min(limits.most_cache / CACHE_STEP);
        if bytes < least || bytes / 2 < old.bytes() as u64 {
            return Grown::Enough;
        }
        match Cache::new(bytes as usize) {
            Some(cache) => {
                let parts = self.threads;
                let copy = |_: &mut (), part| old.facts(0, part, parts).for_each(|f| cache.put(f));
                threads::run_queue(parts, (0..parts).collect(), || (), copy);
                *self.cache.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(cache);
            }
            None => limits.most_cache = bytes / 2,
        }
        Grown::Some
    }

    /// Why tables are not being saved, if they are not.
    #[cfg(feature = "native")]
    pub fn save_error(&self) -> Option<CannotSave> {
        self.growth.try_lock().ok()?.autosave.error.clone()
    }

    /// Adds to the work that it grows in step with.
    pub fn count_work(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// The value of `board`, if its game is over or the table holds it.
    #[inline]
    pub fn look_up(&self, board: Board) -> Option<i32> {
        (self.rules().ending(board)).or_else(|| self.table.value(board))
    }

    /// What is proved about `board` already.
    pub fn bounds(&self, board: Board) -> Bounds {
        if let Some(value) = self.look_up(board) {
            return Bounds::new(value, value);
        }
        let trivial = Bounds::new(-(board.seeds() as i32), board.seeds() as i32);
        let cached = self.cache().get(self.table.ranking.key(board));
        cached.map_or(trivial, |cached| cached.and(trivial))
    }

    /// The network's guess at a live board, in [`SEED`](crate::SEED)s.
    pub fn estimate(&self, board: Board) -> i32 {
        self.net.estimate(self.simd, board, self.variant().pits)
    }
}
