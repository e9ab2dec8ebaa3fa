use zerna_engine::coach::FairSearch;

use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::quest::Quest;
use crate::{output, thinking};

const EXAMPLES: &str = "\
Examples:
  zerna fair-starts --count 3
  zerna fair-starts --game kalah:seeds=3 --count 100 --seed 1 > starts.tsv";

/// Find starts that are proved drawn
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    quest: Quest,
}

pub fn run(Args { quest }: Args) -> Result {
    let engine = quest.engine();
    let job = engine.find_fair_starts(quest.game, quest.count.into(), quest.seed);
    let job = job.map_err(Failure::bad_input)?;
    thinking::prepare(&engine, quest.game)?;
    output::line(FairSearch::HEADER)?;
    let progress = Progress::bar("Finding fair starts");
    // A start takes seconds to find, so each is printed at once and Ctrl-C loses none.
    let mut printed = 0;
    thinking::follow(job, |search| {
        progress.set_share(quest.share(search.starts.len()));
        progress.set_detail(format!(
            "{} of {} tried are drawn",
            search.starts.len(),
            search.tried
        ));
        for start in &search.starts[printed..] {
            progress.above(|| output::line(format_args!("{}\t{start}", quest.game)))?;
        }
        printed = search.starts.len();
        Ok(())
    })?;
    drop(progress);
    thinking::print_warnings(&engine);
    quest.check(printed)
}
