//! How a level misjudges moves: at random, but never absurdly.

use fastrand::Rng;
use zerna_rules::{Player, Position};

use crate::{
    level::Style,
    search::{Estimate, Scale, TURN, WON},
};

/// A move is an absurd gift if, after the reply, it leaves the mover worse off than another would
/// by more than this share of all the seeds: six of Kalah's 48.
const GIFT_SHARE: i32 = 8;
/// Outweighs any blur, but not a win that the search has seen.
const UNTHINKABLE: Estimate = WON / 4;

/// What to add to the estimate of each legal move of a live position, in rising order.
pub(crate) fn biases(position: &Position, style: Style, seed: u64) -> Vec<Estimate> {
    let mover = position.turn().expect("the game is not over");
    // One seed serves a whole game, so each position must draw its own numbers from it.
    let mut random = Rng::with_seed(seed ^ position.exact_key().map_or(0, |key| key.digest()));
    let (position, moves) = (position.without_majority(), position.legal_moves());
    let mut biases: Vec<_> = moves.iter().map(|_| random.i32(0..=style.blur)).collect();
    // A level that looks further than this sees gifts for itself, and may have a reason for one.
    if style.depth <= TURN {
        let afters: Vec<_> = moves
            .iter()
            .map(|&mv| position.play_unchecked(mv))
            .collect();
        let leads: Vec<_> = afters
            .iter()
            .map(|after| plain_lead(after, mover))
            .collect();
        let best = leads.iter().copied().max().unwrap_or(0);
        let gift = (i32::from(position.total_seeds()) / GIFT_SHARE).max(1);
        for ((bias, after), lead) in biases.iter_mut().zip(&afters).zip(leads) {
            if lead < best - gift {
                *bias -= UNTHINKABLE;
            }
            if after.turn() == Some(mover) {
                *bias -= style.miscounting;
            }
        }
    }
    biases
}

/// The lead in seeds after the opponent's greediest reply, or far more if the game is decided.
fn plain_lead(after: &Position, player: Player) -> i32 {
    let game = after.game();
    let proved = Scale::of(game).evident(after, player);
    if let Some(verdict) = proved.map(i32::signum).exact() {
        return verdict * WON;
    }
    // Where there are no stores, a player's seeds are those on their side.
    let has_stores = !game.layout().stores.is_empty();
    let lead = |position: &Position| {
        let seeds = |owner| match has_stores {
            true => i32::from(position.score(owner)),
            false => position.pits(owner).iter().sum::<u16>().into(),
        };
        seeds(player) - seeds(player.opponent())
    };
    if after.turn() == Some(player) {
        return lead(after);
    }
    let replies = after.legal_moves().into_iter();
    replies
        .map(|reply| lead(&after.play_unchecked(reply)))
        .min()
        .unwrap_or(0)
}
