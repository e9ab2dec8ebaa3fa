//! Endings of Toguz Kumalak and Bestemshe, by a depth-first search to the end of the game.
//!
//! Repetition draws there, so the question is what an **attacker** can force, and a line that
//! comes back fails. Such a failure is an assumption. If the position that it came back to is won
//! after all, the failures are forgotten and the search runs again. With a tuzdyk nothing recurs,
//! since every seed that goes round is captured.

use super::{budget::Budget, graph::FastMap, line::QuietLine};
use crate::cyclic::{
    packed::{Packed, pits_of},
    toguz::Kumalak,
};

/// The most seeds on a board that a key holds.
pub(super) const MOST_SEEDS: usize = 36;
/// What an entry takes at worst, while the map doubles.
const ENTRY_BYTES: usize = 60;

/// What is known of the attacker's further gain on a board.
#[derive(Clone, Copy)]
struct Known {
    forced: i8,
    /// The least gain that cannot be forced.
    failed: i8,
    is_on_path: bool,
    is_assumed: bool,
}

const UNKNOWN: Known = Known {
    forced: i8::MIN,
    failed: i8::MAX,
    is_on_path: false,
    is_assumed: false,
};

#[derive(Clone, Copy)]
struct Node<P> {
    board: P,
    key: u64,
    /// What the attacker must still gain.
    need: i32,
    attacker_moves: bool,
}

struct Frame<P> {
    node: Node<P>,
    /// Its moves that are left lie above this in the stack, the most promising on top.
    first_move: usize,
    failed_before: i8,
}

impl<const PITS: usize, const ACTIVE: usize> Kumalak<PITS, ACTIVE> {
    /// How well the move to this board does, having raised its player's lead by `gain`. An ending is
    /// mostly won by keeping seeds, and moves with which to wait.
    fn promise(self, gain: i32) -> i32 {
        let worth = |(pit, seeds): (usize, &u8)| {
            let (seeds, ahead) = (i32::from(*seeds), (PITS - 1 - pit) as i32);
            // A heap spends in one move the steps that single seeds would take one by one.
            let spent = (seeds - 1).min(ahead) * seeds.min(ahead + 1) / 2;
            seeds * (2 + ahead) + 2 * seeds.min(1) - spent
        };
        let worth = |row: [u8; PITS]| row.iter().enumerate().map(worth).sum::<i32>();
        let [theirs, own] = self.pits().map(worth);
        8 * gain + own - theirs
    }

    fn node(self, need: i32, attacker_moves: bool) -> Node<Self> {
        // Each pit is a one, and then a zero for each seed.
        let pits = self.pits().into_iter().flatten();
        let unary = pits.fold(0_u64, |key, seeds| (key << 1 | 1) << seeds);
        let [own, other] = self.tuzdyks().map(u64::from);
        Node {
            board: self,
            key: unary << 9 | own << 5 | other << 1 | u64::from(attacker_moves),
            need,
            attacker_moves,
        }
    }
}

/// How much the mover likes `pit`. A board that has been there before is no progress.
pub(super) fn liking<const PITS: usize, const ACTIVE: usize>(
    line: &QuietLine<Kumalak<PITS, ACTIVE>>,
    pit: usize,
) -> (bool, i32) {
    let (after, gain) = line.board().play(pit);
    (!line.boards.contains(&after), after.promise(gain))
}

/// What searches have proved, for one game.
#[derive(Default)]
pub(super) struct KumalakSearch {
    known: FastMap<u64, Known>,
    has_assumed_wrongly: bool,
}

impl KumalakSearch {
    fn is_full(&self, budget: &Budget) -> bool {
        self.known.len() > budget.memory / ENTRY_BYTES
    }

    /// Whether the mover's final lead is at least `lead`, a draw by repetition counting as none.
    pub async fn reaches<const PITS: usize, const ACTIVE: usize>(
        &mut self,
        line: &QuietLine<Kumalak<PITS, ACTIVE>>,
        lead: i32,
        budget: &mut Budget,
    ) -> Option<bool> {
        let attacker_moves = lead > 0;
        let need = match attacker_moves {
            true => lead - line.lead,
            false => 1 - lead + line.lead,
        };
        let root = line.board().node(need, attacker_moves);
        // A win visits no position twice, so only one that has occurred twice already can stop it.
        let earlier = line.boards.iter().rev().zip(0..).skip(1);
        let key = |(board, ago): (&Kumalak<PITS, ACTIVE>, usize)| {
            board
                .node(need, attacker_moves == ago.is_multiple_of(2))
                .key
        };
        let mut earlier: Vec<_> = earlier.map(key).collect();
        earlier.sort_unstable();
        let twice = earlier.windows(2).filter(|it| it[0] == it[1]);
        let drawn: Vec<_> = twice.map(|it| it[0]).collect();
        if !drawn.is_empty() {
            self.known.clear();
        }
        let is_forced = loop {
            let is_forced = self.search(root, &drawn, budget).await;
            let is_sure = !std::mem::take(&mut self.has_assumed_wrongly);
            if !is_sure {
                self.known.values_mut().for_each(|it| it.failed = i8::MAX);
                budget.spent += self.known.len() as u64 / 32;
            }
            if is_sure || is_forced != Some(false) {
                break is_forced;
            }
        };
        if !drawn.is_empty() || self.is_full(budget) {
            self.known.clear();
        }
        Some(is_forced? == attacker_moves)
    }

