//! Perfect's first moves, from long searches by `examples/openings.rs`. They are estimates.

use std::{collections::HashMap, sync::LazyLock};

use zerna_rules::{Game, History, Move, Position};

/// A line holds a game, the moves from its start, and the move to play then.
const BOOK: &str = include_str!("../../../data/openings.tsv");

static MOVES: LazyLock<HashMap<Position, Move>> = LazyLock::new(|| {
    let entries = BOOK.lines().map(entry);
    entries.map(|it| it.expect("the book is sound")).collect()
});

fn entry(line: &str) -> Option<(Position, Move)> {
    let mut fields = line.split('\t');
    let game: Game = fields.next()?.parse().ok()?;
    let history = History::parse(game.start(), fields.next()?).ok()?;
    Some((*history.position(), game.parse_move(fields.next()?).ok()?))
}

pub(super) fn best(position: &Position) -> Option<Move> {
    MOVES.get(position).copied()
}
