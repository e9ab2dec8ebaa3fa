mod subject;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::{HumanBytes, HumanCount};
use serde_json::json;
use zerna_engine::Settings;
use zerna_solver::endings::{Growth, OwareTable};
use zerna_solver::{AutomaticTables, Fault, MAX_SEEDS, Resources, Table, TableFiles};

use self::subject::Subject;
use crate::args::Machine;
use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::{home, output};

const EXAMPLES: &str = "\
Examples:
  zerna table build --seeds 22
  zerna table build --game classic --seeds 20 --threads 1
  zerna table build --game oware
  zerna table list
  zerna table verify
  zerna table remove --game classic

A table holds the value of every position with up to so many seeds on the board.
Solving builds what it needs by itself; a stored table saves it that time.
What Zerna stores by itself is kept under 2 GB, or ZERNA_TABLE_CAP (such as 500M),
and gives way when the disk is full. What you build stays until you remove it.";

const USE_LATER: &str = "use that version, or remove the table";

/// Build, list, verify or remove endgame tables
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Build a table, going on from the levels that are there
    Build {
        /// The game that the table is for
        #[arg(long, default_value = "kalah", value_parser = crate::game_arg::notation)]
        game: String,
        /// The most seeds on the board; with six pits, 20 takes 226 MB, twice that in Oware, and each more half as much again
        #[arg(long, value_name = "N", default_value_t = 20, allow_negative_numbers = true,
              value_parser = clap::value_parser!(u8).range(0..=MAX_SEEDS as i64))]
        seeds: u8,
        #[command(flatten)]
        machine: Machine,
    },
    /// List the stored tables
    List {
        /// The game whose table to list [default: all]
        #[arg(long, value_parser = crate::game_arg::notation)]
        game: Option<String>,
        /// Print JSON: a list of game, seeds, positions, bytes, automatic_bytes and folder
        #[arg(long)]
        json: bool,
    },
    /// Check every checksum, and every value against the values of its moves
    Verify {
        /// The game whose table to check [default: all]
        #[arg(long, value_parser = crate::game_arg::notation)]
        game: Option<String>,
        #[command(flatten)]
        machine: Machine,
    },
    /// Remove a table
    Remove {
        /// The game whose table to remove
        #[arg(long, default_value = "kalah", value_parser = crate::game_arg::notation)]
        game: String,
        /// Remove the tables of all games
        #[arg(long, conflicts_with = "game")]
        all: bool,
        /// Keep the levels up to this many seeds
        #[arg(long, value_name = "SEEDS", allow_negative_numbers = true)]
        keep: Option<u8>,
    },
}

pub fn run(args: Args) -> Result {
    let home: PathBuf = home::cache()
        .ok_or_else(|| Failure::trouble("there is no folder for tables; set ZERNA_HOME"))?;
    home::automatic_tables().inspect(AutomaticTables::tidy);
    match args.action {
        Action::Build {
            game,
            seeds,
            machine,
        } => build(
            &home,
            Subject::parse(&game)?,
            seeds.into(),
            &machine.settings(),
        ),
        Action::List { game, json } => list(
            &home,
            game.as_deref().map(Subject::parse).transpose()?,
            json,
        ),
        Action::Verify { game, machine } => {
            let subjects = match game {
                Some(game) => vec![Subject::parse(&game)?],
                None => Subject::stored(&home),
            };
            if subjects.is_empty() {
                return output::line("There are no tables.");
            }
            subjects
                .into_iter()
                .try_for_each(|subject| verify(&home, subject, &machine.settings()))
        }
        Action::Remove { game, all, keep } => {
            let subjects = if all {
                Subject::stored(&home)
            } else {
                vec![Subject::parse(&game)?]
            };
            let first = keep.map_or(0, |seeds| usize::from(seeds) + 1);
            let mut freed = 0;
            for subject in subjects {
                let files = subject.files(&home);
                let folder = files.folder().display();
                let failure = |cause| {
                    Failure::Trouble(format!("cannot remove {folder}: {}", explain(&cause)))
                };
                freed += files.remove_from(first).map_err(failure)?;
            }
            output::line(format_args!("Removed {}.", HumanBytes(freed)))
        }
    }
}

