//! Iterative deepening over the moves of one position.

use std::cmp::Reverse;

use zerna_rules::{Move, Player};

use super::{Aim, Estimate, MAX_DEPTH, Search, TURN, Window};
use crate::Bounds;

/// A move at the root, and what is proved about it.
pub(crate) struct Candidate {
    pub mv: Move,
    pub proved: Bounds,
    /// Added to its estimate when moves are compared.
    pub(super) offset: Estimate,
    pub(super) estimate: Estimate,
}

pub(crate) struct Root {
    mover: Player,
    /// The best so far is first.
    candidates: Vec<Candidate>,
    window: Window,
    /// How many of the best candidates get an estimate of their own, and not just a bound.
    pub(super) lines: usize,
    /// The length of the history at the root.
    pub(super) moves_before: usize,
    pub(super) completed_depth: i32,
    pub(super) depth: i32,
    pub(super) most_depth: i32,
    stride: i32,
    /// The candidate being searched at `depth`.
    next: usize,
    /// The window of a search that has begun.
    pending: Option<Window>,
    /// Whether `next` has beaten the best in a null window, and now needs an estimate.
    has_failed_high: bool,
    /// The node count when this depth began, and what the depth before took.
    nodes_before: u64,
    last_cost: u64,
}

impl Root {
    /// Every legal move of the search's position, which must be live.
    pub fn new(search: &Search, window: Window, most_depth: i32) -> Self {
        let position = search.history.position();
        let mover = position.turn().expect("the game is not over");
        let candidate = |mv| {
            let after = position.play_unchecked(mv);

            Candidate {
                mv,
                // A repetition may yet end the game here, which a bare position does not know.
                proved: search.scale().trivial_bounds(position, mover),
                offset: 0,
                estimate: search.evaluate(&after, mover, 0).estimate,
            }
        };
        let mut candidates: Vec<_> = position.legal_moves().into_iter().map(candidate).collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.estimate));
        // With no opponent to refute a line, shallow searches teach nothing.
        let is_solitaire = position.game().players().len() == 1;
        Self {
            mover,
            candidates,
            window,
            lines: 1,
            moves_before: search.history.moves().len(),
            completed_depth: 0,
            depth: if is_solitaire { most_depth } else { 1 },
            most_depth,
            stride: TURN,
            next: 0,
            pending: None,
            has_failed_high: false,
            nodes_before: search.nodes(),
            last_cost: 0,
        }
    }

    /// Leaves out every other move.
    pub fn only(mut self, mv: Move) -> Self {
        self.candidates.retain(|candidate| candidate.mv == mv);
        self
    }

    /// Gives the moves, in rising order, these offsets.
    pub fn with_offsets(mut self, offsets: &[Estimate]) -> Self {
        self.candidates.sort_by_key(|candidate| candidate.mv);
        for (candidate, offset) in self.candidates.iter_mut().zip(offsets) {
            candidate.offset = *offset;
            candidate.estimate += candidate.offset;
        }
        self.candidates
            .sort_by_key(|candidate| Reverse(candidate.estimate));
        self
    }

    /// The best move so far, then the others.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// What is proved about the best of the candidates, whichever that is.
    pub fn proved(&self) -> Bounds {
        let all = self.candidates.iter().map(|candidate| candidate.proved);
        all.reduce(Bounds::max).expect("a live game has a move")
    }

    /// Whether the greatest depth has been searched.
    pub fn is_exhausted(&self) -> bool {
        self.depth > self.most_depth
    }

    /// Searches on until one more candidate is judged, which leaves `search` free, or until its
    /// node count reaches `until`. Says whether one was judged.
    pub fn step(&mut self, search: &mut Search, until: u64) -> bool {
        let is_among_best = self.next < self.lines;
        let alpha = match is_among_best {
            true => self.window.alpha,
            false => (self.window.alpha).max(self.candidates[self.lines - 1].estimate),
        };
        let candidate = &mut self.candidates[self.next];
        let window = *self.pending.get_or_insert_with(|| {
            let window = if is_among_best || self.has_failed_high {
                Window::new(alpha, self.window.beta)
            } else {
                Window::above(alpha)
            };
            let shifted = Window::new(
                window.alpha - candidate.offset,
                window.beta - candidate.offset,
            );
            search.begin(self.mover, candidate.mv, self.depth, shifted);
            window
        });
        let Some(score) = search.resume(until) else {
            return false;
        };
        self.pending = None;
        candidate.proved = candidate.proved.and(score.proved);
        let estimate = score.estimate + candidate.offset;
        self.has_failed_high = Window::new(window.beta - 1, self.window.beta).holds(estimate);
        if self.has_failed_high {
            return true;
        }
        candidate.estimate = estimate;
        if estimate > alpha {
            let judged = self.candidates[..self.next].iter();
            let place = judged.take_while(|it| it.estimate >= estimate).count();
            self.candidates[place..=self.next].rotate_right(1);
        }
        self.next += 1;
        if self.next == self.candidates.len() || estimate >= self.window.beta {
            self.deepen(search);
        }
        true
    }

    fn deepen(&mut self, search: &Search) {
        let cost = search.nodes() - self.nodes_before;
        // Where turns are long chains of extra moves, a whole turn more would never finish.
        if cost > 12 * self.last_cost && cost > 2_000 {
            self.stride = (self.stride / 2).max(1);
        } else if cost < 2 * self.last_cost {
            self.stride = match search.aim {
                Aim::Play if 8 * cost > 9 * self.last_cost => TURN,
                // The tree has almost stopped growing: hurry to its end.
                _ => (2 * self.stride).min(self.depth / 2).max(TURN),
            };
        } else {
            self.stride = self.stride.min(TURN);
        }
        (self.nodes_before, self.last_cost, self.next) = (search.nodes(), cost, 0);
        self.completed_depth = self.depth;
        self.depth = if self.depth == self.most_depth {
            MAX_DEPTH + 1
        } else {
            (self.depth + self.stride.min(self.depth)).min(self.most_depth)
        };
    }
}
