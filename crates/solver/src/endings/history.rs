//! Whether a player of Oware can end with so many of the board's seeds, after a given history.
//!
//! A claim in the table rests on a way of playing in which it only ever grows, so that no position
//! recurs. It holds under a history too, unless the opponent can steer that play into an earlier
//! position whose rows are worth too little: it is then **spoiled**. What no claim decides is searched.

use std::cmp::Reverse;

use super::{
    budget::Budget,
    entry::Claim,
    first_repeat::FirstRepeat,
    graph::{FastMap, Graph, Side},
    table::OwareTable,
    unmove::for_each_predecessor,
};
use crate::cyclic::{
    oware::Oware,
    packed::{Packed, pits_of},
};

type Node = (Oware, Side);

/// A question about the boards of one level.
pub(super) struct Question<'a> {
    table: &'a OwareTable,
    /// The seeds that each side needs.
    needs: [usize; 2],
    earlier: FastMap<Node, ()>,
    /// A node can be spoiled only for the one side whose claim would decide it.
    spoiled: FastMap<Node, ()>,
}

impl<'a> Question<'a> {
    /// Whether side 0 gets `share`, from 1 to all of `seeds`, with no history.
    pub fn new(table: &'a OwareTable, seeds: usize, share: usize) -> Self {
        Self {
            table,
            needs: [share, seeds + 1 - share],
            earlier: FastMap::default(),
            spoiled: FastMap::default(),
        }
    }

    /// Who wins if the game ends here, and each player takes their own row.
    fn by_rows(&self, (board, mover): Node) -> Side {
        match board.0.mover.sum() >= self.needs[mover] {
            true => mover,
            false => 1 - mover,
        }
    }

    /// The side whose claim is enough, with that claim.
    fn claimant(&self, (board, mover): Node) -> Option<(Side, Claim)> {
        let own = self.table.claim_entry(board).claim();
        if own.share() >= self.needs[mover] {
            return Some((mover, own));
        }
        let other = self.table.waiting_claim(board);
        (other.share() >= self.needs[1 - mover]).then_some((1 - mover, other))
    }

    /// Who wins, if that takes no search.
    pub fn winner(&self, node: Node) -> Option<Side> {
        if self.earlier.contains_key(&node) {
            return Some(self.by_rows(node));
        }
        let (side, _) = self.claimant(node)?;
        (!self.spoiled.contains_key(&node)).then_some(side)
    }

    /// Whether a capture by `mover` that leaves `after` wins, if the table tells.
    fn capture_wins(&self, mover: Side, after: Oware) -> Option<bool> {
        let [least, most] = self.table.shares_after_capture(after);
        let needed = self.needs[1 - mover];
        (most < needed || least >= needed).then_some(most < needed)
    }

    /// Whether a mover with `claim` has a move that makes it grow, into nothing that is spoiled.
    fn can_progress(&self, (board, mover): Node, claim: Claim) -> bool {
        pits_of(board.moves()).any(|pit| match board.play(pit) {
            (after, 0) => {
                self.table.waiting_claim(after) > claim
                    && !self.spoiled.contains_key(&(after, 1 - mover))
            }
            (after, _) => self.capture_wins(mover, after) == Some(true),
        })
    }

    /// Finds all that the earlier positions spoil, going backwards from them.
    async fn find_spoiled(
        &mut self,
        harmful: Vec<(Node, Side)>,
        budget: &mut Budget,
    ) -> Option<()> {
        self.spoiled = harmful.iter().map(|(node, _)| (*node, ())).collect();
        let mut pending = harmful;
        while let Some(((board, mover), side)) = pending.pop() {
            for_each_predecessor(board, |before| {
                let node = (before, 1 - mover);
                if !self.spoiled.contains_key(&node)
                    && !self.earlier.contains_key(&node)
                    && let Some((claimant, claim)) = self.claimant(node)
                    && claimant == side
                    && (side == mover || !self.can_progress(node, claim))
                {
                    self.spoiled.insert(node, ());
                    pending.push((node, side));
                }
            });
            budget.spend(8).await?;
        }
        Some(())
    }

    /// The game on all the open nodes that `roots` lead to. `None` if one has a capture whose value
    /// the table leaves open.
    pub async fn open_game(&self, roots: Vec<Node>, budget: &mut Budget) -> Option<FirstRepeat> {
        let mut is_whole = true;
        let expand = |board: Oware, mover, open: &mut Vec<Oware>| {
            pits_of(board.moves()).any(|pit| match board.play(pit) {
                (after, 0) => {
                    let winner = self.winner((after, 1 - mover));
                    open.extend(winner.is_none().then_some(after));
                    winner == Some(mover)
                }
                (after, _) => self.capture_wins(mover, after).unwrap_or_else(|| {
                    is_whole = false;
                    false
                }),
            })
        };
        let (graph, nodes) = Graph::explore(roots, budget, expand).await?;
        is_whole.then_some(())?;
        let on_repeat = nodes.iter().map(|node| self.by_rows(*node)).collect();
        FirstRepeat::new(graph, on_repeat, budget).await
    }
}

/// How much the mover likes `pit` while after `share` of the board's seeds. One who `resists` wants
/// play to last; anyone else wants their claim to grow.
pub(super) fn liking(
    table: &OwareTable,
    board: Oware,
    pit: usize,
    share: i32,
    resists: bool,
) -> impl Ord + use<> {
    let (after, gain) = board.play(pit);
    let value = board.0.seeds() - table.shares_after_capture(after)[1];
    let claim = match gain {
        0 => table.waiting_claim(after).a_move_earlier(),
        _ => Claim::at_once(value),
    };
    let progress = (!resists && claim.share() as i32 >= share).then_some(claim);
    (progress, value, Reverse(table.claim_entry(after).claim()))
}

/// Whether the player to move at the last of `boards` can end with `share` of its seeds. They are
/// the boards since the last capture, and the table holds them.
pub(super) async fn reaches(
    table: &OwareTable,
    boards: &[Oware],
    share: i32,
    budget: &mut Budget,
) -> Option<bool> {
    let (&board, earlier) = boards.split_last()?;
    let (root, seeds) = ((board, 0), board.0.seeds());
    if share <= 0 || share > seeds as i32 {
        return Some(share <= 0);
    }
    budget.spend(boards.len() as u64).await?;
    if earlier.is_empty()
        && let Some(answer) = table.bounds(board)?.reaches(2 * share - seeds as i32)
    {
        return Some(answer);
    }
    let mut question = Question::new(table, seeds, share as usize);
    let earlier = Vec::from_iter(
        earlier
            .iter()
            .rev()
            .copied()
            .zip([1, 0].into_iter().cycle()),
    );
    question.earlier = earlier.iter().map(|node| (*node, ())).collect();
    let harm = |&node: &Node| {
        let (side, claim) = question.claimant(node)?;
        (question.by_rows(node) != side).then_some((node, side, claim))
    };
    let mut harmful: Vec<_> = earlier.iter().filter_map(harm).collect();
    // Play cannot come back to a claim that is less than today's.
    let is_safe = |(side, claim)| !harmful.iter().any(|it| it.1 == side && it.2 >= claim);
    if question.earlier.contains_key(&root) || question.claimant(root).is_some_and(is_safe) {
        harmful.clear();
    }
    let harmful = harmful.iter().map(|it| (it.0, it.1)).collect();
    question.find_spoiled(harmful, budget).await?;
    if let Some(winner) = question.winner(root) {
        return Some(winner == 0);
    }
    let mut game = question.open_game(vec![root], budget).await?;
    Some(game.solve(0, budget).await? == 0)
}
