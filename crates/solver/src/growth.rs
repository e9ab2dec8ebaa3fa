//! Grows the table and the cache in step with the work, so that no one has to choose their sizes.

use std::sync::{TryLockError, atomic::Ordering::Relaxed};

use crate::{
    board::MAX_SEEDS,
    cache::Cache,
    crew,
    solver::{Resources, Solver},
    variant::Variant,
};

/// The share of the memory that the table leaves for the cache.
const CACHE_SHARE: u64 = 5;
const FIRST_CACHE: u64 = 1 << 20;
/// A cache is replaced only by one this many times its size, or by the last.
const CACHE_STEP: u64 = 4;

/// The sizes to grow to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The table holds the boards with this many seeds or fewer.
    pub table_seeds: usize,
    /// The bytes in the cache.
    pub cache_bytes: u64,
    /// The levels up to this one are saved, if there is a home.
    pub saved_seeds: usize,
}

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

pub(crate) struct Growth {
    /// The levels and the cache that the memory allows. A refusal by the system lowers them.
    pub most_levels: usize,
    pub most_cache: u64,
    #[cfg(feature = "native")]
    pub store: crate::store::Store,
}

impl Growth {
    pub fn new(variant: Variant, resources: &Resources) -> Self {
        let room = resources.memory - resources.memory / CACHE_SHARE;
        let (mut most_levels, mut table, mut scratch) = (0, 0, 0);
        while most_levels <= MAX_SEEDS {
            let needs = (
                variant.level_bytes(most_levels),
                variant.scratch_bytes(most_levels, resources.threads),
            );
            if table + needs.0 + needs.1 > room {
                break;
            }
            (most_levels, table, scratch) = (most_levels + 1, table + needs.0, needs.1);
        }
        // While a cache is replaced, the old one is there too.
        let most_cache = (resources.memory - table - scratch) / (CACHE_STEP + 1) * CACHE_STEP;
        Self {
            most_levels,
            most_cache: most_cache.min(isize::MAX as u64),
            #[cfg(feature = "native")]
            store: crate::store::Store::new(variant, resources.home.as_deref()),
        }
    }

    pub fn first_cache_bytes(&self) -> usize {
        self.cache_step(FIRST_CACHE) as usize
    }

    /// The size nearest to `wanted` that is the most, or leaves room to grow to it.
    fn cache_step(&self, wanted: u64) -> u64 {
        if wanted <= self.most_cache / 2 {
            wanted.min(self.most_cache / CACHE_STEP)
        } else {
            self.most_cache
        }
    }
}

impl Solver {
    /// Takes one step towards `size`: a level, a file or a larger cache.
    pub fn grow(&self, size: Size) -> Grown {
        let mut growth = match self.growth.try_lock() {
            Ok(growth) => growth,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return Grown::Busy,
        };
        let fits = self.levels() < growth.most_levels;
        #[cfg(feature = "native")]
        if growth.store.keep_up(&self.table, fits, size) {
            return Grown::Some;
        }
        if fits && self.levels() <= size.table_seeds {
            if !self.table.grow_to(self.levels(), self.simd, self.threads) {
                growth.most_levels = self.levels();
                self.is_starved.store(true, Relaxed);
            }
            return Grown::Some;
        }
        let (old, bytes) = (self.cache(), growth.cache_step(size.cache_bytes));
        let least = (old.bytes() as u64 * CACHE_STEP).min(growth.most_cache / CACHE_STEP);
        if bytes < least || bytes / 2 < old.bytes() as u64 {
            return Grown::Enough;
        }
        match Cache::new(bytes as usize) {
            Some(cache) => {
                let parts = (0..self.threads).collect();
                crew::share(
                    self.threads,
                    parts,
                    || (),
                    |(), part| {
                        old.facts(0, part, self.threads)
                            .for_each(|fact| cache.put(fact));
                    },
                );
                self.replace_cache(cache);
            }
            None => growth.most_cache = bytes / 2,
        }
        Grown::Some
    }
}
