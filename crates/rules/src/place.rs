//! Players, and the holes that seeds lie in.

use std::fmt;

/// One of the two seats. A solitaire has South alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Sits at the bottom of the board, and moves first unless agreed otherwise.
    South,
    /// Sits at the top.
    North,
}

impl Player {
    /// South, then North.
    pub const BOTH: [Self; 2] = [Self::South, Self::North];

    /// The other player.
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    /// 0 for South and 1 for North.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `south` or `north`.
    pub const fn name(self) -> &'static str {
        ["south", "north"][self.index()]
    }

    pub(crate) const fn letter(self) -> char {
        ['s', 'n'][self.index()]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["South", "North"][self.index()])
    }
}

/// A pit, named as its owner names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit {
    /// Whose side it lies on. A claim does not change this.
    pub owner: Player,
    /// Its number from 1, in sowing order.
    pub number: u8,
}

impl Pit {
    /// The pit of `owner` with this number, counted from 1.
    #[inline]
    pub const fn new(owner: Player, number: u8) -> Self {
        Self { owner, number }
    }

    /// The pit across a two-row board with `pits` in a row.
    #[inline]
    pub(crate) const fn facing(self, pits: u8) -> Self {
        Self::new(self.owner.opponent(), pits + 1 - self.number)
    }

    /// The next pit on a loop through both players' `pits`, with no store.
    #[inline]
    pub(crate) const fn next(self, pits: u8) -> Self {
        if self.number == pits {
            Self::new(self.owner.opponent(), 1)
        } else {
            Self::new(self.owner, self.number + 1)
        }
    }
}

/// Anywhere that a seed can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hole {
    /// A pit.
    Pit(Pit),
    /// A player's store.
    Store(Player),
}
