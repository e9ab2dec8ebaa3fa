//! The search's look-ups in an endgame table.

use super::{oware::Oware, packed::Packed, toguz::Kumalak};
use crate::endings::OwareTable;

pub(super) trait Probe: Packed {
    /// The board's value, if the table has it. That ignores the positions before it.
    #[inline(always)]
    fn probe(self, _: &OwareTable) -> Option<i32> {
        None
    }
}

impl Probe for Oware {
    #[inline(always)]
    fn probe(self, table: &OwareTable) -> Option<i32> {
        table.bounds(self)?.exact()
    }
}

impl<const PITS: usize, const ACTIVE: usize> Probe for Kumalak<PITS, ACTIVE> {}
