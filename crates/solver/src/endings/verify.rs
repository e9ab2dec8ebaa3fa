//! Checks a level of Oware's table with the plain rules, and with no move of the solver's own.
//!
//! Each claim must be what the claims after its moves give. A quiet move adds to the distance, so
//! no claim can rest on itself, and if that holds in every level, every claim is true.

use std::sync::atomic::{AtomicBool, AtomicU16, Ordering::Relaxed};

use zerna_rules::{Game, Player, Position};

use super::{
    cycles::apply_settled,
    entry::{Claim, Entry},
    settling::settle_level,
    table::{Line, OwareTable, SETTLED_SEEDS},
};
use crate::{
    board::Row,
    cyclic::{oware::Oware, packed::Packed},
    threads,
};

/// Where a move leads.
enum Next {
    /// To a board of the same level.
    Quiet(Oware),
    /// To the end or a lower level, which gives these to the mover and to the other.
    Claims([Claim; 2]),
}

impl OwareTable {
    /// How many boards of a level that the table has are left with bounds, and no value.
    pub fn open_boards(&self, seeds: usize) -> usize {
        let values = &self.level(seeds).expect("the level is there").entries();
        let is_open = |entry: &&[u8; 2]| Entry(u16::from_le_bytes(**entry)).unclaimed() != 0;
        values[..Self::boards_with(seeds)]
            .iter()
            .filter(is_open)
            .count()
    }

    /// Whether every entry of the level with `seeds` is right, given that the lower levels are.
    pub fn verify(&self, seeds: usize, threads: usize) -> bool {
        let game: Game = Oware::NAME.parse().expect("Oware is a game");
        let waiting = Vec::from_iter((0..Self::boards_with(seeds)).map(|_| AtomicU16::new(0)));
        let each_board = |check: &(dyn Fn(&[Next], Oware, usize) + Sync)| {
            let work = |next: &mut Vec<Next>, line: Line| {
                for (board, place) in line.boards().zip(line.places()) {
                    self.follow_moves(game, board, next);
                    check(next, board, place);
                }
            };
            threads::run_queue(threads, self.lines(seeds).collect(), Vec::new, work);
        };
        each_board(&|next, _, place| {
            let claim = |next: &Next| match *next {
                Next::Quiet(after) => self.claim_entry(after).claim(),
                Next::Claims([_, other]) => other,
            };
            let least = next.iter().map(claim).min().unwrap_or(Claim::NONE);
            waiting[place].store(Entry::new(least, 0).0, Relaxed);
        });
        let waiting = |place: usize| Entry(waiting[place].load(Relaxed)).claim();
        let is_right = AtomicBool::new(true);
        each_board(&|next, board, place| {
            let claim = |next: &Next| match *next {
                Next::Quiet(after) => waiting(self.place(after)).a_move_earlier(),
                Next::Claims([own, _]) => own,
            };
            let best = next.iter().map(claim).max().unwrap_or(Claim::NONE);
            let unclaimed = seeds.checked_sub(best.share() + waiting(place).share());
            if unclaimed.map(|it| Entry::new(best, it)) != Some(self.claim_entry(board)) {
                is_right.store(false, Relaxed);
            }
        });
        is_right.into_inner() && (seeds > SETTLED_SEEDS || self.has_settled_values(seeds))
    }

    /// Lists where each legal move leads, or how the game has ended.
    fn follow_moves(&self, game: Game, board: Oware, next: &mut Vec<Next>) {
        use Player::{North, South};
        let pits = |row: Row| std::array::from_fn::<_, 6, _>(|pit| u16::from(row.seeds_in(pit)));
        let rows = [&pits(board.0.mover)[..], &pits(board.0.other)];
        let position = Position::new(game, rows, [0; 2], South).expect("a board is a position");
        let scores = |it: &Position| [South, North].map(|player| usize::from(it.score(player)));
        next.clear();
        if position.is_over() {
            next.push(Next::Claims(scores(&position).map(Claim::at_once)));
        }
        for mv in position.legal_moves() {
            let after = position.play_unchecked(mv);
            let (gain, board) = (scores(&after)[0], Oware::of(&after, North));
            next.push(if let Some(outcome) = after.outcome() {
                let [own, other] = scores(&after).map(Claim::at_once);
                let is_quiet = gain == usize::from(outcome.collected[0]);
                Next::Claims([if is_quiet { own.a_move_earlier() } else { own }, other])
            } else if gain == 0 {
                Next::Quiet(board)
            } else {
                let [least, most] = self.shares_after_capture(board);
                Next::Claims([gain + board.0.seeds() - most, least].map(Claim::at_once))
            });
        }
    }

    /// Whether the plane of values is that of the claims, with the open boards solved afresh.
    fn has_settled_values(&self, seeds: usize) -> bool {
        let entries = self.level(seeds).expect("the level is there").entries();
        let (values, claims) = entries.split_at(entries.len() / 2);
        let mut expected = Vec::from_iter(claims.iter().map(|it| u16::from_ne_bytes(*it)));
        apply_settled(&mut expected, &settle_level(self, seeds));
        bytemuck::cast_slice::<_, [u8; 2]>(&expected) == values
    }
}
