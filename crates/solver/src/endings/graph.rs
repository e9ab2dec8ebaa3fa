//! The positions for which one question is still open, and the attractors that close it.
//!
//! The two **sides** are 0 and 1, and exactly one of them wins the question.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hash, Hasher},
};

use super::budget::Budget;
use crate::cyclic::packed::folded_product;

pub(super) type Side = usize;
pub(super) type FastMap<K, V> = HashMap<K, V, BuildHasherDefault<WordHasher>>;

/// The standard hasher would take most of a search's time, and a user cannot choose these keys.
#[derive(Default)]
pub(super) struct WordHasher(u64);

impl Hasher for WordHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|byte| self.write_u64((*byte).into()));
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = folded_product(self.0 ^ word, 0x9e37_79b9_7f4a_7c15);
    }
}

/// A list of nodes for each node, in one allocation.
struct Edges {
    starts: Vec<u32>,
    ends: Vec<u32>,
}

impl Edges {
    #[inline(always)]
    fn of(&self, node: usize) -> &[u32] {
        &self.ends[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    /// The edges that leave the nodes which are `kept`, turned round.
    fn reversed(&self, kept: impl Fn(usize) -> bool) -> Self {
        let nodes = self.starts.len() - 1;
        let kept = (0..nodes).filter(|node| kept(*node));
        let mut starts = vec![0_u32; nodes + 1];
        for end in kept.clone().flat_map(|node| self.of(node)) {
            starts[*end as usize] += 1;
        }
        (0..nodes).for_each(|node| starts[node + 1] += starts[node]);
        let mut ends = vec![0; starts[nodes] as usize];
        for node in kept {
            for &end in self.of(node) {
                starts[end as usize] -= 1;
                ends[starts[end as usize] as usize] = node as u32;
            }
        }
        Self { starts, ends }
    }
}

#[derive(Clone, Copy)]
struct State {
    mover: u8,
    /// A side, or `OPEN`.
    winner: u8,
    /// The moves that the opponent has not won yet.
    moves: u8,
}

const OPEN: u8 = 2;

pub(super) struct Graph {
    successors: Edges,
    predecessors: Edges,
    states: Vec<State>,
    /// Each change to a state, so that it can be taken back.
    trail: Vec<(u32, State)>,
    pending: Vec<u32>,
    /// The nodes that attractors have gone through.
    pub work: u64,
}

impl Graph {
    /// What a node takes at worst, while the graph is explored.
    const NODE_BYTES: usize = 200;

    /// All that can be reached from `roots`, which are its first nodes, with each node's position
    /// and mover. `expand` says whether the mover wins at once, and if not lists the positions, with
    /// the opponent to move, that are not lost at once.
    pub async fn explore<P: Copy + Eq + Hash>(
        roots: Vec<(P, Side)>,
        budget: &mut Budget,
        mut expand: impl FnMut(P, Side, &mut Vec<P>) -> bool,
    ) -> Option<(Self, Vec<(P, Side)>)> {
        let mut numbers: FastMap<_, _> = roots.iter().copied().zip(0..).collect();
        let (mut nodes, mut next, mut states, mut decided) = (roots, vec![], vec![], vec![]);
        let (starts, ends) = (vec![0], Vec::new());
        let mut successors = Edges { starts, ends };
        while let Some(&(position, mover)) = nodes.get(states.len()) {
            (nodes.len() <= budget.memory / Self::NODE_BYTES).then_some(())?;
            budget.spend(2).await?;
            next.clear();
            if expand(position, mover, &mut next) {
                next.clear();
                decided.push((states.len(), mover));
            } else if next.is_empty() {
                decided.push((states.len(), 1 - mover));
            }
            for &after in &next {
                let number = numbers.entry((after, 1 - mover)).or_insert_with(|| {
                    nodes.push((after, 1 - mover));
                    nodes.len() as u32 - 1
                });
                successors.ends.push(*number);
            }
            successors.starts.push(successors.ends.len() as u32);
            states.push(State {
                mover: mover as u8,
                winner: OPEN,
                moves: next.len() as u8,
            });
        }
        drop(numbers);
        let mut graph = Self {
            predecessors: successors.reversed(|_| true),
            successors,
            states,
            trail: Vec::new(),
            pending: Vec::new(),
            work: 0,
        };
        for (node, winner) in decided {
            graph.award(node, winner);
            graph.trail.clear();
        }
        Some((graph, nodes))
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    #[inline(always)]
    pub fn mover(&self, node: usize) -> Side {
        self.states[node].mover.into()
    }

    #[inline(always)]
    pub fn winner(&self, node: usize) -> Option<Side> {
        let winner = self.states[node].winner;
        (winner != OPEN).then_some(winner.into())
    }

    /// The moves of an open node that are not lost.
    pub fn open_moves(&self, node: usize) -> u32 {
        self.states[node].moves.into()
    }

    pub fn successors(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        self.successors.of(node).iter().map(|it| *it as usize)
    }

    /// From now on, attractors keep to the open nodes that a cycle leads to. Play passes the others
    /// once, on its way in, and they are by far the most.
    pub fn keep_to_cycles(&mut self) {
        let is_open = |node: &usize| self.winner(*node).is_none();
        let mut ways_in = vec![0_u32; self.len()];
        for node in (0..self.len()).filter(is_open) {
            self.successors(node).for_each(|after| ways_in[after] += 1);
        }
        let mut passed =
            Vec::from_iter((0..self.len()).filter(|it| is_open(it) && ways_in[*it] == 0));
        while let Some(node) = passed.pop() {
            for after in self.successors(node).filter(is_open) {
                ways_in[after] -= 1;
                passed.extend((ways_in[after] == 0).then_some(after));
            }
        }
        self.predecessors = (self.successors).reversed(|node| is_open(&node) && ways_in[node] > 0);
    }

    /// Whether play that is still open can come to `node`.
    pub fn is_reachable(&self, node: usize) -> bool {
        let mut before = self.predecessors.of(node).iter();
        before.any(|it| self.winner(*it as usize).is_none())
    }

    /// Gives an open node to `winner`, and every node from which they can force play there.
    pub fn award(&mut self, node: usize, winner: Side) {
        if self.winner(node).is_some() {
            return;
        }
        self.trail.push((node as u32, self.states[node]));
        self.states[node].winner = winner as u8;
        self.pending.push(node as u32);
        while let Some(won) = self.pending.pop() {
            self.work += 1;
            for &before in self.predecessors.of(won as usize) {
                let state = &mut self.states[before as usize];
                if state.winner == OPEN {
                    self.trail.push((before, *state));
                    state.moves -= 1;
                    if state.mover == winner as u8 || state.moves == 0 {
                        state.winner = winner as u8;
                        self.pending.push(before);
                    }
                }
            }
        }
    }

    /// A point to which [`Self::take_back`] can return.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn take_back(&mut self, mark: usize) {
        for (node, state) in self.trail.drain(mark..).rev() {
            self.states[node as usize] = state;
        }
    }
}
