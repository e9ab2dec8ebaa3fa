//! The arguments of the commands that search for a number of positions.

use zerna_engine::Engine;
use zerna_rules::Game;

use crate::failure::{Failure, Result};
use crate::home;

/// `--game`, `--count`, `--seed` and `--threads`.
#[derive(clap::Args)]
pub struct FindArgs {
    /// kalah or classic, with any options but relay and target; for puzzles also oware, toguz or
    /// bestemshe
    #[arg(long, default_value = "kalah", value_parser = crate::game_arg::game)]
    pub game: Game,
    /// How many to find
    #[arg(long, value_name = "N", default_value_t = 10, allow_negative_numbers = true,
          value_parser = clap::value_parser!(u16).range(1..=10_000))]
    pub count: u16,
    /// Fixes the games or deals that are searched
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        allow_negative_numbers = true
    )]
    pub seed: u64,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl FindArgs {
    pub fn engine(&self) -> Engine {
        let mut settings = home::engine_settings();
        settings.threads = self.threads.map(usize::from);
        Engine::new(settings)
    }

    pub fn share(&self, found: usize) -> f64 {
        found as f64 / f64::from(self.count)
    }

    /// Fails if too few were found.
    pub fn check(&self, found: usize) -> Result {
        if found < self.count.into() {
            return Err(Failure::trouble(format_args!(
                "only {found} of {} could be found and proved in {}; try another game or --seed",
                self.count, self.game
            )));
        }
        Ok(())
    }
}
