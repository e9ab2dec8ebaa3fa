//! Solves a graph on which the first position to recur ends the game, as in Oware.
//!
//! A proof-number search follows whole lines, since each has its own history. What makes that
//! feasible is that a position, once visited, is an ending: its attractor is then decided too.

use super::{
    budget::Budget,
    graph::{Graph, Side},
};

const INFINITE: u32 = u32::MAX / 16;
/// What a line takes at worst, while their list doubles.
const LINE_BYTES: usize = 3 * size_of::<Line>();
/// The nodes of an attractor that take as long as one of the budget's.
const WORK_PER_NODE: u64 = 4;

/// A line of play, by the node where it ends.
#[derive(Clone, Copy)]
struct Line {
    node: u32,
    /// How many lines must still be settled to prove that the mover wins, and that they lose.
    proof: u32,
    disproof: u32,
    first_child: u32,
    children: u8,
}

impl Line {
    fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }
}

struct Frame {
    line: usize,
    /// The search leaves this line when its proof or disproof number reaches these.
    limits: [u32; 2],
    mark: usize,
    /// For each side, whether no position before its last can recur and lose for them.
    was_harmless: [bool; 2],
    /// The same with its last.
    is_harmless: [bool; 2],
}

pub(super) struct FirstRepeat {
    graph: Graph,
    /// For each node, who wins if it is the first to recur.
    on_repeat: Vec<Side>,
    /// For each node that has been solved with no history, its winner.
    solved: Vec<Option<Side>>,
    lines: Vec<Line>,
}

impl FirstRepeat {
    pub async fn new(graph: Graph, on_repeat: Vec<Side>, budget: &mut Budget) -> Option<Self> {
        let mut game = Self {
            solved: vec![None; graph.len()],
            graph,
            on_repeat,
            lines: Vec::new(),
        };
        for side in 0..2 {
            while game.award_trap(side) {
                game.pay(budget).await?;
            }
        }
        game.graph.keep_to_cycles();
        Some(game)
    }

    /// Gives `side` the nodes from which they can keep play among positions whose recurrence wins
    /// for them, and says whether there were any.
    fn award_trap(&mut self, side: Side) -> bool {
        let (nodes, mark) = (0..self.graph.len(), self.graph.mark());
        for node in nodes.clone().filter(|it| self.on_repeat[*it] != side) {
            self.graph.award(node, 1 - side);
        }
        let trap = Vec::from_iter(nodes.filter(|it| self.graph.winner(*it).is_none()));
        self.graph.take_back(mark);
        trap.iter().for_each(|node| self.graph.award(*node, side));
        !trap.is_empty()
    }

    async fn pay(&mut self, budget: &mut Budget) -> Option<()> {
        let work = std::mem::take(&mut self.graph.work);
        budget.spend(1 + work / WORK_PER_NODE).await
    }

    /// Records who wins from `node` with no history.
    pub fn learn(&mut self, node: usize, winner: Side) {
        self.solved[node] = Some(winner);
    }

    /// Who wins from `node`, if the budget is enough to tell.
    pub async fn solve(&mut self, node: usize, budget: &mut Budget) -> Option<Side> {
        if let Some(winner) = self.graph.winner(node).or(self.solved[node]) {
            return Some(winner);
        }
        let mark = self.graph.mark();
        self.lines = vec![self.leaf(node, [true; 2])];
        let mut frames = vec![self.enter(0, [INFINITE; 2], [true; 2])];
        while let Some(frame) = frames.last() {
            if self.pay(budget).await.is_none() || self.lines.len() > budget.memory / LINE_BYTES {
                self.graph.take_back(mark);
                return None;
            }
            if let Some((child, limits)) = self.most_proving(frame) {
                frames.push(self.enter(child, limits, frame.is_harmless));
            } else {
                self.leave(frame);
                frames.pop();
            }
        }
        self.solved[node]
    }

    fn leave(&mut self, frame: &Frame) {
        self.graph.take_back(frame.mark);
        let line = self.lines[frame.line];
        let mover = self.graph.mover(line.node as usize);
        let winner = if line.proof == 0 { mover } else { 1 - mover };
        // A win that the history has not helped holds without it too.
        if line.is_settled() && frame.was_harmless[1 - winner] {
            self.learn(line.node as usize, winner);
        }
    }

    fn leaf(&self, node: usize, is_harmless: [bool; 2]) -> Line {
        // A history that can only help a side does not undo their win.
        let solved = self.solved[node].filter(|winner| is_harmless[*winner]);
        let (proof, disproof) = match self.graph.winner(node).or(solved) {
            None => (1, self.graph.open_moves(node)),
            Some(winner) if winner == self.graph.mover(node) => (0, INFINITE),
            Some(_) => (INFINITE, 0),
        };
        Line {
            node: node as u32,
            proof,
            disproof,
            first_child: 0,
            children: 0,
        }
    }

    fn enter(&mut self, line: usize, limits: [u32; 2], was_harmless: [bool; 2]) -> Frame {
        let (node, mark) = (self.lines[line].node as usize, self.graph.mark());
        let (winner, mut is_harmless) = (self.on_repeat[node], was_harmless);
        is_harmless[1 - winner] &= !self.graph.is_reachable(node);
        self.graph.award(node, winner);
        if self.lines[line].children == 0 {
            let first = self.lines.len();
            for after in self.graph.successors(node) {
                self.lines.push(self.leaf(after, is_harmless));
            }
            self.lines[line].first_child = first as u32;
            self.lines[line].children = (self.lines.len() - first) as u8;
        }
        Frame {
            line,
            limits,
            mark,
            was_harmless,
            is_harmless,
        }
    }

    /// Renews a line's numbers. Unless they have reached its limits, gives the child to search
    /// next, with its own.
    fn most_proving(&mut self, frame: &Frame) -> Option<(usize, [u32; 2])> {
        let first = self.lines[frame.line].first_child as usize;
        let (mut best, mut proof, mut second, mut disproof) = (first, INFINITE, INFINITE, 0);
        for child in first..first + usize::from(self.lines[frame.line].children) {
            let now = self.leaf(self.lines[child].node as usize, frame.is_harmless);
            if now.is_settled() {
                self.lines[child] = now;
            }
            let line = self.lines[child];
            // Lines that meet again are counted twice, which must never add up to a result.
            let most = line.proof.max(disproof).max(INFINITE - 1);
            disproof = most.min(disproof + line.proof);
            if line.disproof < proof {
                (best, proof, second) = (child, line.disproof, proof);
            } else {
                second = second.min(line.disproof);
            }
        }
        let line = &mut self.lines[frame.line];
        (line.proof, line.disproof) = (proof, disproof);
        let [most_proof, most_disproof] = frame.limits;
        // Staying with a child until it is twice as hard as the next saves walking up and down.
        (proof < most_proof && disproof < most_disproof).then(|| {
            let own = most_disproof - disproof + self.lines[best].proof;
            (best, [own, most_proof.min(2 * second + 1)])
        })
    }
}
