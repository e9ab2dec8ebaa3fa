use std::path::{Path, PathBuf};

use zerna_engine::Engine;
use zerna_engine::coach::Puzzle;
use zerna_rules::Game;
use zerna_rules::text::Decoded;

use crate::failure::{Failure, Result};
use crate::find_args::FindArgs;
use crate::progress::Progress;
use crate::{input_file, output, thinking};

const EXAMPLES: &str = "\
Examples:
  zerna puzzles --count 10
  zerna puzzles --game classic --count 300 --seed 1 > puzzles.tsv
  zerna puzzles --game classic --count 400 --seed 2 --keep puzzles.tsv > more.tsv
  zerna puzzles --game oware --count 20";

const MAX_FILE_BYTES: usize = 4 << 20;

/// Find puzzles that are proved to have one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    find: FindArgs,
    /// Begin with this file's puzzles of the game, which are proved and graded again
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    /// Add the columns that explain each answer: sequel, contrast and claim. Oware, Toguz and
    /// Bestemshe always have them, and one more for the goal
    #[arg(long)]
    explain: bool,
}

pub fn run(args: Args) -> Result {
    let (find, engine) = (&args.find, args.find.engine());
    let kept = match &args.keep {
        Some(file) => kept_puzzles(&engine, find.game, file)?,
        None => Vec::new(),
    };
    let job = engine.find_more_puzzles(find.game, kept, find.count.into(), find.seed);
    let job = job.map_err(Failure::bad_input)?;
    let progress = Progress::bar("Finding puzzles");
    let mut puzzles = thinking::finish(job, |found| progress.set_share(find.share(found.len())))?;
    drop(progress);
    thinking::print_warnings(&engine);

    puzzles.sort_by_key(|puzzle| puzzle.grade);
    let (header, row): (_, fn(&Puzzle) -> String) =
        match args.explain || Puzzle::have_goals(find.game) {
            true => (
                Puzzle::explained_header(find.game),
                Puzzle::to_explained_row,
            ),
            false => (Puzzle::HEADER.into(), Puzzle::to_row),
        };
    output::line(header)?;
    for puzzle in &puzzles {
        output::line(row(puzzle))?;
    }
    find.check(puzzles.len())
}

/// Children's progress names puzzles by their positions, so a new set must hold the old ones.
fn kept_puzzles(engine: &Engine, game: Game, file: &Path) -> Result<Vec<Puzzle>> {
    let refusal = |cause: &str| Failure::bad_input(format_args!("{}: {cause}", file.display()));
    let bytes = input_file::start(file, MAX_FILE_BYTES).map_err(|cause| refusal(&cause))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(refusal("the file is larger than 4 MiB"));
    }
    let (text, mut kept) = (Decoded::new(&bytes).text, Vec::new());
    for (row, number) in text.lines().zip(1..) {
        let faulty = |cause: &str| refusal(&format!("line {number}: {cause}"));
        let start = match row.split('\t').collect::<Vec<_>>()[..] {
            _ if row.is_empty() || row.starts_with('#') => continue,
            [name, start, ..] if name.parse() == Ok(game) => game.parse_position(start),
            [name, _, ..] if name.parse::<Game>().is_ok() => continue,
            _ => {
                return Err(faulty(
                    "it does not begin with a game, a tab and a position",
                ));
            }
        };
        let job = engine.set_puzzle_at(start.map_err(|cause| faulty(&cause.to_string()))?);
        let job = job.map_err(|cause| faulty(&cause.to_string()))?;
        let puzzle = thinking::finish(job, drop)?;
        let unproved = match Puzzle::have_goals(game) {
            true => "it is not proved that just one move reaches a goal",
            false => "it is not proved that just one move wins",
        };
        kept.push(puzzle.ok_or_else(|| faulty(unproved))?);
    }
    match kept.is_empty() {
        true => Err(refusal(&format!("it has no puzzle of {game}"))),
        false => Ok(kept),
    }
}
