//! The seeds that a player can bank whatever the opponent's row holds: bounds that need no search.
//!
//! They are the values of a game on one row, against an opponent who may do in each turn anything
//! that some row could: sow into the first pits, sow whole laps, capture a pit, or end the game.
//! A pit with more seeds than reach the store is only known to be that full.

use std::cmp::Ordering;

use zerna_rules::{Capture, Leftovers};

use crate::{
    board::{MAX_PITS, Row},
    variant::Variant,
};

/// For each pit, a count that passes the store and stands for all larger ones too.
const CAPS: [u8; 8] = [7, 6, 5, 4, 3, 2, 0, 0];
/// A row's number has a digit for each pit, and these are their weights.
const WEIGHTS: [u64; MAX_PITS] = [2520, 360, 60, 12, 3, 1];
const ROWS: usize = 8 * WEIGHTS[0] as usize;
/// The turns that are looked ahead. More raise next to nothing.
const TURNS: usize = 4;

/// The number of `row`, with each pit capped. Sowing forward lowers it, and more seeds never do.
#[inline(always)]
fn number(row: Row) -> usize {
    // Each product sums three digits in its bits 32 to 47, and no lower lane carries into them.
    const LANES: u64 = 0x00ff_00ff_00ff;
    const EVEN: u64 = WEIGHTS[0] << 32 | WEIGHTS[2] << 16 | WEIGHTS[4];
    const ODD: u64 = WEIGHTS[1] << 32 | WEIGHTS[3] << 16 | WEIGHTS[5];
    let capped = row.capped(Row(u64::from_le_bytes(CAPS))).0;
    let even = (capped & LANES).wrapping_mul(EVEN);
    let odd = (capped >> 8 & LANES).wrapping_mul(ODD);
    (even.wrapping_add(odd) >> 32) as usize % ROWS.next_power_of_two()
}

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Seeds {
    moving: u8,
    waiting: u8,
}

pub(crate) struct Guarantees {
    pub pits: usize,
    by_row: Box<[Seeds; ROWS.next_power_of_two()]>,
}

impl Guarantees {
    pub fn new(variant: Variant) -> Self {
        let fits = |row: &Numbered| row.pits.0 >> (8 * variant.pits) == 0;
        let rows = Vec::from_iter((0..ROWS).map(Numbered::new).filter(fits));
        let mut builder = Builder {
            variant,
            seeds: Self {
                pits: variant.pits,
                by_row: bytemuck::zeroed_box(),
            },
            lapped: vec![0; ROWS],
            spilling: vec![0; ROWS],
        };
        for _ in 0..TURNS {
            rows.iter().for_each(|row| builder.play(row));
            rows.iter().rev().for_each(|row| builder.wait(row));
        }
        builder.seeds
    }

    /// What the owner of `row` can bank, whether or not it is their turn, even if the game is over.
    #[inline(always)]
    pub fn seeds(&self, row: Row, is_moving: bool) -> i32 {
        bytemuck::bytes_of(&self.by_row[number(row)])[usize::from(!is_moving)].into()
    }
}

/// Starts from zeros, which are true, and raises each from others that are true.
struct Builder {
    variant: Variant,
    seeds: Guarantees,
    /// By row: the least that is left after the rest of an opponent's turn that has sown a lap.
    lapped: Vec<u8>,
    /// By row: the least that is left when the player's own sowing goes on past the store.
    spilling: Vec<u8>,
}

impl Builder {
    fn at(&self, number: usize) -> Seeds {
        self.seeds.by_row[number]
    }

    fn play(&mut self, row: &Numbered) {
        let pits = self.variant.pits;
        let gains = (0..pits).filter(|pit| row.seeds_in(*pit) > 0).map(|pit| {
            let last = pit + usize::from(row.seeds_in(pit));
            let after = row.emptied(pit) + row.sown((last + 1).min(pits)) - row.sown(pit + 1);
            match last.cmp(&pits) {
                Ordering::Less => self.after_landing(after, last, row.seeds_in(last) == 0),
                Ordering::Equal => 1 + self.at(after).moving,
                Ordering::Greater => 1 + self.spilling[after],
            }
        });
        let if_over = match self.variant.leftovers {
            Leftovers::Owner => row.pits.sum() as u8,
            _ => 0,
        };
        self.seeds.by_row[row.sown(0)].moving = gains.max().unwrap_or(0).min(if_over);
    }

    /// The guarantee when the player's last seed has fallen into the pit `last`, leaving this row.
    fn after_landing(&self, row: usize, last: usize, was_empty: bool) -> u8 {
        let emptied = || self.at(row - WEIGHTS[last] as usize).waiting;
        match self.variant.capture {
            Capture::Both if was_empty => self.at(row).waiting.min(2 + emptied()),
            Capture::Empty if was_empty => 1 + emptied(),
            _ => self.at(row).waiting,
        }
    }

