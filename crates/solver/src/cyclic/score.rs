//! A score is the mover's final lead, in [`SEED`]s, or far beyond that, a win or a loss.

use crate::net::SEED;

/// No line of the search is longer.
pub(super) const MOST_PLIES: usize = 250;
/// A win at the root. Each ply before it counts one less.
const WON: i32 = 30_000;
/// Scores from here up are wins. The table's come first, by their margins, and then those in sight.
const LEAST_WON: i32 = 16_000;
/// One seed of a table's margin counts more than any plies.
const MARGIN_STEP: i32 = 256;
/// All of Oware's seeds.
const MOST_MARGIN: i32 = 48;
pub(super) const INFINITE: i32 = WON + 1;

#[inline(always)]
pub(super) fn is_decided(score: i32) -> bool {
    score.abs() >= LEAST_WON
}

/// The game ends with this lead, `ply` plies from the root.
#[inline(always)]
pub(super) fn ended(lead: i32, ply: i32) -> i32 {
    lead.signum() * (WON - ply)
}

/// The table has this final lead, `ply` plies from the root.
#[inline(always)]
pub(super) fn tabled(lead: i32, ply: i32) -> i32 {
    lead.signum() * (LEAST_WON + MARGIN_STEP * (lead.abs() + 1) - 1 - ply)
}

/// The lead that a score tells; `None` for a win or loss in sight.
pub(super) fn lead_of(score: i32) -> Option<i32> {
    let margin = (score.abs() - LEAST_WON) / MARGIN_STEP;
    match is_decided(score) {
        true => (margin <= MOST_MARGIN).then_some(score.signum() * margin * SEED),
        false => Some(score),
    }
}

/// Brings a win or loss nearer by `plies`: the transpositions count them from the node, not the root.
#[inline(always)]
pub(super) fn nearer(score: i32, plies: i32) -> i32 {
    match is_decided(score) {
        true => score + score.signum() * plies,
        false => score,
    }
}
