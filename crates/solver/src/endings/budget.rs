//! A limit on the work of a proof, which also makes it pause.

use crate::slices::pause;

/// The nodes between two pauses.
const SLICE: u64 = 1_000;

/// A node is a position that is looked at.
#[derive(Debug)]
pub(super) struct Budget {
    pub spent: u64,
    pub limit: u64,
    /// The most bytes that a search may hold.
    pub memory: usize,
    next_pause: u64,
}

impl Budget {
    pub fn new(limit: u64, memory: usize) -> Self {
        let (spent, next_pause) = (0, SLICE);
        Self {
            spent,
            limit,
            memory,
            next_pause,
        }
    }

    /// `None` once the nodes have run out.
    #[inline(always)]
    pub async fn spend(&mut self, nodes: u64) -> Option<()> {
        self.spent += nodes;
        if self.spent >= self.next_pause {
            self.next_pause = self.spent + SLICE;
            pause().await;
        }
        (self.spent <= self.limit).then_some(())
    }
}
