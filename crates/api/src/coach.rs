//! The coach's questions.

use std::time::Duration;

use zerna_engine::{Engine, Job, coach};
use zerna_rules::{Explain, Game, History, Move, Player, Position, Snapshot, message};

use crate::{
    Reply,
    board::Board,
    thinking::asked_time,
    wire::{self, Answer, IdeaKind, Message, Side},
};

/// A review answers with the moves that it has judged by then, so that they stream in.
const REVIEW_BATCH: Duration = Duration::from_millis(200);
/// After this long on one move, its estimate must do.
const REVIEW_MOVE_TIME: Duration = Duration::from_secs(45);

pub(crate) fn advise(engine: &Engine, history: &History) -> Result<Reply, Message> {
    let position = *history.position();
    let answer = move |found, _| Answer::Advice(advice(&position, &found).into());
    Ok(Reply::from_draft(engine.advise(history)?, answer))
}

pub(crate) fn analyse(
    engine: &Engine,
    history: &History,
    time_ms: Option<u32>,
) -> Result<Reply, Message> {
    let (position, mut job) = (*history.position(), engine.appraise(history)?);
    if let Some(time) = asked_time(time_ms)? {
        job = job.with_time(time);
    }
    Ok(Reply::from_draft(job, move |found, finished| {
        let moves = found.moves.iter().map(|&(mv, worth)| wire::MoveValue {
            r#move: mv.to_string(),
            hole: hole(&position, mv),
            value: value(&position, worth),
        });
        let analysis = wire::Analysis {
            best: advice(&position, &found.advice),
            line: texts(&found.advice.line),
            moves: moves.collect(),
            finished,
        };
        Answer::Analysis(analysis.into())
    }))
}

pub(crate) fn refute(engine: &Engine, history: &History, text: &str) -> Result<Reply, Message> {
    let position = *history.position();
    let job = engine.refute(history, history.game().parse_move(text)?)?;
    Ok(Reply::from_draft(job, move |found, _| {
        let turn = found.turn.iter();
        let after = turn.fold(position, |before, mv| before.play_unchecked(*mv));
        let refutation = wire::Refutation {
            value: value(&position, found.value),
            turn: texts(&found.turn),
            reply: found.reply.map(|reply| reason(&after, &reply)),
        };
        Answer::Refutation(refutation.into())
    }))
}

pub(crate) fn review(engine: &Engine, game: History, up_to: Option<u32>) -> Reply {
    let played = game.moves().len();
    let up_to = up_to.map_or(played, |moves| played.min(moves as usize));
    let (mut job, mut seen) = (engine.review(&game, up_to), 0);
    Reply::new(move |elapsed| {
        let is_finished = job.work(Job::<()>::SLICE);
        let so_far = job.report();
        let (mut judged, pending) = (so_far.judged, so_far.pending);
        // Stopping in the middle of a proof would waste it.
        let is_between_moves = judged.len() > std::mem::replace(&mut seen, judged.len());
        if elapsed >= REVIEW_MOVE_TIME && pending.is_some() {
            judged.extend(pending);
        } else if !(is_finished || is_between_moves && elapsed >= REVIEW_BATCH) {
            return None;
        }
        let moves = judged.iter().rev();
        Some(Answer::Review(wire::Review {
            moves: moves.map(|each| reviewed(&game, each)).collect(),
            left: (up_to - judged.len()) as u32,
        }))
    })
}

pub(crate) fn puzzle_from(engine: &Engine, history: &History) -> Result<Reply, Message> {
    Ok(Reply::from_job(engine.puzzle_from(history)?, |found| {
        Answer::Puzzle(found.map(|found| puzzle(&found).into()))
    }))
}

pub(crate) fn puzzles() -> Vec<wire::Puzzle> {
    coach::puzzles().iter().map(puzzle).collect()
}

pub(crate) fn all_puzzles() -> Vec<wire::Puzzle> {
    coach::all_puzzles().map(puzzle).collect()
}

pub(crate) fn fair_starts(game: Game, first: Option<Side>) -> Vec<wire::FairStart> {
    let starts = coach::fair_starts(game, first.map_or(Player::South, Player::from));
    let start = |start: &Position| wire::FairStart {
        start: start.to_string(),
        counts: counts(start),
    };
    starts.iter().map(start).collect()
}

fn counts(position: &Position) -> Vec<u32> {
    Board::of(position.game()).counts(&Snapshot::from(position))
}

fn mover(position: &Position) -> Player {
    position.turn().expect("the game is not over")
}

fn hole(position: &Position, mv: Move) -> u32 {
    Board::of(position.game()).source(mv, mover(position))
}

