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

/// Solves every board of up to `seeds` that its claims leave open, with at most `nodes` for each
/// try. Gives the text of the data file, and tells `report` each level's open and unsolved boards.
pub fn settle_cycles(seeds: usize, nodes: u64, mut report: impl FnMut([usize; 3])) -> String {
    let mut text = String::new();
    for seeds in 0..=seeds.min(SETTLED_SEEDS) {
        // A level cannot change once it is in a table, so the lower ones are built again.
        let draft = OwareTable::default();
        for (lower, settled) in text.split_terminator("\n\n").chain([""]).enumerate() {
            let level = finish(build_level(&draft, lower, settled));
            draft.put(lower, level.expect("a small level fits"));
        }
        let shares = settle_level(&draft, seeds, nodes);
        let unsolved = shares.iter().filter(|[least, most]| least != most).count();
        report([seeds, shares.len(), unsolved]);
        text += &write_settled(seeds, &shares);
    }
    text
}

/// The mover's least and most seeds on each open board, in the table's order.
fn settle_level(table: &OwareTable, seeds: usize, nodes: u64) -> Vec<[usize; 2]> {
    let mut open: Vec<(Oware, [usize; 2])> = Vec::new();
    for line in table.lines(seeds) {
        for board in line.boards() {
            let claims = [table.claim_entry(board).claim(), table.waiting_claim(board)];
            let shares = [claims[0].share(), seeds - claims[1].share()];
            open.extend((shares[0] != shares[1]).then_some((board, shares)));
        }
    }
    // Each board is a node for both sides, which covers the greater shares. The nearer to a half a
    // share is, the more its answer tells about the others.
    for share in (1..=seeds.div_ceil(2)).rev() {
        for favoured in [1, 0] {
            if !settle_share(table, &mut open, [seeds, share], favoured, nodes) {
                break;
            }
        }
    }
    open.into_iter().map(|(_, shares)| shares).collect()
}

/// Narrows `open`, and says whether an answer rested on a capture whose value is open too.
fn settle_share(
    table: &OwareTable,
    open: &mut [(Oware, [usize; 2])],
    [seeds, share]: [usize; 2],
    favoured: usize,
    nodes: u64,
) -> bool {
    let (question, needs) = (
        Question::new(table, seeds, share),
        [share, seeds + 1 - share],
    );
    let roots: Vec<_> = (0..open.len())
        .flat_map(|index| [(index, 0), (index, 1)])
        .filter(|&(index, mover)| question.winner((open[index].0, mover)).is_none())
        .collect();
    let boards = roots.iter().map(|it| (open[it.0].0, it.1)).collect();
    let opened = finish(question.open_game(boards, favoured, &mut Budget::new(u64::MAX)));
    let (mut game, has_guessed) = opened.expect("a small level fits");
    let mut left = Vec::new();
    for (node, &(index, mover)) in roots.iter().enumerate() {
        match open[index].1 {
            [least, _] if least >= needs[mover] => game.learn(node, mover),
            [_, most] if most < needs[mover] => game.learn(node, 1 - mover),
            _ => left.push(node),
        }
    }
    let tries = std::iter::successors(Some(FIRST_TRY), |it| it.checked_mul(NEXT_TRY));
    for limit in tries.take_while(|it| *it <= nodes) {
        left.retain(|&node| {
            let ((index, mover), mut budget) = (roots[node], Budget::new(limit));
            let winner = finish(game.solve(node, &mut budget));
            let [least, most] = &mut open[index].1;
            match winner.filter(|it| *it != favoured || !has_guessed) {
                Some(winner) if winner == mover => *least = needs[mover].max(*least),
                Some(_) => *most = (needs[mover] - 1).min(*most),
                None => {}
            }
            winner.is_none()
        });
    }
    has_guessed
}
