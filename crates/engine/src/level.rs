//! How well the computer plays.

use std::{fmt, str::FromStr, time::Duration};

use crate::{
    EngineError,
    search::{MAX_DEPTH, TURN},
};

/// A strength from 1 to 8, or Perfect. Its text is the number, or `perfect`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level thinks. A weak one looks only a little way ahead, and judges roughly what it sees.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// How far it looks: see [`TURN`].
    pub depth: i32,
    pub nodes: u64,
    /// By how much it may misjudge a move, in hundredths of a seed.
    pub blur: i32,
    /// By how much it underrates an extra move, as a beginner does who cannot yet count one out.
    pub miscounting: i32,
    /// Whether a time, when one is given, replaces `nodes`.
    pub uses_all_time: bool,
}

const fn style(depth: i32, nodes: u64, blur: i32) -> Style {
    Style {
        depth,
        nodes,
        blur,
        miscounting: 0,
        uses_all_time: depth == MAX_DEPTH,
    }
}

/// `examples/matches.rs` measures each against the one below.
const STYLES: [Style; 9] = [
    Style {
        miscounting: 9_000,
        ..style(1, 1_000, 10_000)
    },
    style(1, 1_000, 3_000),
    style(1, 1_000, 800),
    style(TURN, 1_000, 520),
    style(2 * TURN, 2_000, 450),
    style(3 * TURN, 5_000, 340),
    style(6 * TURN, 20_000, 210),
    style(MAX_DEPTH, 250_000, 3),
    style(MAX_DEPTH, u64::MAX, 3),
];

impl Level {
    /// Plays proved moves where it can, and its best estimate elsewhere.
    pub const PERFECT: Self = Self(9);

    /// The level with this number, if it is from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=8).contains(&number).then_some(Self(number))
    }

    /// Every level, from the weakest to Perfect.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::PERFECT.0).map(Self)
    }

    pub(crate) fn style(self) -> Style {
        STYLES[usize::from(self.0) - 1]
    }

    /// Only Perfect expects to need its time. For the rest it is a cap that even a slow, busy
    /// machine stays under, so that a seed repeats a game.
    pub(crate) fn time(self) -> Duration {
        Duration::from_millis(if self == Self::PERFECT { 1_500 } else { 5_000 })
    }
}

impl FromStr for Level {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self, EngineError> {
        let named = |level: &Self| text.trim().eq_ignore_ascii_case(&level.to_string());
        Self::all().find(named).ok_or_else(|| {
            let excerpt = text.chars().filter(|c| !c.is_control()).take(40);
            EngineError::UnknownLevel(excerpt.collect())
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::PERFECT => f.pad("perfect"),
            Self(number) => number.fmt(f),
        }
    }
}
