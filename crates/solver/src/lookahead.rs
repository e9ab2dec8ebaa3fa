//! A depth-limited alpha-beta search with the network as its evaluation. All it gives are estimates.

use crate::{
    board::{Board, MAX_PITS},
    net::SEED,
    solver::Solver,
    table::View,
    variant::Played,
};

/// The depth that a move costs. One that looks worse than the best costs more.
const MOVE: i32 = 64;
const DEEPEST: i32 = 100 * MOVE;
const INFINITE: i32 = 1 << 24;

/// An entry of its own transposition table. Keys are whole, but the values are guesses.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    low: i32,
    high: i32,
    depth: i32,
    pit: u8,
}

/// Iterative deepening from one live board.
pub struct Lookahead {
    root: Board,
    cache: Vec<Entry>,
    depth: i32,
    nodes: u64,
    best: Option<(usize, i32)>,
}

impl Lookahead {
    /// Prepares for about `nodes` of work.
    pub fn new(root: Board, nodes: u64) -> Self {
        let cache = vec![Entry::default(); nodes.clamp(64, 1 << 17).next_power_of_two() as usize];
        Self {
            root,
            cache,
            depth: 0,
            nodes: 0,
            best: None,
        }
    }

    /// The move that looks best, as a pit counted from 0; `None` before any work.
    pub fn pit(&self) -> Option<usize> {
        self.best.map(|(pit, _)| pit)
    }

    /// Its estimate, in [`SEED`]s.
    pub fn value(&self) -> i32 {
        self.best.map_or(0, |(_, value)| value)
    }

    /// The nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether it can look no deeper.
    pub fn is_finished(&self) -> bool {
        self.depth > DEEPEST
    }

    /// Works for about `nodes`. What is cut short starts again, and finds its way by the cache.
    pub fn work(&mut self, solver: &Solver, nodes: u64) {
        let until = self.nodes + nodes.max(1);
        let mut search = Search {
            solver,
            table: solver.table.view(),
            until,
            state: self,
        };
        while !search.state.is_finished() {
            let (root, depth) = (search.state.root, search.state.depth);
            if search.best_move(root, depth, -INFINITE, INFINITE).is_none() {
                return;
            }
            search.state.depth += MOVE;
        }
    }
}

impl Solver {
    /// The threshold that a live board's value most likely lies just at or just below.
    pub(crate) fn likely_threshold(&self, board: Board) -> i32 {
        let nodes = (self.expected_nodes(board.seeds()) / 500).min(50_000);
        let mut lookahead = Lookahead::new(board, nodes);
        lookahead.work(self, nodes);
        (lookahead.value() + SEED - 1).div_euclid(SEED)
    }
}

struct Search<'a> {
    solver: &'a Solver,
    table: View<'a>,
    until: u64,
    state: &'a mut Lookahead,
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    pit: usize,
    played: Played,
    value: i32,
    is_known: bool,
}

impl Search<'_> {
    /// The estimate of a live board, or a bound on it outside `alpha..beta`; `None` when out of nodes.
    fn best_move(&mut self, board: Board, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let key = self.table.ranking.key(board);
        let slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.state.cache.len() - 1);
        let entry = Some(self.state.cache[slot]).filter(|entry| entry.key == key);
        let is_root = board == self.state.root;
        match entry.filter(|entry| entry.depth >= depth && !is_root) {
            Some(Entry { low, high, .. }) if low >= beta || low == high => return Some(low),
            Some(Entry { high, .. }) if high <= alpha => return Some(high),
            _ if self.state.nodes >= self.until => return None,
            _ => self.state.nodes += 1,
        }
        let (mut candidates, count) = self.candidates(board);
        let candidates = &mut candidates[..count];
        let best_estimate = candidates[0].value;
        let earlier = if is_root {
            self.state.pit()
        } else {
            entry.map(|entry| entry.pit.into())
        };
        if let Some(index) = candidates.iter().position(|each| Some(each.pit) == earlier) {
            candidates[..=index].rotate_right(1);
        }
        let (mut best, mut pit) = (-INFINITE, candidates[0].pit);
        for (index, candidate) in candidates.iter().enumerate() {
            let floor = alpha.max(best);
            let mut value = floor + 1;
            if index > 0 {
                let reduction =
                    MOVE / 2 + (best_estimate.max(floor) - candidate.value) * MOVE / SEED / 2;
                value = self.value_of(candidate, depth - reduction, floor, floor + 1)?;
            }
            if value > floor {
                value = self.value_of(candidate, depth, floor, beta)?;
            }
            if value > best {
                (best, pit) = (value, candidate.pit);
                if is_root {
                    self.state.best = Some((pit, best));
                }
            }
            if best >= beta {
                break;
            }
        }
        let low = if best > alpha { best } else { -INFINITE };
        let high = if best < beta { best } else { INFINITE };
        self.state.cache[slot] = Entry {
            key,
            low,
            high,
            depth,
            pit: pit as u8,
        };
        Some(best)
    }

    fn value_of(
        &mut self,
        candidate: &Candidate,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let Played { board, gain, again } = candidate.played;
        let gain = i32::from(gain) * SEED;
        Some(if candidate.is_known || depth < MOVE {
            candidate.value
        } else if again {
            gain + self.best_move(board, depth - MOVE / 2, alpha - gain, beta - gain)?
        } else {
            gain - self.best_move(board, depth - MOVE, gain - beta, gain - alpha)?
        })
    }

    /// The moves by their static evaluation, the best first, and how many there are.
    fn candidates(&self, board: Board) -> ([Candidate; MAX_PITS], usize) {
        let rules = self.solver.rules();
        let (mut candidates, mut count) = ([Candidate::default(); MAX_PITS], 0);
        for (pit, played) in rules.moves(board) {
            let ending = rules.ending(played.board);
            let known = ending.or_else(|| self.table.value(played.board));
            let estimate = || played.estimate(self.solver.estimate(played.board));
            candidates[count] = Candidate {
                pit,
                played,
                value: known.map_or_else(estimate, |value| played.value(value) * SEED),
                is_known: known.is_some(),
            };
            count += 1;
        }
        candidates[..count].sort_by_key(|candidate| -candidate.value);
        (candidates, count)
    }
}
