//! Growing Oware's table a moment at a time.

use std::{pin::Pin, sync::Arc};

use super::{
    cycles::{apply_settled, shipped},
    retrograde::analyse,
    table::{Level, OwareTable, SETTLED_SEEDS},
};
use crate::{memory::Buffer, slices::resume, threads};

/// The slices of one step: some milliseconds, so that starting a thread is worth it.
const STEP: u64 = 16;

/// The level with `seeds`, with the values in `settled`; `None` if memory is refused.
pub(super) async fn build_level(table: &OwareTable, seeds: usize, settled: &str) -> Option<Level> {
    let mut buffer = Buffer::zeroed(OwareTable::level_bytes(seeds).try_into().ok()?)?;
    let entries: &mut [u16] = bytemuck::cast_slice_mut(buffer.values_mut());
    let (values, claims) = entries.split_at_mut(OwareTable::boards_with(seeds));
    analyse(table, seeds, values).await?;
    if seeds <= SETTLED_SEEDS {
        claims.copy_from_slice(values);
        apply_settled(values, settled);
    }
    Some(Level::Built(buffer))
}

struct Building {
    seeds: usize,
    work: Pin<Box<dyn Future<Output = Option<Level>> + Send>>,
}

/// The levels that are under way. A capture takes at least two seeds, so two neighbouring levels
/// do not depend on each other, and each can have a thread.
pub struct Growth {
    table: Arc<OwareTable>,
    threads: usize,
    building: Vec<Building>,
    /// The lowest level for which the system has refused memory.
    refused: Option<usize>,
}

impl Growth {
    /// Will add to `table` the levels that it lacks.
    pub fn new(table: Arc<OwareTable>, threads: usize) -> Self {
        Self {
            table,
            threads: threads.clamp(1, 2),
            building: Vec::new(),
            refused: None,
        }
    }

    /// Whether the system has refused the memory for a level.
    pub fn is_short_of_memory(&self) -> bool {
        self.refused.is_some()
    }

    /// Works for a moment towards a table of `seeds`, and says whether there was work to do.
    pub fn step(&mut self, seeds: usize) -> bool {
        let limit = self.refused.unwrap_or(OwareTable::MOST_SEEDS + 1);
        let lowest = self.table.levels();
        let wanted = (lowest..limit.min(seeds + 1).min(lowest + self.threads))
            .filter(|seeds| !self.table.has_level(*seeds));
        let mut steps: Vec<_> = Vec::from_iter(wanted)
            .into_iter()
            .map(|seeds| (self.take_up(seeds), None))
            .collect();
        threads::run_queue(
            steps.len(),
            steps.iter_mut().collect(),
            || (),
            |(), (building, built)| *built = resume(building.work.as_mut(), STEP),
        );
        let had_work = !steps.is_empty();
        for (building, built) in steps {
            match built {
                None => self.building.push(building),
                Some(Some(level)) => self.table.put(building.seeds, level),
                Some(None) => {
                    self.refused = Some(building.seeds.min(self.refused.unwrap_or(limit)))
                }
            }
        }
        had_work
    }

    fn take_up(&mut self, seeds: usize) -> Building {
        if let Some(index) = self.building.iter().position(|it| it.seeds == seeds) {
            return self.building.swap_remove(index);
        }
        let table = Arc::clone(&self.table);
        let work = Box::pin(async move { build_level(&table, seeds, shipped(seeds)).await });
        Building { seeds, work }
    }
}

impl OwareTable {
    /// A table of up to `seeds`, or of as many as there is memory for, built now.
    pub fn build(seeds: usize, threads: usize) -> Arc<Self> {
        let table = Arc::<Self>::default();
        let mut growth = Growth::new(Arc::clone(&table), threads);
        while growth.step(seeds) {}
        table
    }
}
