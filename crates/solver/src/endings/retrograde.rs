//! Retrograde analysis of one level of Oware's table.
//!
//! Each board stands for two claims: the mover's, and the waiting player's. For each share, from the
//! greatest down, a breadth-first search goes back from the captures and endings that give it. The
//! mover needs one move into what is claimed; the waiting player needs all, which a counter tells.

use super::{
    entry::{Claim, Entry},
    table::{Line, OwareTable},
    unmove::for_each_predecessor,
};
use crate::{
    cyclic::{
        oware::Oware,
        packed::{Packed, pits_of},
    },
    memory::Buffer,
    simd::preload,
    slices::pause,
};

/// A waiting player's byte has their share, and above it the quiet moves not yet refuted.
const ONE_MOVE: u8 = 32;
/// The boards whose predecessors are prefetched together.
const BATCH: usize = 32;
/// The boards between two pauses, and the many more that a mere comparison takes as long for.
const SLICE: usize = 2048;
const SCAN_SLICE: usize = 64 * SLICE;

struct Analysis<'a> {
    table: &'a OwareTable,
    seeds: usize,
    /// Until its claim is known, an entry has the best capture's, and says that a seed is unclaimed.
    movers: &'a mut [u16],
    waiters: &'a mut [u8],
    batch: Vec<(Oware, usize)>,
}

/// Fills `entries` with the claims of the boards with `seeds`; `None` if memory is refused.
/// `table` must have the levels that a capture can lead to.
pub(super) async fn analyse(table: &OwareTable, seeds: usize, entries: &mut [u16]) -> Option<()> {
    let mut waiters = Buffer::zeroed(entries.len())?;
    let mut level = Analysis {
        table,
        seeds,
        movers: entries,
        waiters: bytemuck::cast_slice_mut(waiters.values_mut()),
        batch: Vec::new(),
    };
    let lines: Vec<_> = table.lines(seeds).collect();
    level.sweep(&lines, SLICE, Analysis::look_at_captures).await;
    let (mut moving, mut waiting) = (Vec::new(), Vec::new());
    for share in (1..=seeds).rev() {
        let start = |level: &mut Analysis<'_>, line: &Line| {
            level.start_share(line, share, &mut moving, &mut waiting);
        };
        level.sweep(&lines, SCAN_SLICE, start).await;
        let mut distance = 0;
        while !moving.is_empty() || !waiting.is_empty() {
            for boards in moving.chunks(SLICE) {
                level.refute_moves_into(boards, share, &mut waiting);
                pause().await;
            }
            moving.clear();
            distance += 1;
            for boards in waiting.chunks(SLICE) {
                level.claim_moves_into(boards, Claim::after(share, distance), &mut moving);
                pause().await;
            }
            waiting.clear();
        }
    }
    level.sweep(&lines, SCAN_SLICE, Analysis::conclude).await;
    Some(())
}

impl Analysis<'_> {
    async fn sweep(
        &mut self,
        lines: &[Line],
        slice: usize,
        mut work: impl FnMut(&mut Self, &Line),
    ) {
        let mut next_pause = slice;
        for line in lines {
            work(self, line);
            if line.places().end >= next_pause {
                next_pause = line.places().end + slice;
                pause().await;
            }
        }
    }

    fn look_at_captures(&mut self, line: &Line) {
        for (board, place) in line.boards().zip(line.places()) {
            let moves = board.moves();
            let (mut mover, mut waiter, mut quiet) = match moves {
                0 => (board.0.mover.sum(), board.0.other.sum(), 0),
                _ => (0, self.seeds, 0),
            };
            for pit in pits_of(moves) {
                match board.play(pit) {
                    (_, 0) => quiet += ONE_MOVE,
                    (after, _) => {
                        let [least, most] = self.table.shares_after_capture(after);
                        (mover, waiter) = (mover.max(self.seeds - most), waiter.min(least));
                    }
                }
            }
            self.movers[place] = Entry::new(Claim::at_once(mover), 1).0;
            self.waiters[place] = quiet + waiter as u8;
        }
    }

    /// Finds the claims to `share` that rest on a capture or on the end of the game.
    fn start_share(
        &mut self,
        line: &Line,
        share: usize,
        moving: &mut Vec<Oware>,
        waiting: &mut Vec<Oware>,
    ) {
        let claim = Claim::at_once(share);
        let (pending, known) = (Entry::new(claim, 1).0, Entry::new(claim, 0).0);
        for (board, entry) in line.boards().zip(&mut self.movers[line.places()]) {
            if *entry == pending {
                *entry = known;
                moving.push(board);
            }
        }
        let waiters = line.boards().zip(&self.waiters[line.places()]);
        waiting.extend(waiters.filter_map(|(board, it)| (*it == share as u8).then_some(board)));
    }

    #[inline(always)]
    fn gather<T>(table: &OwareTable, boards: &[Oware], of: &[T], batch: &mut Vec<(Oware, usize)>) {
        batch.clear();
        for &board in boards {
            for_each_predecessor(board, |before| {
                let place = table.place(before);
                preload(&of[place]);
                batch.push((before, place));
            });
        }
    }

    fn refute_moves_into(&mut self, boards: &[Oware], share: usize, waiting: &mut Vec<Oware>) {
        for boards in boards.chunks(BATCH) {
            Self::gather(self.table, boards, self.waiters, &mut self.batch);
            for &(board, place) in &self.batch {
                let waiter = &mut self.waiters[place];
                *waiter -= ONE_MOVE;
                // If a capture leaves less, the board waits for that share's turn.
                if (share as u8..ONE_MOVE).contains(waiter) {
                    *waiter = share as u8;
                    waiting.push(board);
                }
            }
        }
    }

    fn claim_moves_into(&mut self, boards: &[Oware], claim: Claim, moving: &mut Vec<Oware>) {
        for boards in boards.chunks(BATCH) {
            Self::gather(self.table, boards, self.movers, &mut self.batch);
            for &(board, place) in &self.batch {
                if Entry(self.movers[place]).unclaimed() != 0 {
                    self.movers[place] = Entry::new(claim, 0).0;
                    moving.push(board);
                }
            }
        }
    }

    fn conclude(&mut self, line: &Line) {
        let movers = self.movers[line.places()].iter_mut();
        for (entry, &waiter) in movers.zip(&self.waiters[line.places()]) {
            let waiter = if waiter < ONE_MOVE { waiter } else { 0 };
            let claim = Entry(*entry).claim();
            let unclaimed = self.seeds - claim.share() - usize::from(waiter);
            *entry = Entry::new(claim, unclaimed).0.to_le();
        }
    }
}
