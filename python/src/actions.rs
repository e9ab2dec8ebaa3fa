//! A game's moves as a fixed list of numbered actions. A move that takes directions is several
//! actions: its pit, and then each direction.

use zerna_rules::{Direction, Game, Move, Pit, Player};

/// A bit for each action.
pub type Mask = u128;

#[derive(Clone)]
pub struct Actions {
    /// The actions that begin a move. The directions come after them.
    beginnings: Vec<Move>,
    pub has_directions: bool,
}

/// Whether a move may be `stop` or begin on the other side, as in any game without a twin in Rust.
pub fn is_described(game: Game) -> bool {
    let without_swap = game.to_string().replace("swap=on", "swap=off").parse();
    without_swap.is_ok_and(|game: Game| game.parse_move("stop").is_ok())
}

impl Actions {
    pub fn of(game: Game) -> Self {
        let numbers = 1..=game.pits();
        let mut beginnings: Vec<_> = numbers.clone().map(Move::new).collect();
        if is_described(game) {
            let across = |number| Move::from_pit(Pit::new(Player::North, number), Player::South);
            beginnings.extend(numbers.map(across).chain([Move::STOP]));
        }
        beginnings.extend((game.option("swap").as_deref() == Some("on")).then_some(Move::SWAP));
        Self {
            beginnings,
            has_directions: !game.has_pit_letters(),
        }
    }

    pub fn count(&self) -> usize {
        self.beginnings.len() + 2 * usize::from(self.has_directions)
    }

    pub fn names(&self) -> Vec<String> {
        let beginnings = self.beginnings.iter().map(Move::to_string);
        beginnings
            .chain(["f", "r"].map(String::from))
            .take(self.count())
            .collect()
    }

    /// The action that begins a legal move.
    #[inline]
    pub fn first(&self, mv: Move) -> usize {
        match mv.source(Player::South) {
            Some(pit) if pit.owner == Player::South => usize::from(pit.number) - 1,
            _ => (self.beginnings.iter().position(|it| mv.starts_with(*it)))
                .expect("every move has an action"),
        }
    }

    /// The actions that lead on from `begun` towards one of the `legal` moves.
    #[inline]
    pub fn mask(&self, legal: &[Move], begun: Option<Move>) -> Mask {
        let next = |mv: &Move| match begun {
            None => Some(self.first(*mv)),
            Some(begun) => {
                let direction = mv.directions().nth(begun.directions().len());
                Some(self.beginnings.len() + direction.filter(|_| mv.starts_with(begun))? as usize)
            }
        };
        legal
            .iter()
            .filter_map(next)
            .fold(0, |mask, action| mask | 1 << action)
    }

    /// The move so far, after an action that the mask allows.
    #[inline]
    pub fn extend(&self, begun: Option<Move>, action: usize) -> Move {
        let Some(begun) = begun else {
            return self.beginnings[action];
        };
        let direction = [Direction::Forwards, Direction::Backwards][action - self.beginnings.len()];
        begun.then(direction).expect("a legal move begins so")
    }
}
