//! Principal variation search to one depth, with its own stack so that it can pause.
//!
//! The network's policy orders the moves and sets how deep each is searched. Its value prunes.

use super::{
    node::Node,
    packed::{MOST_PITS, Packed, pits_of},
    path::Path,
    probe::Probe,
    score::{self, INFINITE, MOST_PLIES, is_decided},
    transpositions::{Entry, Transpositions},
};
use crate::{
    endings::OwareTable,
    net::{Layers, SEED},
    simd::{SECOND, Simd},
};

/// The depth that an ordinary move uses up.
pub(super) const PLY: i32 = 16;
/// The depth that an only move uses up.
const FORCED_PLY: i32 = PLY / 4;
/// Each move but the first is searched this much less deep at first, and `SURPRISE_REDUCTION` more for
/// each unit by which its logit is below the best.
const REDUCTION: i32 = 8;
const SURPRISE_REDUCTION: i32 = 10;
const MOST_SURPRISE: i32 = 8 * SEED;
/// How far outside its window a node's value may be before it is pruned: at no depth, and for each ply.
const MARGIN: i32 = 48;
const MARGIN_PER_PLY: i32 = 40;
/// Nodes this deep are shared out between threads.
const SHARED_DEPTH: i32 = 4 * PLY;

/// What the searches of one game share.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub net: &'a Layers,
    pub simd: Simd,
    pub transpositions: &'a Transpositions,
    pub table: &'a OwareTable,
    /// Boards with fewer seeds than this are looked up there.
    pub table_levels: i32,
    pub has_helpers: bool,
    /// Whether a win ends the game, whatever its margin. Training plays on for every seed.
    pub plays_to_win: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Reduced,
    NullWindow,
    Full,
}

#[derive(Clone, Copy)]
struct Frame<B> {
    node: Node<B>,
    key: u64,
    depth: i32,
    /// As it was on entry.
    alpha: i32,
    beta: i32,
    best: i32,
    best_pit: usize,
    /// Each is a logit above four bits of pit, in falling order.
    moves: [i32; MOST_PITS],
    top_logit: i32,
    count: usize,
    next: usize,
    /// The moves from here on were put off.
    first_put_off: usize,
    attempt: Attempt,
}

impl<B: Packed> Frame<B> {
    /// Leaves until last the moves that another thread is searching, as in ABDADA.
    fn put_off_busy_moves(&mut self, transpositions: &Transpositions) {
        while self.next < self.first_put_off.min(self.count - 1)
            && transpositions.is_busy(self.node.play(self.pit()).key())
        {
            self.moves[self.next..self.count].rotate_left(1);
            self.first_put_off -= 1;
        }
    }

    #[inline(always)]
    fn pit(&self) -> usize {
        (self.moves[self.next] & 15) as usize
    }

    /// The depth that is left after the next move.
    #[inline(always)]
    fn depth_after(&self) -> i32 {
        let depth = self.depth - if self.count == 1 { FORCED_PLY } else { PLY };
        if self.attempt != Attempt::Reduced {
            return depth;
        }
        let surprise = (self.top_logit - (self.moves[self.next] >> 4)).min(MOST_SURPRISE);
        let reduction = REDUCTION + SURPRISE_REDUCTION * surprise / SEED;
        // It grows by about a tenth for each ply that is left.
        depth - reduction * (16 * PLY + 3 * self.depth / 2) / (16 * PLY)
    }
}

pub(super) struct AlphaBeta<B> {
    frames: Vec<Frame<B>>,
    /// The game before the root, then the frames.
    pub path: Path,
    pub nodes: u64,
    /// The last move at the root whose score was above alpha, with that score.
    pub improvement: Option<(usize, i32)>,
    /// The root's score is not stored if some of its moves were left out.
    is_root_whole: bool,
}

impl<B: Probe> AlphaBeta<B> {
    pub fn new(path: Path) -> Self {
        Self {
            frames: Vec::with_capacity(MOST_PLIES),
            path,
            nodes: 0,
            improvement: None,
            is_root_whole: true,
        }
    }

    /// Begins to search some `moves` of a live root, with `first` first if it is one of them.
    #[inline(always)]
    pub fn begin(
        &mut self,
        context: Context,
        root: Node<B>,
        moves: u16,
        first: Option<usize>,
        depth: i32,
        [alpha, beta]: [i32; 2],
    ) {
        let hidden = context.hidden(root.board);
        (self.improvement, self.is_root_whole) = (None, moves == root.board.moves());
        self.push(
            context,
            root,
            root.key(),
            &hidden,
            moves,
            first,
            depth,
            [alpha, beta],
        );
    }

    pub fn is_idle(&self) -> bool {
        self.frames.is_empty()
    }

    /// Searches on until the root has its score or an improvement, or the node count reaches `until`.
    #[inline(always)]
    pub fn resume(&mut self, context: Context, until: u64) -> Option<i32> {
        while self.nodes < until && self.improvement.is_none() {
            self.nodes += 1;
            let frame = self.frames.last()?;
            let alpha = frame.alpha.max(frame.best);
            let beta = if frame.attempt == Attempt::Full {
                frame.beta
            } else {
                alpha + 1
            };
            let (child, depth) = (frame.node.play(frame.pit()), frame.depth_after());
            let mut judged = self.enter(context, child, depth, [-beta, -alpha]);
            while let Some(score) = judged {
                if self.frames.is_empty() {
                    return judged;
                }
                judged = self.record(context, -score);
            }
        }
        None
    }

