//! Oware's endgame table: an [`Entry`] for every board with few seeds, a level at a time.

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

use zerna_rules::Position;

use super::entry::{Claim, Entry};
#[cfg(feature = "native")]
use crate::file_format::Body;
use crate::{
    board::{Board, Row},
    bounds::Bounds,
    cyclic::{
        oware::Oware,
        packed::{Packed, pits_of},
    },
    memory::Buffer,
    rank::{Ranking, arrangements},
};

/// The levels up to this one have two planes. The first has the values, with cycles settled by a
/// search, and the second the claims. In the higher levels one plane serves for both.
pub(super) const SETTLED_SEEDS: usize = 13;

pub(super) enum Level {
    Built(Buffer),
    #[cfg(feature = "native")]
    Mapped(Body),
}

impl Level {
    #[inline(always)]
    pub fn entries(&self) -> &[[u8; 2]] {
        let bytes: &[u8] = match self {
            Self::Built(buffer) => bytemuck::cast_slice(buffer.values()),
            #[cfg(feature = "native")]
            Self::Mapped(body) => body.bytes(),
        };
        bytes.as_chunks().0
    }
}

/// A table that can grow while other threads read it.
pub struct OwareTable {
    pub(super) ranking: Ranking,
    levels: [OnceLock<Level>; Self::MOST_SEEDS + 1],
}

impl Default for OwareTable {
    fn default() -> Self {
        Self {
            ranking: Ranking::new(Oware::PITS),
            levels: Default::default(),
        }
    }
}

impl OwareTable {
    /// The most seeds on a table's boards.
    pub const MOST_SEEDS: usize = 24;

    /// The number of boards with at most `seeds`.
    pub fn boards_up_to(seeds: usize) -> u64 {
        arrangements(seeds, 2 * Oware::PITS + 1)
    }

    pub(super) fn boards_with(seeds: usize) -> usize {
        arrangements(seeds, 2 * Oware::PITS) as usize
    }

    /// The bytes of the level with `seeds`.
    pub fn level_bytes(seeds: usize) -> u64 {
        let planes = if seeds <= SETTLED_SEEDS { 2 } else { 1 };
        2 * planes * Self::boards_with(seeds) as u64
    }

    /// The bytes of all levels up to `seeds`.
    pub fn bytes_up_to(seeds: usize) -> u64 {
        (0..=seeds).map(Self::level_bytes).sum()
    }

    /// The most memory that building the levels up to `seeds` takes, they included.
    pub fn building_bytes(seeds: usize) -> u64 {
        // Two levels may be under way, with a counter for each board and their frontiers.
        let scratch = 3 * (Self::boards_with(seeds) + Self::boards_with(seeds.max(1) - 1));
        Self::bytes_up_to(seeds) + scratch as u64
    }

    /// The table holds the boards with fewer seeds than this.
    pub fn levels(&self) -> usize {
        self.levels.iter().map_while(OnceLock::get).count()
    }

    /// Whether it has this level, with or without all those below.
    pub fn has_level(&self, seeds: usize) -> bool {
        self.level(seeds).is_some()
    }

    #[inline(always)]
    pub(super) fn level(&self, seeds: usize) -> Option<&Level> {
        self.levels.get(seeds)?.get()
    }

    pub(super) fn put(&self, seeds: usize, level: Level) {
        let _ = self.levels[seeds].set(level);
    }

    /// Where a board lies in each plane of its level.
    #[inline(always)]
    pub(super) fn place(&self, board: Oware) -> usize {
        (self.ranking.key(board.0) - self.ranking.level_start(board.0.seeds())) as usize
    }

    /// The boards with `seeds` in the order of their places, a mover's row at a time.
    pub(super) fn lines(&self, seeds: usize) -> impl Iterator<Item = Line> + Send + '_ {
        (0..=seeds).flat_map(move |own| {
            let others: Arc<[Row]> = self.ranking.rows(seeds - own).into();
            let line = move |mover| Line {
                mover,
                start: self.place(Oware(Board {
                    mover,
                    other: others[0],
                })),
                others: others.clone(),
            };
            self.ranking.rows(own).into_iter().map(line)
        })
    }

    #[inline(always)]
    pub(super) fn value_entry(&self, board: Oware) -> Option<Entry> {
        let entries = self.level(board.0.seeds())?.entries();
        Some(Entry(u16::from_le_bytes(entries[self.place(board)])))
    }

    /// The mover's further gain less the opponent's, if the table holds the board. It is proved
    /// where no earlier position can recur, as after a capture.
    #[inline(always)]
    pub(crate) fn bounds(&self, board: Oware) -> Option<Bounds> {
        Some(self.value_entry(board)?.bounds(board.0.seeds()))
    }

    /// Bounds on the mover's final lead in a live position of Oware, if the table holds its board.
    /// They are proved where no earlier position can recur.
    pub fn final_lead(&self, position: &Position) -> Option<Bounds> {
        let mover = position.turn()?;
        let lead = i32::from(position.store(mover)) - i32::from(position.store(mover.opponent()));
        let gain = self.bounds(Oware(Board::of(position)?))?;
        Some(gain.map(|gain| lead + gain))
    }

    /// The least and the most seeds that the opponent ends with, of a board that a capture has left.
    #[inline(always)]
    pub(super) fn shares_after_capture(&self, after: Oware) -> [usize; 2] {
        let entry = self.value_entry(after).expect("the lower levels are there");
        entry.shares(after.0.seeds())
    }

    /// The entry of a board that the table holds, in the plane of claims.
    #[inline(always)]
    pub(super) fn claim_entry(&self, board: Oware) -> Entry {
        let seeds = board.0.seeds();
        let entries = self.level(seeds).expect("the level is there").entries();
        let plane = match seeds <= SETTLED_SEEDS {
            true => entries.len() / 2,
            false => 0,
        };
        Entry(u16::from_le_bytes(entries[plane + self.place(board)]))
    }

    /// The claim of the player who is not to move: the least that any move leaves them.
    pub(super) fn waiting_claim(&self, board: Oware) -> Claim {
        let after = |pit| match board.play(pit) {
            (after, 0) => self.claim_entry(after).claim(),
            (after, _) => Claim::at_once(self.shares_after_capture(after)[0]),
        };
        let least = pits_of(board.moves()).map(after).min();
        least.unwrap_or_else(|| Claim::at_once(board.0.other.sum()))
    }
}

/// One row of the mover's, against every row that has the other seeds.
pub(super) struct Line {
    mover: Row,
    others: Arc<[Row]>,
    start: usize,
}

impl Line {
    pub fn places(&self) -> Range<usize> {
        self.start..self.start + self.others.len()
    }

    pub fn boards(&self) -> impl Iterator<Item = Oware> + '_ {
        let mover = self.mover;
        (self.others.iter()).map(move |&other| Oware(Board { mover, other }))
    }
}
