//! A room at one moment: what is stored of it, and what is shown.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};
use zerna_api::wire::Line;
use zerna_rules::record::{Conclusion, Record, Termination};
use zerna_rules::{History, Player, Position, Verdict};
use zerna_store::{is_same_secret, new_secret};

use super::wire::{Clock, ClockView, End, EndedBy, RoomView, SeatView};
use crate::refusal::Refusal;

const VERSION: u32 = 1;
pub(crate) const MAX_CLOCK_SECONDS: u32 = 3 * 3600;
const DAY: u64 = 24 * 3600;

#[derive(Clone, Debug)]
pub(crate) struct Room {
    pub(crate) id: String,
    pub(super) kept: Kept,
    pub(super) history: Arc<History>,
    /// From when the mover's time is counted, which may lie ahead; none while the clocks stand.
    pub(super) counted_from: Option<Instant>,
    /// The token of each open socket.
    pub(super) visitors: Vec<Option<Arc<str>>>,
}

/// The stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Kept {
    version: u32,
    id: String,
    pub(super) code: Option<String>,
    pub(super) owner: Option<String>,
    pub(super) label: String,
    pub(super) game: u32,
    pub(super) line: Line,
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
    /// A room with free seats.
    pub(super) fn new(start: Position, clock: Option<Clock>) -> Result<Self, Refusal> {
        if start.game().players().len() != 2 || start.is_over() {
            return Err(Refusal::malformed(
                "a room needs a game for two that is not over",
            ));
        }
        if clock.is_some_and(|clock| !(1..=MAX_CLOCK_SECONDS).contains(&clock.seconds)) {
            let text = format!("a clock must have 1 to {MAX_CLOCK_SECONDS} seconds");
            return Err(Refusal::malformed(text));
        }
        let history = History::new(start);
        let kept = Kept {
            version: VERSION,
            id: new_secret(),
            code: None,
            owner: None,
            label: String::new(),
            game: 1,
            line: Line::of(&history),
            seats: [None, None],
            clock,
            left_ms: [0; 2],
            end: None,
            changed: unix_time(),
        };
        let mut room = Self::assemble(kept, history);
        room.wind_clocks();
        Ok(room)
    }

    pub(super) fn from_stored(state: &str) -> Option<Self> {
        let kept = serde_json::from_str::<Kept>(state).ok()?;
        let history = kept.line.history().ok()?;
        (kept.version == VERSION).then(|| Self::assemble(kept, history))
    }

    fn assemble(kept: Kept, history: History) -> Self {
        Self {
            id: kept.id.clone(),
            kept,
            history: history.into(),
            counted_from: None,
            visitors: Vec::new(),
        }
    }

    pub(super) fn stored(&self) -> String {
        serde_json::to_string(&self.kept).expect("every key is a string")
    }

    /// The tournament that opened it.
    pub(crate) fn owner(&self) -> Option<&str> {
        self.kept.owner.as_deref()
    }

    /// What its owner calls it.
    pub(crate) fn label(&self) -> &str {
        &self.kept.label
    }

    /// The secret that moves a player's stones; empty while the seat is free.
    pub(crate) fn token(&self, player: Player) -> &str {
        self.seat(player).map_or("", |seat| &seat.token)
    }

    /// The game so far, with its result if it has one.
    pub(crate) fn record(&self) -> Record {
        let mut record = Record::new(History::clone(&self.history));
        record.conclusion = self.kept.end.and_then(|End { winner, by }| {
            let termination = match by {
                EndedBy::Board => return None,
                EndedBy::Resignation => Termination::Resignation,
                EndedBy::Time => Termination::Time,
            };
            let verdict = Verdict::Winner(winner?.into());
            Some(Conclusion {
                verdict,
                termination,
            })
        });
        record
    }

    pub(crate) fn view(&self) -> RoomView {
        let (kept, now) = (&self.kept, Instant::now());
        let seat = |player| {
            self.seat(player).map(|seat| SeatView {
                name: seat.name.clone(),
                present: self.visitors_as(Some(player)) > 0,
                wants_rematch: seat.wants_rematch,
            })
        };
        let wait = self.counted_from.map_or(Duration::ZERO, |from| from - now);
        let clock = |Clock { per, seconds }| ClockView {
            per,
            seconds,
            left_ms: self.left_ms(now),
            running: self.counted_from.and(self.mover()).map(Into::into),
            wait_ms: wait.as_millis() as u32,
        };
        RoomView {
            code: kept.code.clone(),
            game: kept.game,
            line: kept.line.clone(),
            seats: Player::BOTH.map(seat),
            begun: self.has_begun(),
            spectators: self.visitors_as(None) as u32,
            clock: kept.clock.map(clock),
            end: kept.end,
        }
    }

    pub(super) fn seat(&self, player: Player) -> Option<&Seat> {
        self.kept.seats[player.index()].as_ref()
    }

    /// Whose stones a token moves.
    pub(super) fn player_with(&self, token: Option<&str>) -> Option<Player> {
        let fits = |seat: &Seat| token.is_some_and(|token| is_same_secret(token, &seat.token));
        let mut players = Player::BOTH.into_iter();
        players.find(|&player| self.seat(player).is_some_and(fits))
    }

    /// How many sockets a player has open; for `None`, the spectators.
    pub(super) fn visitors_as(&self, player: Option<Player>) -> usize {
        let is_theirs = |token: &&Option<Arc<str>>| self.player_with(token.as_deref()) == player;
        self.visitors.iter().filter(is_theirs).count()
    }

    pub(super) fn has_begun(&self) -> bool {
        let has_come = |player| self.seat(player).is_some_and(|seat| seat.has_come);
        Player::BOTH.into_iter().all(has_come)
    }

    /// Who is to move in a game that is on.
    pub(super) fn mover(&self) -> Option<Player> {
        let is_on = self.has_begun() && self.kept.end.is_none();
        self.history.position().turn().filter(|_| is_on)
    }

    /// A game that was broken off waits for the next club day; other rooms go after a day.
    pub(super) fn has_expired(&self, unix_time: u64) -> bool {
        let life = if self.mover().is_some() {
            14 * DAY
        } else {
            DAY
        };
        let is_old = unix_time.saturating_sub(self.kept.changed) > life;
        is_old && self.owner().is_none() && self.visitors.is_empty()
    }
}