    /// Judges a node at once, or else pushes a frame for it.
    #[inline(always)]
    fn enter(
        &mut self,
        context: Context,
        node: Node<B>,
        depth: i32,
        [alpha, beta]: [i32; 2],
    ) -> Option<i32> {
        let (key, ply) = (node.key(), self.frames.len() as i32);
        if depth > 0 {
            context.transpositions.preload(key);
        }
        if let Some(lead) = node.ending(key, &self.path, context.plays_to_win) {
            return Some(match context.plays_to_win {
                true => score::ended(lead, ply),
                false => lead * SEED,
            });
        }
        let seeds = node.board.seeds();
        if seeds < context.table_levels
            && let Some(value) = node.board.probe(context.table)
        {
            return Some(match context.plays_to_win {
                true => score::tabled(node.lead + value, ply),
                false => (node.lead + value) * SEED,
            });
        }
        let (hidden, most) = (context.hidden(node.board), seeds * SEED);
        let value = context.net.output(context.simd, &hidden, 0);
        let estimate = node.lead * SEED + value.clamp(-most, most);
        if depth <= 0 || self.frames.len() == MOST_PLIES {
            return Some(estimate);
        }
        let is_null_window = alpha + 1 == beta;
        if is_null_window && !is_decided(beta) {
            let margin = MARGIN + MARGIN_PER_PLY * depth / PLY;
            if estimate - margin >= beta || estimate + margin <= alpha {
                return Some(estimate);
            }
        }
        let entry = context.transpositions.get(key);
        if let Some(entry) = entry.filter(|entry| is_null_window && entry.depth >= depth) {
            let score = score::nearer(entry.score, -ply);
            let may_differ = if score >= beta {
                entry.may_be_lower
            } else {
                entry.may_be_higher
            };
            if !may_differ {
                return Some(score);
            }
        }
        let first = entry.map(|entry| entry.pit);
        self.push(
            context,
            node,
            key,
            &hidden,
            node.board.moves(),
            first,
            depth,
            [alpha, beta],
        );
        None
    }

    #[inline(always)]
    #[expect(clippy::too_many_arguments, reason = "they make up the frame")]
    fn push(
        &mut self,
        context: Context,
        node: Node<B>,
        key: u64,
        hidden: &[i32; SECOND],
        pits: u16,
        first: Option<usize>,
        depth: i32,
        [alpha, beta]: [i32; 2],
    ) {
        let (mut moves, mut count, mut top_logit) = ([0; MOST_PITS], 0, i32::MIN);
        for pit in pits_of(pits) {
            let logit = context.net.output(context.simd, hidden, 1 + pit);
            top_logit = top_logit.max(logit);
            let rank = if first == Some(pit) { 1 << 24 } else { logit };
            let mut mv = rank << 4 | pit as i32;
            for slot in &mut moves[..count] {
                (*slot, mv) = (mv.max(*slot), mv.min(*slot));
            }
            moves[count] = mv;
            count += 1;
        }
        if context.shares(depth) {
            context.transpositions.set_busy(key, true);
        }
        self.path.push(key);
        self.frames.push(Frame {
            node,
            key,
            depth,
            alpha,
            beta,
            best: -INFINITE,
            best_pit: (moves[0] & 15) as usize,
            moves,
            top_logit,
            count,
            next: 0,
            first_put_off: count,
            attempt: Attempt::Full,
        });
    }

    /// Takes in the score of the top frame's move. If that ends the frame, gives the frame's score.
    #[inline(always)]
    fn record(&mut self, context: Context, score: i32) -> Option<i32> {
        let ply = self.frames.len() - 1;
        let frame = &mut self.frames[ply];
        if score > frame.alpha.max(frame.best) {
            if frame.attempt == Attempt::Reduced && frame.depth > PLY {
                frame.attempt = Attempt::NullWindow;
                return None;
            }
            if frame.attempt != Attempt::Full && score < frame.beta && frame.depth > PLY {
                frame.attempt = Attempt::Full;
                return None;
            }
            frame.best_pit = frame.pit();
            if ply == 0 {
                self.improvement = Some((frame.best_pit, score));
            }
        }
        frame.best = frame.best.max(score);
        (frame.next, frame.attempt) = (frame.next + 1, Attempt::Reduced);
        if frame.next < frame.count && frame.best < frame.beta {
            if context.shares(frame.depth) {
                frame.put_off_busy_moves(context.transpositions);
            }
            return None;
        }
        if context.shares(frame.depth) {
            context.transpositions.set_busy(frame.key, false);
        }
        let best = frame.best;
        if ply > 0 || self.is_root_whole {
            let entry = Entry {
                score: score::nearer(best, ply as i32),
                pit: frame.best_pit,
                may_be_higher: best >= frame.beta,
                may_be_lower: best <= frame.alpha,
                depth: frame.depth,
            };
            context.transpositions.put(frame.key, entry);
        }
        self.frames.pop();
        self.path.pop();
        Some(best)
    }
}

impl Context<'_> {
    #[inline(always)]
    fn shares(self, depth: i32) -> bool {
        self.has_helpers && depth >= SHARED_DEPTH
    }

    #[inline(always)]
    fn hidden<B: Packed>(self, board: B) -> [i32; SECOND] {
        let first = board.first_layer(self.net, self.simd);
        self.net.second_layer(self.simd, &first.0)
    }
}
