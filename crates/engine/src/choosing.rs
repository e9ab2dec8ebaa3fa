//! Choosing a move with the general search.

use zerna_rules::{History, Move, ValueKind};

use crate::{
    bias::biases,
    job::Task,
    level::Style,
    search::{Aim, Bounds, Root, Search, Window},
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
        let root =
            Root::new(&search, Window::FULL, style.depth).biased(&biases(position, style, seed));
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
