//! Counting move sequences, to compare the rules with another program's.

use crate::{
    History,
    board::Board,
    games::{Rules, with_rules},
};

/// Counts the sequences of exactly `depth` moves that continue `history`.
/// A finished game has no children. The last moves are counted, not played.
pub fn perft(history: &History, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut path: Vec<Board> = history
        .positions()
        .iter()
        .map(|position| position.board)
        .collect();
    with_rules!(history.game(), rules => count(rules, &mut path, depth))
}

fn count(rules: &impl Rules, path: &mut Vec<Board>, depth: u32) -> u64 {
    let board = path[path.len() - 1];
    let mut leaves = 0;
    if board.outcome.is_some() {
        return 0;
    }
    if depth == 1 {
        rules.moves(&board, |_| leaves += 1);
        return leaves;
    }
    rules.moves(&board, |mv| {
        let mut child = board;
        let played = rules.play(&mut child, mv, &mut ());
        debug_assert_eq!(played, Ok(()));
        rules.end_if_repeated(&mut child, path.iter(), &mut ());
        path.push(child);
        leaves += count(rules, path, depth - 1);
        path.pop();
    });
    leaves
}
