use zerna_engine::coach::Puzzle;

use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::quest::Quest;
use crate::{output, thinking};

const EXAMPLES: &str = "\
Examples:
  zerna puzzles --count 10
  zerna puzzles --game classic --count 300 --seed 1 > puzzles.tsv";

/// Find puzzles that are proved to have one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    quest: Quest,
}

pub fn run(Args { quest }: Args) -> Result {
    let engine = quest.engine();
    let job = engine.find_puzzles(quest.game, quest.count.into(), quest.seed);
    let job = job.map_err(Failure::bad_input)?;
    let progress = Progress::bar("Finding puzzles");
    let mut puzzles = thinking::finish(job, |found| progress.set_share(quest.share(found.len())))?;
    drop(progress);
    thinking::print_warnings(&engine);

    puzzles.sort_by_key(|puzzle| puzzle.grade);
    output::line(Puzzle::HEADER)?;
    puzzles
        .iter()
        .map(Puzzle::to_row)
        .try_for_each(output::line)?;
    quest.check(puzzles.len())
}
