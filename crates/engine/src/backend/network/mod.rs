//! The back end for Oware, Toguz Kumalak and Bestemshe: a search guided by a network, and a book.

mod book;
mod perfect;

use std::sync::{Arc, OnceLock};

use zerna_rules::{History, Move};
use zerna_solver::{
    Resources,
    cyclic::{self, Setup, Transpositions},
    endings::OwareTable,
};

use self::perfect::Perfect;
use super::Estimator;
use crate::{
    Choice, Job, Settings,
    choosing::Choosing,
    coroutine::{SLICE, coroutine, pause},
    search::Estimate,
};

/// The transpositions take this part of the memory, up to the most that a long analysis gains from.
const MEMORY_SHARE: u64 = 16;
const MOST_MEMORY: u64 = 64 << 20;
/// For one of the coach's estimates.
const ESTIMATE_MEMORY: usize = 1 << 20;

pub(super) struct Network {
    settings: Settings,
    /// Made for the first move; `None` if there was no memory.
    setup: OnceLock<Option<Setup>>,
}

struct WithTable(Arc<Network>, Arc<OwareTable>);

impl Network {
    pub fn new(settings: Settings) -> Self {
        let setup = OnceLock::new();
        Self { settings, setup }
    }

    pub fn with_table(self: &Arc<Self>, table: Arc<OwareTable>) -> Arc<dyn Estimator> {
        Arc::new(WithTable(Arc::clone(self), table))
    }
}

fn setup(bytes: usize, table: Arc<OwareTable>, threads: usize, lines: usize) -> Option<Setup> {
    Some(Setup {
        transpositions: Arc::new(Transpositions::new(bytes)?),
        table,
        threads,
        lines,
        depth: None,
    })
}

impl Estimator for WithTable {
    fn choose(&self, history: &History, prover: Choosing) -> Option<Job<Choice>> {
        let Self(network, table) = self;
        let shared = network.setup.get_or_init(|| {
            let resources = Resources::from(&network.settings);
            let bytes = (resources.memory / MEMORY_SHARE).min(MOST_MEMORY);
            setup(bytes as usize, Arc::clone(table), resources.threads, 1)
        });
        Perfect::job(history, shared.clone()?, prover)
    }

    fn estimate_moves(&self, history: &History, nodes: u64) -> Option<Job<Vec<(Move, Estimate)>>> {
        // With one thread, no table and nothing remembered, the same question gets the same answer.
        let setup = setup(ESTIMATE_MEMORY, Arc::default(), 1, usize::MAX)?;
        let mut search = cyclic::search(history, setup)?;
        Some(coroutine(Vec::new(), None, |report| async move {
            while search.nodes() < nodes && !search.work(SLICE) {
                pause().await;
            }
            let lines = search.lines().into_iter();
            report.set(lines.map(|line| (line.moves[0], line.lead)).collect());
        }))
    }
}
