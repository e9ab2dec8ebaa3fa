use std::path::PathBuf;

use serde_json::{Value, json};
use zerna_engine::Engine;
use zerna_engine::coach::{self, Judgement, Loss, ReviewedMove, estimate_scale};
use zerna_rules::record::{self, Format, Record, Writer};
use zerna_rules::{History, Player};

use crate::failure::{Failure, Result};
use crate::new_file::NewFile;
use crate::output::{self, JsonList};
use crate::progress::Progress;
use crate::{home, record_file, thinking};

const EXAMPLES: &str = "\
Examples:
  zerna review game.zerna
  zerna review club.zerna --json
  zerna review club.zerna --output annotated.zerna";

/// Opens the remark that a review adds to a comment. A later review replaces it.
const REMARK: &str = "[review: ";
const KEY_MOMENTS: usize = 3;

/// Judge each move of a record
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Records from Zerna, Aualé (OGN), PlayOK or PlayStrategy; - is standard input
    file: PathBuf,
    /// Print a list of games, each with moves: move, best, loss, exact and more
    #[arg(long)]
    json: bool,
    /// Also write the games to a new file, with a comment on every move
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result {
    let file = args.file.display();
    let text = record_file::text(&args.file);
    let text = text.map_err(|error| Failure::bad_input(format_args!("{file}: {error}")))?;
    let refusal = refusal(&text).map(|cause| Failure::bad_input(format_args!("{file}{cause}")));
    if record::read(&text).all(|entry| entry.fault.is_some()) {
        return refusal.map_or(Ok(()), Err);
    }
    let mut annotated = args.output.as_deref().map(NewFile::begin).transpose()?;
    let mut writer = Writer::new(Format::Zerna);
    let mut list = args.json.then(JsonList::default);
    let engine = Engine::new(home::engine_settings());
    for (entry, number) in record::read(&text).zip(1..) {
        record_file::warn(&args.file, number, &entry);
        let mut record = match (entry.into_result(), &mut list) {
            (Ok(record), _) => record,
            (Err(_), None) => continue,
            (Err(fault), Some(list)) => {
                let error = fault.to_string();
                list.push(&json!({ "number": number, "ok": false, "error": error, "moves": [] }))?;
                continue;
            }
        };
        let moves = judge(&engine, &record.history, number)?;
        match &mut list {
            Some(list) => list.push(&as_json(&record, number, &moves))?,
            None => output::line(as_text(&record, number, &moves))?,
        }
        if let Some(annotated) = &mut annotated {
            annotate(&mut record, &moves);
            let text = writer.push(&record).map_err(Failure::bad_input)?;
            annotated.write(text.as_bytes())?;
        }
    }
    list.map_or(Ok(()), JsonList::finish)?;
    if let Some(mut annotated) = annotated {
        annotated.write(writer.rest().as_bytes())?;
        annotated.finish()?;
    }
    thinking::print_warnings(&engine);
    refusal.map_or(Ok(()), Err)
}

/// What is wrong with the file, to follow its name.
fn refusal(text: &str) -> Option<String> {
    let mut faults = record::read(text)
        .zip(1..)
        .filter_map(|(entry, number)| Some((number, entry.fault?)));
    let (number, fault) = faults.next()?;
    Some(match faults.count() {
        0 => format!(", game {number}, {fault}"),
        more => format!(", game {number}, {fault} (and {more} more; see `zerna check`)"),
    })
}

fn judge(engine: &Engine, game: &History, number: usize) -> Result<Vec<ReviewedMove>> {
    thinking::prepare(engine, game.game())?;
    let progress = Progress::bar(&format!("Reviewing game {number}"));
    let moves = game.moves().len();
    let review = thinking::finish(engine.review(game, moves), |review| {
        progress.set_share(review.judged.len() as f64 / moves as f64);
    })?;
    Ok(review.judged.into_iter().rev().collect())
}

fn as_json(record: &Record, number: usize, moves: &[ReviewedMove]) -> Value {
    let total_seeds = estimate_scale(record.history.start());
    let judged = |each: &ReviewedMove| {
        let (value, unit) = match (each.loss, each.after.seeds()) {
            (Loss::Seeds(_), Some(seeds)) => (seeds, "seeds"),
            _ => (each.after.standing(total_seeds), "result"),
        };
        json!({
            "move": each.mv.to_string(),
            "by": each.by.name(),
            "best": each.best.to_string(),
            "also_best": each.also_best.iter().map(ToString::to_string).collect::<Vec<_>>(),
            "loss": each.loss.amount(),
            "unit": unit,
            "exact": each.is_exact(),
            "value": value,
            "judgement": each.judgement.name(),
        })
    };
    json!({
        "number": number,
        "ok": true,
        "game": record.history.game().to_string(),
        "south": record.tag("South"),
        "north": record.tag("North"),
        "result": record.result(),
        "losing_move": losing_move(&record.history, moves).map(|each| each.index + 1),
        "moves": moves.iter().map(judged).collect::<Vec<_>>(),
    })
}

