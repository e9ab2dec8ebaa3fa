//! Splits a proof into questions about later positions, and merges their answers.

mod certify;
mod pieces;

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use zerna_rules::{Game, History, Move, Player, Position, ValueKind};

pub use self::pieces::Piece;
use crate::bounds::Bounds;

/// Wider trees are refused before they fill the memory.
const MOST_POSITIONS: usize = 2_000_000;
/// No value is further from 0.
const EXTREME: i32 = 1000;

/// Why a proof cannot be split or merged.
#[derive(Debug)]
pub enum SplitError {
    /// An answer is about a position that the first moves do not reach.
    Unreachable(Box<Position>),
    /// An answer cannot be true.
    FalseAnswer,
    /// The answer about this position disagrees with those about the positions after it.
    Contradiction(Box<Position>),
    /// There would be too many questions.
    TooWide,
    /// There would be too many pieces.
    TooManyPieces,
}

impl fmt::Display for SplitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreachable(at) => write!(f, "{at} does not come up in this opening"),
            Self::FalseAnswer => {
                write!(f, "this answer contradicts the position or another answer")
            }
            Self::Contradiction(at) => write!(f, "the answers contradict each other at {at}"),
            Self::TooWide => write!(f, "that is too many positions"),
            Self::TooManyPieces => write!(f, "that is too many pieces"),
        }
    }
}

impl std::error::Error for SplitError {}

/// What one search found.
pub struct Answer {
    /// A live position.
    pub position: Position,
    /// Moves that may lead to it from the root. If not, it is looked for among the first moves.
    pub played: Vec<Move>,
    /// On the mover's value.
    pub bounds: Bounds,
    /// What the search took.
    pub nodes: u64,
    /// Whether its time ran out, so that the position must be divided.
    pub gave_up: bool,
}

/// The tree of a proof's first moves. The bounds that it keeps are on South's value.
pub struct SplitProof {
    root: Position,
    /// The positions that are first reached after each number of moves.
    layers: Vec<Vec<Position>>,
    seen: HashSet<Position>,
    /// The positions that answers were reached through, or that were too large for one search.
    divided: HashSet<Position>,
    /// With the nodes that each took.
    answers: HashMap<Position, Vec<(Bounds, u64)>>,
    /// What the answers prove about each position of `layers` and `divided`.
    merged: HashMap<Position, Bounds>,
}

impl SplitProof {
    /// The most moves ahead that a question may lie.
    pub const DEEPEST: u8 = 8;

    /// The tree of a live position, with no answers; `None` unless it is Kalah with no target.
    pub fn new(position: &Position) -> Option<Self> {
        let (game, root) = (position.game(), position.without_majority());
        (game.kalah().is_some() && game.value_kind() == ValueKind::Margin).then(|| Self {
            root,
            layers: vec![vec![root]],
            seen: HashSet::from([root]),
            divided: HashSet::new(),
            answers: HashMap::new(),
            merged: HashMap::new(),
        })
    }

    /// The game of its positions, which has no majority stop.
    pub fn game(&self) -> Game {
        self.root.game()
    }

    /// The position that it is about, in that game.
    pub fn root(&self) -> Position {
        self.root
    }

    /// Call it before anything is asked.
    pub fn add_answer(&mut self, answer: Answer) -> Result<(), SplitError> {
        let Answer {
            position,
            bounds,
            nodes,
            ..
        } = answer;
        let line = History::replay(self.root, answer.played).ok();
        let line = line.filter(|line| *line.position() == position);
        if let Some(line) = &line {
            self.divided.extend(&line.positions()[..line.moves().len()]);
        }
        self.divided.extend(answer.gave_up.then_some(position));
        while line.is_none() && !self.seen.contains(&position) {
            if self.layers.len() > Self::DEEPEST.into() || !self.deepen() {
                return Err(SplitError::Unreachable(position.into()));
            }
        }
        let given = for_mover(&position, bounds.map(|end| end.clamp(-EXTREME, EXTREME)));
        let known = self.answered(&position);
        if bounds.low > bounds.high || !overlap(given, known) {
            return Err(SplitError::FalseAnswer);
        }
        self.answers
            .entry(position)
            .or_default()
            .push((given, nodes));
        Ok(())
    }

    /// What the answers say of `position` itself, or else what its stores and seeds in play do.
    fn answered(&self, position: &Position) -> Bounds {
        let [south, north] = Player::BOTH.map(|player| i32::from(position.store(player)));
        let unbanked = i32::from(position.total_seeds()) - south - north;
        let in_play = if position.is_over() { 0 } else { unbanked };
        let trivial = Bounds::new(south - north - in_play, south - north + in_play);
        let answers = self.answers.get(position).into_iter().flatten();
        answers.fold(trivial, |known, (given, _)| known.and(*given))
    }

