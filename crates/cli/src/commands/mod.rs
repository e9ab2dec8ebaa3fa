//! The commands, each in its own file with an `Args` and a `run`.

mod bench;
mod best;
mod bot;
mod certificate;
mod check;
mod club;
mod completions;
mod convert;
mod fair_starts;
mod fairness;
mod games;
mod man_pages;
mod matches;
mod organiser;
mod perft;
mod play;
mod puzzles;
mod review;
mod serve;
mod show;
mod solve;
mod table;
mod tournament;
mod uci;

use clap::{CommandFactory, Parser};

use crate::failure::Result;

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
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Tournament(tournament::Args),
    Club(club::Args),
    Organiser(organiser::Args),
    Games(games::Args),
    Show(show::Args),
    Perft(perft::Args),
    Solve(solve::Args),
    Certificate(certificate::Args),
    Best(best::Args),
    Review(review::Args),
    Check(check::Args),
    Convert(convert::Args),
    Puzzles(puzzles::Args),
    FairStarts(fair_starts::Args),
    Fairness(fairness::Args),
    Bot(bot::Args),
    Uci(uci::Args),
    Match(matches::Args),
    Table(table::Args),
    Bench(bench::Args),
    Completions(completions::Args),
    ManPages(man_pages::Args),
}

impl Default for Command {
    fn default() -> Self {
        Self::Serve(serve::Args::default())
    }
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Self::Serve(args) => serve::run(args),
            Self::Play(args) => play::run(args),
            Self::Tournament(args) => tournament::run(args),
            Self::Club(args) => club::run(args),
            Self::Organiser(args) => organiser::run(args),
            Self::Games(args) => games::run(args),
            Self::Show(args) => show::run(args),
            Self::Perft(args) => perft::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Certificate(args) => certificate::run(args),
            Self::Best(args) => best::run(args),
            Self::Review(args) => review::run(args),
            Self::Check(args) => check::run(args),
            Self::Convert(args) => convert::run(args),
            Self::Puzzles(args) => puzzles::run(args),
            Self::FairStarts(args) => fair_starts::run(args),
            Self::Fairness(args) => fairness::run(args),
            Self::Bot(args) => bot::run(args),
            Self::Uci(args) => uci::run(args),
            Self::Match(args) => matches::run(args),
            Self::Table(args) => table::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Completions(args) => completions::run(args, Cli::command()),
            Self::ManPages(args) => man_pages::run(args, Cli::command()),
        }
    }
}
