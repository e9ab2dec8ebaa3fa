//! A room's clocks. The caller says what time it is.

use std::time::{Duration, Instant};

use zerna_rules::Player;

use super::room::Room;
use super::wire::Per;

/// Time to watch a move being sown, before the next one is timed.
const SOWING: Duration = Duration::from_secs(2);
/// After a restart the clocks wait for the mover, but keep the opponent waiting no longer than this.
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
    pub(super) fn deadline(&self) -> Option<Instant> {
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
        if let (Some(clock), Some(_)) = (self.kept.clock, self.mover()) {
            self.counted_from = Some(now + SOWING);
            if clock.per == Per::Move {
                self.wind_clocks();
            }
        }
    }

    /// Sets standing clocks going when a player comes. Clocks that run are not put back.
    pub(super) fn resume_for(&mut self, player: Player, now: Instant) {
        if let (Some(_), Some(mover)) = (self.kept.clock, self.mover()) {
            let is_here = player == mover || self.visitors_as(Some(mover)) > 0;
            let from = now + if is_here { SOWING } else { RETURNING };
            self.counted_from = Some(self.counted_from.map_or(from, |old| old.min(from)));
        }
    }
}
