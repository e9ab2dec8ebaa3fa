//! Computer players and solvers for every game of [`zerna_rules`].
//!
//! One [`Engine`] serves a whole program. Whatever it is asked becomes a [`Job`], which works for
//! as many nodes as it is given, tells what it knows so far, and can be resumed or dropped.
//!
//! ```
//! use zerna_engine::{Engine, Level};
//! use zerna_rules::{Game, History};
//!
//! let engine = Engine::default();
//! let game: Game = "kalah:pits=3,seeds=2,capture=empty".parse()?;
//! let mut history = History::new(game.start());
//!
//! let mut job = engine.solve(&history, false)?;
//! while !job.work(10_000) {}
//! assert_eq!(job.report().solution.unwrap().value, 4);
//!
//! let mut job = engine.choose(&history, "3".parse::<Level>()?, 7)?;
//! while !job.work(10_000) {}
//! history.push(job.report().mv)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bias;
mod choosing;
pub mod coach;
mod engine;
mod exact;
mod hinting;
mod job;
mod level;
mod script;
mod search;
mod solving;

pub use choosing::Choice;
pub use engine::{Engine, EngineError, Preparation, Settings, Warning};
pub use hinting::Hint;
pub use job::Job;
pub use level::Level;
pub use search::Bounds;
pub use solving::{Analysis, Solution};
