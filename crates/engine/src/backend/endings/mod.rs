//! The back end for the endings of Oware, Toguz Kumalak and Bestemshe: Oware's table, and proofs
//! that mind the history.

mod proved_move;
mod proving;
mod tables;
mod training;

use std::{sync::Arc, time::Duration};

use zerna_rules::{Game, History, Position};
use zerna_solver::endings::{EndingGame, EndingProver, OwareTable};

pub use self::training::EndingMove;
use self::{
    proved_move::{ProofOrSearch, ProvedMove},
    proving::{prove, verdict},
    tables::{SMALL_SEEDS, Tables},
};
use super::{Backends, ExactSolver, Question, traits::EndgameTable};
use crate::{
    Analysis, Bounds, Choice, Job, Preparation, Settings, Warning,
    coroutine::{SLICE, SharedReport, coroutine, pause},
    engine::{SOLVE_MEMORY, SOLVE_TIME},
    solving::Solving,
};

/// What one proof may take.
#[derive(Clone, Copy)]
struct Effort {
    /// The most seeds on a board of Toguz Kumalak or Bestemshe that it is tried on.
    seeds: usize,
    nodes: u64,
}

/// Some milliseconds, out of the time for Perfect's move.
const CHOOSING: Effort = Effort {
    seeds: 16,
    nodes: 200_000,
};
/// A player's wait.
const SOON: Effort = Effort {
    seeds: 14,
    nodes: 10_000_000,
};
/// As long as the time and the memory last.
const SOLVING: Effort = Effort {
    seeds: 30,
    nodes: u64::MAX,
};
/// What a proof remembers while someone plays.
const PLAYING_MEMORY: usize = (if cfg!(feature = "native") { 128 } else { 20 }) << 20;
/// The most seeds whose table is built for the sake of one solve.
const SOLVING_SEEDS: usize = 20;
/// The time that a solve is given besides its own, to build that table.
const BUILDING_TIME: Duration = Duration::from_secs(600);

/// What is kept between jobs.
#[derive(Clone)]
pub(crate) struct Endings {
    tables: Arc<Tables>,
}

impl Endings {
    pub fn new(settings: Settings) -> Self {
        let tables = Arc::new(Tables::new(settings));
        Self { tables }
    }

    /// Adds what `game` has to `backends`.
    pub fn serve(&self, game: Game, backends: &mut Backends) {
        if let Some(game) = EndingGame::of(game) {
            backends.solver = Some(Arc::new(self.clone()));
            backends.table = (game == EndingGame::Oware).then(|| self.oware_table() as _);
        }
    }

    /// Oware's table as it stands. Its levels appear as they are prepared.
    pub fn oware_table(&self) -> Arc<OwareTable> {
        Arc::clone(self.tables.oware())
    }

    pub fn prepare(&self, game: Game) -> Option<Job<Preparation>> {
        (EndingGame::of(game)? == EndingGame::Oware).then(|| self.tables.preparing())
    }

    pub fn warnings(&self) -> Vec<Warning> {
        self.tables.warnings()
    }

    fn prover(&self, game: EndingGame, memory: usize, effort: Effort) -> EndingProver {
        let memory = memory.min(self.tables.spare_memory().unwrap_or(usize::MAX));
        EndingProver::new(game, self.oware_table(), memory, effort.nodes)
    }

    /// Builds or loads what a board with `seeds` needs, as far as memory allows. A table that
    /// would take too long to build is only loaded.
    async fn make_ready(&self, game: EndingGame, seeds: usize) {
        let built = if seeds <= SOLVING_SEEDS {
            seeds
        } else {
            SMALL_SEEDS
        };
        while game == EndingGame::Oware && self.tables.step(built, seeds) {
            pause().await;
        }
    }

