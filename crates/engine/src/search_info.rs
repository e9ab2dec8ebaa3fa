//! What a search for a move can be asked, and can show, beyond its move. It serves UCI and analysis.

use zerna_rules::Move;

/// How a search for a move is to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchOptions {
    /// The job finishes once it has searched this many plies deep.
    pub depth: Option<u32>,
    /// How many of the best moves get a value and a line of their own; at least 1.
    pub lines: usize,
}

/// How far a search for a move has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchInfo {
    /// The plies of the last iteration that was completed.
    pub depth: u32,
    /// The work done.
    pub nodes: u64,
    /// The best lines, the chosen move's first.
    pub lines: Vec<Variation>,
}

/// A move, how play may go on, and what that is worth to the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Legal moves, and at least one.
    pub moves: Vec<Move>,
    /// The expected lead, in hundredths of a seed.
    pub estimate: i32,
    /// The value, of the game's [`ValueKind`](zerna_rules::ValueKind), if it is proved.
    pub proved: Option<i32>,
}
