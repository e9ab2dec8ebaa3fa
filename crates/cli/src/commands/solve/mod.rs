mod batch;
mod long_run;
mod report;
mod split;

use std::path::PathBuf;
use std::time::Duration;

use zerna_engine::Engine;
use zerna_solver::SplitProof;

use self::report::Report;
pub(super) use self::split::print_piece;
use crate::args::{self, Machine, Setup};
use crate::failure::{Failure, Result};
use crate::{output, thinking};

const EXAMPLES: &str = "\
Examples:
  zerna solve --game classic
  zerna solve --game kalah:seeds=3 --all-moves --json
  zerna solve --moves \"3 6\" --threads 2 --memory 2G
  zerna solve --game kalah:seeds=6 --at-least -10
  zerna solve --batch positions.txt --all-moves --json

Spread a proof over many processes or machines:
  touch answers
  while zerna solve --pieces 100k --merge answers > pieces && [ -s pieces ]; do
    parallel --colsep ' ' zerna solve --threads 1 --memory 1G :::: pieces |
      tee -a answers | grep -c checksum || break
  done
  zerna solve --merge answers --certificate > kalah.certificate

A long solve saves its work as it goes; the same command resumes it.";

/// Prove the value of a position under perfect play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Give the value of every legal move too
    #[arg(long)]
    all_moves: bool,
    /// Prove only whether the value is N or more, which is quicker
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with = "all_moves",
          value_parser = clap::value_parser!(i32).range(-1000..=1000))]
    at_least: Option<i32>,
    /// Give up after this long, such as 30s or 10m
    #[arg(long, value_parser = args::duration, allow_hyphen_values = true)]
    time: Option<Duration>,
    /// Print the arguments for each position that lies this many moves ahead, one to a line
    #[arg(long, value_name = "MOVES", allow_negative_numbers = true, conflicts_with_all = ["json", "time", "threads", "memory"],
          value_parser = clap::value_parser!(u8).range(1..=SplitProof::DEEPEST as i64))]
    split: Option<u8>,
    /// Print such lines only for the proof that is expected, each of up to about this many nodes, such as 2M
    #[arg(long, value_name = "NODES", value_parser = args::nodes, allow_hyphen_values = true,
          conflicts_with_all = ["split", "all_moves", "json", "time", "threads"])]
    pieces: Option<u64>,
    /// Combine the answers to such lines; with --split or --pieces, print only the lines still needed
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["time", "threads"])]
    merge: Vec<PathBuf>,
    /// Print the certificate of the value that --merge proves, for `zerna certificate` to check
    #[arg(long, requires = "merge", conflicts_with_all = ["split", "pieces", "at_least", "all_moves", "json"])]
    certificate: bool,
    /// Solve the position on each line of this file, or of standard input for -; --time is then for each
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves", "split", "pieces", "merge"])]
    batch: Option<PathBuf>,
    /// Print JSON: value, best, line, and with --all-moves, moves
    #[arg(long)]
    json: bool,
    /// Add to the JSON the moves played and a checksum, by which --merge places it and notices damage
    #[arg(long, requires = "json", conflicts_with_all = ["split", "pieces", "merge", "batch"])]
    checksum: bool,
    #[command(flatten)]
    machine: Machine,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(args: Args) -> Result {
    if let Some(file) = &args.batch {
        let question = batch::Question {
            game: args.setup.history()?.game(),
            all_moves: args.all_moves,
            at_least: args.at_least,
            time: args.time,
        };
        return batch::run(
            file,
            question,
            Engine::new(args.machine.settings()),
            args.json,
        );
    }
    let history = args.setup.live_history()?;
    let position = *history.position();
    let is_merge = args.split.is_some() || args.pieces.is_some() || !args.merge.is_empty();
    let (report, mend) = if is_merge {
        let skips_damage = args.pieces.is_some() || args.certificate;
        let mut proof = split::read(&position, &args.merge, skips_damage)?;
        if let Some(nodes) = args.pieces {
            return split::print_pieces(&mut proof, nodes, args.at_least, &args.machine.settings());
        }
        if args.certificate
            && let Some(certificate) = proof.certificate()?
        {
            return output::line(certificate);
        }
        if let Some(moves) = args.split {
            let questions = proof.questions(moves, args.at_least, args.all_moves)?;
            return questions.into_iter().try_for_each(split::print_question);
        }
        let moves = args.all_moves.then(|| proof.moves()).transpose()?;
        let report = Report::merged(
            position,
            args.at_least,
            proof.bounds()?,
            moves.unwrap_or_default(),
        );
        let mend = match args.certificate {
            true => "solve what --pieces lists for the same position, and then ask again",
            false => "add --pieces or --split to list the questions that are still open",
        };
        (report, mend)
    } else {
        let engine = Engine::new(args.machine.settings());
        let job = match args.at_least {
            Some(value) => engine.at_least(&history, value),
            None => engine.solve(&history, args.all_moves),
        };
        let mut job = job.map_err(Failure::bad_input)?;
        if let Some(time) = args.time {
            job = job.with_time(time);
        }
        let report = |analysis| Report::searched(position, args.at_least, analysis);
        let report = long_run::finish(job, engine.checkpoint(&history), args.all_moves, report)?;
        thinking::print_warnings(&engine);
        let mend = "allow more --time, or use `zerna best` for an estimate";
        (report, mend)
    };
    // A script can merge even the bounds of a solve that was cut short.
    if args.json {
        let mut answer = report.json();
        if args.checksum {
            split::seal(&mut answer, history.moves());
        }
        output::json(&answer)?;
    } else if report.is_answered() {
        output::line(report.text())?;
    }
    match report.is_answered() {
        true => Ok(()),
        false => Err(Failure::trouble(format_args!(
            "this position could not be solved{} ({}); {mend}",
            if report.has_value() { " in full" } else { "" },
            report.so_far()
        ))),
    }
}
