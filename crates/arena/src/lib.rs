//! Both ends of the Kalah Game Protocol and of [UCI](uci). This crate is internal to Zerna.
//!
//! A [`Bot`] plays on another's server. An [`Arena`] plays agents, engines and levels against
//! each other, and an [`AgentSlot`] lets one agent answer the positions that it is given.
//!
//! It uses plain threads and sockets: a match has few connections, and its searches block anyway.

mod agent;
mod arena;
mod bot;
mod contestant;
mod elo;
mod entry;
mod fault;
mod lobby;
mod openings;
mod process;
pub mod protocol;
mod slot;
mod sprt;
mod standings;
mod text;
mod thinking;
mod transcript;
pub mod uci;

use std::time::Duration;

pub use arena::{Arena, ArenaError, Conditions, Fixture, Played};
pub use bot::{Address, Bot, BotError, Notice, Server, Trust};
pub use elo::Elo;
pub use entry::{Entrant, Entry};
pub use fault::{Fault, Halt};
pub use openings::openings;
pub use slot::{AgentSlot, Occupant};
pub use sprt::{Hypothesis, Sprt};
pub use standings::{Score, Standings};
pub use transcript::Transcript;

/// A whole agent, for a student to start from.
pub const PYTHON_EXAMPLE: &str = include_str!("../examples/agent.py");

/// Asked again and again during a wait, which is given up once it says no.
pub type Wanted<'a> = &'a dyn Fn() -> bool;

/// How often a wait asks whether it is still [`Wanted`].
const POLL_INTERVAL: Duration = Duration::from_millis(20);
