use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use zerna_rules::record::Format;

use crate::failure::{Failure, Result};
use crate::{output, record_file};

const EXAMPLES: &str = "\
Examples:
  zerna convert playok.txt --output games.zerna
  zerna convert club.zerna --to ogn --only 3";

/// Write records in another format, leaving out the faulty games
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Records from Zerna, Aualé (OGN), PlayOK or PlayStrategy; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format to write [default: ogn if the output ends in .ogn, else zerna]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// A new file to write, in place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Only the game with this number in each file, counted from 1
    #[arg(long, value_name = "N")]
    only: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// Zerna's own, for every game
    Zerna,
    /// Oware Game Notation, as Aualé reads it
    Ogn,
}

/// The games written so far, and why the others were left out.
#[derive(Default)]
struct Converted {
    text: String,
    games: usize,
    faults: Vec<String>,
}

impl Converted {
    fn add_file(&mut self, path: &Path, format: Format, only: Option<usize>) {
        let file = path.display();
        let text = match record_file::text(path) {
            Ok(text) => text,
            Err(error) => return self.faults.push(format!("{file}: {error}")),
        };
        let mut last = 0;
        for (number, entry) in record_file::games(&text).take(only.unwrap_or(usize::MAX)) {
            last = number;
            if only.is_some_and(|only| only != number) {
                continue;
            }
            let line = entry.line;
            let record = entry.into_result().map_err(|fault| fault.to_string());
            match record.and_then(|record| {
                record
                    .write(format)
                    .map_err(|error| format!("line {line}: {error}"))
            }) {
                Ok(game) => {
                    self.text
                        .extend([if self.games > 0 { "\n" } else { "" }, &game]);
                    self.games += 1;
                }
                Err(fault) => self.faults.push(format!("{file}, game {number}, {fault}")),
            }
        }
        if let Some(only) = only.filter(|only| *only > last) {
            self.faults.push(format!(
                "{file} has no game {only}; its last is game {last}"
            ));
        }
    }
}

pub fn run(args: Args) -> Result {
    let extension = args.output.as_deref().and_then(Path::extension);
    let format = match args.to {
        Some(Target::Ogn) => Format::Ogn,
        None if extension.is_some_and(|extension| extension.eq_ignore_ascii_case("ogn")) => {
            Format::Ogn
        }
        Some(Target::Zerna) | None => Format::Zerna,
    };
    let mut converted = Converted::default();
    for path in &args.files {
        converted.add_file(path, format, args.only.map(NonZeroUsize::get));
    }
    let Converted {
        text,
        games,
        faults,
    } = converted;
    if games > 0 {
        match &args.output {
            Some(path) => save(path, &text)?,
            None => text.lines().try_for_each(output::line)?,
        }
    }
    if format == Format::Ogn && games > 1 {
        output::warn("Aualé opens one game a file; choose one with --only N");
    }
    match &faults[..] {
        [] => Ok(()),
        [only] => Err(Failure::bad_input(format_args!("not converted: {only}"))),
        _ => Err(Failure::bad_input(format_args!(
            "{games} converted, and these not:\n{}",
            faults.join("\n")
        ))),
    }
}

/// Never overwrites a file, and leaves none half written.
fn save(path: &Path, text: &str) -> Result {
    let name = path.display();
    let mut file = File::create_new(path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            Failure::bad_input(format_args!("{name} already exists; choose a new name"))
        }
        _ => Failure::bad_input(format_args!(
            "cannot create {name}: {error}; choose another place"
        )),
    })?;
    file.write_all(text.as_bytes())
        .and_then(|()| file.sync_all())
        .map_err(|error| {
            let _ = fs::remove_file(path);
            Failure::trouble(format_args!("cannot write {name}: {error}"))
        })
}
