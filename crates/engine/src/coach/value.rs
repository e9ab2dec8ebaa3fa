//! What a position is worth, with how well that is known.

use std::{fmt, ops::Neg};

use zerna_rules::{Game, Position, ValueKind};

use super::family::Family;

/// An estimated lead of more than this share of all the seeds counts as winning: 4 of 48.
const WINNING_SHARE: i32 = 12;

/// The total of seeds by which an estimate's roughness is judged. Toguz Kumalak has 162, but its
/// network is as sure of a seed as Oware's.
#[doc(hidden)]
pub fn estimate_scale(position: &Position) -> u16 {
    const OWARE_SEEDS: u16 = 48;
    let most = Family::of(position).map_or(u16::MAX, |_| OWARE_SEEDS);
    position.total_seeds().min(most)
}

/// What a position or a move is worth to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Proved: the final lead in seeds under perfect play.
    Margin(i32),
    /// Proved: 1, 0 or −1 for a win, a draw or a loss, in a game whose value is no more than that.
    Verdict(i32),
    /// Not proved: the lead in seeds that a search expects.
    Estimate(i32),
}

impl Value {
    pub(super) fn proved(game: Game, value: i32) -> Self {
        match game.value_kind() {
            ValueKind::Margin => Self::Margin(value),
            ValueKind::Verdict => Self::Verdict(value),
        }
    }

    /// The proved value, in the game's own unit.
    pub(super) fn exact(self) -> Option<i32> {
        match self {
            Self::Margin(value) | Self::Verdict(value) => Some(value),
            Self::Estimate(_) => None,
        }
    }

    /// Whether it is lower than `other`: in seeds if both count them, and else in standing.
    pub(super) fn is_below(self, other: Self, total_seeds: u16) -> bool {
        match self.seeds().zip(other.seeds()) {
            Some((own, others)) => own < others,
            None => self.standing(total_seeds) < other.standing(total_seeds),
        }
    }

    /// Whether it is proved.
    pub fn is_exact(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// The lead in seeds, unless only the result is known.
    pub fn seeds(self) -> Option<i32> {
        match self {
            Self::Margin(seeds) | Self::Estimate(seeds) => Some(seeds),
            Self::Verdict(_) => None,
        }
    }

    /// 1, 0 or −1: winning, level or losing, on a board of `total_seeds`. A small estimated lead
    /// counts as level.
    pub fn standing(self, total_seeds: u16) -> i32 {
        match self {
            Self::Estimate(seeds) if seeds.abs() * WINNING_SHARE <= total_seeds.into() => 0,
            Self::Margin(value) | Self::Verdict(value) | Self::Estimate(value) => value.signum(),
        }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Margin(value) => Self::Margin(-value),
            Self::Verdict(value) => Self::Verdict(-value),
            Self::Estimate(value) => Self::Estimate(-value),
        }
    }
}

/// `+8`, `0`, `win`, `draw`, `loss`, or `~+3` for an estimate.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Margin(0) => "0".into(),
            Self::Margin(seeds) => format!("{seeds:+}"),
            Self::Estimate(seeds) => format!("~{}", Self::Margin(seeds)),
            Self::Verdict(1..) => "win".into(),
            Self::Verdict(0) => "draw".into(),
            Self::Verdict(_) => "loss".into(),
        })
    }
}
