//! The best lines of the general search, read from its cache.

use zerna_rules::{History, Move, ValueKind};

use super::{Root, Search, TURN, as_value};
use crate::{SearchInfo, SearchOptions, Variation};

impl Root {
    /// To be called before the first step.
    pub fn configure(&mut self, options: SearchOptions) {
        let depth = options.depth.map_or(i32::MAX, |plies| {
            i32::try_from(plies.max(1)).map_or(i32::MAX, |plies| plies.saturating_mul(TURN))
        });
        self.most_depth = self.most_depth.min(depth);
        self.depth = self.depth.min(self.most_depth);
        self.lines = options.lines.max(1);
    }

    /// Whether the lines that were asked for beyond the best have nothing more to learn.
    pub fn are_rival_lines_proved(&self, kind: ValueKind) -> bool {
        let mut rivals = self.candidates().iter().take(self.lines).skip(1);
        rivals.all(|rival| as_value(kind, rival.proved).exact().is_some())
    }

    pub fn info(&self, search: &Search) -> SearchInfo {
        let mut history = search.history.clone();
        // A paused search stands somewhere down a line.
        while history.moves().len() > self.moves_before {
            history.pop();
        }
        let depth = self.completed_depth.unsigned_abs();
        let depth = depth.div_ceil(TURN.unsigned_abs());
        let lines = self.candidates().iter().take(self.lines);
        let lines = lines.map(|candidate| Variation {
            moves: line(search, history.clone(), candidate.mv, depth as usize),
            estimate: candidate.estimate - candidate.offset,
            proved: as_value(history.game().value_kind(), candidate.proved).exact(),
        });
        SearchInfo {
            depth,
            nodes: search.nodes(),
            lines: lines.collect(),
        }
    }
}

fn line(search: &Search, mut history: History, first: Move, longest: usize) -> Vec<Move> {
    let mut moves = vec![first];
    history.push_unchecked(first);
    while moves.len() < longest
        && let Some(mv) = search.cached_move(history.position())
    {
        history.push_unchecked(mv);
        moves.push(mv);
    }
    moves
}
