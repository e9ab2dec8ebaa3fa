//! Takes leaves from the plan, has a worker search them, and reports back.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{
    context::{Context, Goal},
    plan::{Branch, Outcome, Path},
    worker::Worker,
};
use crate::{bounds::Bounds, forecast::exp2};

/// A smaller search would not repay its visits to the plan, for which all threads queue.
const LEAST_NODES_PER_THREAD: f32 = 150.0;
/// A search that takes this many times the size of a task is given up, and its leaf expanded.
const OVERRUN: f32 = 3.0;
/// A turn goes on to expand leaves for no more than about this many nodes.
const LONGEST_TURN: u64 = 256;
/// The plan may take this fraction of what the cache does.
const PLAN_SHARE: usize = 8;
const LEAST_BRANCHES: usize = 500;

/// The plan of a proof, as its threads share it.
pub(super) struct SharedPlan {
    root: Mutex<Branch>,
    threads: usize,
    /// The table's levels, which the forecasts assume.
    pub levels: usize,
}

impl SharedPlan {
    pub fn new(root: Branch, threads: usize, levels: usize) -> Self {
        let root = Mutex::new(root);
        Self {
            root,
            threads,
            levels,
        }
    }

    pub fn root(&self) -> MutexGuard<'_, Branch> {
        self.root.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The most nodes that a leaf may be expected to take, if it is to be searched as it is. Tasks
    /// grow with the proof, and without limit as the plan fills its memory.
    fn task_size(&self, root: &Branch, context: &Context<'_>) -> f32 {
        let room = context.cache.bytes() / PLAN_SHARE / size_of::<Branch>();
        let fullness = root.size() as f32 / room.max(LEAST_BRANCHES) as f32;
        let least = LEAST_NODES_PER_THREAD * self.threads.max(2) as f32;
        least.max(root.forecast().nodes().sqrt() / 2.0) * exp2(128.0 * (fullness - 0.5).max(0.0))
    }
}

/// A worker, and the leaf that it searches.
#[derive(Default)]
pub(super) struct Task {
    pub worker: Worker,
    /// Empty while there is none.
    path: Path,
    goal: Goal,
    /// The worker's count of nodes at the start, and the one at which it gives up.
    began: u64,
    limit: u64,
}

impl Task {
    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.path.is_empty()
    }

    /// Lets go of a leaf that `plan` no longer has.
    pub fn drop_unless_in(&mut self, plan: Option<&SharedPlan>) {
        if !plan.is_some_and(|plan| plan.root().has_leaf(&self.path)) {
            self.path.clear();
        }
    }

    /// Works until it has to wait for memory. Says whether it found the whole proof done.
    #[inline(always)]
    pub fn take_turn(&mut self, context: &Context<'_>, plan: &SharedPlan) -> bool {
        let proved = if self.is_idle() {
            None
        } else {
            self.worker.step(context)
        };
        let is_over = self.is_idle() || proved.is_some() || self.worker.nodes > self.limit;
        is_over && self.renew(context, plan, proved)
    }

    /// Reports the search that has ended, if there is one, and starts the next.
    #[inline(never)]
    fn renew(
        &mut self,
        context: &Context<'_>,
        plan: &SharedPlan,
        mut proved: Option<Bounds>,
    ) -> bool {
        let until = self.worker.nodes + LONGEST_TURN;
        loop {
            let outcome = (!self.is_idle()).then(|| match proved.take() {
                Some(bounds) => {
                    let nodes = self.worker.nodes - self.began;
                    Outcome::Proved { bounds, nodes }
                }
                None => Outcome::Expanded(
                    Branch::new(context, self.goal, &mut self.worker.nodes).into(),
                ),
            });
            let mut root = plan.root();
            if let Some(outcome) = outcome {
                root.report(context, &self.path, outcome);
            }
            self.path.clear();
            if root.answer().is_some() || self.worker.nodes > until {
                return root.answer().is_some();
            }
            let size = plan.task_size(&root, context);
            let Some(goal) = root.take(context, &mut self.path) else {
                return false;
            };
            drop(root);
            (self.goal, self.began) = (goal, self.worker.nodes);
            self.limit = self.began.saturating_add((OVERRUN * size) as u64);
            if goal.forecast.nodes() <= size {
                proved = self.worker.start(context, goal);
                if proved.is_none() {
                    return false;
                }
            }
        }
    }
}
