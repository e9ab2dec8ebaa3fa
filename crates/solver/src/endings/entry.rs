//! The sixteen bits that Oware's table holds for a board.
//!
//! ```text
//! bits   15 … 11                10 … 2           1 0
//!        (low + seeds) / 2      511 − distance   (high − low) / 2, or 3 if high is unknown
//! ```

use crate::bounds::Bounds;

const DISTANCES: u16 = 512;
const WIDE: u16 = 3;

/// The share of a board's seeds that a player can force with no position ever recurring, and their
/// own moves until the next capture or the end. More seeds, and then fewer moves, is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Claim(u16);

impl Claim {
    /// To no seed, which holds whatever happens.
    pub const NONE: Self = Self(0);

    /// By a capture or the end of the game, with no quiet move first.
    #[inline(always)]
    pub fn at_once(share: usize) -> Self {
        Self::after(share, 0)
    }

    #[inline(always)]
    pub fn after(share: usize, distance: usize) -> Self {
        assert!(distance < DISTANCES.into(), "no ending is that long");
        match share {
            0 => Self::NONE,
            _ => Self((share as u16 + 1) * DISTANCES - 1 - distance as u16),
        }
    }

    #[inline(always)]
    pub fn share(self) -> usize {
        (self.0 / DISTANCES).into()
    }

    /// The claim of the player whose quiet move leads to this one.
    #[inline(always)]
    pub fn a_move_earlier(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

/// The mover's claim, and how many seeds neither player can claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry(pub u16);

impl Entry {
    #[inline(always)]
    pub fn new(claim: Claim, unclaimed: usize) -> Self {
        Self(claim.0 << 2 | (unclaimed as u16).min(WIDE))
    }

    #[inline(always)]
    pub fn claim(self) -> Claim {
        Claim(self.0 >> 2)
    }

    #[inline(always)]
    pub fn unclaimed(self) -> usize {
        (self.0 & WIDE).into()
    }

    /// The least and the most of the board's `seeds` that the mover ends with.
    #[inline(always)]
    pub fn shares(self, seeds: usize) -> [usize; 2] {
        let least = self.claim().share();
        match self.0 & WIDE {
            WIDE => [least, seeds],
            _ => [least, least + self.unclaimed()],
        }
    }

    #[inline(always)]
    pub fn bounds(self, seeds: usize) -> Bounds {
        let [low, high] = self.shares(seeds).map(|it| 2 * it as i32 - seeds as i32);
        Bounds::new(low, high)
    }
}
