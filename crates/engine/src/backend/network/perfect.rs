//! Perfect's move: from the book, or the network's search. Near the end of the game, the general
//! search works beside that, to prove a move.

use zerna_rules::{History, Move};
use zerna_solver::cyclic::{self, Search, Setup};

use super::book;
use crate::{
    Choice, Job, Level, SearchInfo, SearchOptions, Variation, choosing::Choosing,
    coach::seeds_in_play, job::Task,
};

/// With this many seeds in play or fewer, the prover works from the start.
const FEW_SEEDS: u16 = 8;
/// The search's nodes for each of the prover's, until the search has finished.
const SEARCH_SHARE: u64 = 16;
/// After that, the prover stops here.
const PROOF_NODES: u64 = 100_000;

pub(super) struct Perfect {
    history: History,
    setup: Setup,
    book_move: Option<Move>,
    search: Box<dyn Search>,
    has_searched: bool,
    prover: Choosing,
    has_proved: bool,
    /// Whether the lines are wanted too, and not only a move.
    is_analysis: bool,
}

impl Perfect {
    pub fn job(history: &History, setup: Setup, prover: Choosing) -> Option<Job<Choice>> {
        let perfect = Self {
            search: cyclic::search(history, setup.clone())?,
            history: history.clone(),
            setup,
            book_move: book::best(history.position()),
            has_searched: false,
            prover,
            has_proved: false,
            is_analysis: false,
        };
        Some(Job::new(perfect, Some(Level::PERFECT.time())))
    }
}

impl Task for Perfect {
    type Report = Choice;

    fn work(&mut self, nodes: u64) -> bool {
        let position = self.history.position();
        if !self.is_analysis && (self.book_move.is_some() || position.legal_moves().len() == 1) {
            return true;
        }
        let is_provers_turn = self.has_searched
            || seeds_in_play(position) <= FEW_SEEDS
                && self.prover.nodes() * SEARCH_SHARE < self.search.nodes();
        if is_provers_turn && !self.has_proved {
            self.has_proved = self.prover.work(nodes);
        } else if !self.has_searched {
            self.has_searched = self.search.work(nodes);
        }
        match self.has_searched {
            true => self.has_proved || self.prover.nodes() >= PROOF_NODES,
            false => self.has_proved && !self.is_analysis && self.report().exact,
        }
    }

    fn report(&self) -> Choice {
        let guess = || self.search.lines()[0].moves[0];
        self.prover.correct(self.book_move.unwrap_or_else(guess))
    }

    fn configure(&mut self, options: SearchOptions) {
        (self.setup.lines, self.setup.depth) = (options.lines, options.depth);
        let search = cyclic::search(&self.history, self.setup.clone());
        self.search = search.expect("the position is the same");
        (self.book_move, self.is_analysis) = (None, true);
        let (depth, lines) = (None, options.lines);
        self.prover.configure(SearchOptions { depth, lines });
    }

    fn search_info(&self) -> Option<SearchInfo> {
        let mut lines = self.search.lines();
        // A proof may have overruled the search.
        let chosen = self.report().mv;
        if let Some(place) = lines.iter().position(|line| line.moves[0] == chosen) {
            lines[..=place].rotate_right(1);
        } else {
            lines[0].moves = vec![chosen];
        }
        let lines = lines.into_iter().map(|line| Variation {
            proved: self.prover.value_of(line.moves[0]).exact(),
            estimate: line.lead,
            moves: line.moves,
        });
        self.book_move.is_none().then(|| SearchInfo {
            depth: self.search.depth(),
            nodes: self.search.nodes(),
            lines: lines.collect(),
        })
    }
}
