//! The one list of back ends, and of the data that comes with them.

use std::sync::Arc;

use zerna_rules::Game;
use zerna_solver::endings::EndingGame;

#[cfg(feature = "native")]
pub(crate) use super::kalah::batch::BatchSolver;
pub(crate) use super::kalah::data::{FAIR_STARTS, PUZZLES, check_can_generate};
use super::{Backends, endings::Endings, kalah::Kalah, network::Network, swap::SwapRule};
use crate::{Job, Preparation, Settings, Warning, options::switched_off};

/// Holds each back end by its own type, and makes trait objects only in [`Self::backends`]. A
/// program that never calls that, as the travel edition's board does not, links no solver.
pub(crate) struct Registry {
    endings: Endings,
    kalah: Arc<Kalah>,
    network: Arc<Network>,
}

impl Registry {
    pub fn new(settings: Settings) -> Self {
        Self {
            endings: Endings::new(settings.clone()),
            network: Arc::new(Network::new(settings.clone())),
            kalah: Arc::new(Kalah::new(settings)),
        }
    }

    pub fn backends(&self, game: Game) -> Backends {
        let mut backends = Backends::default();
        self.endings.serve(game, &mut backends);
        if Kalah::takes(game) {
            backends.solver = Some(self.kalah.clone());
        } else if Kalah::takes(switched_off(game, "swap")) {
            backends.solver = Some(Arc::new(SwapRule(self.kalah.clone())));
        }
        if EndingGame::of(game).is_some() {
            backends.estimator = Some(self.network.with_table(self.endings.oware_table()));
        }
        backends
    }

    /// `None` if `game` has nothing to prepare.
    pub fn prepare(&self, game: Game) -> Option<Job<Preparation>> {
        (self.kalah.prepare(game)).or_else(|| self.endings.prepare(game))
    }

    pub(super) fn endings(&self) -> Endings {
        self.endings.clone()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.kalah.warnings();
        warnings.extend(self.endings.warnings());
        warnings
    }

    #[cfg(feature = "native")]
    pub fn batch_solver(&self, game: Game, memory: crate::BatchMemory) -> Option<BatchSolver> {
        self.kalah.batch_solver(game, memory)
    }

    #[cfg(feature = "native")]
    pub fn checkpoint(&self, position: &zerna_rules::Position) -> Option<zerna_solver::Checkpoint> {
        self.kalah.checkpoint(position)
    }
}
