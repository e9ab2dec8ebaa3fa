//! Computer players and solvers for every game of [`zerna_rules`].
//!
//! One [`Engine`] serves a whole program. Whatever it is asked becomes a [`Job`], which works for
//! as many nodes as it is given, tells what it knows so far, and can be resumed or dropped.
//!
//! ```
//! use zerna_engine::Engine;
//! use zerna_rules::{Game, History};
//!
//! let game: Game = "kalah:pits=3,seeds=2,capture=empty".parse()?;
//! let mut job = Engine::default().solve(&History::new(game.start()), false)?;
//! while !job.work(10_000) {}
//! assert_eq!(job.report().solution.unwrap().value, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod backend;
#[cfg(feature = "native")]
mod batch;
mod blind;
mod budget;
mod choosing;
pub mod coach;
mod coroutine;
mod engine;
mod error;
mod fairness;
mod hinting;
mod job;
mod level;
mod noise;
mod options;
mod report;
mod search;
mod search_info;
mod settings;
mod solving;
mod tally;

#[doc(hidden)]
pub use backend::EndingMove;
#[cfg(feature = "native")]
#[doc(hidden)]
pub use batch::{Batch, BatchMemory};
pub use engine::Engine;
pub use error::{EngineError, Warning};
pub use fairness::{Effort, Fairness, Sample};
pub use hinting::Hint;
pub use job::Job;
pub use level::Level;
pub use report::{Analysis, Bounds, Choice, Preparation, Solution};
#[doc(hidden)]
pub use search_info::{SearchInfo, SearchOptions, Variation};
pub use settings::Settings;
#[doc(hidden)]
pub use tally::{Tally, majority_wins};
