//! What the search needs of a game's boards.

use zerna_rules::{Game, Player, Position};

use crate::{
    net::{Layers, Shape},
    simd::{Aligned, FIRST, Simd},
};

/// The most pits in a row.
pub(crate) const MOST_PITS: usize = 9;

/// The pits as the player to move sees them, in a few words. Pits are counted from 0, and turns
/// alternate. A board's **value** is what that player will gain from here, less what the opponent will.
pub(crate) trait Packed: Copy + Eq + Send + Sync + 'static {
    const PITS: usize;
    /// The game's name, and that of its network.
    const NAME: &str;
    /// The network's outputs are the value, and a logit for each pit.
    const SHAPE: Shape;
    /// The occurrence of a position that ends the game.
    const OCCURRENCES: usize;
    /// Whether that ending is a draw. If not, each player takes their own row.
    const REPETITION_DRAWS: bool;

    /// `position` as `mover` sees it. Its seeds must not be more than the game's start has, and one.
    fn of(position: &Position, mover: Player) -> Self;

    /// A bit for each legal move. With none the game is over, and each player takes their own row.
    fn moves(self) -> u16;

    /// The opponent's board after a legal move, and by how much the move raised the mover's lead.
    fn play(self, pit: usize) -> (Self, i32);

    /// The seeds in the mover's row and in the other.
    fn row_sums(self) -> [i32; 2];

    /// Two words that tell boards apart, if not quite all of them.
    fn words(self) -> [u64; 2];

    fn first_layer(self, net: &Layers, simd: Simd) -> Aligned<[u8; FIRST]>;

    /// Whether `game` is this one, with no house rule.
    fn is(game: Game) -> bool {
        game.name() == Self::NAME && game == game.info().game()
    }

    #[inline(always)]
    fn seeds(self) -> i32 {
        let [mover, other] = self.row_sums();
        mover + other
    }

    #[inline(always)]
    fn row_lead(self) -> i32 {
        let [mover, other] = self.row_sums();
        mover - other
    }

    /// A hash of the board and of the mover's lead in the stores.
    #[inline(always)]
    fn key(self, lead: i32) -> u64 {
        let [mover, other] = self.words();
        let mixed = folded_product(mover ^ 0x2d35_8dcc_aa6c_78a5, other ^ 0x8bb8_4b93_962e_acc9);
        folded_product(mixed.wrapping_add(lead as u64), 0x9e37_79b9_7f4a_7c15)
    }
}

#[inline(always)]
pub(crate) fn folded_product(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

/// The pits whose bits are set, in rising order.
#[inline(always)]
pub(crate) fn pits_of(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let pit = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        pit
    })
}

/// A bit for each byte of `word` that is not zero.
#[inline(always)]
pub(crate) fn nonzero_bytes(word: u64) -> u16 {
    const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let high_bits = (((word & LOW) + LOW) | word) & !LOW;
    // The product gathers the high bit of each byte into the top byte.
    (high_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u16
}
