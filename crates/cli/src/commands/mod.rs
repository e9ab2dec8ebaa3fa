//! The commands, each in its own file with an `Args` and a `run`.

mod bench;
mod best;
mod bot;
mod check;
mod completions;
mod convert;
mod fair_starts;
mod games;
mod man_pages;
mod matches;
mod perft;
mod play;
mod puzzles;
mod review;
mod serve;
mod show;
mod solve;
mod table;
mod tournament;

use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Tournament(tournament::Args),
    Games(games::Args),
    Show(show::Args),
    Perft(perft::Args),
    Solve(solve::Args),
    Best(best::Args),
    Review(review::Args),
    Check(check::Args),
    Convert(convert::Args),
    Puzzles(puzzles::Args),
    FairStarts(fair_starts::Args),
    Bot(bot::Args),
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
            Self::Games(args) => games::run(args),
            Self::Show(args) => show::run(args),
            Self::Perft(args) => perft::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Best(args) => best::run(args),
            Self::Review(args) => review::run(args),
            Self::Check(args) => check::run(args),
            Self::Convert(args) => convert::run(args),
            Self::Puzzles(args) => puzzles::run(args),
            Self::FairStarts(args) => fair_starts::run(args),
            Self::Bot(args) => bot::run(args),
            Self::Match(args) => matches::run(args),
            Self::Table(args) => table::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Completions(args) => completions::run(args),
            Self::ManPages(args) => man_pages::run(args),
        }
    }
}
