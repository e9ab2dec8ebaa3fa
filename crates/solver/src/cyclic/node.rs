//! A position in the search, and how a game ends.

use zerna_rules::{History, Player, Position};

use super::{packed::Packed, path::Path};

/// A board, and its mover's lead in the stores.
#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    pub board: B,
    pub lead: i32,
}

impl<B: Packed> Node<B> {
    pub fn of(position: &Position, mover: Player) -> Self {
        let [own, other] = [mover, mover.opponent()].map(|side| i32::from(position.store(side)));
        let (board, lead) = (B::of(position, mover), own - other);
        Self { board, lead }
    }

    /// The position of a live game, and those before it.
    pub fn with_path(history: &History) -> (Self, Path) {
        let node = |it: &Position| Self::of(it, it.turn().expect("the game is not over"));
        let mut path = Path::new();
        for earlier in &history.positions()[..history.moves().len()] {
            path.push(node(earlier).key());
        }
        (node(history.position()), path)
    }

    #[inline(always)]
    pub fn play(self, pit: usize) -> Self {
        let (board, gain) = self.board.play(pit);
        let lead = -(self.lead + gain);
        Self { board, lead }
    }

    #[inline(always)]
    pub fn key(self) -> u64 {
        self.board.key(self.lead)
    }

    /// The mover's final lead if the game is over, after the positions of `path`. A lead that no
    /// seeds could undo counts as final when playing to win.
    #[inline(always)]
    pub fn ending(self, key: u64, path: &Path, plays_to_win: bool) -> Option<i32> {
        if plays_to_win && self.lead.abs() > self.board.seeds() {
            Some(self.lead)
        } else if self.board.moves() == 0 {
            Some(self.lead + self.board.row_lead())
        } else if path.occurrences(key) + 1 < B::OCCURRENCES {
            None
        } else if !B::REPETITION_DRAWS {
            Some(self.lead + self.board.row_lead())
        } else {
            // The network is not shown the stores, so it learns that a draw gains nothing.
            Some(if plays_to_win { 0 } else { self.lead })
        }
    }
}
