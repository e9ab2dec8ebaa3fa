use std::path::PathBuf;

use serde::Serialize;
use zerna_rules::record::Entry;

use crate::failure::{Failure, Result};
use crate::{output, record_file};

const EXAMPLES: &str = "\
Examples:
  zerna check club.zerna
  zerna check playok.txt *.ogn --json";

/// Replay every game in some files, and name the first illegal move or wrong result of each
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Records from Zerna, Aualé (OGN), PlayOK or PlayStrategy; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a list with an object for each game
    #[arg(long)]
    json: bool,
}

/// One game, or one file that cannot be read at all.
#[derive(Serialize, Default)]
struct Report<'a> {
    ok: bool,
    file: &'a str,
    number: Option<usize>,
    line: Option<usize>,
    format: Option<&'static str>,
    game: Option<String>,
    south: Option<String>,
    north: Option<String>,
    moves: usize,
    result: Option<&'static str>,
    error: Option<String>,
}

impl<'a> Report<'a> {
    fn new(file: &'a str, number: usize, entry: Entry) -> Self {
        let Entry { record, fault, .. } = &entry;
        let (ok, moves) = (fault.is_none(), record.history.moves().len());
        Self {
            ok,
            file,
            number: Some(number),
            line: Some(fault.as_ref().map_or(entry.line, |fault| fault.line)),
            format: Some(entry.format.name()),
            game: (ok || moves > 0).then(|| record.history.game().to_string()),
            south: record.tag("South").map(str::to_owned),
            north: record.tag("North").map(str::to_owned),
            moves,
            result: ok.then(|| record.result()),
            error: fault.as_ref().map(|fault| fault.error.to_string()),
        }
    }

    fn fault(&self) -> Option<String> {
        let (file, error) = (self.file, self.error.as_ref()?);
        Some(match self.number.zip(self.line) {
            Some((number, line)) => format!("{file}, game {number}, line {line}: {error}"),
            None => format!("{file}: {error}"),
        })
    }
}

pub fn run(args: Args) -> Result {
    let names: Vec<_> = args
        .files
        .iter()
        .map(|path| path.display().to_string())
        .collect();
    let mut reports = Vec::new();
    for (path, file) in args.files.iter().zip(&names) {
        let first = reports.len();
        match record_file::text(path) {
            Ok(text) => reports.extend(
                record_file::games(&text).map(|(number, entry)| Report::new(file, number, entry)),
            ),
            Err(error) => reports.push(Report {
                file,
                error: Some(error),
                ..Report::default()
            }),
        }
        if !args.json {
            print_file(file, &reports[first..], names.len() > 1)?;
        }
    }
    if args.json {
        output::json(&reports)?;
    }
    let mut faults = reports.iter().filter_map(Report::fault);
    match (faults.next(), faults.count()) {
        (None, _) => Ok(()),
        (Some(only), 0) => Err(Failure::BadInput(only)),
        (Some(first), others) => Err(Failure::bad_input(format_args!(
            "{} faults; the first is in {first}",
            others + 1
        ))),
    }
}

fn print_file(file: &str, reports: &[Report], has_company: bool) -> Result {
    if let [unread @ Report { number: None, .. }] = reports {
        // Alone, it is told once, as the command's error.
        return unread
            .fault()
            .filter(|_| has_company)
            .map_or(Ok(()), output::line);
    }
    reports
        .iter()
        .filter_map(Report::fault)
        .try_for_each(output::line)?;
    let (games, faulty) = (
        reports.len(),
        reports.iter().filter(|report| !report.ok).count(),
    );
    let noun = if games == 1 { "game" } else { "games" };
    output::line(format_args!(
        "{file}: {games} {noun}, {} sound, {faulty} faulty",
        games - faulty
    ))
}
