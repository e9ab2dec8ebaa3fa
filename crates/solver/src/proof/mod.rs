//! Proves whether a board's value is at least a threshold.
//!
//! Several workers search the same tree from its root and share results through the cache. Each
//! steers round the moves that another is on. A thread runs a few of them in turn, so that one
//! computes while the memory that the others asked for is on its way.

mod node;
mod ordering;
mod signs;
mod worker;

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use self::{signs::Signs, worker::Worker};
use crate::{
    board::Board, bounds::Bounds, cache::Cache, crew, net::Net, simd::Simd, solver::Solver,
    table::View, variant::Rules,
};

/// WebAssembly can only load, and wait. There the workers fetch all together, to share one wait.
const CAN_PREFETCH: bool = !cfg!(target_arch = "wasm32");
/// The workers on each thread.
const WORKERS: usize = if CAN_PREFETCH { 2 } else { 4 };

/// What the workers share.
struct Context<'a> {
    root: Board,
    threshold: i32,
    rules: &'a Rules,
    table: View<'a>,
    cache: &'a Cache,
    net: &'a Net,
    simd: Simd,
    signs: &'a Signs,
}

/// One thread's workers, on cache lines of their own.
#[repr(align(128))]
struct Shift([Worker; WORKERS]);

pub(crate) struct Proof {
    pub board: Board,
    pub threshold: i32,
    shifts: Vec<Shift>,
    signs: Signs,
}

impl Proof {
    /// `board` must be live, and `threshold` of the parity of its values.
    pub fn new(board: Board, threshold: i32, threads: usize) -> Self {
        let shifts = (0..threads).map(|_| Shift(Default::default())).collect();
        Self {
            board,
            threshold,
            shifts,
            signs: Signs::new(threads * WORKERS),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.shifts
            .iter()
            .flat_map(|shift| &shift.0)
            .map(|worker| worker.nodes)
            .sum()
    }

    /// Works for about `nodes` on each of `threads`; gives bounds once they answer the question.
    pub fn work(&mut self, solver: &Solver, nodes: u64, threads: usize) -> Option<Bounds> {
        let cache = solver.cache();
        let context = Context {
            root: self.board,
            threshold: self.threshold,
            rules: &solver.table.rules,
            table: solver.table.view(),
            cache: &cache,
            net: &solver.net,
            simd: solver.simd,
            signs: &self.signs,
        };
        let (answer, stop) = (OnceLock::new(), AtomicBool::new(false));
        crew::together(&mut self.shifts[..threads], |Shift(workers)| {
            context.simd.run(
                #[inline(always)]
                || {
                    for _ in (0..nodes.div_ceil(WORKERS as u64)).take_while(|_| !stop.load(Relaxed))
                    {
                        for worker in workers.iter_mut() {
                            if let Some(bounds) = worker.step(&context) {
                                answer.get_or_init(|| bounds);
                                return;
                            }
                            if CAN_PREFETCH {
                                worker.fetch(&context);
                            }
                        }
                        if !CAN_PREFETCH {
                            workers.iter_mut().for_each(|worker| worker.fetch(&context));
                        }
                    }
                },
            );
            stop.store(true, Relaxed);
        });
        answer.into_inner()
    }
}
