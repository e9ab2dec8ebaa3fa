//! Picks from the answers of a finished proof those that its certificate needs.

use std::collections::{HashMap, HashSet};

use zerna_certificate::{Certificate, Claim, Reason};
use zerna_rules::{Player, Position};

use super::{SplitError, SplitProof, children};
use crate::bounds::Bounds;

/// One player's half of a certificate.
struct Half<'a> {
    proof: &'a mut SplitProof,
    prover: Player,
    lead: i32,
    /// Why each position holds the lead, and the nodes of the leaves under it.
    reasons: HashMap<Position, (Reason, u64)>,
}

impl SplitProof {
    /// The certificate of the value, once the answers prove one.
    pub fn certificate(&mut self) -> Result<Option<Certificate>, SplitError> {
        let (start, mut claims) = (self.root, Vec::new());
        let Some(value) = self.bounds()?.exact() else {
            return Ok(None);
        };
        for prover in Player::BOTH {
            let lead = if start.turn() == Some(prover) {
                value
            } else {
                -value
            };
            let mut half = Half {
                proof: self,
                prover,
                lead,
                reasons: HashMap::new(),
            };
            half.cost(&start)?;
            half.list(start, &mut HashSet::new(), &mut claims);
        }
        Ok(Some(Certificate {
            start,
            value,
            claims,
        }))
    }
}

impl Half<'_> {
    fn is_enough(&self, south: Bounds) -> bool {
        self.lead
            <= if self.prover == Player::South {
                south.low
            } else {
                -south.high
            }
    }

    /// Finds the cheapest reason for a position at which the answers prove the lead.
    fn cost(&mut self, position: &Position) -> Result<u64, SplitError> {
        if position.is_over() {
            return Ok(0);
        }
        if let Some((_, nodes)) = self.reasons.get(position) {
            return Ok(*nodes);
        }
        let mut proved = Vec::new();
        let is_leaf = self.is_enough(self.proof.answered(position));
        for (mv, child) in children(position).filter(|_| !is_leaf) {
            let bounds = self.proof.south_bounds(&child)?;
            if self.is_enough(bounds) {
                proved.push((Reason::Move(mv), self.cost(&child)?));
            }
        }
        let found = if is_leaf {
            let nodes = self
                .proof
                .nodes_to_answer(position, |it| self.is_enough(it));
            (Reason::Solved(nodes), nodes)
        } else if position.turn() == Some(self.prover) {
            let cheapest = proved.into_iter().min_by_key(|(_, nodes)| *nodes);
            cheapest.expect("its bound is that of one of its moves")
        } else {
            (
                Reason::All,
                proved
                    .iter()
                    .fold(0_u64, |sum, (_, nodes)| sum.saturating_add(*nodes)),
            )
        };
        self.reasons.insert(*position, found);
        Ok(found.1)
    }

    fn list(&self, position: Position, seen: &mut HashSet<Position>, claims: &mut Vec<Claim>) {
        let Some(&(reason, _)) = self
            .reasons
            .get(&position)
            .filter(|_| seen.insert(position))
        else {
            return;
        };
        let (prover, lead) = (self.prover, self.lead);
        claims.push(Claim {
            position,
            prover,
            lead,
            reason,
        });
        for (mv, child) in children(&position) {
            if reason == Reason::All || reason == Reason::Move(mv) {
                self.list(child, seen, claims);
            }
        }
    }
}
