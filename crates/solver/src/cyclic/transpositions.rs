//! The transposition table, which threads share without locks. An entry is one word:
//!
//! ```text
//! 63    40   39  34   33   22   21  20   19  16   15    0
//!  check      age      depth    bound     pit      score
//! ```

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{memory::AtomicWords, simd::preload};

const BUCKET: usize = 4;
const AGES: u64 = 64;
const BUSY: usize = 1 << 11;

/// What a search found. It may depend on the way to the position, so it is only ever an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub score: i32,
    pub pit: usize,
    /// The true score may be higher, or lower.
    pub may_be_higher: bool,
    pub may_be_lower: bool,
    /// From 1 to 4,095.
    pub depth: i32,
}

/// What the searches of an engine remember, from move to move.
pub struct Transpositions {
    words: AtomicWords,
    age: AtomicU64,
    /// Keys of nodes that some thread is searching. A wrong one costs only time.
    busy: AtomicWords,
}

impl Transpositions {
    /// `None` if there is no memory for it.
    pub fn new(bytes: usize) -> Option<Self> {
        let words = AtomicWords::zeroed(1 << (bytes / 8).max(BUCKET).ilog2())?;
        let (age, busy) = (AtomicU64::new(0), AtomicWords::zeroed(BUSY)?);
        Some(Self { words, age, busy })
    }

    #[inline(always)]
    pub(super) fn set_busy(&self, key: u64, is_busy: bool) {
        self.busy.get()[key as usize % BUSY].store(if is_busy { key } else { 0 }, Relaxed);
    }

    #[inline(always)]
    pub(super) fn is_busy(&self, key: u64) -> bool {
        self.busy.get()[key as usize % BUSY].load(Relaxed) == key
    }

    /// Lets the entries of earlier searches give way.
    pub(super) fn begin_search(&self) {
        self.age.fetch_add(1, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; BUCKET] {
        let buckets = self.words.get().as_chunks().0;
        &buckets[key as usize & (buckets.len() - 1)]
    }

    #[inline(always)]
    pub(super) fn preload(&self, key: u64) {
        preload(self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|word| word.load(Relaxed));
        let word = words.find(|word| (word ^ key) >> 40 == 0 && *word != 0)?;
        Some(Entry {
            score: (word as i16).into(),
            pit: (word >> 16 & 15) as usize,
            may_be_higher: word >> 20 & 1 != 0,
            may_be_lower: word >> 21 & 1 != 0,
            depth: depth_of(word),
        })
    }

    #[inline(always)]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let age = self.age.load(Relaxed) % AGES;
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if (word ^ key) >> 40 == 0 => i32::MIN,
            word => depth_of(word) - 64 * (age.wrapping_sub(word >> 34) % AGES) as i32,
        };
        let word = key >> 40 << 40
            | age << 34
            | (entry.depth as u64) << 22
            | u64::from(entry.may_be_lower) << 21
            | u64::from(entry.may_be_higher) << 20
            | (entry.pit as u64) << 16
            | u64::from(entry.score as u16);
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            slot.store(word, Relaxed);
        }
    }
}

#[inline(always)]
fn depth_of(word: u64) -> i32 {
    (word >> 22 & 4095) as i32
}
