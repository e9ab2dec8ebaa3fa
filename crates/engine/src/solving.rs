//! Solving a position with the general search: its value, then its moves, then a line.

use zerna_rules::{History, Move, ValueKind};

use crate::{
    choosing::as_value,
    job::Task,
    search::{Aim, Bounds, MAX_DEPTH, Root, SEED, Scale, Search, WON, Window},
};

/// What solving has proved so far. Nothing here is an estimate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Where the value lies.
    pub bounds: Bounds,
    /// The work done.
    pub nodes: u64,
    /// The most bytes that tables and caches take now.
    pub memory: u64,
    /// The whole answer, once there is one.
    pub solution: Option<Solution>,
}

/// A solved position. Values are the mover's, and of the game's [`ValueKind`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The value under perfect play.
    pub value: i32,
    /// The lowest-numbered move that reaches it.
    pub best: Move,
    /// Perfect play, from `best` to where the game's rules end it.
    pub line: Vec<Move>,
    /// Each legal move with its value, in rising order; empty unless it was asked for.
    pub moves: Vec<(Move, i32)>,
}

#[derive(Clone, Copy)]
enum Stage {
    /// Finding the value of the position.
    Value,
    /// Finding the value of the move at this index, or only whether it is the position's.
    Move(usize),
    /// Finding a move that keeps this value for the player whose turn it is in the line.
    Line(i32),
    Done,
    /// No line is wanted, or perfect play goes round in a circle where no rule forbids that.
    Unsolved,
}

pub(crate) struct Solving {
    search: Search,
    root: Root,
    stage: Stage,
    kind: ValueKind,
    all_moves: bool,
    memory: usize,
    /// The only question, if it is whether the value is at least this.
    threshold: Option<i32>,
    bounds: Bounds,
    /// The legal moves in rising order, and what is proved about each.
    moves: Vec<(Move, Bounds)>,
    /// The game under its own rules, with the line so far played on.
    game: History,
    line: Vec<Move>,
}

impl Solving {
    pub fn new(history: &History, all_moves: bool, memory: usize) -> Self {
        let search = Search::new(history, Aim::Proof, memory);
        let kind = history.game().value_kind();
        let root = root(&search, kind, None);
        Self {
            bounds: as_value(kind, root.proved()),
            search,
            root,
            stage: Stage::Value,
            kind,
            all_moves,
            memory,
            threshold: None,
            moves: Vec::new(),
            game: history.clone(),
            line: Vec::new(),
        }
    }

    /// Stops once the bounds tell whether the value is at least `value`.
    pub fn only_whether(mut self, value: i32) -> Self {
        let near = value.clamp(self.bounds.low, self.bounds.high + 1);
        self.root = root(&self.search, self.kind, Some(near));
        self.threshold = Some(value);
        self
    }

    /// Goes on to the next stage if this one has its answer, and says whether it had.
    fn conclude(&mut self) -> bool {
        let (kind, proved) = (self.kind, as_value(self.kind, self.root.proved()));
        let candidates = self.root.candidates().iter();
        let mut candidates = candidates.map(|each| (each.mv, as_value(kind, each.proved)));
        let value = self.bounds.low;
        match self.stage {
            Stage::Value => {
                self.bounds = proved;
                if let Some(threshold) = self.threshold {
                    if proved.reaches(threshold).is_some() {
                        self.stage = Stage::Unsolved;
                    }
                    return false;
                }
                if proved.exact().is_none() {
                    return false;
                }
                self.moves = candidates.collect();
                self.moves.sort_by_key(|(mv, _)| *mv);
                self.examine(0);
            }
            Stage::Move(index) => {
                let known = &mut self.moves[index].1;
                *known = known.and(proved).and(Bounds::new(i32::MIN, value));
                if known.exact().is_none() && (self.all_moves || known.high == value) {
                    return false;
                }
                let is_found = known.low == value && !self.all_moves;
                if !is_found && index + 1 < self.moves.len() {
                    self.examine(index + 1);
                } else {
                    let best = self.moves.iter().find(|(_, known)| known.low == value);
                    self.extend_line(best.expect("a move has the value").0, value);
                }
            }
            Stage::Line(value) => {
                let Some((mv, _)) = candidates.find(|(_, known)| known.low >= value) else {
                    return false;
                };
                self.extend_line(mv, value);
            }
            Stage::Done | Stage::Unsolved => return false,
        }
        true
    }

    fn examine(&mut self, index: usize) {
        let at_least = (!self.all_moves).then_some(self.bounds.low);
        self.root = root(&self.search, self.kind, at_least).only(self.moves[index].0);
        self.stage = Stage::Move(index);
    }

    fn extend_line(&mut self, mv: Move, value: i32) {
        let mover = self.game.position().turn();
        self.line.push(mv);
        self.game.push_unchecked(mv);
        let next = self.game.position().turn();
        if next.is_none() {
            self.stage = Stage::Done;
            return;
        }
        if self.line.len() > MAX_DEPTH as usize {
            self.stage = Stage::Unsolved;
            return;
        }
        let value = if next == mover { value } else { -value };
        self.search.advance(mv);
        self.root = root(&self.search, self.kind, Some(value));
        self.stage = Stage::Line(value);
    }
}

/// A search for the value, or only for whether it is `at_least` some number.
fn root(search: &Search, kind: ValueKind, at_least: Option<i32>) -> Root {
    let window = match (search.scale(), kind, at_least) {
        // A narrower window would be content with a good estimate, and never press on to a win.
        (Scale::Verdict, ..) => Window::new(-WON, WON),
        (Scale::Margin, _, Some(value)) => Window::new(SEED * (value - 1), SEED * value),
        (Scale::Margin, ValueKind::Verdict, None) => Window::new(-SEED, SEED),
        (Scale::Margin, ValueKind::Margin, None) => Window::FULL,
    };
    Root::new(search, window, MAX_DEPTH)
}

impl Task for Solving {
    type Report = Analysis;

    fn work(&mut self, nodes: u64) -> bool {
        let until = self.search.nodes().saturating_add(nodes);
        loop {
            // What a root has proved changes only between moves, when the search is free.
            while self.conclude() {}
            if matches!(self.stage, Stage::Done | Stage::Unsolved) || self.root.is_exhausted() {
                return true;
            }
            if self.search.nodes() >= until {
                return false;
            }
            self.root.step(&mut self.search, until);
        }
    }

    fn report(&self) -> Analysis {
        let moves = self.moves.iter().filter(|_| self.all_moves);
        Analysis {
            bounds: self.bounds,
            nodes: self.search.nodes(),
            memory: self.memory as u64,
            solution: matches!(self.stage, Stage::Done).then(|| Solution {
                value: self.bounds.low,
                best: self.line[0],
                line: self.line.clone(),
                moves: moves.map(|(mv, known)| (*mv, known.low)).collect(),
            }),
        }
    }
}
