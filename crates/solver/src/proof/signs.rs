//! Tells workers where the others are. A wrong sign only costs time.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub(super) struct Signs(Vec<AtomicU32>);

impl Signs {
    pub fn new(workers: usize) -> Self {
        let slots = (512 * workers).next_power_of_two();
        Self((0..slots).map(|_| AtomicU32::new(0)).collect())
    }

    #[inline(always)]
    fn sign(&self, key: u64) -> (&AtomicU32, u32) {
        let mixed = key.wrapping_mul(0xd6e8_feb8_6659_fd93);
        (
            &self.0[(mixed >> 40) as usize & (self.0.len() - 1)],
            (mixed >> 8) as u32 | 1,
        )
    }

    #[inline(always)]
    pub fn is_up(&self, key: u64) -> bool {
        let (slot, sign) = self.sign(key);
        slot.load(Relaxed) == sign
    }

    #[inline(always)]
    pub fn put_up(&self, key: u64) {
        let (slot, sign) = self.sign(key);
        slot.store(sign, Relaxed);
    }

    #[inline(always)]
    pub fn take_down(&self, key: u64) {
        self.sign(key).0.store(0, Relaxed);
    }
}
