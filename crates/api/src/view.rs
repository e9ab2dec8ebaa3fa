//! A game as the page draws it.

use zerna_rules::{History, IllegalMove, Move, Player, Position, Snapshot, Task, message};

use crate::{
    board::Board,
    ending, sowing,
    wire::{self, IllegalPit, LegalPit, MadeMove, MarkKind, Message, View},
};

pub(crate) fn view(history: &History) -> View {
    let (game, position) = (history.game(), history.position());
    let board = Board::of(game);
    let (legal, illegal) = pits_by_legality(&board, history);
    let made = |(mv, before): (&Move, &Position)| made_move(&board, *mv, before);
    let score = |&player: &Player| match board.has_reserve() {
        true => 0,
        false => u32::from(position.score(player)),
    };
    let moves = history.moves().iter().zip(history.positions());
    let has_rounds = game.option("rounds").is_some_and(|it| it == "on");
    let mut marks = board.marks(position);
    if history.hides_last_move() {
        marks.retain(|mark| mark.kind != MarkKind::Chosen);
    }
    View {
        game: game.to_string(),
        position: position.to_string(),
        layout: board.layout(),
        counts: board.counts(&Snapshot::from(position)),
        marks,
        score: game.players().iter().map(score).collect(),
        turn: position.turn().map(Into::into),
        legal,
        illegal,
        outcome: ending::outcome(&board, history),
        moves: moves.filter_map(made).collect(),
        task: task(position),
        action: action(&board, position),
        round: has_rounds.then(|| position.round().into()),
        rounds: match position.round() > 1 {
            true => ending::rounds(history),
            false => Vec::new(),
        },
    }
}

/// `None` if the game was over before it.
pub(crate) fn made_move(board: &Board, mv: Move, before: &Position) -> Option<MadeMove> {
    let by = before.turn()?;
    Some(MadeMove {
        r#move: mv.to_string(),
        by: by.into(),
        hole: board.source(mv, by),
        hidden: before.hides_move().then_some(true),
    })
}

fn pits_by_legality(board: &Board, history: &History) -> (Vec<LegalPit>, Vec<IllegalPit>) {
    let (mut legal, mut illegal) = (Vec::new(), Vec::new());
    let position = history.position();
    let Some(mover) = position.turn() else {
        return (legal, illegal);
    };
    for pit in board.pits() {
        let (hole, mv) = (board.pit(pit), Move::from_pit(pit, mover));
        let allowed = position.check_move(mv).map_err(|illegal| match illegal {
            IllegalMove::NotOwn => Message::from(message!("api-not-your-pit")),
            _ => illegal.into(),
        });
        match allowed {
            Ok(()) => legal.push(LegalPit {
                hole,
                r#move: mv.to_string(),
                lands: sowing::landing(history, mv).map(|hole| board.hole(hole)),
            }),
            Err(reason) => illegal.push(IllegalPit { hole, reason }),
        }
    }
    (legal, illegal)
}

#[warn(
    clippy::wildcard_enum_match_arm,
    reason = "a new variant needs its own arm"
)]
fn task(position: &Position) -> Option<wire::Task> {
    position.turn()?;
    match position.task() {
        Task::Sow => None,
        Task::Enter => Some(wire::Task::Enter),
        Task::Pick { left } => Some(wire::Task::Pick { left: left.into() }),
        Task::StopOrGoOn => Some(wire::Task::StopOrGoOn),
        Task::SowTogether => Some(wire::Task::SowTogether),
        _ => None,
    }
}

fn action(board: &Board, position: &Position) -> Option<LegalPit> {
    let mut actions = [Move::STOP, Move::SWAP].into_iter();
    let mv = actions.find(|mv| position.check_move(*mv).is_ok())?;
    Some(LegalPit {
        hole: board.source(mv, position.turn()?),
        r#move: mv.to_string(),
        lands: None,
    })
}
