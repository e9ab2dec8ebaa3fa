//! Checks a level a board at a time, with the search's move instead of the builder's.

use std::sync::OnceLock;

use super::{Table, View};
use crate::{
    board::{Board, Row},
    crew,
    variant::Rules,
};

impl Table {
    /// Whether each board with `seeds` has the value of its best move. Play always ends, so if
    /// that holds for every level, every value is right.
    pub fn verify(&self, seeds: usize, threads: usize) -> bool {
        let view = self.view();
        let fault = OnceLock::new();
        crew::share(
            threads,
            (0..=seeds).collect(),
            || (),
            |(), own| {
                let others = self.ranking.rows(seeds - own);
                let mut movers = self
                    .ranking
                    .rows(own)
                    .into_iter()
                    .take_while(|_| fault.get().is_none());
                if !movers.all(|mover| is_line_right(&self.rules, &view, mover, &others)) {
                    let _ = fault.set(());
                }
            },
        );
        fault.get().is_none()
    }
}

fn is_line_right(rules: &Rules, view: &View<'_>, mover: Row, others: &[Row]) -> bool {
    others
        .iter()
        .zip(view.line(mover, others[0].sum()))
        .all(|(other, value)| {
            let board = Board {
                mover,
                other: *other,
            };
            let moves = rules
                .moves(board)
                .filter_map(|(_, played)| Some(played.value(view.value(played.board)?)));
            rules.ending(board).or_else(|| moves.max()) == Some((*value).into())
        })
}
