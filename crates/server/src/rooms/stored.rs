//! A room in the database. Whatever a release has written must keep opening, the parts that
//! `wire` declares too.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use zerna_api::wire::Line;

use super::Room;
use super::wire::{Clock, End};

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Kept {
    pub(super) version: u32,
    pub(super) id: String,
    pub(super) code: Option<String>,
    pub(super) owner: Option<String>,
    pub(super) label: String,
    pub(super) game: u32,
    pub(super) line: Line,
    /// The next rematch's start, if it differs from this game's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rematch_start: Option<String>,
    pub(super) seats: [Option<Seat>; 2],
    pub(super) clock: Option<Clock>,
    /// Each player's time when the turn began, so a restart gives the turn back whole.
    pub(super) left_ms: [u32; 2],
    pub(super) end: Option<End>,
    /// When it last changed, in seconds since 1970.
    pub(super) changed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Seat {
    pub(super) token: String,
    pub(super) name: String,
    pub(super) has_come: bool,
    pub(super) wants_rematch: bool,
}

pub(super) fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs()
}

impl Seat {
    pub(super) fn new(token: String, name: String) -> Self {
        Self {
            token,
            name,
            has_come: false,
            wants_rematch: false,
        }
    }
}

impl Room {
    pub(super) fn from_stored(state: &str) -> Option<Self> {
        let kept = serde_json::from_str::<Kept>(state).ok()?;
        let history = kept.line.history().ok()?;
        (kept.version == VERSION).then(|| Self::assemble(kept, history))
    }

    pub(super) fn stored(&self) -> String {
        serde_json::to_string(&self.kept).expect("every key is a string")
    }
}
