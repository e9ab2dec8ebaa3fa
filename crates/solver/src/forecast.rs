//! Guesses at whether a threshold is reached and at the work of proving it. They only steer.

use crate::{net::SEED, variant::Played};

/// The work of a node that asks the policy network, in plain nodes.
const ADVISED_NODE: f32 = 2.0;
/// A margin this wide is as good as certain.
pub(crate) const WIDEST_MARGIN: f32 = 12.0;

/// At this margin, failures are expected to cost as much as the proof.
const EVEN_RISK: f32 = 0.875;
/// The doublings of that cost for each seed less.
const RISK_PER_SEED: f32 = 0.8;
/// The share of a move's risk that counts as work in the forecasts above it.
const RISK_KEPT: f32 = 0.3;

/// A guess about one board or move and one threshold, for the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Forecast {
    /// By how many seeds the value passes the threshold.
    pub margin: f32,
    /// The nodes that it takes to prove the threshold reached, if it is.
    pub proving: f32,
    /// The nodes that it takes to prove it missed, if it is.
    pub refuting: f32,
}

impl Forecast {
    #[inline(always)]
    pub fn from_logarithms(margin: f32, proving: f32, refuting: f32) -> Self {
        Self {
            margin,
            proving: exp2(proving),
            refuting: exp2(refuting),
        }
    }

    /// The margin of an `estimate` in [`SEED`]s: its distance from halfway between the threshold and
    /// the next value below.
    #[inline(always)]
    pub fn margin(estimate: i32, threshold: i32, value_step: i32) -> f32 {
        (estimate - threshold * SEED + value_step * SEED / 2) as f32 / SEED as f32
    }

    /// What this forecast of a board suggests for a move that has none of its own.
    #[inline(always)]
    pub fn of_any_move(self) -> Self {
        Self {
            margin: self.margin,
            proving: 0.8 * self.proving,
            refuting: 0.25 * self.refuting,
        }
    }

    /// What is decided already, and so costs nothing.
    #[inline(always)]
    pub fn decided(reaches: bool) -> Self {
        Self {
            margin: if reaches {
                WIDEST_MARGIN
            } else {
                -4.0 * WIDEST_MARGIN
            },
            proving: if reaches { 0.0 } else { 1.0 },
            refuting: if reaches { 1.0 } else { 0.0 },
        }
    }

    /// The same, for the opponent.
    #[inline(always)]
    pub fn turned(self) -> Self {
        Self {
            margin: -self.margin,
            proving: self.refuting,
            refuting: self.proving,
        }
    }

    /// The forecast of a move from that of the board that it leads to, or the other way round.
    #[inline(always)]
    pub fn through(self, played: Played) -> Self {
        if played.again { self } else { self.turned() }
    }

    /// The work that trying this move first is likely to lead to: its proof, or else a failure.
    #[inline(always)]
    pub fn with_risk(self) -> f32 {
        self.proving * (1.0 + exp2((EVEN_RISK - self.margin) * RISK_PER_SEED))
    }

    /// Whether a move has enough of a chance to be tried alone, before the others.
    #[inline(always)]
    pub fn is_hopeful(self) -> bool {
        self.margin > -1.0
    }

    /// The nodes that the likelier answer takes.
    #[inline(always)]
    pub fn nodes(self) -> f32 {
        if self.margin >= 0.0 {
            self.proving
        } else {
            self.refuting
        }
    }

    /// A board's forecast from those of its moves: a proof takes one, and a refutation all.
    #[inline(always)]
    pub fn back_up(moves: impl Iterator<Item = Self>) -> Self {
        let (mut margin, mut chosen, mut least, mut refuting) = (f32::MIN, 0.0, f32::MAX, 1.0);
        for each in moves {
            margin = margin.max(each.margin);
            refuting += each.refuting;
            let risky = each.with_risk();
            if risky < least {
                (chosen, least) = (each.proving, risky);
            }
        }
        let own = if chosen > 0.0 { ADVISED_NODE } else { 1.0 };
        Self {
            margin,
            proving: own + chosen + (least - chosen).min(chosen) * RISK_KEPT,
            refuting,
        }
    }
}

/// Two to a power, on straight lines between the whole powers. Unlike the system's function it is
/// quick, and the same on every machine.
#[inline(always)]
pub(crate) fn exp2(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-60.0, 60.0) + 127.0) * ONE_POWER) as i32 as u32)
}

/// The inverse of [`exp2`].
#[inline(always)]
pub(crate) fn log2(number: f32) -> f32 {
    number.to_bits() as f32 / ONE_POWER - 127.0
}

/// What a power of two adds to the bits of a number.
const ONE_POWER: f32 = (1 << 23) as f32;
