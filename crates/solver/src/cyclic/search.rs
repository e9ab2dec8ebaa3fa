//! A search of one position, as the engine sees it: on several threads, and a slice at a time.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use zerna_rules::{History, Move};

use super::{
    alpha_beta::Context,
    deepening::{Deepening, MOST_DEPTH},
    node::Node,
    oware::Oware,
    packed::Packed,
    path::Path,
    probe::Probe,
    score::is_decided,
    toguz::{Bestemshe, Toguz},
    transpositions::Transpositions,
};
use crate::{
    endings::OwareTable,
    net::{Layers, SEED},
    simd::Simd,
    threads::run_each,
};

/// Each thread that is started for a slice adds this many nodes to it, to repay its start.
const NODES_PER_THREAD: u64 = 10_000;
/// How often a helper asks whether the slice is over.
const HELPER_NODES: u64 = 100;

/// What a search may use, and what is wanted of it.
#[derive(Clone)]
pub struct Setup {
    /// Where it remembers positions.
    pub transpositions: Arc<Transpositions>,
    /// Oware's endings, as far as they are built.
    pub table: Arc<OwareTable>,
    /// With one, the same transpositions and work give the same result.
    pub threads: usize,
    /// How many of the best moves get a line.
    pub lines: usize,
    /// The plies at which it stops.
    pub depth: Option<u32>,
}

/// How play may go on. Nothing in it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Legal moves, and at least one.
    pub moves: Vec<Move>,
    /// The mover's expected lead, in hundredths of a seed.
    pub lead: i32,
}

/// A search that does nothing between calls.
pub trait Search: Send {
    /// Works for about `nodes` on each thread, and says whether it has finished.
    fn work(&mut self, nodes: u64) -> bool;
    /// The work of all threads.
    fn nodes(&self) -> u64;
    /// The plies of the last iteration that was completed.
    fn depth(&self) -> u32;
    /// The best first; there is at least one.
    fn lines(&self) -> Vec<Line>;
}

/// Begins to search a live game. `None` if it has no network, or if the position has more or fewer
/// seeds than the game's start, since the winning score is then no majority.
pub fn search(history: &History, setup: Setup) -> Option<Box<dyn Search>> {
    static NETS: [OnceLock<Layers>; 3] = [const { OnceLock::new() }; 3];
    Parallel::<Oware>::of(history, &setup, &NETS[0])
        .or_else(|| Parallel::<Toguz>::of(history, &setup, &NETS[1]))
        .or_else(|| Parallel::<Bestemshe>::of(history, &setup, &NETS[2]))
}

/// Every thread searches the whole position, and they help each other through the transpositions.
struct Parallel<B> {
    net: &'static Layers,
    setup: Setup,
    root: Node<B>,
    path: Path,
    /// The first gives the result.
    threads: Vec<Deepening<B>>,
    /// The nodes that the first thread may have reached.
    granted: u64,
}

impl<B: Probe> Parallel<B> {
    fn of(
        history: &History,
        setup: &Setup,
        net: &'static OnceLock<Layers>,
    ) -> Option<Box<dyn Search>> {
        let game = history.game();
        if !B::is(game) || history.position().total_seeds() != game.start().total_seeds() {
            return None;
        }
        let (root, path) = Node::<B>::with_path(history);
        let thread = |_| {
            let mut thread = Deepening::new(root, path.clone(), setup.lines);
            thread.most_depth = setup.depth.unwrap_or(MOST_DEPTH).clamp(1, MOST_DEPTH);
            thread
        };
        setup.transpositions.begin_search();
        let mut search = Self {
            net: net.get_or_init(|| Layers::shipped(B::NAME, B::SHAPE)),
            setup: setup.clone(),
            threads: (0..setup.threads.max(1)).map(thread).collect(),
            root,
            path,
            granted: 0,
        };
        let context = context(search.net, setup, root);
        search.threads[0].work(context, u64::MAX);
        Some(Box::new(search))
    }

    /// `first`, and the best moves that are remembered after it.
    fn moves_from(&self, first: usize) -> Vec<Move> {
        let (mut node, mut path, mut moves) = (self.root, self.path.clone(), Vec::new());
        let mut next = Some(first);
        while let Some(pit) = next {
            moves.push(Move::new(pit as u8 + 1));
            path.push(node.key());
            node = node.play(pit);
            let goes_on = moves.len() < self.depth() as usize
                && node.ending(node.key(), &path, true).is_none();
            let entry = self
                .setup
                .transpositions
                .get(node.key())
                .filter(|_| goes_on);
            // An entry may be that of another position with the same check bits.
            next = (entry.map(|it| it.pit)).filter(|pit| node.board.moves() >> pit & 1 == 1);
        }
        moves
    }
}

fn context<'a, B: Packed>(net: &'a Layers, setup: &'a Setup, root: Node<B>) -> Context<'a> {
    Context {
        net,
        simd: Simd::best(),
        transpositions: &setup.transpositions,
        table: &setup.table,
        // Before a capture, the table's values would show no way forward, and miss repetitions.
        table_levels: root.board.seeds().min(setup.table.levels() as i32),
        has_helpers: setup.threads > 1,
        plays_to_win: true,
    }
}

impl<B: Probe> Search for Parallel<B> {
    fn work(&mut self, nodes: u64) -> bool {
        self.granted = self.granted.saturating_add(nodes);
        let (context, until) = (context(self.net, &self.setup, self.root), self.granted);
        let slice = NODES_PER_THREAD * self.threads.len() as u64;
        let threads = if until <= slice {
            1
        } else {
            self.threads.len()
        };
        if threads == 1 || until >= self.threads[0].search.nodes + slice {
            let is_over = AtomicBool::new(false);
            let mut threads = Vec::from_iter(self.threads[..threads].iter_mut().enumerate());
            run_each(&mut threads, |(index, thread)| {
                while !thread.is_finished() && !is_over.load(Relaxed) {
                    match index {
                        0 if thread.search.nodes >= until => break,
                        0 => thread.work(context, until),
                        _ => thread.work(context, thread.search.nodes + HELPER_NODES),
                    }
                }
                is_over.fetch_or(*index == 0, Relaxed);
            });
        }
        self.threads[0].is_finished()
    }

    fn nodes(&self) -> u64 {
        self.threads.iter().map(|it| it.search.nodes).sum()
    }

    fn depth(&self) -> u32 {
        self.threads[0].completed_depth
    }

    fn lines(&self) -> Vec<Line> {
        let lines = self.threads[0].lines.iter().map(|line| {
            let sign = line.score.signum();
            // A win is by two seeds at least.
            let lead = match is_decided(line.score) {
                true => sign * (sign * line.lead).max(2 * SEED),
                false => line.lead,
            };
            Line {
                moves: self.moves_from(line.pit),
                lead: lead * 100 / SEED,
            }
        });
        lines.collect()
    }
}
