//! A depth-first search that can stop after any node, because its stack is a vector.

use super::{
    context::{Context, Goal},
    node::Node,
    ordering,
};
use crate::{board::MAX_PITS, bounds::Bounds};

#[derive(Clone, Copy, Default)]
struct Frame {
    node: Node,
    priorities: [i32; MAX_PITS],
    /// The pit whose move is being searched.
    pit: usize,
    /// The worker's count of nodes when it came here.
    began: u64,
}

#[derive(Default)]
pub(super) struct Worker {
    /// Kept at its greatest length, so that a frame is written in place.
    path: Vec<Frame>,
    depth: usize,
    pub nodes: u64,
}

impl Worker {
    /// Drops what it was doing; gives the bounds of `goal` if they are plain at once.
    #[inline(always)]
    pub fn start(&mut self, context: &Context<'_>, goal: Goal) -> Option<Bounds> {
        self.depth = 0;
        self.enter(context, goal)
    }

    /// Goes on until it has to wait for memory; gives the goal's bounds when they decide it.
    #[inline(always)]
    pub fn step(&mut self, context: &Context<'_>) -> Option<Bounds> {
        let top = &mut self.path[self.depth - 1];
        top.node.probe(context);
        let mut proved = top.node.is_settled().then(|| top.node.proved());
        match proved {
            // What one look settles is quicker to find again than to store.
            Some(_) => self.depth -= 1,
            None => top.priorities = ordering::priorities(&mut top.node, context, &mut self.nodes),
        }
        loop {
            let Some(top) = self.path[..self.depth].last_mut() else {
                return proved;
            };
            if let Some(bounds) = proved {
                top.node.record(top.pit, bounds);
                if top.node.is_settled() {
                    top.node.store(context, self.nodes - top.began + 1);
                    proved = Some(top.node.proved());
                    self.depth -= 1;
                    continue;
                }
            }
            top.pit = top.next_pit();
            let goal = top.node.goal_after(context, top.pit);
            proved = Some(self.enter(context, goal)?);
        }
    }

    /// Prefetches the memory that the last step stopped for.
    #[inline(always)]
    pub fn prefetch(&self, context: &Context<'_>) {
        self.path[self.depth - 1].node.prefetch(context);
    }

    /// Puts `goal` on the path, unless its moves settle it at once.
    #[inline(always)]
    fn enter(&mut self, context: &Context<'_>, goal: Goal) -> Option<Bounds> {
        if self.depth == self.path.len() {
            self.path.push(Frame::default());
        }
        self.nodes += 1;
        let frame = &mut self.path[self.depth];
        frame.node.expand(context, goal);
        if frame.node.is_settled() {
            return Some(frame.node.proved());
        }
        frame.node.locate(context);
        frame.began = self.nodes;
        self.depth += 1;
        None
    }
}

impl Frame {
    /// The open pit with the highest priority.
    #[inline(always)]
    fn next_pit(&self) -> usize {
        let mut best = i64::MIN;
        for (pit, priority) in self.priorities.into_iter().enumerate() {
            let is_open = self.node.open.has(pit);
            let ranked = i64::from(priority) << 3 | pit as i64;
            best = best.max(std::hint::select_unpredictable(is_open, ranked, i64::MIN));
        }
        (best & 7) as usize
    }
}