    /// Needs the rows with more seeds to be done.
    fn wait(&mut self, row: &Numbered) {
        let pits = self.variant.pits;
        let (here, lap) = (row.sown(0), row.sown(pits));
        let captured = |pit| match self.variant.capture {
            Capture::None => u8::MAX,
            _ => self.at(row.emptied(pit)).moving,
        };
        let sown = (0..pits).map(|count| self.at(row.sown(count)).moving);
        // The last pit faces the opponent's first, which only a lap reaches.
        let turns = sown.chain((0..pits - 1).map(captured));
        // A lap leaves a row whose pits are all capped as it is.
        let (lapped, again) = match lap == here {
            true => (captured(pits - 1), u8::MAX),
            false => (self.lapped[lap], 1 + self.spilling[lap]),
        };
        let waiting = turns.fold(lapped, u8::min);
        self.lapped[here] = waiting.min(captured(pits - 1));
        self.seeds.by_row[here].waiting = waiting;
        let landing = |last| self.after_landing(row.sown(last + 1), last, row.seeds_in(last) == 0);
        self.spilling[here] = (0..pits).map(landing).fold(waiting.min(again), u8::min);
    }
}

/// A capped row, which knows the numbers of the rows near it.
struct Numbered {
    pits: Row,
    sown: [u16; MAX_PITS + 1],
}

impl Numbered {
    fn new(number: usize) -> Self {
        let (mut pits, mut sown) = (Row(0), [number as u16; MAX_PITS + 1]);
        for pit in 0..MAX_PITS {
            let seeds = (number as u64 / WEIGHTS[pit] % (u64::from(CAPS[pit]) + 1)) as u8;
            pits = pits.plus(Row::only(pit, seeds));
            sown[pit + 1] = sown[pit] + u16::from(seeds < CAPS[pit]) * WEIGHTS[pit] as u16;
        }
        Self { pits, sown }
    }

    fn seeds_in(&self, pit: usize) -> u8 {
        self.pits.seeds_in(pit)
    }

    /// Its number after a seed is added to each of the first `count` pits.
    fn sown(&self, count: usize) -> usize {
        self.sown[count].into()
    }

    fn emptied(&self, pit: usize) -> usize {
        self.sown(0) - usize::from(self.seeds_in(pit)) * WEIGHTS[pit] as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{board::Board, variant::Rules};

    /// What the mover and the other get from a finished game.
    fn leftovers(variant: Variant, board: Board) -> Option<[i32; 2]> {
        let [mover, other] = [board.mover, board.other].map(|row| row.sum() as i32);
        variant.ending(mover as usize, other as usize)?;
        Some(match variant.leftovers {
            Leftovers::Owner => [mover, other],
            Leftovers::Nobody => [0, 0],
            Leftovers::Emptier => [other, mover],
        })
    }

    /// Since play ends, a guarantee that every board's moves keep up is true.
    #[test]
    fn some_move_keeps_the_movers_guarantee_and_none_breaks_the_others() {
        let mut random = fastrand::Rng::with_seed(1);
        for variant in Variant::all() {
            let (rules, guarantees) = (Rules::new(variant), Guarantees::new(variant));
            for _ in 0..1_000 * variant.pits.pow(2) {
                let [mover, other] = [(); 2].map(|()| {
                    let least = [0, 0, 0, 1, 6][random.usize(..5)];
                    Row::of((0..variant.pits).map(|_| {
                        let most = [0, 1, 3, 7, 14, 28][random.usize(..6)];
                        least + random.u8(..=most)
                    }))
                });
                let board = Board { mover, other };
                if mover.sum() + other.sum() > 120 || mover.0.max(other.0) == 0 {
                    continue;
                }
                let claimed = [
                    guarantees.seeds(mover, true),
                    guarantees.seeds(other, false),
                ];
                let kept = leftovers(variant, board).unwrap_or_else(|| {
                    rules
                        .moves(board)
                        .fold([0, 99], |[best, worst], (_, played)| {
                            let [own, theirs] = played.rows();
                            let own = i32::from(played.gain) + guarantees.seeds(own, played.again);
                            [
                                best.max(own),
                                worst.min(guarantees.seeds(theirs, !played.again)),
                            ]
                        })
                });
                assert!(
                    claimed[0] <= kept[0] && claimed[1] <= kept[1],
                    "{variant} {board:x?}"
                );
            }
        }
    }

    #[test]
    fn a_chain_of_extra_moves_is_banked() {
        let guarantees = Guarantees::new(Variant::all().next().unwrap());
        assert!(guarantees.seeds(Row::of([6, 4, 2, 3, 1, 1]), true) >= 17);
    }
}
