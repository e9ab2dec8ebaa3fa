//! Walks a certificate by the rules. A move of Kalah banks seeds or pushes them forward, so no
//! claim can come to rest on itself.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use zerna_rules::{Move, Player, Position};

use crate::{Certificate, Claim, Reason};

/// A question that the certificate leaves to a solver, with the answer that it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaf {
    /// A live position.
    pub position: Position,
    /// Moves that lead to it from the start.
    pub played: Vec<Move>,
    /// "Is the value at least this, for the player to move?"
    pub at_least: i32,
    /// The answer.
    pub holds: bool,
    /// What it is said to take.
    pub nodes: u64,
}

/// A certificate whose value follows from its leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// A first move that reaches the value; `None` if the start is itself a leaf.
    pub best: Option<Move>,
    /// What is still to be trusted, or proved again.
    pub leaves: Vec<Leaf>,
}

/// Why a certificate's value does not follow from its leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    position: Box<Position>,
    prover: Player,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Missing,
    Repeated,
    Unused,
    TooLow { lead: i32, needed: i32 },
    Illegal(Move),
    OutOfTurn,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prover = self.prover;
        write!(f, "at {}, ", self.position)?;
        match self.cause {
            Cause::Missing => write!(f, "a claim for {prover} is missing"),
            Cause::Repeated => write!(f, "there are two claims for {prover}"),
            Cause::Unused => write!(f, "the claim for {prover} is no part of the proof"),
            Cause::TooLow { lead, needed } => {
                write!(
                    f,
                    "{prover} has a lead of {lead}, where the proof needs {needed}"
                )
            }
            Cause::Illegal(mv) => write!(f, "the move {mv} is illegal"),
            Cause::OutOfTurn => write!(f, "{prover} chooses a move out of turn"),
        }
    }
}

impl std::error::Error for Flaw {}

impl Certificate {
    /// Checks that every reply is covered, every move is legal, and every lead follows.
    ///
    /// # Errors
    /// At the first place where that is not so.
    pub fn check(&self) -> Result<Checked, Flaw> {
        let mut claims = HashMap::new();
        for claim in &self.claims {
            if claims
                .insert((claim.position, claim.prover), claim)
                .is_some()
            {
                return Err(flaw(claim.position, claim.prover, Cause::Repeated));
            }
        }
        // The value is exact if each player can make sure of it.
        let is_first = |player| self.start.turn() == Some(player);
        let share = |player| {
            if is_first(player) {
                self.value
            } else {
                -self.value
            }
        };
        let starts = Player::BOTH.map(|prover| (self.start, Vec::new(), prover, share(prover)));
        let (mut owed, mut used) = (Vec::from(starts), HashSet::new());
        let (mut best, mut leaves) = (None, Vec::new());
        while let Some((position, played, prover, needed)) = owed.pop() {
            let claim = claims.get(&(position, prover));
            let store = |player: Player| i32::from(position.store(player));
            let lead = match claim {
                _ if position.is_over() => store(prover) - store(prover.opponent()),
                Some(claim) => claim.lead,
                None => return Err(flaw(position, prover, Cause::Missing)),
            };
            if lead < needed {
                return Err(flaw(position, prover, Cause::TooLow { lead, needed }));
            }
            let Some(claim) =
                claim.filter(|_| !position.is_over() && used.insert((position, prover)))
            else {
                continue;
            };
            let moves = match claim.reason {
                Reason::Solved(nodes) => {
                    leaves.push(leaf(claim, played, nodes));
                    continue;
                }
                Reason::All => position.legal_moves(),
                Reason::Move(_) if position.turn() != Some(prover) => {
                    return Err(flaw(position, prover, Cause::OutOfTurn));
                }
                Reason::Move(mv) => {
                    best = best.or(played.is_empty().then_some(mv));
                    vec![mv]
                }
            };
            for mv in moves {
                let after = position
                    .play(mv)
                    .map_err(|_| flaw(position, prover, Cause::Illegal(mv)))?;
                owed.push((after, [&played[..], &[mv]].concat(), prover, lead));
            }
        }
        match (self.claims.iter()).find(|claim| !used.contains(&(claim.position, claim.prover))) {
            Some(claim) => Err(flaw(claim.position, claim.prover, Cause::Unused)),
            None => Ok(Checked { best, leaves }),
        }
    }
}

fn flaw(position: Position, prover: Player, cause: Cause) -> Flaw {
    Flaw {
        position: position.into(),
        prover,
        cause,
    }
}

/// The opponent makes sure of a lead if the mover cannot get past its negative.
fn leaf(claim: &Claim, played: Vec<Move>, nodes: u64) -> Leaf {
    let holds = claim.position.turn() == Some(claim.prover);
    Leaf {
        position: claim.position,
        played,
        at_least: if holds { claim.lead } else { 1 - claim.lead },
        holds,
        nodes,
    }
}
