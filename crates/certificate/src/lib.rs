//! Certificates: the top of a proof of a Kalah position's value. `docs/solver.md` has the format.
//!
//! [`Certificate::check`] uses nothing but the rules. It shows that the value follows from the
//! certificate's leaves, which are left for a solver to decide.

mod check;
mod text;

use zerna_rules::{Move, Player, Position};

pub use self::{
    check::{Checked, Flaw, Leaf},
    text::Unreadable,
};

/// "`prover` can make sure of a final lead of at least `lead`", which may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// A live position, in a game with no stop at a majority.
    pub position: Position,
    /// The player whom the claim is for.
    pub prover: Player,
    /// That player's final store less the opponent's.
    pub lead: i32,
    /// Why it holds.
    pub reason: Reason,
}

/// Why a claim holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The prover is to move, and it holds after this move.
    Move(Move),
    /// It holds after every move.
    All,
    /// A solver found so, in this many nodes.
    Solved(u64),
}

/// The claims that fix a value: one tree for each player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    /// The position that it is about.
    pub start: Position,
    /// The final lead of the player to move there.
    pub value: i32,
    /// In any order.
    pub claims: Vec<Claim>,
}
