//! `zerna tournament`: the desk's work, on the same database as the page.

mod desk;
mod files;
mod find;
mod players;
mod print;
mod results;
mod settings;
mod voice;

use std::path::PathBuf;

use zerna_tourney::Action;

use self::desk::Desk;
use self::find::Which;
use crate::failure::Result;
use crate::language::LanguageArg;

const EXAMPLES: &str = "\
Examples:
  zerna tournament new Spring --roster class.xlsx   Start one from a class list
  zerna tournament pair Spring                      Pair the next round
  zerna tournament result Spring 3 28:20            Board 3's next game ended 28 seeds to 20
  zerna tournament result Spring 4 0-1              On board 4, the second mover won
  zerna tournament undo Spring                      Undo the last thing done
  zerna tournament standings Spring --by class
  zerna tournament export Spring results.xlsx

A tournament or a player is given by name or by number. The page shows the same tournaments, and
both can be used at once.";

/// Run a tournament: class list, pairings, results and standings
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    language: LanguageArg,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show how a class list is read, and store nothing
    Roster {
        /// A CSV, TSV, text, XLSX, XLS or ODS file, or - for standard input
        file: PathBuf,
        /// The sheet of a workbook [default: all that look like lists]
        #[arg(long)]
        sheet: Option<String>,
    },
    New(settings::New),
    /// List the tournaments
    List,
    /// Show a tournament's settings and players
    Show(Which),
    Set(settings::Set),
    #[command(flatten)]
    Players(players::Command),
    /// Pair the next round
    Pair {
        #[command(flatten)]
        which: Which,
        /// If no legal pairing exists, allow as few second meetings and second byes as can be
        #[arg(long)]
        allow_repeats: bool,
    },
    /// Show who plays whom, and the results so far
    Pairings {
        #[command(flatten)]
        which: Which,
        /// The round [default: the latest]
        #[arg(long)]
        round: Option<u32>,
    },
    Result(results::Args),
    /// Take back the latest round, with its results
    TakeBack(Which),
    /// Show the standings
    Standings {
        #[command(flatten)]
        which: Which,
        /// A table for each class, or for each age group
        #[arg(long)]
        by: Option<print::Section>,
    },
    /// End a tournament with the rounds played so far
    Finish(Which),
    /// Run the round timer that the projector shows
    Timer {
        #[command(flatten)]
        which: Which,
        /// A time such as 20m, or pause, resume or clear
        #[arg(value_name = "WHAT", value_parser = timer_action)]
        action: Action,
    },
    /// Show all that has been done
    Log(Which),
    /// Undo an entry of the log; undoing an undo does the thing again
    Undo {
        #[command(flatten)]
        which: Which,
        /// Its number [default: the last thing done, passing over the timer and devices' results]
        entry: Option<u32>,
    },
    #[command(flatten)]
    Files(files::Command),
    /// Delete a tournament for good, with its games on devices and the database's backups
    Delete {
        #[command(flatten)]
        which: Which,
        /// Yes, it cannot be undone
        #[arg(long)]
        yes: bool,
    },
}

fn timer_action(text: &str) -> Result<Action, String> {
    Ok(match text {
        "pause" => Action::PauseTimer,
        "resume" => Action::StartTimer { seconds: None },
        "clear" => Action::ClearTimer,
        time => Action::StartTimer {
            seconds: Some(settings::seconds(time)?),
        },
    })
}

pub fn run(args: Args) -> Result {
    let (json, language) = (args.json, args.language.chosen());
    voice::choose(language);
    let desk = Desk { json };
    match args.command {
        Command::Roster { file, sheet } => files::show_roster(desk, &file, sheet.as_deref()),
        Command::New(args) => settings::new(desk, args),
        Command::List => desk.list(),
        Command::Show(which) => {
            let shown = desk.read(&which)?;
            desk.print(&shown, || print::overview(&shown))
        }
        Command::Set(args) => settings::set(desk, args),
        Command::Players(command) => players::run(desk, command),
        Command::Pair {
            which,
            allow_repeats,
        } => desk.act(&which, false, |_| Ok(Action::PairRound { allow_repeats })),
        Command::Pairings { which, round } => {
            let shown = desk.read(&which)?;
            let round = find::round(&shown.view, round)?;
            desk.print(&shown.with("round", round), || {
                print::round(&shown.view, round)
            })
        }
        Command::Result(args) => results::run(desk, args),
        Command::TakeBack(which) => desk.act(&which, false, |_| Ok(Action::TakeBackRound)),
        Command::Standings { which, by } => {
            let shown = desk.read(&which)?;
            desk.print(&shown, || print::standings(&shown.view, by))
        }
        Command::Finish(which) => desk.act(&which, false, |_| Ok(Action::Finish)),
        Command::Timer { which, action } => desk.act(&which, false, |_| Ok(action)),
        Command::Log(which) => desk.log(&which),
        Command::Undo { which, entry } => desk.undo(&which, entry),
        Command::Files(command) => files::run(desk, command, language),
        Command::Delete { which, yes } => desk.delete(&which, yes),
    }
}
