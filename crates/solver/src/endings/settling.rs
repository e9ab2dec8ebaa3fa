//! The search that makes `data/oware-cycles.txt`.

use super::{
    budget::Budget,
    cycles::write_settled,
    growth::build_level,
    history::Question,
    table::{OwareTable, SETTLED_SEEDS},
};
use crate::{cyclic::oware::Oware, slices::finish};

/// The nodes for a board's first try. Easy boards go first, since they shorten other proofs.
const FIRST_TRY: u64 = 100;
const NEXT_TRY: u64 = 8;

/// The text of the data file, made from nothing.
pub fn settle_cycles() -> String {
    let mut text = String::new();
    for seeds in 0..=SETTLED_SEEDS {
        // A level cannot change once it is in a table, so the lower ones are built again.
        let draft = OwareTable::default();
        for (lower, settled) in text.split_terminator("\n\n").chain([""]).enumerate() {
            let level = finish(build_level(&draft, lower, settled));
            draft.put(lower, level.expect("a small level fits"));
        }
        text += &settle_level(&draft, seeds);
    }
    text
}

/// Solves every board with `seeds` that its claims leave open, and gives the level's paragraph.
pub(super) fn settle_level(table: &OwareTable, seeds: usize) -> String {
    let mut open: Vec<(Oware, [usize; 2])> = Vec::new();
    for line in table.lines(seeds) {
        for board in line.boards() {
            let entry = table.claim_entry(board);
            open.extend((entry.unclaimed() != 0).then_some((board, entry.shares(seeds))));
        }
    }
    // Each board is a node for both sides, which covers the greater shares. The nearer to a half a
    // share is, the more its answer tells about the others.
    for share in (1..=seeds.div_ceil(2)).rev() {
        settle_share(table, &mut open, seeds, share);
    }
    let shares = Vec::from_iter(open.iter().map(|(_, [least, _])| *least));
    write_settled(seeds, &shares)
}

/// Narrows the mover's least and most seeds on each of `open`.
fn settle_share(table: &OwareTable, open: &mut [(Oware, [usize; 2])], seeds: usize, share: usize) {
    let (question, mut roots) = (Question::new(table, seeds, share), Vec::new());
    let needs = [share, seeds + 1 - share];
    for (index, (board, [least, most])) in open.iter_mut().enumerate() {
        for (mover, need) in needs.into_iter().enumerate() {
            match question.winner((*board, mover)) {
                None => roots.push((index, mover)),
                Some(winner) if winner == mover => *least = need.max(*least),
                Some(_) => *most = (need - 1).min(*most),
            }
        }
    }
    let boards = roots.iter().map(|it| (open[it.0].0, it.1)).collect();
    let opened = finish(question.open_game(boards, &mut Budget::new(u64::MAX, usize::MAX)));
    let mut game = opened.expect("the lower levels are settled");
    let mut left = Vec::new();
    for (node, &(index, mover)) in roots.iter().enumerate() {
        match open[index].1 {
            [least, _] if least >= needs[mover] => game.learn(node, mover),
            [_, most] if most < needs[mover] => game.learn(node, 1 - mover),
            _ => left.push(node),
        }
    }
    let mut limit = FIRST_TRY;
    while !left.is_empty() {
        left.retain(|&node| {
            let (index, mover) = roots[node];
            let winner = finish(game.solve(node, &mut Budget::new(limit, usize::MAX)));
            let [least, most] = &mut open[index].1;
            match winner {
                Some(winner) if winner == mover => *least = needs[mover].max(*least),
                Some(_) => *most = (needs[mover] - 1).min(*most),
                None => {}
            }
            winner.is_none()
        });
        limit = limit
            .checked_mul(NEXT_TRY)
            .expect("a small board is solved");
    }
}
