//! One spell of a search that goes on from question to question.

use std::time::Duration;

use zerna_engine::{Job, coach::BestLine};
use zerna_rules::History;

use crate::{
    Reply,
    board::Board,
    coach::value,
    sessions::{Resumed, lock},
    view::made_move,
    wire::{self, Answer},
};

/// A longer spell would keep a server's other boards waiting.
const LONGEST: Duration = Duration::from_secs(2);
/// For a search whose work will be lost.
const GLANCE: Duration = Duration::from_millis(100);

pub(crate) fn think_on(Resumed { job, is_kept }: Resumed, history: History, time_ms: u32) -> Reply {
    let time = Duration::from_millis(time_ms.into()).min(if is_kept { LONGEST } else { GLANCE });
    Reply::new(move |elapsed| {
        let mut job = lock(&job);
        let finished = job.work(Job::<()>::SLICE);
        let found = (finished || elapsed >= time).then(|| job.report())?;
        let lines = found.lines.iter().map(|line| on_wire(&history, line));
        (!found.lines.is_empty()).then(|| {
            Answer::BestLines(wire::BestLines {
                lines: lines.collect(),
                depth: found.depth,
                finished,
                kept: is_kept,
            })
        })
    })
}

fn on_wire(history: &History, line: &BestLine) -> wire::BestLine {
    let (board, mut played) = (Board::of(history.game()), history.clone());
    let moves = line.moves.iter().map_while(|&mv| {
        let made = made_move(&board, mv, played.position())?;
        played.push(mv).ok()?;
        // Nobody has made these moves, so none is a secret.
        Some(wire::MadeMove {
            hidden: None,
            ..made
        })
    });
    wire::BestLine {
        moves: moves.collect(),
        value: value(history.position(), line.value),
        hundredths: (!line.value.is_exact()).then_some(line.hundredths),
    }
}
