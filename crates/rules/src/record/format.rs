//! The formats, and telling them apart by their content.

use super::{ogn, scan::RawGame, toguz};
use crate::moves::without_move_number;

/// A way of writing games down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Zerna's own, for every game.
    Zerna,
    /// Oware Game Notation, as Aualé reads and writes it.
    Ogn,
    /// Toguz Kumalak from playok.com. Read only.
    PlayOk,
    /// Toguz Kumalak and Bestemshe from playstrategy.org. Read only.
    PlayStrategy,
}

impl Format {
    /// `zerna`, `ogn`, `playok` or `playstrategy`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Zerna => "zerna",
            Self::Ogn => "ogn",
            Self::PlayOk => "playok",
            Self::PlayStrategy => "playstrategy",
        }
    }

    /// The tags decide where they can, and otherwise moves that Kalah cannot have.
    pub(super) fn of(game: &RawGame) -> Self {
        let says = |name, part| {
            game.tag(name)
                .is_some_and(|tag| tag.value.to_ascii_lowercase().contains(part))
        };
        let mut moves = game
            .words()
            .map(without_move_number)
            .filter(|word| !word.is_empty())
            .peekable();
        let first = moves.peek().copied().unwrap_or_default();
        if game.is_native() {
            Self::Zerna
        } else if says("Variant", "abapa") {
            // As Zerna writes OGN, wherever the game was played.
            Self::Ogn
        } else if says("Site", "playstrategy") || says("FEN", "/") || toguz::is_coordinates(first) {
            Self::PlayStrategy
        } else if says("Variant", "oware") || says("FEN", "-") {
            Self::Ogn
        } else if game.tag("Variant").is_some() {
            Self::PlayStrategy
        } else if says("Site", "playok") || toguz::is_first_move(first) {
            Self::PlayOk
        } else if moves.any(ogn::is_capture) {
            Self::Ogn
        } else {
            Self::Zerna
        }
    }
}
