//! Hashes that are the same on every platform and in every version, since users' archives store them.

use crate::{Player, Position, state::State};

/// A hash of all that was added to it. It is written out here because it must never change.
#[derive(Clone, Copy, Default)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Adds a number, by a step of SplitMix64.
    #[inline]
    #[must_use]
    pub fn number(self, number: u64) -> Self {
        let mut hash = (self.0 ^ number).wrapping_add(0x9e37_79b9_7f4a_7c15);
        hash = (hash ^ hash >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        hash = (hash ^ hash >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(hash ^ hash >> 31)
    }

    /// Adds a text.
    #[must_use]
    pub fn text(self, text: &str) -> Self {
        let word = |bytes: &[u8]| bytes.iter().fold(0, |all, it| all << 8 | u64::from(*it));
        let words = text.as_bytes().chunks(8).map(word);
        words.fold(self.number(text.len() as u64), Self::number)
    }

    /// Adds all that a position's notation says, but for how a finished game ended. That leaves
    /// out which game it is.
    #[must_use]
    pub fn position(mut self, position: &Position) -> Self {
        let board = &position.board;
        let word = |counts: &[u16]| counts.iter().fold(0, |all, it| all << 9 | u64::from(*it));
        for player in Player::BOTH {
            let words = position.pits(player).chunks(7).map(word);
            self = words.fold(self, Self::number);
        }
        self = self.number(u64::from(board.claims[0]) << 32 | u64::from(board.claims[1]));
        let Some(mover) = position.turn() else {
            return self.number(word(&board.stores));
        };
        let [south, north] = board.stores;
        let turn = mover.index() as u16 + 1;
        self = self.number(word(&[board.opening.into(), turn, south, north]));
        if board.state != State::default() {
            self = self.text(&board.state.written().join(","));
        }
        self
    }

    /// The hash, cut to `bits`.
    pub fn cut(self, bits: u32) -> u64 {
        self.0 >> (u64::BITS - bits)
    }
}
