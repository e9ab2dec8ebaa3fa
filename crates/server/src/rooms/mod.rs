//! Games between devices, with the server as referee and timekeeper.

mod clock;
mod keeper;
mod referee;
mod registry;
mod room;
mod routes;
mod socket;
mod stored;
#[cfg(test)]
mod tests;
mod view;
mod wire;

use axum::http::StatusCode;

pub(crate) use self::clock::MAX_CLOCK_SECONDS;
pub(crate) use self::referee::Revision;
pub(crate) use self::registry::{NewRoom, Rooms};
pub(crate) use self::room::Room;
pub(crate) use self::routes::routes;
pub(crate) use self::wire::{Clock, Per};
use crate::refusal::Refusal;

fn no_room() -> Refusal {
    let text = "there is no such room; it may have been closed";
    Refusal::new(StatusCode::NOT_FOUND, "no-room", text)
}
