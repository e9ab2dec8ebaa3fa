//! The `zerna` command.

mod args;
mod commands;
mod failure;
mod home;
mod input_file;
mod interrupt;
mod language;
mod new_file;
mod output;
mod progress;
mod quest;
mod record_file;
mod terminal;
mod thinking;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  zerna                               Play in the browser
  zerna play --game oware --level 5   Play in the terminal
  zerna show --moves \"3 6 2\"          See the board after some moves
  zerna solve --game kalah:seeds=3    Prove who wins, and by how much

Tables and settings are kept in ZERNA_HOME, or else in the platform's usual folders.";

/// Kalah and the mancala family. With no command, opens the board in your browser.
#[derive(Parser)]
#[command(name = "zerna", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => {
            let is_bare = cli.command.is_none();
            let Err(failure) = cli.command.unwrap_or_default().run() else {
                return ExitCode::SUCCESS;
            };
            let code = failure.report();
            if is_bare {
                hold_the_window();
            }
            code
        }
        // Clap quotes the arguments as they were typed, so its errors are printed as any other.
        Err(error) if error.use_stderr() => {
            let text = error.to_string();
            Failure::bad_input(text.trim_start_matches("error: ").trim_end()).report()
        }
        Err(help) => help.exit(),
    }
}

/// The console that a double click opens on Windows closes with the program, error and all.
fn hold_the_window() {
    if cfg!(windows) && io::stdin().is_terminal() {
        output::note("Press Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
