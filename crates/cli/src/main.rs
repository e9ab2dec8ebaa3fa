//! The `zerna` command.

mod args;
mod commands;
mod failure;
mod file_name;
mod find_args;
mod game_arg;
mod home;
mod input_file;
mod interrupt;
mod language;
mod new_file;
mod output;
mod progress;
mod record_file;
mod terminal;
mod thinking;
mod wildcards;

use std::error::Error;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Cli;
use crate::failure::Failure;
use crate::game_arg::FileError;
use crate::language::LanguageArg;

fn main() -> ExitCode {
    interrupt::prepare();
    match Cli::try_parse() {
        Ok(cli) => {
            let is_bare = cli.command.is_none();
            let run = |_| cli.command.unwrap_or_default().run();
            let Err(failure) = home::table_cap().map_err(Failure::BadInput).and_then(run) else {
                return ExitCode::SUCCESS;
            };
            let code = report(failure);
            if is_bare {
                wait_for_enter();
            }
            code
        }
        // Clap quotes the arguments as they were typed, so its errors are printed as any other.
        Err(error) if error.use_stderr() => {
            let text = match error.source().and_then(|it| it.downcast_ref::<FileError>()) {
                Some(error) => error.worded(LanguageArg::unparsed().chosen()),
                None => error.to_string(),
            };
            let cause = text.trim_start_matches("error: ").trim_end();
            report(Failure::bad_input(cause))
        }
        Err(help) => help.exit(),
    }
}

/// Prints the failure, and gives its exit code.
fn report(failure: Failure) -> ExitCode {
    if let Failure::BadInput(cause) | Failure::Trouble(cause) | Failure::DiskFull(cause) = &failure
    {
        output::note(format_args!("error: {cause}"));
    }
    ExitCode::from(match failure {
        Failure::ClosedPipe => 0,
        Failure::Trouble(_) | Failure::DiskFull(_) => 1,
        Failure::BadInput(_) => 2,
        Failure::Interrupted => interrupt::EXIT_CODE,
    })
}

/// The console that a double click opens on Windows closes with the program, error and all.
fn wait_for_enter() {
    if cfg!(windows) && io::stdin().is_terminal() {
        output::note("Press Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