    /// The fewest nodes that an answer about `position` took, among those that are `enough`.
    fn nodes_to_answer(&self, position: &Position, enough: impl Fn(Bounds) -> bool) -> u64 {
        let answers = self.answers.get(position).into_iter().flatten();
        let nodes = answers
            .filter(|(given, _)| enough(*given))
            .map(|(_, nodes)| *nodes);
        nodes.min().unwrap_or(0)
    }

    /// Adds a layer, unless the tree would be too large.
    fn deepen(&mut self) -> bool {
        let last = &self.layers[self.layers.len() - 1];
        if self.seen.len() + last.len() * usize::from(self.game().pits()) > MOST_POSITIONS {
            return false;
        }
        let next = next_layer(last, &mut self.seen);
        self.layers.push(next);
        true
    }

    /// Minimax over the answers.
    fn south_bounds(&mut self, position: &Position) -> Result<Bounds, SplitError> {
        if let Some(bounds) = self.merged.get(position) {
            return Ok(*bounds);
        }
        let mut bounds = self.answered(position);
        if (self.seen.contains(position) || self.divided.contains(position)) && !position.is_over()
        {
            let mut best = Bounds::new(-EXTREME, -EXTREME);
            for (_, child) in children(position) {
                best = best.max(for_mover(position, self.south_bounds(&child)?));
            }
            let best = for_mover(position, best);
            if !overlap(best, bounds) {
                return Err(SplitError::Contradiction((*position).into()));
            }
            bounds = bounds.and(best);
            self.merged.insert(*position, bounds);
        }
        Ok(bounds)
    }

    /// The bounds of the mover's value.
    pub fn bounds(&mut self) -> Result<Bounds, SplitError> {
        let root = self.root;
        Ok(for_mover(&root, self.south_bounds(&root)?))
    }

    /// The bounds of each first move.
    pub fn moves(&mut self) -> Result<Vec<(Move, Bounds)>, SplitError> {
        let root = self.root;
        children(&root)
            .map(|(mv, child)| Ok((mv, for_mover(&root, self.south_bounds(&child)?))))
            .collect()
    }

    /// Each position `moves` ahead whose answer can still matter; with `at_least`, the threshold to
    /// test there too.
    pub fn questions(
        &mut self,
        moves: u8,
        at_least: Option<i32>,
        all_moves: bool,
    ) -> Result<Vec<(Position, Option<i32>)>, SplitError> {
        // As a question about South's value.
        let threshold = at_least.map(|value| threshold_for_mover(&self.root, value));
        let mut layer = vec![self.root];
        for depth in 0..=moves {
            let mut open = Vec::new();
            for position in layer {
                let bounds = self.south_bounds(&position)?;
                let is_settled = threshold.map_or(bounds.exact().is_some(), |value| {
                    bounds.reaches(value).is_some()
                });
                if !is_settled || all_moves && depth == 0 {
                    open.push(position);
                }
            }
            layer = open;
            if depth < moves {
                if layer.len() * usize::from(self.game().pits()) > MOST_POSITIONS {
                    return Err(SplitError::TooWide);
                }
                layer = next_layer(&layer, &mut HashSet::new());
            }
        }
        let test = |position| threshold.map(|value| threshold_for_mover(position, value));
        Ok(layer.iter().map(|it| (*it, test(it))).collect())
    }
}

/// The positions one move after `layer` that are not yet `seen`.
fn next_layer(layer: &[Position], seen: &mut HashSet<Position>) -> Vec<Position> {
    let next = layer.iter().flat_map(children).map(|(_, child)| child);
    next.filter(|child| seen.insert(*child)).collect()
}

fn overlap(one: Bounds, other: Bounds) -> bool {
    one.low <= other.high && other.low <= one.high
}

fn children(position: &Position) -> impl Iterator<Item = (Move, Position)> + use<> {
    let (position, moves) = (*position, position.legal_moves().into_iter());
    moves.map(move |mv| (mv, position.play_unchecked(mv)))
}

fn is_north(position: &Position) -> bool {
    position.turn() == Some(Player::North)
}

/// Turns bounds on South's value into bounds on the mover's, or back.
fn for_mover(position: &Position, bounds: Bounds) -> Bounds {
    if is_north(position) {
        bounds.map(|value| -value)
    } else {
        bounds
    }
}

/// Turns a threshold for South's value into the one that decides it for the mover's, or back.
fn threshold_for_mover(position: &Position, threshold: i32) -> i32 {
    if is_north(position) {
        1 - threshold
    } else {
        threshold
    }
}
