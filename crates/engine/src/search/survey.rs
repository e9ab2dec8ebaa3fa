//! Every move of a position, judged at one depth so that they can be compared.

use zerna_rules::{History, Move};

use super::{Aim, Finding, Search, TURN, Window};
use crate::script::{SLICE, pause};

const MEMORY: usize = 16 << 20;
const MOST_DEPTH: i32 = 100 * TURN;

/// What about `nodes` of search find out about each move of a live game, in rising order.
pub(crate) async fn survey(history: &History, nodes: u64) -> Vec<(Move, Finding)> {
    let position = history.position();
    let mover = position.turn().expect("the game is not over");
    let mut search = Search::new(history, Aim::Play, MEMORY);
    let (moves, mut findings, mut until) = (position.legal_moves(), Vec::new(), SLICE);
    for depth in (1..MOST_DEPTH).step_by(TURN as usize / 2) {
        let mut deeper = Vec::new();
        for &mv in &moves {
            search.begin(mover, mv, depth, Window::FULL);
            let finding = loop {
                if search.nodes >= until {
                    if search.nodes >= nodes && !findings.is_empty() {
                        return findings;
                    }
                    until = search.nodes + SLICE;
                    pause().await;
                }
                if let Some(finding) = search.resume(until) {
                    break finding;
                }
            };
            deeper.push((mv, finding));
        }
        findings = deeper;
        let mut proofs = findings.iter().map(|(_, finding)| finding.proved);
        if nodes == 0 || proofs.all(|proved| proved.exact().is_some()) {
            break;
        }
    }
    findings
}
