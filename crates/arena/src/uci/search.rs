//! One `go`, from its start to its `bestmove`.

use std::time::{Duration, Instant};

use zerna_engine::{Choice, Engine, Job, SearchInfo, SearchOptions, Variation};
use zerna_rules::{History, Move, ValueKind};

use super::Limits;
use super::notation::{NULL_MOVE, write_move, write_moves};
use super::options::Options;

const INFO_EVERY: Duration = Duration::from_millis(10);
/// The score of a proved win, in a game whose value is no margin. No other score reaches it.
const WIN: i32 = 30_000;

pub(super) struct Search {
    history: History,
    /// `None` if the game is over.
    job: Option<Job<Choice>>,
    limits: Limits,
    time: Option<Duration>,
    began: Instant,
    /// When the clock started: at `go`, or at `ponderhit`.
    timed_from: Instant,
    nodes: u64,
    is_finished: bool,
    next_info: Duration,
    /// The depth and the best moves that were last told.
    told: (u32, Vec<Move>),
}

impl Search {
    pub fn start(
        engine: &Engine,
        history: &History,
        options: &Options,
        limits: Limits,
        seed: u64,
    ) -> Self {
        let began = Instant::now();
        let mut time = (history.position().turn()).and_then(|mover| limits.time(mover));
        let job = engine.choose(history, options.level, seed).ok().map(|job| {
            let (depth, lines) = (limits.depth, options.lines);
            // Only a search for nothing but a move may end in the book.
            let job =
                match options.uses_book && depth.is_none() && lines == 1 && !limits.is_infinite {
                    true => job,
                    false => job.with_options(SearchOptions { depth, lines }),
                };
            let has_depth = depth.is_some() && job.search_info().is_some();
            if time.is_none() && !has_depth && limits.nodes.is_none() && !limits.is_infinite {
                time = job.time();
                return job;
            }
            let allowed = time.filter(|_| !limits.is_infinite && !limits.is_pondering);
            job.with_time(allowed.unwrap_or(Duration::MAX))
        });
        Self {
            history: history.clone(),
            is_finished: job.is_none(),
            job,
            limits,
            time,
            began,
            timed_from: began,
            nodes: 0,
            next_info: INFO_EVERY,
            told: (0, Vec::new()),
        }
    }

    pub fn time(&self) -> Option<Duration> {
        self.time.filter(|_| !self.is_open_ended())
    }

    /// Whether it may answer only when it is told to.
    pub fn is_open_ended(&self) -> bool {
        self.limits.is_infinite || self.limits.is_pondering
    }

    /// Whether it has nothing left to think about.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Starts the clock, and says whether it was pondering.
    pub fn ponder_hit(&mut self) -> bool {
        let was_pondering = std::mem::take(&mut self.limits.is_pondering);
        if was_pondering {
            self.timed_from = Instant::now();
        }
        was_pondering
    }

    /// Thinks for a slice, and gives the `info` lines that are due.
    pub fn work(&mut self) -> Vec<String> {
        let is_finished = self.is_finished;
        let Some(job) = self.job.as_mut().filter(|_| !is_finished) else {
            return Vec::new();
        };
        let most = self.limits.nodes.unwrap_or(u64::MAX);
        let slice = Job::<Choice>::SLICE.min(most - self.nodes);
        self.nodes += slice;
        self.is_finished = job.work(slice)
            || self.nodes >= most
            || (self.time()).is_some_and(|time| self.timed_from.elapsed() >= time);
        let is_held = self.is_finished && self.is_open_ended();
        if !is_held && (self.is_finished || self.began.elapsed() < self.next_info) {
            return Vec::new();
        }
        self.next_info = self.began.elapsed() + INFO_EVERY;
        let Some(info) = self.job.as_ref().and_then(Job::search_info) else {
            return Vec::new();
        };
        let best = info.lines.iter().map(|line| line.moves[0]);
        let news = (info.depth, Vec::from_iter(best));
        if news == self.told && !is_held {
            return Vec::new();
        }
        self.told = news;
        self.info_lines(&info)
    }

    /// The last `info`, and `bestmove`.
    pub fn answer(&self) -> Vec<String> {
        let Some(job) = &self.job else {
            return vec![format!("bestmove {NULL_MOVE}")];
        };
        let (mv, info) = (job.report().mv, job.search_info());
        let best = write_move(self.history.position(), mv);
        let mut lines = match &info {
            Some(info) => self.info_lines(info),
            None => vec![format!("info {} pv {best}", self.effort(self.nodes))],
        };
        let line = info.as_ref().and_then(|info| info.lines.first());
        let line = line.map(|line| self.played(&line.moves));
        let before = self.history.moves().len();
        let ponder = line.and_then(|line| match line.moves()[before..] {
            [first, reply, ..] if first == mv => {
                let after = &line.positions()[before + 1];
                let is_reply = after.turn() != self.history.position().turn();
                is_reply.then(|| format!(" ponder {}", write_move(after, reply)))
            }
            _ => None,
        });
        lines.push(format!("bestmove {best}{}", ponder.unwrap_or_default()));
        lines
    }

    /// The game after as many of `moves` as it lasts for: a search plays on through a majority.
    fn played(&self, moves: &[Move]) -> History {
        let mut history = self.history.clone();
        let _ = moves.iter().try_for_each(|mv| history.push(*mv));
        history
    }

    fn effort(&self, nodes: u64) -> String {
        let spent = self.began.elapsed();
        let rate = (nodes as f64 / spent.as_secs_f64().max(1e-6)) as u64;
        format!("nodes {nodes} nps {rate} time {}", spent.as_millis())
    }

    fn info_lines(&self, info: &SearchInfo) -> Vec<String> {
        let line = |(variation, number): (&Variation, usize)| {
            let rank = (info.lines.len() > 1).then(|| format!(" multipv {number}"));
            let score = match (variation.proved, self.history.game().value_kind()) {
                (Some(margin), ValueKind::Margin) => 100 * margin,
                (Some(verdict), _) => WIN * verdict,
                (None, _) => variation.estimate.clamp(1 - WIN, WIN - 1),
            };
            format!(
                "info depth {}{} score cp {score} {} pv {}",
                info.depth,
                rank.unwrap_or_default(),
                self.effort(info.nodes),
                write_moves(&self.played(&variation.moves), self.history.moves().len()),
            )
        };
        info.lines.iter().zip(1..).map(line).collect()
    }
}
