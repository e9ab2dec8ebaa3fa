//! Kalah's move on packed rows. Tests hold it to the plain one in `zerna_rules`.

use std::{fmt, hint::select_unpredictable};

use zerna_rules::{Capture, End, Game, Leftovers};

use crate::{
    board::{Board, MAX_PITS, Row},
    net::SEED,
};

/// The options that a board's value depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub(crate) pits: usize,
    pub(crate) capture: Capture,
    pub(crate) leftovers: Leftovers,
    pub(crate) end: End,
}

impl Variant {
    /// The variant of `game`, if the solver takes it.
    pub fn of(game: Game) -> Option<Self> {
        let rules = game.kalah()?;
        let pits = usize::from(rules.pits);
        (pits <= MAX_PITS && !rules.relay && rules.target.is_none()).then_some(Self {
            pits,
            capture: rules.capture,
            leftovers: rules.leftovers,
            end: rules.end,
        })
    }

    /// Every variant.
    pub fn all() -> impl Iterator<Item = Self> {
        use Capture::{Both, Empty, Opposite};
        let captures = [Both, Opposite, Empty, Capture::None];
        let leftovers = [Leftovers::Owner, Leftovers::Nobody, Leftovers::Emptier];
        (0..MAX_PITS * 24).map(move |number| Self {
            pits: MAX_PITS - number / 24,
            capture: captures[number / 6 % 4],
            leftovers: leftovers[number / 2 % 3],
            end: [End::EmptyRow, End::NoMove][number % 2],
        })
    }

    /// The value of a finished game whose rows hold these seeds; `None` while it goes on.
    #[inline]
    pub(crate) fn ending(self, mover: usize, other: usize) -> Option<i32> {
        let is_over = mover == 0 || other == 0 && self.end == End::EmptyRow;
        is_over.then(|| match self.leftovers {
            Leftovers::Owner => mover as i32 - other as i32,
            Leftovers::Nobody => 0,
            Leftovers::Emptier => other as i32 - mover as i32,
        })
    }

    /// How far apart a board's possible values are: 2 when every seed ends in a store.
    pub(crate) fn value_step(self) -> i32 {
        if self.leftovers == Leftovers::Nobody {
            1
        } else {
            2
        }
    }

    /// The options as they are written after `kalah:`.
    pub fn options(self) -> String {
        let [capture, leftovers, end] = self.words();
        let pits = self.pits;
        format!("pits={pits},capture={capture},leftovers={leftovers},end={end}")
    }

    fn words(self) -> [&'static str; 3] {
        [
            match self.capture {
                Capture::Both => "both",
                Capture::Opposite => "opposite",
                Capture::Empty => "empty",
                Capture::None => "none",
            },
            match self.leftovers {
                Leftovers::Owner => "owner",
                Leftovers::Nobody => "nobody",
                Leftovers::Emptier => "emptier",
            },
            match self.end {
                End::EmptyRow => "empty-row",
                End::NoMove => "no-move",
            },
        ]
    }
}

/// The name under which a variant's files are stored.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.pits, self.words().join("-"))
    }
}

/// Where the last seed of a sowing falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landing {
    OwnPit(u8),
    Store,
    OtherRow,
}

/// What lifting some number of seeds from some pit adds to each row and to the store.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sowing {
    pub own: Row,
    pub spill: Row,
    pub banked: u8,
    pub landing: Landing,
    /// One seed in the own pit where it ends, if it could capture there; else none.
    capturing: u64,
}

impl Sowing {
    fn new(variant: Variant, pit: usize, seeds: u8) -> Self {
        let pits = variant.pits;
        let mut sowing = Self {
            own: Row(Row::only(pit, seeds).0.wrapping_neg()),
            spill: Row(0),
            banked: 0,
            landing: Landing::OtherRow,
            capturing: 0,
        };
        for step in 1..=usize::from(seeds) {
            let hole = (pit + step) % (2 * pits + 1);
            sowing.landing = if hole < pits {
                sowing.own = sowing.own.plus(Row::only(hole, 1));
                Landing::OwnPit(hole as u8)
            } else if hole == pits {
                sowing.banked += 1;
                Landing::Store
            } else {
                sowing.spill = sowing.spill.plus(Row::only(hole - pits - 1, 1));
                Landing::OtherRow
            };
        }
        if let Landing::OwnPit(last) = sowing.landing
            && variant.capture != Capture::None
        {
            sowing.capturing = Row::only(last.into(), 1).0;
        }
        sowing
    }
}