fn souths_value(judged: &ReviewedMove) -> coach::Value {
    match judged.by {
        Player::South => judged.after,
        Player::North => -judged.after,
    }
}

fn verdict(judged: &ReviewedMove) -> String {
    let about = if judged.is_exact() { "" } else { "about " };
    let seeds = match judged.loss {
        Loss::Seeds(1) => format!("{about}1 seed"),
        Loss::Seeds(seeds) => format!("{about}{seeds} seeds"),
        Loss::Result(_) => String::new(),
    };
    let and = if seeds.is_empty() { "" } else { " and " };
    let probably = if judged.is_exact() { "" } else { "probably " };
    let given = match judged.judgement {
        Judgement::Forced => return "forced".into(),
        Judgement::Best => {
            let praise = judged
                .praise
                .as_ref()
                .map(|praise| zerna_api::wire::Message::from(praise.clone()));
            return praise.map_or(format!("{probably}best"), |praise| {
                format!("{probably}best. {praise}")
            });
        }
        Judgement::GaveSeeds => seeds,
        Judgement::GaveWin => format!("{seeds}{and}{probably}the win"),
        Judgement::GaveGame => format!("{seeds}{and}{probably}the game"),
    };
    let best = [judged.best]
        .into_iter()
        .chain(judged.also_best.iter().copied());
    let best: Vec<_> = best.map(|mv| mv.to_string()).collect();
    format!("gives away {given}; {} was best", best.join(" or "))
}

/// The move after which the loser never stood level again.
fn losing_move<'a>(game: &History, moves: &'a [ReviewedMove]) -> Option<&'a ReviewedMove> {
    let loser = match souths_value(moves.last()?).standing(estimate_scale(game.start())) {
        0 => return None,
        1.. => Player::North,
        _ => Player::South,
    };
    let lost = |each: &&ReviewedMove| each.by == loser && each.judgement == Judgement::GaveGame;
    moves.iter().rfind(lost)
}

fn as_text(record: &Record, number: usize, moves: &[ReviewedMove]) -> String {
    let name = |side| record.tag(side).unwrap_or(side).replace('\n', " ");
    let [south, north] = ["South", "North"].map(name);
    let (game, result) = (record.history.game(), record.result());
    let gap = if number > 1 { "\n" } else { "" };
    let mut lines = vec![
        format!("{gap}Game {number}, {game}: {south} against {north}, {result}"),
        "   #  by     move  South's value".into(),
    ];
    lines.extend(moves.iter().map(|each| {
        let (by, mv, value) = (each.by.name(), each.mv.to_string(), souths_value(each));
        format!(
            "{:4}  {by}  {mv:4}  {value:>5}  {}",
            each.index + 1,
            verdict(each)
        )
    }));
    let is_key =
        |each: &&ReviewedMove| matches!(each.judgement, Judgement::GaveWin | Judgement::GaveGame);
    let mut moments: Vec<_> = moves.iter().filter(is_key).collect();
    let losing = losing_move(&record.history, moves);
    moments.sort_by_key(|each| (Some(*each) != losing, std::cmp::Reverse(each.weight())));
    moments.truncate(KEY_MOMENTS);
    moments.sort_by_key(|each| (Some(*each) != losing, each.index));
    let moments: Vec<_> = moments
        .iter()
        .map(|each| (each.index + 1).to_string())
        .collect();
    if !moments.is_empty() {
        lines.push(format!("Key moments: {}", moments.join(", ")));
    }
    if game != game.without_majority() && moves.iter().any(|each| each.after.seeds().is_some()) {
        lines.push("Values suppose play to the last seed; the game stops at a majority.".into());
    }
    if !moves.iter().all(ReviewedMove::is_exact) {
        lines.push("~ marks an estimate.".into());
    }
    lines.join("\n")
}

fn annotate(record: &mut Record, moves: &[ReviewedMove]) {
    for judged in moves {
        let comment = record.comments.entry(judged.index + 1).or_default();
        if let Some(start) = comment.find(REMARK)
            && let Some(length) = comment[start..].find(']')
        {
            comment.replace_range(start..=start + length, "");
        }
        let remark = format!(
            "{REMARK}South {}, {}]",
            souths_value(judged),
            verdict(judged)
        );
        let remarked = format!("{} {remark}", comment.trim_end());
        // A longer comment would make the game unreadable.
        if remarked.len() <= record::MAX_TEXT_BYTES {
            *comment = remarked.trim_start().into();
        }
    }
}
