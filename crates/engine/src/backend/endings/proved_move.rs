//! A move that is proved from the start, and still tells its value to those who ask.

use zerna_rules::Move;

use crate::{Choice, SearchInfo, Variation, job::Task};

pub(super) struct ProvedMove {
    pub mv: Move,
    /// 1 for a win, and 0 for a draw.
    pub value: i32,
}

impl Task for ProvedMove {
    type Report = Choice;

    fn work(&mut self, _: u64) -> bool {
        true
    }

    fn report(&self) -> Choice {
        let (mv, exact) = (self.mv, true);
        Choice { mv, exact }
    }

    fn search_info(&self) -> Option<SearchInfo> {
        let line = Variation {
            moves: vec![self.mv],
            estimate: 0,
            proved: Some(self.value),
        };
        Some(SearchInfo {
            depth: 1,
            nodes: 0,
            lines: vec![line],
        })
    }
}
