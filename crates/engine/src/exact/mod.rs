//! The fast path for the games that the packed solver takes. Where it answers `None`, the
//! general search serves.

use zerna_rules::{Game, History};

use crate::{Analysis, Choice, Job, Preparation, Settings, Warning, job::Known};

/// What the engine keeps between jobs.
pub(crate) struct Exact;

impl Exact {
    pub fn new(_settings: &Settings) -> Self {
        Self
    }

    /// Perfect's move in a live game.
    pub fn choose(&self, _history: &History, _seed: u64) -> Option<Job<Choice>> {
        None
    }

    /// The solution of a live game.
    pub fn solve(&self, _history: &History, _all_moves: bool) -> Option<Job<Analysis>> {
        None
    }

    pub fn prepare(&self, _game: Game) -> Job<Preparation> {
        let ready = Preparation {
            ready: true,
            progress: 1.0,
        };
        Job::new(Known(ready), None)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }
}
