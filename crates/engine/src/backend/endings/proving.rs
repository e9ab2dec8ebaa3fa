//! A whole solution, out of questions about the final lead.

use std::{future::poll_fn, pin::pin};

use zerna_rules::{History, Move};
use zerna_solver::endings::EndingProver;

use crate::{
    Analysis, Bounds, Solution,
    backend::Question,
    coroutine::{SLICE, SharedReport},
};

/// 1, 0 or −1 for the mover: after `mv`, or at best.
pub(super) async fn verdict(
    prover: &mut EndingProver,
    history: &History,
    mv: Option<Move>,
) -> Option<i32> {
    for value in [1, 0] {
        if prover.reaches(history, mv, value).await? {
            return Some(value);
        }
    }
    Some(-1)
}

/// Answers `question` in `report`. With `None`, that has only what was proved.
pub(super) async fn prove(
    prover: &mut EndingProver,
    history: &History,
    question: Question,
    report: &SharedReport<Analysis>,
) -> Option<()> {
    let answered = {
        let mut answering = pin!(answer(prover, history, question, report));
        // The prover cannot be asked while it works, but it pauses once in every slice.
        poll_fn(|context| {
            report.lock().nodes += SLICE;
            answering.as_mut().poll(context)
        })
        .await
    };
    report.lock().nodes = prover.nodes();
    answered
}

async fn answer(
    prover: &mut EndingProver,
    history: &History,
    question: Question,
    report: &SharedReport<Analysis>,
) -> Option<()> {
    let mut bounds = Bounds::new(-1, 1);
    let thresholds = match question {
        Question::AtLeast(value) => [value; 2],
        _ => [1, 0],
    };
    for value in thresholds {
        if bounds.reaches(value).is_none() {
            match prover.reaches(history, None, value).await? {
                true => bounds.low = value,
                false => bounds.high = value - 1,
            }
            report.lock().bounds = bounds;
        }
    }
    if matches!(question, Question::AtLeast(_) | Question::Value) {
        return Some(());
    }
    let (value, legal) = (bounds.low, history.position().legal_moves());
    let (mut moves, mut best) = (Vec::new(), None);
    for mv in legal {
        if question == (Question::Solve { all_moves: true }) {
            moves.push((mv, verdict(prover, history, Some(mv)).await?));
        }
        if best.is_none() && (value < 0 || prover.reaches(history, Some(mv), value).await?) {
            best = Some(mv);
        }
    }
    let best = best.expect("a move has the value");
    let line = match question {
        Question::Best => vec![best],
        _ => play_on(prover, history, best, value).await?,
    };
    report.lock().solution = Some(Solution {
        value,
        best,
        line,
        moves,
    });
    Some(())
}

/// `first`, which keeps `value`, and perfect play after it to the end of the game.
pub(super) async fn play_on(
    prover: &mut EndingProver,
    history: &History,
    first: Move,
    mut value: i32,
) -> Option<Vec<Move>> {
    let (mut game, mut mv) = (history.clone(), first);
    loop {
        game.push_unchecked(mv);
        if game.position().is_over() {
            return Some(game.moves()[history.moves().len()..].to_vec());
        }
        value = -value;
        mv = match value {
            ..0 => prover.moves(&game, value)?[0],
            _ => prover.move_reaching(&game, value).await?,
        };
    }
}
