//! What all parts of one proof share.

use crate::{
    board::Board,
    bounds::Bounds,
    cache::Cache,
    forecast::Forecast,
    guarantee::Guarantees,
    net::{Net, Policy, Question},
    simd::Simd,
    solver::Solver,
    table::View,
    variant::Rules,
};

pub(super) struct Context<'a> {
    pub rules: &'a Rules,
    pub guarantees: &'a Guarantees,
    pub table: View<'a>,
    pub cache: &'a Cache,
    pub net: &'a Net,
    pub policy: &'a Policy,
    pub simd: Simd,
}

/// "Is the value of this live board at least the threshold?", and the guess at the answer.
#[derive(Clone, Copy, Default)]
pub(super) struct Goal {
    pub board: Board,
    pub threshold: i32,
    pub forecast: Forecast,
}

impl<'a> Context<'a> {
    pub fn new(solver: &'a Solver, cache: &'a Cache) -> Self {
        Self {
            rules: &solver.table.rules,
            guarantees: solver.guarantees(),
            table: solver.table.view(),
            cache,
            net: &solver.net,
            policy: &solver.policy,
            simd: solver.simd,
        }
    }

    #[inline(always)]
    pub fn value_step(&self) -> i32 {
        self.rules.variant.value_step()
    }

    /// What the table or the cache holds about the board with this key.
    #[inline(always)]
    pub fn stored(&self, board: Board, key: u64) -> Option<Bounds> {
        match self.table.slot(board, key) {
            Some(value) => Some(Bounds::new((*value).into(), (*value).into())),
            None => self.cache.get(key),
        }
    }

    #[inline(always)]
    pub fn question(&self, board: Board, threshold: i32) -> Question {
        Question::new(board, threshold, self.table.levels(), self.guarantees)
    }
}
