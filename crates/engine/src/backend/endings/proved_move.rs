//! Perfect's move in an ending: a proof takes turns with the search, and replaces it if it succeeds.

use zerna_rules::Move;

use crate::{Choice, Job, SearchInfo, SearchOptions, Variation, job::Task};

#[derive(Clone, Copy)]
pub(super) struct ProvedMove {
    pub mv: Move,
    /// 1 for a win, and 0 for a draw.
    pub value: i32,
}

pub(super) struct ProofOrSearch {
    pub proof: Job<Option<ProvedMove>>,
    pub search: Job<Choice>,
}

impl Task for ProofOrSearch {
    type Report = Choice;

    fn work(&mut self, nodes: u64) -> bool {
        let has_tried = self.proof.work(nodes);
        self.proof.report().is_some() || self.search.work(nodes) && has_tried
    }

    fn report(&self) -> Choice {
        match self.proof.report() {
            Some(ProvedMove { mv, .. }) => Choice { mv, exact: true },
            None => self.search.report(),
        }
    }

    fn use_all_time(&mut self) {
        self.search.task().use_all_time();
    }

    fn configure(&mut self, options: SearchOptions) {
        self.search.task().configure(options);
    }

    fn search_info(&self) -> Option<SearchInfo> {
        let Some(ProvedMove { mv, value }) = self.proof.report() else {
            return self.search.search_info();
        };
        let line = Variation {
            moves: vec![mv],
            estimate: 0,
            proved: Some(value),
        };
        Some(SearchInfo {
            depth: 1,
            nodes: 0,
            lines: vec![line],
        })
    }
}
