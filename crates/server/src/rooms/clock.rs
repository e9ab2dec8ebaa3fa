//! A room's clocks. The caller says what time it is.

use std::time::{Duration, Instant};

use super::room::Room;
use super::wire::Per;

pub(crate) const MAX_CLOCK_SECONDS: u32 = 3 * 3600;
/// Time to watch a move being sown, before the next one is timed.
const SOWING: Duration = Duration::from_secs(2);
/// After a break the clocks wait for the mover, but keep the opponent waiting no longer than this.
const RETURNING: Duration = Duration::from_secs(120);

impl Room {
    pub(super) fn left_ms(&self, now: Instant) -> [u32; 2] {
        let mut left = self.kept.left_ms;
        if let (Some(from), Some(mover)) = (self.counted_from, self.mover()) {
            let used = u32::try_from((now - from).as_millis()).unwrap_or(u32::MAX);
            left[mover.index()] = left[mover.index()].saturating_sub(used);
        }
        left
    }

    /// When the mover loses on time.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        let left = self.kept.left_ms[self.mover()?.index()];
        Some(self.counted_from? + Duration::from_millis(left.into()))
    }

    pub(super) fn wind_clocks(&mut self) {
        self.kept.left_ms = [self.kept.clock.map_or(0, |clock| clock.seconds * 1000); 2];
    }

    pub(super) fn stop_clocks(&mut self, now: Instant) {
        self.kept.left_ms = self.left_ms(now);
        self.counted_from = None;
    }

    pub(super) fn start_turn(&mut self, now: Instant) {
        self.awaits_disk = false;
        if let (Some(clock), Some(_)) = (self.kept.clock, self.mover()) {
            self.counted_from = Some(now + SOWING);
            if clock.per == Per::Move {
                self.wind_clocks();
            }
            self.spare_the_shut_out(now);
        }
    }

    /// Sets standing clocks going, if a player is here. Clocks that run are not put back.
    pub(super) fn resume_clocks(&mut self, now: Instant) {
        let Some(mover) = self
            .mover()
            .filter(|_| self.kept.clock.is_some() && !self.awaits_disk)
        else {
            return;
        };
        let from = match (self.is_here(mover), self.is_here(mover.opponent())) {
            (true, _) => now + SOWING,
            (false, true) if !self.is_shut => now + RETURNING,
            _ => return,
        };
        self.counted_from = Some(self.counted_from.map_or(from, |old| old.min(from)));
    }

    /// A mover who is away while Zerna is closed to other devices may have no way back.
    pub(super) fn spare_the_shut_out(&mut self, now: Instant) {
        if self.is_shut && self.mover().is_some_and(|mover| !self.is_here(mover)) {
            self.stop_clocks(now);
        }
    }

    pub(super) fn set_shut(&mut self, is_shut: bool, now: Instant) {
        self.is_shut = is_shut;
        self.resume_clocks(now);
        self.spare_the_shut_out(now);
    }

    /// Charges nobody for the time that the computer slept, nor for connecting again after it.
    pub(super) fn excuse_sleep(&mut self, since: Instant, now: Instant) {
        self.stop_clocks(since);
        self.counted_from = Some(now + RETURNING);
    }

    /// Nobody loses on time because the disk would not take their move.
    pub(super) fn await_disk(&mut self, now: Instant) {
        self.stop_clocks(now);
        self.awaits_disk = true;
    }
}
