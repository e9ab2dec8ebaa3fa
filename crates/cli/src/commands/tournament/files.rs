//! Class lists, exports and saved tournaments.

use std::path::{Path, PathBuf};

use serde_json::json;
use zerna_tourney::{
    Export, MAX_FILE_BYTES, MAX_ROSTER_BYTES, Refusal, Roster, Tournament, read_roster,
};

use super::desk::{Desk, Which};
use crate::failure::{Failure, Result};
use crate::input_file;
use crate::language::LanguageArg;
use crate::new_file::NewFile;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the standings and the games for other programs
    Export {
        #[command(flatten)]
        which: Which,
        /// A new file: .xlsx for both tables, .csv for one, .zerna for the games as records
        file: PathBuf,
        /// In a .csv file, the games rather than the standings
        #[arg(long)]
        games: bool,
        #[command(flatten)]
        language: LanguageArg,
    },
    /// Save a whole tournament to one file, for another laptop
    Save {
        #[command(flatten)]
        which: Which,
        /// A new file, such as spring.json
        file: PathBuf,
    },
    /// Open a saved tournament, as a new one with new codes
    Open {
        /// The file, or - for standard input
        file: PathBuf,
    },
}

fn read<T>(
    file: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, Refusal>,
) -> Result<T> {
    let bytes = input_file::start(file, limit);
    let parsed = bytes.and_then(|bytes| parse(&bytes).map_err(|refusal| refusal.to_string()));
    parsed.map_err(|cause| Failure::bad_input(format_args!("{}: {cause}", file.display())))
}

pub fn roster(file: &Path, sheet: Option<&str>) -> Result<Roster> {
    read(file, MAX_ROSTER_BYTES, |bytes| read_roster(bytes, sheet))
}

fn write(desk: Desk, file: &Path, bytes: &[u8]) -> Result {
    let mut new_file = NewFile::begin(file)?;
    new_file.write(bytes)?;
    new_file.finish()?;
    desk.print(&json!({"file": file.to_string_lossy()}), || {
        format!("Wrote {}.", file.display())
    })
}

pub fn run(desk: Desk, command: Command) -> Result {
    match command {
        Command::Export {
            which,
            file,
            games,
            language,
        } => {
            let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
            let what = match ending.to_str() {
                Some("csv") if games => Export::GamesCsv,
                Some("csv") => Export::StandingsCsv,
                Some("xlsx") => Export::Xlsx,
                Some("zerna") => Export::Records,
                _ => {
                    return Err(Failure::bad_input(
                        "the file's ending chooses the format; name it .xlsx, .csv or .zerna",
                    ));
                }
            };
            write(
                desk,
                &file,
                &desk.load(&which)?.1.export(what, language.chosen()),
            )
        }
        Command::Save { which, file } => write(desk, &file, desk.load(&which)?.1.save().as_bytes()),
        Command::Open { file } => desk.create(&read(&file, MAX_FILE_BYTES, Tournament::open)?, &[]),
    }
}