    /// Whether the attacker forces their need, if that takes no search.
    fn look_up<P: Packed>(&mut self, node: Node<P>, drawn: &[u64]) -> Option<bool> {
        let [mover, other] = node.board.row_sums();
        if node.need <= -(mover + other) || node.need > mover + other {
            return Some(node.need <= 0);
        } else if mover == 0 {
            return Some(if node.attacker_moves { -other } else { other } >= node.need);
        } else if drawn.contains(&node.key) {
            return Some(false);
        }
        let known = self.known.get_mut(&node.key)?;
        let has_failed = node.need >= known.failed.into();
        known.is_assumed |= has_failed && known.is_on_path;
        (has_failed || node.need <= known.forced.into()).then_some(!has_failed)
    }

    async fn search<const PITS: usize, const ACTIVE: usize>(
        &mut self,
        root: Node<Kumalak<PITS, ACTIVE>>,
        drawn: &[u64],
        budget: &mut Budget,
    ) -> Option<bool> {
        let (mut frames, mut moves) = (Vec::<Frame<_>>::new(), vec![(0, root)]);
        loop {
            let (_, node) = moves.pop().expect("an open frame has a move left");
            let mut result = self.look_up(node, drawn);
            if result.is_none() {
                if budget.spend(4).await.is_none() || self.is_full(budget) {
                    for frame in frames {
                        self.leave(&frame, None);
                    }
                    return None;
                }
                frames.push(self.enter(node, moves.len()));
                result = self.list_moves(node, drawn, &mut moves);
            }
            while let Some(is_forced) = result {
                let Some(frame) = frames.last() else {
                    return result;
                };
                if is_forced != frame.node.attacker_moves && moves.len() > frame.first_move {
                    break;
                }
                moves.truncate(frame.first_move);
                self.leave(frame, result);
                frames.pop();
            }
        }
    }

    fn enter<P>(&mut self, node: Node<P>, first_move: usize) -> Frame<P> {
        let known = self.known.entry(node.key).or_insert(UNKNOWN);
        known.is_on_path = true;
        Frame {
            failed_before: std::mem::replace(&mut known.failed, node.need as i8),
            node,
            first_move,
        }
    }

    /// Stacks the moves that need a search, or gives the node's result if none does.
    fn list_moves<const PITS: usize, const ACTIVE: usize>(
        &mut self,
        node: Node<Kumalak<PITS, ACTIVE>>,
        drawn: &[u64],
        moves: &mut Vec<(i32, Node<Kumalak<PITS, ACTIVE>>)>,
    ) -> Option<bool> {
        let (first, sign) = (moves.len(), if node.attacker_moves { 1 } else { -1 });
        for pit in pits_of(node.board.moves()) {
            let (board, gain) = node.board.play(pit);
            let after = board.node(node.need - sign * gain, !node.attacker_moves);
            match self.look_up(after, drawn) {
                Some(is_forced) if is_forced == node.attacker_moves => return Some(is_forced),
                Some(_) => {}
                None => {
                    let promise = board.promise(gain);
                    let below = moves[first..].partition_point(|it| it.0 <= promise);
                    moves.insert(first + below, (promise, after));
                }
            }
        }
        (moves.len() == first).then_some(!node.attacker_moves)
    }

    fn leave<P>(&mut self, frame: &Frame<P>, is_forced: Option<bool>) {
        let known = self.known.entry(frame.node.key).or_insert(UNKNOWN);
        if is_forced != Some(false) {
            known.failed = frame.failed_before;
            self.has_assumed_wrongly |= known.is_assumed;
        }
        if is_forced == Some(true) {
            known.forced = frame.node.need as i8;
        }
        (known.is_on_path, known.is_assumed) = (false, false);
    }
}
