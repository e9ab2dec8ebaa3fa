//! Who took how many points from whom.

use std::collections::BTreeMap;

use zerna_rules::Player;

use crate::{Elo, Played};

/// One player's games against some opponents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    /// Games won, forfeits of the opponent included.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost, its own forfeits included.
    pub losses: u32,
    /// Games that it forfeited.
    pub forfeits: u32,
    /// The moves that chance made for it.
    pub random_moves: u32,
    /// From the pairs of games that are complete.
    pub elo: Option<Elo>,
}

impl Score {
    /// How many games there were.
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// 1 for a win and ½ for a draw.
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }
}

/// The games of a match so far.
#[derive(Clone, Copy)]
pub struct Standings<'a>(pub &'a [Played]);

impl Standings<'_> {
    /// The score of `player` against `opponent`, or with none against all the others.
    pub fn score(self, player: usize, opponent: Option<usize>) -> Score {
        let mut score = Score::default();
        let mut pairs = BTreeMap::<_, Vec<f64>>::new();
        for played in self.0 {
            let seated = |side: Player| played.fixture.players[side.index()];
            let is_own = |side: &Player| {
                seated(*side) == player && opponent.is_none_or(|it| seated(side.opponent()) == it)
            };
            let Some(side) = Player::BOTH.into_iter().find(is_own) else {
                continue;
            };
            let value = (played.record.verdict()).map_or(0, |verdict| verdict.value_for(side));
            match value {
                1 => score.wins += 1,
                0 => score.draws += 1,
                _ => score.losses += 1,
            }
            score.forfeits += u32::from(matches!(played.forfeit, Some((by, _)) if by == side));
            score.random_moves += played.random_moves[side.index()];
            let pair = pairs.entry((played.fixture.round, seated(side.opponent())));
            pair.or_default().push(f64::from(value + 1) / 4.0);
        }
        let whole = pairs.values().filter(|games| games.len() == 2);
        let shares: Vec<f64> = whole.map(|games| games.iter().sum()).collect();
        score.elo = Elo::of(&shares);
        score
    }
}
