//! Positions without their stores, a row to a word.
//!
//! ```text
//! byte   7   6   5      4      3      2      1      0
//!        0   0   pit 6  pit 5  pit 4  pit 3  pit 2  pit 1
//! ```

use zerna_rules::Position;

/// The most pits in a row.
pub const MAX_PITS: usize = 6;
/// The most seeds on the board: every sum and every value then fits a signed byte.
pub const MAX_SEEDS: usize = 120;

/// One player's pits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Row(pub u64);

impl Row {
    pub fn of(pits: impl IntoIterator<Item = u8>) -> Self {
        let bytes = pits.into_iter().enumerate();
        Self(bytes.map(|(pit, seeds)| Self::only(pit, seeds).0).sum())
    }

    /// A row that is empty but for one pit, counted from 0.
    #[inline]
    pub fn only(pit: usize, seeds: u8) -> Self {
        Self(u64::from(seeds) << (8 * pit))
    }

    #[inline]
    pub fn seeds_in(self, pit: usize) -> u8 {
        (self.0 >> (8 * pit)) as u8
    }

    #[inline]
    pub fn emptied(self, pit: usize) -> Self {
        Self(self.0 & !Self::only(pit, u8::MAX).0)
    }

    /// Adds pit by pit. A sowing takes seeds away too, so it may be a negative number.
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    /// Each pit holds no more than that of `caps`.
    #[inline(always)]
    pub fn capped(self, caps: Self) -> Self {
        let (pits, caps) = (self.0.to_le_bytes(), caps.0.to_le_bytes());
        Self(u64::from_le_bytes(std::array::from_fn(|pit| {
            pits[pit].min(caps[pit])
        })))
    }

    /// Each pit holds the seeds of itself and all pits before it.
    #[inline]
    pub fn running_sums(self) -> Self {
        Self(self.0.wrapping_mul(0x0101_0101_0101_0101))
    }

    #[inline]
    pub fn sum(self) -> usize {
        self.running_sums().seeds_in(7).into()
    }
}

/// The pits as the player to move sees them. Its **value** is what that player will bank from
/// here on, less what the opponent will.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) mover: Row,
    pub(crate) other: Row,
}

impl Board {
    /// The pits of a live position, if they fit.
    pub fn of(position: &Position) -> Option<Self> {
        let player = position.turn()?;
        let rows = [player, player.opponent()].map(|side| position.pits(side));
        let seeds: u16 = rows.iter().copied().flatten().sum();
        let fits = rows[0].len() <= MAX_PITS && usize::from(seeds) <= MAX_SEEDS;
        fits.then(|| {
            let [mover, other] = rows.map(|row| Row::of(row.iter().map(|seeds| *seeds as u8)));
            Self { mover, other }
        })
    }

    /// The mover's pits and the opponent's, with zeros past the end of each row.
    #[inline]
    pub fn pits(self) -> [[u8; 8]; 2] {
        [self.mover.0.to_le_bytes(), self.other.0.to_le_bytes()]
    }

    /// The seeds in all pits.
    #[inline]
    pub fn seeds(self) -> usize {
        self.mover.plus(self.other).sum()
    }
}

/// In a live position, the mover's store less the opponent's, which a board's value leaves out.
pub fn lead(position: &Position) -> i32 {
    let mover = position.turn().expect("the game is not over");
    i32::from(position.store(mover)) - i32::from(position.store(mover.opponent()))
}
