//! All of a game's past that its future depends on.

use zerna_rules::{History, Player};

use crate::cyclic::packed::Packed;

/// The boards since the stores last changed, each as its mover saw it. There is at least one.
#[derive(Clone)]
pub(super) struct QuietLine<P> {
    pub boards: Vec<P>,
    /// In the stores, for the player to move at the last board.
    pub lead: i32,
}

impl<P: Packed> QuietLine<P> {
    /// `None` if the game is over.
    pub fn of(history: &History) -> Option<Self> {
        let (now, mover) = (history.position(), history.position().turn()?);
        let earlier = history.positions().iter().rev();
        let quiet =
            earlier.take_while(|it| Player::BOTH.map(|p| it.store(p) == now.store(p)) == [true; 2]);
        let mut boards: Vec<_> = quiet.filter_map(|it| Some(P::of(it, it.turn()?))).collect();
        boards.reverse();
        let lead = i32::from(now.store(mover)) - i32::from(now.store(mover.opponent()));
        Some(Self { boards, lead })
    }

    pub fn board(&self) -> P {
        self.boards[self.boards.len() - 1]
    }

    pub fn after(&self, pit: usize) -> Self {
        let (board, gain) = self.board().play(pit);
        let is_quiet = board.seeds() == self.board().seeds();
        let earlier = self.boards.iter().filter(|_| is_quiet).copied();
        Self {
            boards: earlier.chain([board]).collect(),
            lead: -self.lead - gain,
        }
    }

    /// The fewest of the board's seeds with which the mover's final lead is at least `lead`.
    pub fn share_for(&self, lead: i32) -> i32 {
        (lead - self.lead + self.board().seeds() + 1).div_euclid(2)
    }
}
