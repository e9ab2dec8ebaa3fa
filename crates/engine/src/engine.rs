//! The one value that a program asks.

use std::time::Duration;

use zerna_rules::{Game, History};

use crate::{
    Analysis, Choice, EngineError, Hint, Job, Level, Preparation, Settings, Warning,
    backend::{Backends, Question, registry::Registry},
    choosing::Choosing,
    error::check_live,
    hinting::Hinting,
    options::{is_sowing_together, past_swap, switched_off},
    solving::Solving,
};

const HINT_TIME: Duration = Duration::from_secs(5);
/// After this long the general search admits that it cannot solve a position.
pub(crate) const SOLVE_TIME: Duration = Duration::from_secs(60);
pub(crate) const SOLVE_MEMORY: usize = 512 << 20;

/// Plays and solves every game. Make one, and share it between threads.
pub struct Engine {
    pub(crate) settings: Settings,
    pub(crate) registry: Registry,
}

impl Engine {
    /// An engine that has prepared nothing yet. Making one is cheap.
    pub fn new(settings: Settings) -> Self {
        let registry = Registry::new(settings.clone());
        Self { settings, registry }
    }

    /// Chooses a move. At levels 1 to 8, the same history and seed give the same move unless
    /// time runs out first. A solitaire is played as well as possible at every level.
    ///
    /// ```
    /// # use {zerna_engine::Engine, zerna_rules::{Game, History}};
    /// let mut history = History::new("oware".parse::<Game>()?.start());
    /// let mut job = Engine::default().choose(&history, "3".parse()?, 7)?;
    /// while !job.work(10_000) {}
    /// history.push(job.report().mv)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if there is no move.
    pub fn choose(
        &self,
        history: &History,
        level: Level,
        seed: u64,
    ) -> Result<Job<Choice>, EngineError> {
        check_live(history)?;
        // What a back end knows changes as it is prepared, and a seed must repeat a game.
        if level != Level::PERFECT {
            return Self::choose_by_search(history, level, seed);
        }
        let history = &*past_swap(history);
        let backends = self.registry.backends(history.game());
        let solver = backends.solver.clone();
        if let Some(exact) = solver.as_ref().and_then(|it| it.choose(history)) {
            return Ok(exact);
        }
        let estimated = backends.estimator.as_ref().and_then(|estimator| {
            let skill = level.skill_in(history.game());
            let prover = Choosing::new(history, skill, seed, backends.clone());
            estimator.choose(history, prover)
        });
        let search = estimated.unwrap_or_else(|| Choosing::job(history, level, seed, backends));
        Ok(match solver {
            Some(solver) => solver.assist(history, search),
            None => search,
        })
    }

    /// [`choose`](Self::choose) with no back end, so that a program need not link any.
    #[doc(hidden)]
    pub fn choose_by_search(
        history: &History,
        level: Level,
        seed: u64,
    ) -> Result<Job<Choice>, EngineError> {
        check_live(history)?;
        Ok(Choosing::job(
            &past_swap(history),
            level,
            seed,
            Backends::default(),
        ))
    }

    /// Finds the exact value, the best move and a line of perfect play; with `all_moves`, the
    /// value of every move too. A report with no solution tells what was proved so far.
    /// The [crate's example](crate) shows it.
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if there is no move, and [`EngineError::Together`] while both
    /// players sow at once.
    pub fn solve(&self, history: &History, all_moves: bool) -> Result<Job<Analysis>, EngineError> {
        self.prove(history, Question::Solve { all_moves })
    }

    /// Proves only whether the value is at least `value`: the report's bounds then tell.
    ///
    /// ```
    /// # use {zerna_engine::Engine, zerna_rules::{Game, History}};
    /// let start = History::new("kalah:seeds=1".parse::<Game>()?.start());
    /// let mut job = Engine::default().at_least(&start, 1)?;
    /// while !job.work(10_000) {}
    /// assert_eq!(job.report().bounds.reaches(1), Some(true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`EngineError::GameOver`] if there is no move, and [`EngineError::Together`] while both
    /// players sow at once.
    pub fn at_least(&self, history: &History, value: i32) -> Result<Job<Analysis>, EngineError> {
        self.prove(history, Question::AtLeast(value))
    }

    pub(crate) fn prove(
        &self,
        history: &History,
        question: Question,
    ) -> Result<Job<Analysis>, EngineError> {
        check_live(history)?;
        if is_sowing_together(history) {
            return Err(EngineError::Together);
        }
        let backends = self.registry.backends(history.game());
        if let Some(solver) = &backends.solver
            && let Some(job) = solver.prove(history, question)
        {
            return Ok(job);
        }
        // Half is left for the rest of the process, and for the cache to grow into.
        let memory = self.settings.memory.map_or(SOLVE_MEMORY, |bytes| bytes / 2);
        let solving = Solving::new(history, question, memory, backends);
        Ok(Job::new(solving, Some(SOLVE_TIME)))
    }

    /// Where a long solve of `history` can leave its work; `None` with no home, and for the
    /// general search.
    #[cfg(feature = "native")]
    #[doc(hidden)]
    pub fn checkpoint(&self, history: &History) -> Option<zerna_solver::Checkpoint> {
        self.registry.checkpoint(history.position())
    }

    /// Finds the way on in a solitaire, which may be lost already.
    ///
    /// ```
    /// # use {zerna_engine::{Engine, Hint}, zerna_rules::{Game, History}};
    /// let history = History::parse("tchuka".parse::<Game>()?.start(), "3 2 4")?;
    /// let mut job = Engine::default().hint(&history)?;
    /// while !job.work(10_000) {}
    /// assert_eq!(job.report(), Hint::Undo(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`EngineError::NotSolitaire`] in a game of two, and [`EngineError::GameOver`] once it is won.
    pub fn hint(&self, history: &History) -> Result<Job<Hint>, EngineError> {
        if history.game().players().len() > 1 {
            return Err(EngineError::NotSolitaire);
        }
        let hinting = Hinting::new(history).ok_or(EngineError::GameOver)?;
        Ok(Job::new(hinting, Some(HINT_TIME)))
    }

    /// Prepares perfect play in `game`. The engine keeps what is done, even if the job is dropped.
    pub fn prepare(&self, game: Game) -> Job<Preparation> {
        self.registry
            .prepare(switched_off(game, "swap"))
            .unwrap_or_else(|| {
                let (ready, progress) = (true, 1.0);
                Job::known(Preparation { ready, progress })
            })
    }

    /// The troubles met so far.
    pub fn warnings(&self) -> Vec<Warning> {
        self.registry.warnings()
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}
