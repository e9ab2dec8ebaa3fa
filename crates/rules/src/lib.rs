#![doc = include_str!("../README.md")]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod board;
mod catalogue;
#[doc(hidden)]
pub mod described;
mod errors;
mod fingerprint;
mod foreign;
mod game;
mod games;
mod history;
mod hole;
mod key;
mod layout;
mod message;
mod moves;
mod names;
mod notation;
mod options;
mod outcome;
mod perft;
mod player;
mod position;
pub mod record;
mod situation;
mod start;
mod state;
mod step;
#[doc(hidden)]
pub mod text;
mod trace;

pub use catalogue::{GameInfo, catalogue};
pub use described::{DescriptionError, library};
pub use errors::{GameError, IllegalMove, MoveError, MoveListError, PositionError};
#[doc(hidden)]
pub use fingerprint::Fingerprint;
pub use game::Game;
pub use games::kalah::{Capture, End, KalahRules, Leftovers};
pub use history::History;
pub use hole::{Hole, Pit};
pub use key::Key;
pub use layout::{Cell, Claim, Layout, Mark, PitLayout, StoreLayout};
#[doc(hidden)]
pub use message::ToArgument;
pub use message::{Argument, Explain, Message};
pub use moves::{Direction, Move};
pub use options::{OptionInfo, OptionValues};
pub use outcome::{Ending, Outcome, ValueKind, Verdict};
pub use perft::perft;
pub use player::Player;
pub use position::Position;
pub use situation::{Status, Task};
pub use step::{Observer, Step};
pub use trace::{Next, Snapshot, Trace};

/// The most seeds that a position may hold, stores included.
pub const MAX_SEEDS: u16 = 288;

/// The most laps that one move may take. A longer move is illegal.
pub const MAX_LAPS: u32 = 10_000;
