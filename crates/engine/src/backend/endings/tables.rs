//! Oware's table, as one engine shares and grows it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError, TryLockError};

#[cfg(feature = "native")]
use zerna_solver::endings::OwareAutosave;
use zerna_solver::{
    Resources,
    endings::{Growth, OwareTable},
};

use crate::{
    Job, Preparation, Settings, Warning,
    coroutine::{coroutine, pause},
};

/// The table that play builds for itself: 11 MB, in under a second.
pub(super) const SMALL_SEEDS: usize = 12;

pub(super) struct Tables {
    settings: Settings,
    oware: OnceLock<Arc<OwareTable>>,
    keeper: Mutex<Option<Box<Keeper>>>,
    warnings: Mutex<Vec<Warning>>,
}

/// What only the one thread that is growing the table may touch.
struct Keeper {
    growth: Growth,
    #[cfg(feature = "native")]
    autosave: Option<OwareAutosave>,
    /// The largest table that the memory can build, and that it can hold.
    most_built: usize,
    #[cfg(feature = "native")]
    most_loaded: usize,
}

impl Keeper {
    fn new(table: &Arc<OwareTable>, settings: &Settings) -> Self {
        let resources = Resources::from(settings);
        let most = |bytes: fn(usize) -> u64| {
            let fits = |seeds: &usize| bytes(*seeds) <= resources.memory;
            (0..=OwareTable::MOST_SEEDS).rfind(fits).unwrap_or(0)
        };
        Self {
            growth: Growth::new(Arc::clone(table), resources.threads),
            #[cfg(feature = "native")]
            autosave: OwareAutosave::new(&resources),
            most_built: most(OwareTable::building_bytes),
            #[cfg(feature = "native")]
            most_loaded: most(OwareTable::bytes_up_to),
        }
    }

    fn warnings(&self) -> Vec<Warning> {
        let is_short = self.growth.is_short_of_memory();
        let warnings = is_short.then_some(Warning::ShortOfMemory).into_iter();
        #[cfg(feature = "native")]
        let warnings = warnings.chain(
            (self.autosave.iter().filter_map(|it| it.error.clone())).map(crate::error::cannot_save),
        );
        warnings.collect()
    }
}

impl Tables {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            oware: OnceLock::new(),
            keeper: Mutex::default(),
            warnings: Mutex::default(),
        }
    }

    pub fn oware(&self) -> &Arc<OwareTable> {
        self.oware.get_or_init(Arc::default)
    }

    /// Half of what the table leaves of the caller's limit, if there is one.
    pub fn spare_memory(&self) -> Option<usize> {
        let table = OwareTable::bytes_up_to(self.oware().levels().saturating_sub(1));
        Some(self.settings.memory?.saturating_sub(table as usize) / 2)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        (self.warnings.lock().unwrap_or_else(PoisonError::into_inner)).clone()
    }

    /// Works for a moment towards a table of `built` seeds, or of `loaded` if that many are stored.
    /// Says whether there may be more to do.
    pub fn step(&self, built: usize, loaded: usize) -> bool {
        let table = self.oware();
        let mut keeper = match self.keeper.try_lock() {
            Ok(keeper) => keeper,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) if table.levels() > loaded => return false,
            Err(TryLockError::WouldBlock) => {
                #[cfg(feature = "native")]
                std::thread::sleep(std::time::Duration::from_millis(2));
                return true;
            }
        };
        let keeper = keeper.get_or_insert_with(|| Keeper::new(table, &self.settings).into());
        #[cfg(feature = "native")]
        if let Some(autosave) = &mut keeper.autosave
            && autosave.step(table, loaded.min(keeper.most_loaded))
        {
            return true;
        }
        let had_work = keeper.growth.step(built.min(keeper.most_built));
        *self.warnings.lock().unwrap_or_else(PoisonError::into_inner) = keeper.warnings();
        had_work
    }

    /// Builds the small table, and loads whatever is stored.
    pub fn preparing(self: &Arc<Self>) -> Job<Preparation> {
        let so_far = |tables: &Self| {
            let boards = OwareTable::boards_up_to(tables.oware().levels().saturating_sub(1));
            let share = boards as f64 / OwareTable::boards_up_to(SMALL_SEEDS) as f64;
            let (ready, progress) = (false, share.min(0.99));
            Preparation { ready, progress }
        };
        let tables = Arc::clone(self);
        coroutine(so_far(self), None, move |report| async move {
            while tables.step(SMALL_SEEDS, OwareTable::MOST_SEEDS) {
                report.set(so_far(&tables));
                pause().await;
            }
            let (ready, progress) = (true, 1.0);
            report.set(Preparation { ready, progress });
        })
    }
}