fn resources(subject: Subject, seeds: usize, settings: &Settings) -> Result<Resources> {
    if seeds > subject.most_seeds() {
        let (game, most) = (subject.name(), subject.most_seeds());
        return Err(Failure::bad_input(format_args!(
            "{game}'s table goes up to {most} seeds; give fewer"
        )));
    }
    let resources = Resources::from(settings);
    let needed = subject.memory(seeds, resources.threads, settings.memory.is_some());
    if needed <= resources.memory {
        return Ok(resources);
    }
    Err(Failure::bad_input(format_args!(
        "a table of {seeds} seeds takes {} of memory, and {} can be used; give fewer seeds or more --memory",
        HumanBytes(needed),
        HumanBytes(resources.memory)
    )))
}

fn build(home: &Path, subject: Subject, seeds: usize, settings: &Settings) -> Result {
    let (resources, files) = (resources(subject, seeds, settings)?, subject.files(home));
    let progress = Progress::bar("Building");
    let show = |level| {
        progress.set_detail(format!("{level} seeds"));
        let done = (level > 0).then(|| subject.boards_up_to(level - 1));
        progress.set_share(done.unwrap_or(0) as f64 / subject.boards_up_to(seeds) as f64);
    };
    match subject {
        Subject::Kalah(variant) => {
            let table = Table::new(variant);
            for level in 0..=seeds {
                show(level);
                if !keep(&files, level, || files.load_next(&table))? {
                    let build = || files.build_next(&table, resources.simd, resources.threads);
                    store(&files, level, build)?;
                }
            }
        }
        Subject::Oware => build_oware(&files, seeds, resources.threads, show)?,
    }
    drop(progress);
    output::line(summary(&files, subject))
}

/// Two levels are built at a time, so all that are stored must be loaded first.
fn build_oware(files: &TableFiles, seeds: usize, threads: usize, show: impl Fn(usize)) -> Result {
    let (table, mut missing) = (Arc::<OwareTable>::default(), Vec::new());
    for level in 0..=seeds {
        if !keep(files, level, || table.load(files, level, false))? {
            missing.push(level);
        }
    }
    let mut growth = Growth::new(Arc::clone(&table), threads);
    missing.into_iter().try_for_each(|level| {
        show(level);
        while !table.has_level(level) && growth.step(seeds) {}
        store(files, level, || table.save(files, level, None))
    })
}

/// Makes a stored level the user's, and says whether it could be loaded.
fn keep(
    files: &TableFiles,
    level: usize,
    load: impl FnOnce() -> std::result::Result<(), Fault>,
) -> Result<bool> {
    let path = || files.path(level).display().to_string();
    let failure = |cause| Failure::Trouble(format!("cannot keep {}: {cause}", path()));
    files.keep(level).map_err(failure)?;
    match load() {
        Ok(()) => return Ok(true),
        Err(Fault::Missing) => {}
        Err(fault @ Fault::Newer(_)) => return Err(faulty(files, level, fault, USE_LATER)),
        Err(fault) => output::warn(format_args!("{} {fault}; building it again", path())),
    }
    Ok(false)
}

/// Writes a level, at the expense of the tables that Zerna stored by itself if the disk is full.
fn store(files: &TableFiles, level: usize, write: impl Fn() -> io::Result<()>) -> Result {
    let is_full = |error: &io::Error| error.kind() == io::ErrorKind::StorageFull;
    let mut written = write();
    while written.as_ref().is_err_and(is_full) && home::make_room() {
        written = write();
    }
    written.map_err(|cause| {
        let (path, kept) = (files.path(level), "the levels before it are kept");
        let (path, cause) = (path.display(), explain(&cause));
        Failure::Trouble(format!("cannot build {path}: {cause}; {kept}"))
    })
}

/// Windows may refuse to remove or replace a file that a process has mapped.
fn explain(error: &io::Error) -> String {
    match cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied {
        true => format!("{error}; if another Zerna is running, stop it and try again"),
        false => error.to_string(),
    }
}

