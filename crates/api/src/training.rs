//! The endgame trainer's questions.

use zerna_engine::Engine;
use zerna_rules::{Game, History};

use crate::{
    Reply,
    board::Board,
    wire::{Answer, EndingMove, Line, Message},
};

pub(crate) fn won_ending(
    engine: &Engine,
    game: Game,
    seeds: u32,
    seed: u32,
) -> Result<Reply, Message> {
    let job = engine.won_ending(game, seeds as usize, seed.into())?;
    Ok(Reply::from_job(job, move |start| {
        Answer::WonEnding(start.map(|start| Line {
            game: game.to_string(),
            start: Some(start.to_string()),
            moves: Vec::new(),
        }))
    }))
}

pub(crate) fn ending_move(engine: &Engine, history: &History) -> Result<Reply, Message> {
    let job = engine.ending_move(history)?;
    let (board, mover) = (Board::of(history.game()), history.position().turn());
    Ok(Reply::from_job(job, move |found| {
        Answer::EndingMove(found.zip(mover).map(|(found, mover)| EndingMove {
            r#move: found.mv.to_string(),
            hole: board.source(found.mv, mover),
            value: found.value,
        }))
    }))
}
