//! Choosing a move with the general search.

use zerna_rules::{History, Move, ValueKind};

use crate::{
    Bounds, Choice, Job, Level,
    backend::Backends,
    blind::BlindChoosing,
    job::Task,
    level::Skill,
    noise::offsets,
    options::is_sowing_together,
    search::{Aim, Root, Search, Window, as_value},
};

/// The most that one choice's cache may take.
const MEMORY: usize = 32 << 20;
/// Even when every move leads to the same result, think this long to keep the score sensible.
const LEAST_NODES: u64 = 2_000;

pub(crate) struct Choosing {
    search: Search,
    root: Root,
    skill: Skill,
    kind: ValueKind,
    /// Whether to stop because the best move is proved.
    is_settled: bool,
    can_prove: bool,
}

impl Choosing {
    pub fn job(history: &History, level: Level, seed: u64, backends: Backends) -> Job<Choice> {
        let level = match history.game().players().len() {
            1 => Level::PERFECT,
            _ => level,
        };
        let (skill, time) = (level.skill_in(history.game()), Some(level.time()));
        match BlindChoosing::of(history, skill, seed, &backends) {
            Some(blind) => Job::new(blind, time),
            None => Job::new(Self::new(history, skill, seed, backends), time),
        }
    }

    pub fn new(history: &History, skill: Skill, seed: u64, backends: Backends) -> Self {
        Self::within(MEMORY, history, skill, seed, backends)
    }

    /// With a cache of at most `memory` bytes.
    pub fn within(
        memory: usize,
        history: &History,
        skill: Skill,
        seed: u64,
        backends: Backends,
    ) -> Self {
        let (game, position) = (history.game(), history.position());
        let aim = match game.players().len() {
            1 => Aim::Proof,
            _ => Aim::Play,
        };
        let search = Search::new(history, aim, memory, backends);
        let root = Root::new(&search, Window::FULL, skill.depth);
        Self {
            search,
            root: root.with_offsets(&offsets(position, skill, seed)),
            skill,
            kind: game.value_kind(),
            is_settled: false,
            can_prove: !is_sowing_together(history),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    /// What is proved of the value of a legal move.
    pub fn value_of(&self, mv: Move) -> Bounds {
        let candidate = self.root.candidates().iter().find(|it| it.mv == mv);
        as_value(self.kind, candidate.expect("the move is legal").proved)
    }

    /// Another search's `guess`, unless a move is proved at least as good and the guess is not.
    pub fn correct(&self, guess: Move) -> Choice {
        let moves = || self.root.candidates().iter().map(|it| it.mv);
        let is_no_worse = |mv, other| self.value_of(mv).low >= self.value_of(other).high;
        let better = |mv: &Move| is_no_worse(*mv, guess) && !is_no_worse(guess, *mv);
        let safest = moves().filter(better).rev();
        let mv = (safest.max_by_key(|mv| self.value_of(*mv).low)).unwrap_or(guess);
        let exact = moves().all(|other| other == mv || is_no_worse(mv, other));
        Choice { mv, exact }
    }

    fn is_finished(&self) -> bool {
        self.root.is_exhausted()
            || self.root.candidates().len() == 1
            || self.search.nodes() >= self.skill.nodes
            || self.is_settled
    }
}

impl Task for Choosing {
    type Report = Choice;

    fn work(&mut self, nodes: u64) -> bool {
        let until = self.search.nodes().saturating_add(nodes);
        let until = until.min(self.skill.nodes);
        while !self.is_finished() && self.search.nodes() < until {
            if self.root.step(&mut self.search, until) {
                self.is_settled = self.search.nodes() >= LEAST_NODES
                    && self.report().exact
                    && self.root.are_rival_lines_proved(self.kind);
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
            exact: self.can_prove && rivals.all(|rival| rival.high <= assured),
        }
    }

    fn use_all_time(&mut self) {
        if self.skill.uses_all_time {
            self.skill.nodes = u64::MAX;
        }
    }

    fn configure(&mut self, options: crate::SearchOptions) {
        self.root.configure(options);
    }

    fn search_info(&self) -> Option<crate::SearchInfo> {
        Some(self.root.info(&self.search))
    }
}
