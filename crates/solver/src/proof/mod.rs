//! A null-window search: proves whether a board's value is at least a threshold.
//!
//! A best-first plan hands out small tasks, and workers search each depth-first. A thread
//! interleaves a few workers, so that one computes while the others wait for memory.

mod context;
mod node;
mod ordering;
mod plan;
mod task;
mod worker;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use self::{
    context::Context,
    node::Node,
    plan::Branch,
    task::{SharedPlan, Task},
};
use crate::{board::Board, bounds::Bounds, forecast::Forecast, solver::Solver, threads};

/// WebAssembly can only load, and wait. There the workers fetch all together, to share one wait.
const CAN_PREFETCH: bool = !cfg!(target_arch = "wasm32");
/// The workers on each thread.
const WORKERS: usize = 4;
/// A worker that found no task asks again after this many turns of the others.
const IDLE_TURNS: u32 = 16;

/// One thread's tasks, on cache lines of their own.
#[derive(Default)]
#[repr(align(128))]
struct ThreadTasks([Task; WORKERS]);

pub(crate) struct Proof {
    pub board: Board,
    pub threshold: i32,
    tasks: Vec<ThreadTasks>,
    plan: Option<SharedPlan>,
}

impl Proof {
    /// `board` must be live, and `threshold` of the parity of its values.
    pub fn new(board: Board, threshold: i32, threads: usize) -> Self {
        Self {
            board,
            threshold,
            tasks: (0..threads).map(|_| ThreadTasks::default()).collect(),
            plan: None,
        }
    }

    pub fn nodes(&self) -> u64 {
        let tasks = self.tasks.iter().flat_map(|thread| &thread.0);
        tasks.map(|task| task.worker.nodes).sum()
    }

    /// The forecast of the work that is left, with the table as it is now.
    pub fn expected_nodes(&self, solver: &Solver) -> u64 {
        let forecast = match self.plan.as_ref().filter(|it| it.levels == solver.levels()) {
            Some(plan) => plan.root().forecast(),
            None => solver.forecast(self.board, self.threshold, 0),
        };
        forecast.nodes() as u64
    }

    /// Works for about `nodes` on each of `threads`; gives bounds once they answer the question.
    pub fn work(&mut self, solver: &Solver, nodes: u64, threads: usize) -> Option<Bounds> {
        let cache = solver.cache();
        let context = Context::new(solver, &cache);
        // A larger table makes every forecast stale. What was proved is still in the cache.
        let levels = context.table.levels();
        self.plan.take_if(|plan| plan.levels != levels);
        for task in self.tasks.iter_mut().flat_map(|thread| &mut thread.0) {
            task.drop_unless_in(self.plan.as_ref());
        }
        let plan = &*self.plan.get_or_insert_with(|| {
            let goal = ordering::first_goal(&context, self.board, self.threshold);
            let root = Branch::new(&context, goal, &mut self.tasks[0].0[0].worker.nodes);
            SharedPlan::new(root, self.tasks.len(), levels)
        });
        let stop = AtomicBool::new(false);
        threads::run_each(&mut self.tasks[..threads], |tasks| {
            context.simd.run(
                #[inline(always)]
                || tasks.run(&context, plan, nodes, &stop),
            );
            stop.store(true, Relaxed);
        });
        // The tasks of a thread that did not run must not hold up the proof for ever.
        if self.tasks[0].is_idle() {
            self.tasks.rotate_left(1);
        }
        plan.root().answer()
    }
}

impl ThreadTasks {
    #[inline(always)]
    fn is_idle(&self) -> bool {
        self.0.iter().all(Task::is_idle)
    }

    /// Takes turns at the tasks for about `nodes`, or until the proof is done.
    #[inline(always)]
    fn run(&mut self, context: &Context<'_>, plan: &SharedPlan, nodes: u64, stop: &AtomicBool) {
        let (mut done, mut turn) = (0, 0_u32);
        while done < nodes && !stop.load(Relaxed) {
            let may_ask = turn.is_multiple_of(IDLE_TURNS) || self.is_idle();
            turn = turn.wrapping_add(1);
            for task in self.0.iter_mut().filter(|task| may_ask || !task.is_idle()) {
                let before = task.worker.nodes;
                if task.take_turn(context, plan) {
                    return;
                }
                done += task.worker.nodes - before;
                if CAN_PREFETCH && !task.is_idle() {
                    task.worker.prefetch(context);
                }
            }
            if !CAN_PREFETCH {
                let busy = self.0.iter().filter(|task| !task.is_idle());
                busy.for_each(|task| task.worker.prefetch(context));
            }
            if may_ask && self.is_idle() {
                done += u64::from(IDLE_TURNS);
                std::thread::yield_now();
            }
        }
    }
}

impl Solver {
    /// A guess at the nodes that it takes to prove that a live board has `value`, if it has.
    pub fn nodes_for_value(&self, board: Board, value: i32) -> u64 {
        const LOOKAHEAD: u64 = 500;
        let above = value + self.variant().value_step();
        let [reached, missed] = [value, above].map(|it| self.forecast(board, it, LOOKAHEAD));
        (reached.proving + missed.refuting) as u64
    }

    /// A forecast for the proof of a live board, from about `nodes` of look-ahead.
    pub(crate) fn forecast(&self, board: Board, threshold: i32, nodes: u64) -> Forecast {
        let cache = self.cache();
        let context = Context::new(self, &cache);
        let goal = ordering::first_goal(&context, board, threshold);
        ordering::look_ahead(
            &mut Node::examined(&context, goal),
            &context,
            nodes as f32,
            &mut 0,
        )
    }
}