/// The result of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Played {
    /// The board, as whoever moves next sees it.
    pub board: Board,
    /// The seeds that the move banked.
    pub gain: u8,
    /// Whether the same player moves next.
    pub again: bool,
}

impl Played {
    /// The move's value, given the value of the board that it leads to.
    #[inline]
    pub fn value(self, next: i32) -> i32 {
        i32::from(self.gain) + if self.again { next } else { -next }
    }

    /// The same for estimates, which are in [`SEED`]s.
    #[inline]
    pub fn estimate(self, next: i32) -> i32 {
        i32::from(self.gain) * SEED + if self.again { next } else { -next }
    }

    /// The rows of the player who moved and of the opponent.
    #[inline(always)]
    pub(crate) fn rows(self) -> [Row; 2] {
        let Board { mover, other } = self.board;
        if self.again {
            [mover, other]
        } else {
            [other, mover]
        }
    }

    /// The threshold for the next board that decides whether the move reaches `threshold`.
    #[inline(always)]
    pub(crate) fn threshold_after(self, threshold: i32, value_step: i32) -> i32 {
        let needed = threshold - i32::from(self.gain);
        if self.again {
            needed
        } else {
            value_step - needed
        }
    }

    /// The value of the board that the move leads to, given the move's.
    #[inline]
    pub(crate) fn value_after(self, value: i32) -> i32 {
        let rest = value - i32::from(self.gain);
        if self.again { rest } else { -rest }
    }
}

/// A variant with its sowings worked out.
pub struct Rules {
    pub(crate) variant: Variant,
    sowings: Box<[[Sowing; MAX_PITS]; 128]>,
}

impl Rules {
    /// Works out every sowing.
    pub fn new(variant: Variant) -> Self {
        let from_each_pit = |seeds| std::array::from_fn(|pit| Sowing::new(variant, pit, seeds));
        let sowings = Box::new(std::array::from_fn(|seeds| from_each_pit(seeds as u8)));
        Self { variant, sowings }
    }

    #[inline]
    pub(crate) fn sowing(&self, row: Row, pit: usize) -> &Sowing {
        &self.sowings[usize::from(row.seeds_in(pit) & 127)][pit]
    }

    #[inline]
    pub(crate) fn facing(&self, pit: u8) -> usize {
        self.variant.pits - 1 - usize::from(pit)
    }

    /// The value of `board` if its game is over.
    #[inline]
    pub fn ending(&self, board: Board) -> Option<i32> {
        self.variant.ending(board.mover.sum(), board.other.sum())
    }

    /// Each legal move: its pit, counted from 0, and its result.
    #[inline]
    pub fn moves(&self, board: Board) -> impl Iterator<Item = (usize, Played)> {
        // No pit reaches 128, so adding 127 carries into the top bit of just those with seeds.
        let mut occupied = (board.mover.0 + 0x7f7f_7f7f_7f7f) & 0x8080_8080_8080;
        std::iter::from_fn(move || {
            let pit = occupied.trailing_zeros() as usize / 8;
            occupied &= occupied.wrapping_sub(1);
            (pit < MAX_PITS).then(|| (pit, self.play(board, pit)))
        })
    }

    /// Sows a pit that holds seeds.
    #[inline(always)]
    pub fn play(&self, board: Board, pit: usize) -> Played {
        let sowing = self.sowing(board.mover, pit);
        let mut own = board.mover.plus(sowing.own);
        let mut other = board.other.plus(sowing.spill);
        let mut gain = sowing.banked;
        // One test that is seldom true is predicted far better than two that often are.
        if own.0 & (sowing.capturing * 0xff) == sowing.capturing.max(1) {
            let last = (sowing.capturing.trailing_zeros() / 8) as u8;
            let facing = self.facing(last);
            let taken = other.seeds_in(facing);
            other = other.emptied(facing);
            gain += taken;
            if self.takes_last(taken > 0) {
                own = own.emptied(last.into());
                gain += 1;
            }
        }
        let again = sowing.landing == Landing::Store;
        let (mover, other) = select_unpredictable(again, (own, other), (other, own));
        let board = Board { mover, other };
        Played { board, gain, again }
    }

    /// Whether a last seed that falls into an empty pit is banked.
    #[inline]
    pub(crate) fn takes_last(&self, faces_seeds: bool) -> bool {
        self.variant.capture == Capture::Empty
            || self.variant.capture == Capture::Both && faces_seeds
    }
}
