//! Starts that make the games of a match differ.

use fastrand::Rng;
use zerna_rules::{Game, Position};

/// So that a game with few openings does not keep the search going for ever.
const TRIES_PER_OPENING: usize = 20;

/// Up to `count` different positions, each after `moves` random moves from the start. No move ends
/// the game, so on a tiny board an opening may be shorter.
pub fn openings(game: Game, moves: usize, count: usize, seed: u64) -> Vec<Position> {
    let mut random = Rng::with_seed(seed);
    let mut open = || {
        (0..moves).fold(game.start(), |position, _| {
            let legal = position.legal_moves().into_iter();
            let afters = legal.map(|mv| position.play_unchecked(mv));
            let live: Vec<_> = afters.filter(|after| !after.is_over()).collect();
            random.choice(live).unwrap_or(position)
        })
    };
    let mut seen = std::collections::HashSet::new();
    let tries = (0..count * TRIES_PER_OPENING).map(|_| open());
    tries.filter(|at| seen.insert(*at)).take(count).collect()
}
