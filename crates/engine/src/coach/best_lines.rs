//! The few best lines of a position, sought ever deeper until they are proved or the job is dropped.

use std::{cmp::Reverse, time::Duration};

use zerna_rules::{History, Move};

use super::{
    Value,
    estimate::{BRIEF, CAREFUL, Estimated},
    oracle::{After, Oracle},
};
use crate::{
    Choice, Engine, EngineError, Job, Level, SearchInfo, SearchOptions, Variation,
    choosing::Choosing,
    coroutine::{SLICE, SharedReport, coroutine, pause},
    error::check_live,
    options::{is_sowing_together, past_swap},
    search::SEED,
};

/// The general search's cache. In a browser, an exact solver's tables may have taken the rest.
const MEMORY: usize = (if cfg!(feature = "native") { 32 } else { 8 }) << 20;
/// Reading the lines out of a search costs too much to do after every slice.
const SLICES_PER_REPORT: u64 = 16;
/// The search follows at most this many forced moves, since they may go round for ever.
const MOST_FORCED: usize = 200;

/// What is known so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestLines {
    /// The plies that a search has completed; `None` where the lines do not come from one.
    pub depth: Option<u32>,
    /// The best first. It is empty only for the first few slices.
    pub lines: Vec<BestLine>,
}

/// A move, how play may go on, and what that is worth to the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestLine {
    /// At least one. They may go on past a stop at a majority.
    pub moves: Vec<Move>,
    /// What the first move is worth.
    pub value: Value,
    /// The expected lead in hundredths of a seed, which says more than an estimated `value`.
    pub hundredths: i32,
}

/// Equal lines keep their order.
fn rank(lines: &mut [BestLine]) {
    lines.sort_by_key(|line| Reverse(line.hundredths));
}

/// The `count` best of all the legal moves, from `best` on, as lines of one move.
fn best_moves(all: impl Iterator<Item = (Move, Value)>, best: Move, count: usize) -> Vec<BestLine> {
    let line = |(mv, value): (Move, Value)| BestLine {
        moves: vec![mv],
        value,
        hundredths: SEED * value.seeds().or(value.exact()).unwrap_or(0),
    };
    let mut lines: Vec<_> = all.map(line).collect();
    rank(&mut lines);
    let place = lines.iter().position(|line| line.moves == [best]);
    lines[..=place.unwrap_or(0)].rotate_right(1);
    lines.truncate(count);
    lines
}

impl Engine {
    /// Finds the `count` best moves, each with its line. The job has no time limit, and finishes
    /// only when more thought would change nothing.
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if there is no move.
    #[doc(hidden)]
    pub fn best_lines(
        &self,
        history: &History,
        count: usize,
    ) -> Result<Job<BestLines>, EngineError> {
        check_live(history)?;
        let (history, count) = (past_swap(history).into_owned(), count.max(1));
        let oracle = || Oracle::of(self, history.game());
        let (for_search, for_proof, same) = (oracle(), oracle(), history.clone());
        let search = coroutine(BestLines::default(), None, |report| async move {
            match same.is_choice_blind() {
                true => estimate_blind(&for_search, &same, count, &report).await,
                false => search(&for_search, &same, count, &report).await,
            }
        });
        let proof = coroutine(Vec::new(), None, |report| async move {
            prove(&for_proof, &history, count, &report).await;
        });
        Ok(coroutine(BestLines::default(), None, |report| {
            race(search, proof, report)
        }))
    }
}

/// Gives the search and the proof equal shares. Once the values are proved, only the proof goes on.
async fn race(
    mut search: Job<BestLines>,
    mut proof: Job<Vec<BestLine>>,
    report: SharedReport<BestLines>,
) {
    let proved = |lines| BestLines { depth: None, lines };
    while proof.report().is_empty() {
        let is_searched = search.work(SLICE);
        report.set(search.report());
        if proof.work(SLICE) && is_searched && proof.report().is_empty() {
            return;
        }
        pause().await;
    }
    drop(search);
    while !proof.work(SLICE) {
        report.set(proved(proof.report()));
        pause().await;
    }
    report.set(proved(proof.report()));
}

