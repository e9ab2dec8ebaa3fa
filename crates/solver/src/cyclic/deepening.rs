//! One thread's iterative deepening, with aspiration windows and several lines.

use super::{
    alpha_beta::{AlphaBeta, Context, PLY},
    node::Node,
    path::Path,
    probe::Probe,
    score::{INFINITE, is_decided, lead_of},
};
use crate::net::SEED;

pub(super) const MOST_DEPTH: u32 = 120;
/// Once the game is decided, this many more depths seek a quicker win or a longer defence.
const CONFIRMING_DEPTHS: u32 = 8;
/// Half of the first window around a line's last score.
const ASPIRATION: i32 = 16;

/// A move at the root, and its score.
#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub pit: usize,
    pub score: i32,
    /// The lead in the latest score that told one.
    pub lead: i32,
}

pub(super) struct Deepening<B> {
    pub search: AlphaBeta<B>,
    root: Node<B>,
    wanted_lines: usize,
    /// The best first. Those before `line` are of the depth being searched.
    pub lines: Vec<RootMove>,
    line: usize,
    /// In plies.
    pub completed_depth: u32,
    pub most_depth: u32,
    /// How many depths in a row have ended with a win or a loss in every line.
    decided_depths: u32,
    window: [i32; 2],
}

impl<B: Probe> Deepening<B> {
    /// `path` is the game before `root`.
    pub fn new(root: Node<B>, path: Path, lines: usize) -> Self {
        Self {
            search: AlphaBeta::new(path),
            root,
            wanted_lines: lines.clamp(1, root.board.moves().count_ones() as usize),
            lines: Vec::new(),
            line: 0,
            completed_depth: 0,
            most_depth: MOST_DEPTH,
            decided_depths: 0,
            window: [-INFINITE, INFINITE],
        }
    }

    pub fn is_finished(&self) -> bool {
        self.completed_depth >= self.most_depth || self.decided_depths >= CONFIRMING_DEPTHS
    }

    /// Searches until the node count reaches `until`, or one more depth is completed.
    pub fn work(&mut self, context: Context, until: u64) {
        let depth = self.completed_depth + 1;
        context.simd.run(
            #[inline(always)]
            || {
                while self.search.nodes < until && self.completed_depth < depth {
                    if self.search.is_idle() {
                        let better = self.lines[..self.line].iter();
                        let moves = better
                            .fold(self.root.board.moves(), |moves, it| moves & !(1 << it.pit));
                        let first = self.lines.get(self.line).map(|it| it.pit);
                        let depth = depth as i32 * PLY;
                        (self.search).begin(context, self.root, moves, first, depth, self.window);
                    }
                    let score = self.search.resume(context, until);
                    self.take_improvement();
                    if let Some(score) = score {
                        self.conclude(score);
                    }
                }
            },
        );
    }

    fn take_improvement(&mut self) {
        if let Some((pit, score)) = self.search.improvement.take() {
            let earlier = self.lines.iter().find(|it| it.pit == pit);
            let earlier = earlier.or(self.lines.get(self.line)).map(|it| it.lead);
            let lead = lead_of(score).or(earlier);
            let lead = lead.unwrap_or_else(|| -self.root.play(pit).lead * SEED);
            self.lines.retain(|it| it.pit != pit);
            self.lines.insert(self.line, RootMove { pit, score, lead });
            self.lines.truncate(self.wanted_lines);
        }
    }

    fn conclude(&mut self, score: i32) {
        let [alpha, beta] = self.window;
        let width = if is_decided(score) {
            2 * INFINITE
        } else {
            beta - alpha
        };
        if score <= alpha {
            self.window[0] = (score - width).max(-INFINITE);
        } else if score >= beta {
            self.window[1] = (score + width).min(INFINITE);
        } else {
            self.line = (self.line + 1) % self.wanted_lines;
            if self.line == 0 {
                self.completed_depth += 1;
                self.lines.sort_by_key(|it| -it.score);
                let all_decided = self.lines.iter().all(|it| is_decided(it.score));
                self.decided_depths = if all_decided {
                    self.decided_depths + 1
                } else {
                    0
                };
            }
            self.window = match self.lines.get(self.line) {
                Some(last) if self.completed_depth > 2 && !is_decided(last.score) => {
                    [last.score - ASPIRATION, last.score + ASPIRATION]
                }
                _ => [-INFINITE, INFINITE],
            };
        }
    }
}
