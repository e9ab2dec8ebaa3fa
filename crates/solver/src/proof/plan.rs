//! The top of a proof: a tree that is grown best-first, as in proof-number search, and whose leaves
//! are handed out as tasks. It follows the doubtful lines first, so a move that is going to fail is
//! dropped before much is spent on its safe ones.

use super::{
    context::{Context, Goal},
    node::{Node, Pits},
    ordering,
};
use crate::{board::MAX_PITS, bounds::Bounds, forecast::Forecast};

/// A move that misses the threshold by this much is not going to settle its node.
const SAFE_MARGIN: f32 = -5.0;

/// The pits that lead from the root to a leaf.
pub(super) type Path = Vec<u8>;

/// What came of a task.
pub(super) enum Outcome {
    Proved {
        bounds: Bounds,
        nodes: u64,
    },
    /// The leaf is too large for one search.
    Expanded(Box<Branch>),
}

pub(super) struct Branch {
    node: Node,
    children: [Option<Box<Branch>>; MAX_PITS],
    /// The moves under which every leaf that is worth a task now has one.
    busy: Pits,
    /// The work of the tasks that are done.
    nodes: u64,
    /// The branches under it.
    size: usize,
}

impl Branch {
    /// Expands `goal`, and adds the work of that to `nodes`.
    pub fn new(context: &Context<'_>, goal: Goal, nodes: &mut u64) -> Self {
        *nodes += 1;
        let mut node = Node::examined(context, goal);
        ordering::look_ahead(&mut node, context, ordering::budget(goal.forecast), nodes);
        Self {
            node,
            children: Default::default(),
            busy: Pits(0),
            nodes: 0,
            size: 0,
        }
    }

    pub fn answer(&self) -> Option<Bounds> {
        self.node.is_settled().then(|| self.node.proved())
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// For what is left to do.
    pub fn forecast(&self) -> Forecast {
        Forecast::back_up(self.node.open.map(|pit| self.node.forecast_of(pit)))
    }

    fn is_open(&self, pit: usize) -> bool {
        !self.node.is_settled() && self.node.open.has(pit)
    }

    pub fn has_leaf(&self, path: &[u8]) -> bool {
        path.split_first().is_some_and(|(pit, rest)| {
            let child = self.children[usize::from(*pit)].as_deref();
            self.is_open((*pit).into()) && child.is_none_or(|child| child.has_leaf(rest))
        })
    }

    /// The move to work on: the cheapest that should settle the node, or else the free one that is
    /// likeliest to after all.
    fn choice(&self) -> Option<usize> {
        let (open, forecast) = (self.node.open, |pit| self.node.forecast_of(pit));
        if open.into_iter().any(|pit| forecast(pit).is_hopeful()) {
            let cheapest = open.min_by_key(|pit| forecast(*pit).with_risk().to_bits());
            return cheapest.filter(|pit| !self.busy.has(*pit));
        }
        // Safe moves are all alike, and finishing one that is begun keeps the tree small.
        let urgency = |pit| {
            (
                forecast(pit).margin.max(SAFE_MARGIN),
                self.children[pit].is_some(),
            )
        };
        let free = open.filter(|pit| !self.busy.has(*pit));
        free.reduce(|best, pit| {
            if urgency(pit) > urgency(best) {
                pit
            } else {
                best
            }
        })
    }

    /// Takes the most urgent leaf, unless all that are worth doing are taken, and adds its `path`.
    pub fn take(&mut self, context: &Context<'_>, path: &mut Path) -> Option<Goal> {
        let pit = self.choice()?;
        path.push(pit as u8);
        let Some(child) = &mut self.children[pit] else {
            self.busy.set(pit, true);
            return Some(self.node.goal_after(context, pit));
        };
        let goal = child.take(context, path);
        self.busy.set(pit, child.choice().is_none());
        goal
    }

    /// Takes in what came of the leaf at `path`, unless that no longer matters.
    pub fn report(&mut self, context: &Context<'_>, path: &[u8], outcome: Outcome) {
        let pit = usize::from(path[0]);
        if !self.is_open(pit) {
            return;
        }
        if let Outcome::Proved { nodes, .. } = outcome {
            self.nodes += nodes;
        }
        self.size -= self.children[pit]
            .as_ref()
            .map_or(0, |child| child.size + 1);
        let mut proved = None;
        match (&mut self.children[pit], outcome) {
            (Some(child), outcome) => child.report(context, &path[1..], outcome),
            (leaf, Outcome::Expanded(branch)) => *leaf = Some(branch),
            (None, Outcome::Proved { bounds, .. }) => proved = Some(bounds),
        }
        let child = self.children[pit].as_deref();
        if let Some(bounds) = proved.or_else(|| child?.answer()) {
            self.node.record(pit, bounds);
            self.children[pit] = None;
        } else if let (Some(child), Some(forecasts)) = (child, &mut self.node.forecasts) {
            forecasts[pit] = child.forecast().through(self.node.moves[pit]);
            self.busy.set(pit, child.choice().is_none());
            self.size += child.size + 1;
        }
        match self.node.is_settled() {
            true => self.node.store(context, self.nodes + 1),
            // The same board may have been settled after other moves.
            false => self.node.probe_itself(context),
        }
    }
}