fn faulty(files: &TableFiles, level: usize, fault: impl std::fmt::Display, mend: &str) -> Failure {
    Failure::BadInput(format!("{} {fault}; {mend}", files.path(level).display()))
}

fn summary(files: &TableFiles, subject: Subject) -> String {
    let (game, folder, sizes) = (subject.name(), files.folder().display(), files.file_sizes());
    let Some(seeds) = sizes.len().checked_sub(1) else {
        return format!("{game}: no usable levels, in {folder}");
    };
    let positions = HumanCount(subject.boards_up_to(seeds));
    let bytes = HumanBytes(sizes.iter().sum());
    let automatic = match files.automatic_bytes() {
        0 => String::new(),
        bytes => format!(" ({} stored automatically)", HumanBytes(bytes)),
    };
    format!("{game}: up to {seeds} seeds, {positions} positions, {bytes}{automatic}, in {folder}")
}

fn list(home: &Path, only: Option<Subject>, json: bool) -> Result {
    let tables: Vec<_> = Subject::stored(home)
        .into_iter()
        .filter(|subject| only.is_none_or(|only| only == *subject))
        .map(|subject| (subject.files(home), subject))
        .collect();
    if json {
        let entries = tables.iter().filter_map(|(files, subject)| {
            let sizes = files.file_sizes();
            let seeds = sizes.len().checked_sub(1)?;
            Some(json!({
                "game": subject.name(),
                "seeds": seeds,
                "positions": subject.boards_up_to(seeds),
                "bytes": sizes.iter().sum::<u64>(),
                "automatic_bytes": files.automatic_bytes(),
                "folder": files.folder().to_string_lossy(),
            }))
        });
        return output::json(&entries.collect::<Vec<_>>());
    }
    if tables.is_empty() {
        return output::line("There are no tables.");
    }
    tables
        .iter()
        .try_for_each(|(files, subject)| output::line(summary(files, *subject)))
}

fn verify(home: &Path, subject: Subject, settings: &Settings) -> Result {
    let (files, game) = (subject.files(home), subject.name());
    let Some(seeds) = (0..=subject.most_seeds()).rfind(|seeds| files.path(*seeds).exists()) else {
        return Err(Failure::bad_input(format_args!(
            "{game} has no table yet; make one with `zerna table build --game {game}`"
        )));
    };
    let threads = resources(subject, seeds, settings)?.threads;
    let mut open = 0;
    let mut is_right: Box<dyn FnMut(usize) -> std::result::Result<bool, Fault>> = match subject {
        Subject::Kalah(variant) => {
            let (files, table) = (&files, Table::new(variant));
            Box::new(move |level| {
                files
                    .load_next(&table)
                    .map(|()| table.verify(level, threads))
            })
        }
        Subject::Oware => {
            let (files, table, open) = (&files, OwareTable::default(), &mut open);
            Box::new(move |level| {
                table.load(files, level, false)?;
                *open += table.open_boards(level) as u64;
                Ok(table.verify(level, threads))
            })
        }
    };
    let progress = Progress::bar("Verifying");
    for level in 0..=seeds {
        progress.set_detail(format!("{game}, {level} seeds"));
        let rebuild = format!("run `zerna table build --game {game} --seeds {seeds}`");
        let is_right = is_right(level).map_err(|fault| match fault {
            Fault::Newer(_) => faulty(&files, level, fault, USE_LATER),
            _ => faulty(&files, level, fault, &rebuild),
        })?;
        if !is_right {
            let mend = format!("run `zerna table remove --game {game}`");
            return Err(faulty(&files, level, "holds a wrong value", &mend));
        }
        progress.set_share(subject.boards_up_to(level) as f64 / subject.boards_up_to(seeds) as f64);
    }
    drop((progress, is_right));
    let bounds = match open {
        0 => String::new(),
        _ => format!("; {} of them are only bounds", HumanCount(open)),
    };
    output::line(format_args!(
        "{game}: all {} values up to {seeds} seeds are right{bounds}",
        HumanCount(subject.boards_up_to(seeds))
    ))
}
