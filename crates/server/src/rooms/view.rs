//! What others are told of a room.

use std::time::{Duration, Instant};

use zerna_rules::record::{Conclusion, Record, Termination};
use zerna_rules::{History, Player, Verdict};

use super::Room;
use super::wire::{Clock, ClockView, End, EndedBy, RoomView, SeatView};

impl Room {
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
                present: self.is_here(player),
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
}
