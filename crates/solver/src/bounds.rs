//! Proved bounds. `zerna-engine` exports them, so unlike the rest of this crate they are stable.

/// What is proved about a value: it lies from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The value is at least this.
    pub low: i32,
    /// The value is at most this.
    pub high: i32,
}

impl Bounds {
    /// The bounds from `low` to `high`.
    #[inline]
    pub const fn new(low: i32, high: i32) -> Self {
        Self { low, high }
    }

    /// The value, if the bounds have met.
    #[inline]
    pub fn exact(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether the value is at least `threshold`, if the bounds tell.
    #[inline]
    pub fn reaches(self, threshold: i32) -> Option<bool> {
        (self.low >= threshold || self.high < threshold).then_some(self.low >= threshold)
    }

    /// Two proofs about one value.
    #[inline]
    #[doc(hidden)]
    pub fn and(self, other: Self) -> Self {
        let both = Self::new(self.low.max(other.low), self.high.min(other.high));
        debug_assert!(both.low <= both.high, "{self:?} contradicts {other:?}");
        both
    }

    /// The bounds of the better of two values.
    #[inline]
    #[doc(hidden)]
    pub fn max(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.max(other.high))
    }

    /// The bounds of a rising or a falling function of the value.
    #[inline]
    #[doc(hidden)]
    pub fn map(self, function: impl Fn(i32) -> i32) -> Self {
        let (one, other) = (function(self.low), function(self.high));
        Self::new(one.min(other), one.max(other))
    }
}
