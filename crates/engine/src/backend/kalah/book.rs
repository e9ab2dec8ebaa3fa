//! Perfect's first moves in Kalah and Classic, proved beforehand by `examples/book.rs`.

use std::{collections::HashMap, sync::LazyLock};

use zerna_rules::{Game, Position};
use zerna_solver::{Board, Variant};

/// A line holds a game, a position and its lowest-numbered best move.
const BOOK: &str = include_str!("../../../data/book.tsv");

static PITS: LazyLock<HashMap<(Variant, Board), usize>> = LazyLock::new(|| {
    BOOK.lines()
        .map(|line| entry(line).expect("the book is sound"))
        .collect()
});

fn entry(line: &str) -> Option<((Variant, Board), usize)> {
    let mut fields = line.split('\t');
    let game: Game = fields.next()?.parse().ok()?;
    let position = game.parse_position(fields.next()?).ok()?;
    let mv = game.parse_move(fields.next()?).ok()?;
    Some((key(&position)?, usize::from(mv.pit()) - 1))
}

/// The best pit, counted from 0.
pub(super) fn pit(position: &Position) -> Option<usize> {
    PITS.get(&key(position)?).copied()
}

fn key(position: &Position) -> Option<(Variant, Board)> {
    Some((Variant::of(position.game())?, Board::of(position)?))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use zerna_solver::{Prover, Resources, Solver};

    use super::*;

    fn check(lines: impl Iterator<Item = &'static str>) {
        let mut solvers = HashMap::new();
        for line in lines {
            let ((variant, board), pit) = entry(line).unwrap();
            let new = || Arc::new(Solver::new(variant, &Resources::new(1 << 30, 2)));
            let mut prover = Prover::new(Arc::clone(solvers.entry(variant).or_insert_with(new)));
            while prover.lowest_best_move(board).is_none() {
                prover.work(u64::MAX);
            }
            assert_eq!(prover.lowest_best_move(board), Some(pit), "{line}");
        }
    }

    #[test]
    fn a_sample_of_the_book_is_what_the_search_finds() {
        assert!(PITS.len() > 100);
        let is_quick = |line: &&str| !line.starts_with("kalah:seeds=5");
        check(BOOK.lines().filter(is_quick).skip(20).step_by(130));
    }

    #[test]
    #[ignore = "takes minutes"]
    fn the_whole_book_is_what_the_search_finds() {
        check(BOOK.lines());
    }
}
