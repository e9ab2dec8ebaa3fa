use std::path::PathBuf;

use indicatif::HumanCount;
use serde_json::json;
use zerna_certificate::{Certificate, Leaf};
use zerna_engine::Engine;
use zerna_rules::History;

use super::solve;
use crate::args::{self, Machine};
use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::{input_file, output, record_file, thinking};

const EXAMPLES: &str = "\
Examples:
  zerna certificate proofs/kalah-6.certificate
  zerna certificate proofs/kalah-6.certificate --sample 100 --seed 7
  zerna certificate proofs/kalah-6.certificate --all

`zerna solve --merge FILE --certificate` writes one.";

/// Check the certificate of a value, and prove its leaves again
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The certificate, or - for standard input
    file: PathBuf,
    /// How many leaves to prove again
    #[arg(
        long,
        value_name = "N",
        default_value_t = 10,
        allow_negative_numbers = true
    )]
    sample: usize,
    /// Prove every leaf again
    #[arg(long, conflicts_with_all = ["sample", "seed", "within"])]
    all: bool,
    /// Fixes which leaves are in the sample
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        allow_negative_numbers = true
    )]
    seed: u64,
    /// Take the sample from the leaves that took no more nodes than this, such as 50k
    #[arg(long, value_name = "NODES", value_parser = args::nodes, allow_hyphen_values = true)]
    within: Option<u64>,
    /// Instead of proving the leaves, print the arguments of `zerna solve` for each, one to a line
    #[arg(long, conflicts_with_all = ["json", "threads", "memory"])]
    pieces: bool,
    /// Print JSON: game, position, value, best, claims, leaves, proved
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    machine: Machine,
}

pub fn run(args: Args) -> Result {
    let name = args.file.display();
    if input_file::is_empty(&args.file) {
        return Err(Failure::BadInput(format!(
            "{name} is empty, as a `zerna solve --certificate` that fails leaves it"
        )));
    }
    let text = record_file::text(&args.file)
        .map_err(|cause| Failure::BadInput(format!("{name}: {cause}")))?;
    let certificate: Certificate = text
        .parse()
        .map_err(|cause| Failure::BadInput(format!("{name}, {cause}")))?;
    let unsound = |cause: String| Failure::trouble(format_args!("{name} proves nothing: {cause}"));
    let checked = certificate
        .check()
        .map_err(|flaw| unsound(flaw.to_string()))?;
    let (start, sample) = (certificate.start, args.choose(&checked.leaves));
    if sample.is_empty() && args.sample > 0 {
        output::warn("no leaf is that cheap, so none is proved again; raise --within");
    }
    if args.pieces {
        return (sample.iter())
            .try_for_each(|leaf| solve::print_piece(&start, &leaf.played, leaf.at_least));
    }
    if let Some(leaf) = first_false(&sample, &Engine::new(args.machine.settings()))? {
        return Err(unsound(format!("its claim at {} is false", leaf.position)));
    }
    let (game, value, best) = (start.game(), certificate.value, checked.best);
    let [claims, leaves, proved] = [certificate.claims.len(), checked.leaves.len(), sample.len()];
    if args.json {
        return output::json(&json!({
            "game": game.to_string(), "position": start.to_string(), "value": value,
            "best": best.map(|mv| mv.to_string()), "claims": claims, "leaves": leaves, "proved": proved,
        }));
    }
    let mover = start.turn().expect("the start is live");
    let best = best.map_or(String::new(), |mv| format!("\nA best move: {mv}"));
    let rest = match leaves - proved {
        0 => "No leaf is taken on trust.".to_owned(),
        rest => format!(
            "Taken on trust: {}; --all proves them too.",
            HumanCount(rest as u64)
        ),
    };
    let [claims, leaves, proved] = [claims, leaves, proved].map(|count| HumanCount(count as u64));
    output::line(format_args!(
        "{game} at {start}\nValue for {mover}: {value:+}{best}\n\
         Claims: {claims}. By the rules, all follow from the leaves.\n\
         Leaves: {leaves}. Proved again: {proved}. {rest}"
    ))
}

impl Args {
    /// In the certificate's order, in which neighbours share much of their proofs.
    fn choose<'a>(&self, leaves: &'a [Leaf]) -> Vec<&'a Leaf> {
        let is_cheap = |leaf: &&Leaf| self.within.is_none_or(|most| leaf.nodes <= most);
        let mut chosen = Vec::from_iter(leaves.iter().filter(is_cheap).enumerate());
        fastrand::Rng::with_seed(self.seed).shuffle(&mut chosen);
        chosen.truncate(if self.all { usize::MAX } else { self.sample });
        chosen.sort_by_key(|(place, _)| *place);
        chosen.into_iter().map(|(_, leaf)| leaf).collect()
    }
}

fn first_false<'a>(leaves: &[&'a Leaf], engine: &Engine) -> Result<Option<&'a Leaf>> {
    let progress = Progress::bar("Proving leaves");
    for (done, leaf) in leaves.iter().enumerate() {
        progress.set_share(done as f64 / leaves.len() as f64);
        let job = engine.at_least(&History::new(leaf.position), leaf.at_least);
        let bounds = thinking::finish(job.map_err(Failure::bad_input)?, drop)?.bounds;
        match bounds.reaches(leaf.at_least) {
            Some(holds) if holds == leaf.holds => {}
            Some(_) => return Ok(Some(leaf)),
            None => {
                return Err(Failure::trouble(format_args!(
                    "the leaf {} was not decided in time; use --pieces, and give `zerna solve` more --time",
                    leaf.position
                )));
            }
        }
    }
    drop(progress);
    thinking::print_warnings(engine);
    Ok(None)
}
