//! How far an episode's game has come. Many games of Kalah are played on the solver's packed
//! boards, which are several times as quick; the plain rules still end each one.

use fastrand::Rng;
use zerna_rules::{History, Move, Player, Position};
use zerna_solver::{Board, Rules};

use crate::actions::Mask;

#[derive(Clone)]
pub enum Course {
    Whole(History),
    Packed(Packed),
}

/// A live game of Kalah.
#[derive(Clone, Copy)]
pub struct Packed {
    board: Board,
    stores: [u16; 2],
    pub turn: Player,
}

impl Packed {
    pub fn of(position: &Position) -> Option<Self> {
        Some(Self {
            board: Board::of(position)?,
            stores: Player::BOTH.map(|player| position.store(player)),
            turn: position.turn()?,
        })
    }

    /// In the game that `start` is from.
    pub fn unpack(self, start: &Position) -> Position {
        let (mut rows, pits) = (
            self.board.pits().map(|row| row.map(u16::from)),
            start.game().pits().into(),
        );
        rows.rotate_left(self.turn.index());
        let position = Position::new(
            start.game(),
            [&rows[0][..pits], &rows[1][..pits]],
            self.stores,
            self.turn,
        );
        position.expect("it was reached by legal moves")
    }

    #[inline]
    pub fn mask(self) -> Mask {
        let pits = self.board.pits()[0].into_iter().enumerate();
        pits.fold(0_u8, |mask, (pit, seeds)| mask | u8::from(seeds > 0) << pit)
            .into()
    }

    /// The move that the same draw picks from the list of legal moves.
    #[inline]
    pub fn random_move(self, random: &mut Rng) -> Move {
        let (mut legal, mut count) = ([0; 8], 0);
        for (seeds, number) in self.board.pits()[0].into_iter().zip(1..) {
            legal[count] = number;
            count += usize::from(seeds > 0);
        }
        Move::new(legal[random.usize(..count)])
    }

    /// Says whether the game goes on. A store that passes `most` ends it.
    #[inline]
    pub fn play(&mut self, rules: &Rules, mv: Move, most: u16) -> bool {
        let played = rules.play(self.board, usize::from(mv.pit()) - 1);
        let store = &mut self.stores[self.turn.index()];
        *store += u16::from(played.gain);
        let is_live = *store <= most && rules.ending(played.board).is_none();
        self.board = played.board;
        self.turn = Player::BOTH[self.turn.index() ^ usize::from(!played.again)];
        is_live
    }

    /// The mover's row.
    #[inline]
    pub fn write(self, row: &mut [i16]) {
        let sides = row.chunks_exact_mut(row.len() / 2).zip(self.board.pits());
        for ((side, pits), player) in sides.zip([self.turn, self.turn.opponent()]) {
            for (column, seeds) in side.iter_mut().zip(pits) {
                *column = seeds.into();
            }
            side[side.len() - 1] = self.stores[player.index()] as i16;
        }
    }
}