/// Reports nothing until every move's value is proved, and then adds each line as it is found.
async fn prove(
    oracle: &Oracle,
    history: &History,
    count: usize,
    report: &SharedReport<Vec<BestLine>>,
) {
    let Some(solution) = oracle.solve(history, true).await else {
        return;
    };
    let proved = |&(mv, value)| (mv, Value::proved(history.game(), value));
    let mut lines = best_moves(solution.moves.iter().map(proved), solution.best, count);
    lines[0].moves = solution.line;
    report.set(lines.clone());
    for (index, line) in lines.iter().enumerate().skip(1) {
        if let After::Again(after) | After::Reply(after) = After::of(history, line.moves[0])
            && let Some(rest) = oracle.solve(&after, false).await
        {
            report.lock()[index].moves.extend(rest.line);
        }
    }
}

/// A blind choice has no line, since the opponent's pit is not known.
async fn estimate_blind(
    oracle: &Oracle,
    history: &History,
    count: usize,
    report: &SharedReport<BestLines>,
) {
    let rounds = std::iter::successors(Some(BRIEF), |nodes| Some(nodes * 4));
    for nodes in rounds.take_while(|nodes| *nodes < 1_000 * CAREFUL) {
        let found = Estimated::of(oracle, history, nodes).await;
        report.lock().lines = best_moves(found.moves.into_iter(), found.best, count);
    }
}

/// The game's own search if it has one that goes by depth, and else the general one.
fn searching(oracle: &Oracle, history: &History, lines: usize) -> Job<Choice> {
    let (backends, skill) = (&oracle.backends, Level::PERFECT.skill_in(history.game()));
    let configured = |job: Job<Choice>| {
        let job = job.with_options(SearchOptions { depth: None, lines });
        job.with_time(Duration::MAX)
    };
    let general = || Choosing::within(MEMORY, history, skill, 0, backends.clone());
    let own = (backends.estimator.as_ref()).and_then(|it| it.choose(history, general()));
    configured(own.unwrap_or_else(|| Job::new(general(), None)))
}

/// A search for a move stops once it is sure of the move, even with no idea of its value, as when
/// there is only one. That move is then played, and the search goes on from there for its line.
async fn search(oracle: &Oracle, root: &History, count: usize, report: &SharedReport<BestLines>) {
    let mut history = root.clone();
    loop {
        let forced = history.moves().len() - root.moves().len();
        let mut job = searching(oracle, &history, if forced == 0 { count } else { 1 });
        for slice in 0_u64.. {
            let is_finished = job.work(SLICE);
            if (is_finished || slice % SLICES_PER_REPORT == 0)
                && let Some(info) = job.search_info()
            {
                note(&mut report.lock(), root, &history, info, is_finished);
            }
            pause().await;
            if is_finished {
                break;
            }
        }
        let Choice { mv, exact } = job.report();
        let is_forced = exact || history.position().legal_moves().len() == 1;
        let is_proved = |line: &BestLine| line.value.is_exact();
        if !is_forced || forced == MOST_FORCED || report.lock().lines.first().is_some_and(is_proved)
        {
            return;
        }
        history.push_unchecked(mv);
        if history.position().is_over() || history.is_choice_blind() {
            return;
        }
    }
}

/// Takes in what the search of `history` has found. That is `root`, or lies down its best line.
fn note(known: &mut BestLines, root: &History, history: &History, info: SearchInfo, is_sure: bool) {
    let forced = &history.moves()[root.moves().len()..];
    let is_same_mover = history.position().turn() == root.position().turn();
    let sign = if is_same_mover { 1 } else { -1 };
    let most = SEED * i32::from(root.position().total_seeds());
    let line = |found: Variation| {
        let hundredths = sign * found.estimate.clamp(-most, most);
        let seeds = hundredths.signum() * ((hundredths.abs() + SEED / 2) / SEED);
        let proved = found.proved.filter(|_| !is_sowing_together(root));
        BestLine {
            moves: [forced, &found.moves].concat(),
            value: proved.map_or(Value::Estimate(seeds), |value| {
                Value::proved(root.game(), sign * value)
            }),
            hundredths,
        }
    };
    let depth = Some(info.depth + forced.len() as u32);
    let mut lines: Vec<_> = info.lines.into_iter().map(line).collect();
    if forced.is_empty() {
        // Halfway through an iteration, a line that has just fallen may still stand first.
        if !is_sure {
            rank(&mut lines);
        }
        *known = BestLines { depth, lines };
    } else if let (Some(best), Some(deeper)) = (known.lines.first_mut(), lines.pop())
        && (depth >= known.depth || deeper.value.is_exact())
    {
        (*best, known.depth) = (deeper, depth.max(known.depth));
    }
}
