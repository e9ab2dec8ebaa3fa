//! Choosing a move with the general search.

use zerna_rules::{History, Move, Position, ValueKind};

use crate::{
    job::Task,
    level::Style,
    search::{Aim, Bounds, Root, SEED, Scale, Search, Window},
};

/// The most that one choice's cache may take.
const MEMORY: usize = 32 << 20;
/// Even when every move leads to the same result, think this long to keep the score sensible.
const LEAST_NODES: u64 = 2_000;

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// True only when it is proved that no move has a higher value.
    pub exact: bool,
}

pub(crate) struct Choosing {
    search: Search,
    root: Root,
    style: Style,
    kind: ValueKind,
    /// Whether to stop because the best move is proved.
    is_settled: bool,
}

impl Choosing {
    pub fn new(history: &History, style: Style, seed: u64) -> Self {
        let (game, position) = (history.game(), history.position());
        let is_solitaire = game.players().len() == 1;
        let aim = if is_solitaire { Aim::Proof } else { Aim::Play };
        let search = Search::new(history, aim, MEMORY);
        // One seed serves a whole game, so each position must draw its own numbers from it.
        let place = position.exact_key().map_or(0, |key| key.digest());
        let mut random = fastrand::Rng::with_seed(seed ^ place);
        // However rough its judgement, a level sees a move that decides the game on the spot.
        let decisive = if style.blur < SEED { 0 } else { 2 * style.blur };
        let root = Root::new(&search, Window::FULL, style.depth)
            .biased(|mv| random.i32(0..=style.blur) + decisive * verdict_after(position, mv));
        Self {
            search,
            root,
            style,
            kind: game.value_kind(),
            is_settled: false,
        }
    }

    fn is_finished(&self) -> bool {
        self.root.is_exhausted()
            || self.root.candidates().len() == 1
            || self.search.nodes() >= self.style.nodes
            || self.is_settled
    }
}

/// 1 if `mv` makes the mover's win certain at once, −1 if their loss, and otherwise 0.
fn verdict_after(position: &Position, mv: Move) -> i32 {
    let mover = position.turn().expect("the game is not over");
    let after = position.without_majority().play_unchecked(mv);
    let proved = Scale::of(position.game()).evident(&after, mover);
    proved.map(i32::signum).exact().unwrap_or(0)
}

/// Bounds on the search's scale, as bounds on the game's value.
pub(crate) fn as_value(kind: ValueKind, proved: Bounds) -> Bounds {
    match kind {
        ValueKind::Margin => proved,
        ValueKind::Verdict => proved.map(i32::signum),
    }
}

impl Task for Choosing {
    type Report = Choice;

    fn work(&mut self, nodes: u64) -> bool {
        let until = self.search.nodes().saturating_add(nodes);
        let until = until.min(self.style.nodes);
        while !self.is_finished() && self.search.nodes() < until {
            if self.root.step(&mut self.search, until) {
                self.is_settled = self.search.nodes() >= LEAST_NODES && self.report().exact;
            }
        }
        self.is_finished()
    }

    fn report(&self) -> Choice {
        let (best, others) = self.root.candidates().split_at(1);
        let assured = as_value(self.kind, best[0].proved).low;
        let mut rivals = others.iter().map(|other| as_value(self.kind, other.proved));
        Choice {
            mv: best[0].mv,
            exact: rivals.all(|rival| rival.high <= assured),
        }
    }

    fn use_all_time(&mut self) {
        if self.style.uses_all_time {
            self.style.nodes = u64::MAX;
        }
    }
}