fn texts(moves: &[Move]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

pub(crate) fn value(position: &Position, value: coach::Value) -> wire::Value {
    let game = position.game();
    wire::Value {
        seeds: value.seeds(),
        standing: value.standing(zerna_engine::coach::estimate_scale(position)),
        exact: value.is_exact(),
        to_last_seed: matches!(value, coach::Value::Margin(_)) && game != game.without_majority(),
    }
}

fn advice(position: &Position, advice: &coach::Advice) -> wire::Advice {
    let (found, mut reason) = (&advice.reason, reason(position, &advice.reason));
    if advice.is_lost {
        reason.idea = message!("idea-lost", idea = found.prompt()).into();
        if found.result.is_none() {
            reason.text = message!("reason-lost", reason = *found).into();
        }
    }
    wire::Advice {
        r#move: advice.line[0].to_string(),
        hole: hole(position, advice.line[0]),
        value: value(position, advice.value),
        reason,
    }
}

#[warn(
    clippy::wildcard_enum_match_arm,
    reason = "a new variant needs its own arm"
)]
fn reason(position: &Position, reason: &coach::Reason) -> wire::Reason {
    use coach::Idea;
    let mut threat = None;
    if let Some(&mv) = reason.threat.first()
        && let Ok(passed) = position.with_turn(mover(position).opponent())
    {
        threat = Some(wire::Threat {
            start: passed.to_string(),
            r#move: mv.to_string(),
            hole: hole(&passed, mv),
            line: texts(&reason.threat),
        });
    }
    wire::Reason {
        kind: match reason.idea {
            Idea::Only => IdeaKind::Only,
            Idea::ExtraMove => IdeaKind::ExtraMove,
            Idea::Chain { .. } => IdeaKind::Chain,
            Idea::Capture { .. } | Idea::ExtraThenCapture { .. } => IdeaKind::Capture,
            Idea::Claim | Idea::Tuzdyk | Idea::ForcedTuzdyk { .. } => IdeaKind::Claim,
            Idea::ThreatMet { .. } | Idea::ThreatReduced { .. } => IdeaKind::ThreatMet,
            Idea::Trap { .. } => IdeaKind::Trap,
            Idea::Starve { .. } => IdeaKind::Starve,
            Idea::RunOut { .. } => IdeaKind::RunOut,
            Idea::Win => IdeaKind::Win,
            Idea::Deep | Idea::Together => IdeaKind::Deep,
            Idea::Draw | Idea::Loss => IdeaKind::End,
            Idea::ForcedWin { .. } => IdeaKind::ForcedWin,
            Idea::Escape { .. } | Idea::TuzdykDenied { .. } => IdeaKind::Escape,
            Idea::Gain { .. } | Idea::Margin { .. } => IdeaKind::Gain,
            Idea::Equal => IdeaKind::Equal,
            Idea::Positional => IdeaKind::Positional,
            _ => IdeaKind::Deep,
        },
        idea: reason.prompt().into(),
        text: reason.message().into(),
        line: texts(&reason.line),
        threat,
        contrast: texts(&reason.contrast),
    }
}

fn reviewed(game: &History, judged: &coach::ReviewedMove) -> wire::ReviewedMove {
    let position = &game.positions()[judged.index];
    let this_and_last = &game.positions()[judged.index.saturating_sub(1)..=judged.index];
    let souths = |worth: coach::Value| match judged.by {
        Player::South => value(position, worth),
        Player::North => value(position, -worth),
    };
    let made = |&mv: &Move| wire::MadeMove {
        r#move: mv.to_string(),
        by: judged.by.into(),
        hole: hole(position, mv),
        hidden: None,
    };
    wire::ReviewedMove {
        index: judged.index as u32,
        by: judged.by.into(),
        r#move: judged.mv.to_string(),
        best: judged.best.to_string(),
        best_hole: hole(position, judged.best),
        also_best: judged.also_best.iter().map(made).collect(),
        before: souths(judged.before),
        after: souths(judged.after),
        loss: match judged.loss {
            coach::Loss::Seeds(seeds) => Some(seeds),
            coach::Loss::Result(_) => None,
        },
        exact: judged.is_exact(),
        judgement: match judged.judgement {
            coach::Judgement::Forced => wire::Judgement::Forced,
            coach::Judgement::Best => wire::Judgement::Best,
            coach::Judgement::GaveSeeds => wire::Judgement::GaveSeeds,
            coach::Judgement::GaveWin => wire::Judgement::GaveWin,
            coach::Judgement::GaveGame => wire::Judgement::GaveGame,
        },
        praise: judged.praise.as_ref().map(|it| reason(position, it)),
        weight: judged.weight(),
        blind: this_and_last
            .iter()
            .any(Position::hides_move)
            .then_some(true),
    }
}

#[warn(
    clippy::wildcard_enum_match_arm,
    reason = "a new variant needs its own arm"
)]
fn puzzle(puzzle: &coach::Puzzle) -> wire::Puzzle {
    let start = &puzzle.start;
    let marks = Board::of(start.game()).marks(start);
    wire::Puzzle {
        game: start.game().to_string(),
        start: start.to_string(),
        counts: counts(start),
        marks: (!marks.is_empty()).then_some(marks),
        solver: mover(start).into(),
        task: puzzle.target.map(|target| target.message().into()),
        goal: match puzzle.goal {
            coach::Goal::Win => wire::Goal::Win,
            coach::Goal::Draw => wire::Goal::Draw,
            coach::Goal::Best => wire::Goal::Best,
        },
        theme: match puzzle.theme() {
            coach::Theme::ExtraMove => wire::Theme::ExtraMove,
            coach::Theme::Chain => wire::Theme::Chain,
            coach::Theme::Capture => wire::Theme::Capture,
            coach::Theme::Threat => wire::Theme::Threat,
            coach::Theme::Trap => wire::Theme::Trap,
            coach::Theme::Ending => wire::Theme::Ending,
            coach::Theme::Quiet => wire::Theme::Quiet,
            coach::Theme::Kroo => wire::Theme::Kroo,
            coach::Theme::Starving => wire::Theme::Starving,
            coach::Theme::GrandSlam => wire::Theme::GrandSlam,
            coach::Theme::Tuzdyk => wire::Theme::Tuzdyk,
            coach::Theme::Parity => wire::Theme::Parity,
            coach::Theme::Atsyrau => wire::Theme::Atsyrau,
            _ => wire::Theme::Quiet,
        },
        grade: puzzle.grade.into(),
        value: value(start, puzzle.value),
        solution: reason(start, &puzzle.solution),
        sequel: texts(&puzzle.sequel),
        alternatives: texts(&puzzle.alternatives),
    }
}
