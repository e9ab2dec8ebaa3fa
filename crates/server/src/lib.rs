//! Zerna's web server: the page, and the api behind `POST /api/ask`.
//!
//! [`launch`] finds the server that already runs for a folder, or takes a port for a new one,
//! which [`Server::run`] then serves.

mod ask;
mod guard;
mod health;
mod lane;
mod launch;
mod memory;
mod network;
#[cfg_attr(not(feature = "page"), path = "no_page.rs")]
mod page;
mod refusal;
mod server;

pub use launch::{Launch, LaunchError, Options, launch};
pub use network::{Address, Reach};
pub use server::Server;
