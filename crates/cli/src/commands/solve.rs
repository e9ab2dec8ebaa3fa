use std::time::Duration;

use serde_json::{Value, json};
use zerna_engine::{Analysis, Engine, Settings, Solution};
use zerna_rules::{History, ValueKind};

use crate::args::{self, Setup};
use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::{home, output, thinking};

const EXAMPLES: &str = "\
Examples:
  zerna solve --game classic
  zerna solve --game kalah:seeds=3 --all-moves --json
  zerna solve --moves \"3 6\" --threads 2 --memory 2G";

/// Prove the value of a position under perfect play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Give the value of every legal move too
    #[arg(long)]
    all_moves: bool,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most memory to use, such as 512M or 2G
    #[arg(long, value_name = "SIZE", value_parser = args::size, allow_hyphen_values = true)]
    memory: Option<usize>,
    /// Give up after this long, such as 30s or 10m
    #[arg(long, value_parser = args::duration, allow_hyphen_values = true)]
    time: Option<Duration>,
    /// Print JSON: value, best, line, and with --all-moves, moves
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(args: Args) -> Result {
    let history = args.setup.live_history()?;
    let threads = args.threads.map(usize::from);
    let engine = Engine::new(Settings {
        threads,
        memory: args.memory,
        ..home::engine_settings()
    });
    let mut job = engine
        .solve(&history, args.all_moves)
        .map_err(Failure::bad_input)?;
    if let Some(time) = args.time {
        job = job.with_time(time);
    }
    let progress = Progress::spinner("Solving");
    let analysis = thinking::finish(job, |analysis| progress.set_detail(so_far(&analysis)))?;
    drop(progress);
    thinking::print_warnings(&engine);

    let Some(solution) = &analysis.solution else {
        return Err(Failure::trouble(format_args!(
            "this position could not be solved ({}); allow more --time, or use `zerna best` for an estimate",
            so_far(&analysis)
        )));
    };
    if args.json {
        output::json(&as_json(solution))
    } else {
        output::line(as_text(solution, &history))
    }
}

fn so_far(analysis: &Analysis) -> String {
    let Analysis { bounds, nodes, .. } = analysis;
    format!(
        "the value is from {} to {} after {nodes} nodes",
        bounds.low, bounds.high
    )
}

fn as_json(solution: &Solution) -> Value {
    let line: Vec<_> = solution.line.iter().map(ToString::to_string).collect();
    let mut json =
        json!({ "value": solution.value, "best": solution.best.to_string(), "line": line });
    if !solution.moves.is_empty() {
        json["moves"] = solution
            .moves
            .iter()
            .map(|(mv, value)| (mv.to_string(), *value))
            .collect();
    }
    json
}

fn as_text(solution: &Solution, history: &History) -> String {
    let spell = |value: i32| match (history.game().value_kind(), value) {
        (_, 0) => "0 (a draw)".to_owned(),
        (ValueKind::Margin, _) => format!("{value:+}"),
        (ValueKind::Verdict, 1..) => "1 (a win)".to_owned(),
        (ValueKind::Verdict, _) => "-1 (a loss)".to_owned(),
    };
    let mover = history.position().turn().expect("the game is not over");
    let line: Vec<_> = solution.line.iter().map(ToString::to_string).collect();
    let mut lines = vec![
        format!("Value for {mover}: {}", spell(solution.value)),
        format!("Best move: {}", solution.best),
        format!("Line: {}", line.join(" ")),
    ];
    lines.extend(
        solution
            .moves
            .iter()
            .map(|(mv, value)| format!("Move {mv}: {}", spell(*value))),
    );
    lines.join("\n")
}