    /// A proof by the table or the ending's own search, and failing that by the general search.
    async fn solve(self, history: History, question: Question, report: SharedReport<Analysis>) {
        let (game, seeds) = ending_of(history.position()).expect("it was taken");
        self.make_ready(game, seeds).await;
        let memory = self.tables.spare_memory().unwrap_or(SOLVE_MEMORY);
        report.lock().memory = memory as u64;
        let mut prover = self.prover(game, memory, SOLVING);
        if prove(&mut prover, &history, question, &report)
            .await
            .is_some()
        {
            return;
        }
        drop(prover);
        let (so_far, mut backends) = (report.lock().clone(), Backends::default());
        self.serve(history.game(), &mut backends);
        let mut general = Job::new(Solving::new(&history, question, memory, backends), None);
        loop {
            let (is_finished, mut analysis) = (general.work(SLICE), general.report());
            analysis.bounds = analysis.bounds.and(so_far.bounds);
            analysis.nodes += so_far.nodes;
            report.set(analysis);
            if is_finished {
                return;
            }
            pause().await;
        }
    }
}

/// The game, and the seeds on the board.
fn ending_of(position: &Position) -> Option<(EndingGame, usize)> {
    let game = EndingGame::of(position.game())?;
    Some((game, game.seeds(position)?))
}

fn nothing_proved() -> Analysis {
    Analysis {
        bounds: Bounds::new(-1, 1),
        nodes: 0,
        memory: 0,
        solution: None,
    }
}

impl EndgameTable for OwareTable {
    fn probe(&self, position: &Position) -> Option<Bounds> {
        EndingGame::Oware.seeds(position)?;
        Some(self.final_lead(position)?.map(i32::signum))
    }
}

impl ExactSolver for Endings {
    fn choose(&self, _: &History) -> Option<Job<Choice>> {
        None
    }

    /// Looks for a move that is proved to keep a win or a draw, and makes progress. It waits for no
    /// table, and leaves a lost game to the search, which can tell what sets the opponent problems.
    fn assist(&self, history: &History, search: Job<Choice>) -> Job<Choice> {
        let ending = ending_of(history.position())
            .filter(|(game, seeds)| *game == EndingGame::Oware || *seeds <= CHOOSING.seeds);
        let Some((game, _)) = ending else {
            return search;
        };
        let (mut prover, history) = (self.prover(game, PLAYING_MEMORY, CHOOSING), history.clone());
        let proof = coroutine(None, None, move |report| async move {
            if let Some(value @ 0..) = verdict(&mut prover, &history, None).await {
                let mv = prover.move_reaching(&history, value).await;
                report.set(mv.map(|mv| ProvedMove { mv, value }));
            }
        });
        let time = search.time();
        Job::new(ProofOrSearch { proof, search }, time)
    }

    fn prove(&self, history: &History, question: Question) -> Option<Job<Analysis>> {
        let (game, seeds) = ending_of(history.position())?;
        let time = match game {
            EndingGame::Oware if (SMALL_SEEDS + 1..=SOLVING_SEEDS).contains(&seeds) => {
                SOLVE_TIME + BUILDING_TIME
            }
            EndingGame::Oware => SOLVE_TIME,
            _ => (seeds <= SOLVING.seeds).then_some(SOLVE_TIME)?,
        };
        let solve = |report| self.clone().solve(history.clone(), question, report);
        Some(coroutine(nothing_proved(), Some(time), solve))
    }

    fn prove_soon(&self, history: &History, question: Question) -> Option<Job<Analysis>> {
        let (game, seeds) = ending_of(history.position())?;
        let is_soon = match game {
            EndingGame::Oware => seeds <= SMALL_SEEDS || seeds < self.tables.oware().levels(),
            _ => seeds <= SOON.seeds,
        };
        let (endings, history) = is_soon.then(|| (self.clone(), history.clone()))?;
        Some(coroutine(
            nothing_proved(),
            None,
            move |report| async move {
                endings.make_ready(game, seeds).await;
                let mut prover = endings.prover(game, PLAYING_MEMORY, SOON);
                prove(&mut prover, &history, question, &report).await;
            },
        ))
    }

    fn estimate(&self, _: &Position, _: u64) -> Option<Job<f64>> {
        None
    }
}
