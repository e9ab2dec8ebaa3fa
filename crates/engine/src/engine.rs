//! The one value that a program asks.

use std::{fmt, path::PathBuf, sync::Arc, time::Duration};

use zerna_rules::{Argument, Explain, Game, History, Message};

use crate::{
    Analysis, Choice, Hint, Job, Level,
    choosing::Choosing,
    exact::{Exact, Question},
    hinting::Hinting,
    solving::Solving,
};

const HINT_TIME: Duration = Duration::from_secs(5);
/// After this long the general search admits that it cannot solve a position.
const SOLVE_TIME: Duration = Duration::from_secs(60);
const SOLVE_MEMORY: usize = 512 << 20;

/// What an [`Engine`] may use. Start from the default, and set the fields that matter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The folder for tables. With none, nothing is read or written.
    pub home: Option<PathBuf>,
    /// The most bytes that solving may take. With none, it takes at most half of what is free.
    /// Jobs that run at the same time under different rules may each take this much.
    pub memory: Option<usize>,
    /// The most threads that solving may take. With none, it takes one for each core.
    pub threads: Option<usize>,
}

/// Plays and solves every game. Make one, and share it between threads.
pub struct Engine {
    settings: Settings,
    pub(crate) exact: Arc<Exact>,
}

/// How far the one-time preparation for perfect play has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preparation {
    /// Whether nothing is left to do.
    pub ready: bool,
    /// The share that is done, from 0 to 1.
    pub progress: f64,
}

/// Trouble that does not stop play. `Display` gives it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// Tables cannot be saved, so they are kept in memory.
    CannotSave {
        /// The folder.
        folder: String,
        /// What the system said.
        cause: String,
    },
    /// The system refused memory for a table, so more values are estimates.
    ShortOfMemory,
}

/// Why the engine cannot do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// There is no move to choose or value to find.
    GameOver,
    /// Hints are for games of one player.
    NotSolitaire,
    /// Puzzles and fair starts are found only in Kalah and Classic, with no relay or target.
    NotKalah,
    /// This text names no level.
    UnknownLevel(String),
}

impl Engine {
    /// An engine that has prepared nothing yet. Making one is cheap.
    pub fn new(settings: Settings) -> Self {
        let exact = Arc::new(Exact::new(&settings));
        Self { settings, exact }
    }

    /// Chooses a move. At levels 1 to 8, the same history and seed give the same move unless
    /// time runs out first. A solitaire is played as well as possible at every level.
    pub fn choose(
        &self,
        history: &History,
        level: Level,
        seed: u64,
    ) -> Result<Job<Choice>, EngineError> {
        still_live(history)?;
        let exact = (level == Level::PERFECT).then(|| self.exact.choose(history));
        exact
            .flatten()
            .map_or_else(|| Self::choose_by_search(history, level, seed), Ok)
    }

    /// [`choose`](Self::choose) without the packed solver, which only Perfect uses.
    #[doc(hidden)]
    pub fn choose_by_search(
        history: &History,
        level: Level,
        seed: u64,
    ) -> Result<Job<Choice>, EngineError> {
        still_live(history)?;
        let level = if is_solitaire(history) {
            Level::PERFECT
        } else {
            level
        };
        let choosing = Choosing::new(history, level.style(), seed);
        Ok(Job::new(choosing, Some(level.time())))
    }

    /// Finds the exact value, the best move and a line of perfect play; with `all_moves`, the
    /// value of every move too. A report with no solution tells what was proved so far.
    pub fn solve(&self, history: &History, all_moves: bool) -> Result<Job<Analysis>, EngineError> {
        still_live(history)?;
        let packed = self.exact.prove(history, Question::Solve { all_moves });
        Ok(packed.unwrap_or_else(|| Job::new(self.solving(history, all_moves), Some(SOLVE_TIME))))
    }

    /// Proves only whether the value is at least `value`: the report's bounds then tell.
    pub fn at_least(&self, history: &History, value: i32) -> Result<Job<Analysis>, EngineError> {
        still_live(history)?;
        let packed = self.exact.prove(history, Question::AtLeast(value));
        let general = || {
            Job::new(
                self.solving(history, false).only_whether(value),
                Some(SOLVE_TIME),
            )
        };
        Ok(packed.unwrap_or_else(general))
    }

    fn solving(&self, history: &History, all_moves: bool) -> Solving {
        // Half is left for the rest of the process, and for the cache to grow into.
        let memory = self.settings.memory.map_or(SOLVE_MEMORY, |bytes| bytes / 2);
        Solving::new(history, all_moves, memory)
    }

    /// Where a long solve of `history` can leave its work; `None` with no home, and for the
    /// general search.
    #[cfg(feature = "native")]
    #[doc(hidden)]
    pub fn checkpoint(&self, history: &History) -> Option<zerna_solver::Checkpoint> {
        let (solver, board) = self.exact.open(history.position())?;
        Some(zerna_solver::Checkpoint::new(
            self.settings.home.as_ref()?,
            solver,
            board,
        ))
    }

    /// Finds the way on in a solitaire, which may be lost already.
    pub fn hint(&self, history: &History) -> Result<Job<Hint>, EngineError> {
        if !is_solitaire(history) {
            return Err(EngineError::NotSolitaire);
        }
        let hinting = Hinting::new(history).ok_or(EngineError::GameOver)?;
        Ok(Job::new(hinting, Some(HINT_TIME)))
    }

    /// Prepares perfect play in `game`. The engine keeps what is done, even if the job is dropped.
    pub fn prepare(&self, game: Game) -> Job<Preparation> {
        self.exact.prepare(game)
    }

    /// The troubles met so far.
    pub fn warnings(&self) -> Vec<Warning> {
        self.exact.warnings()
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}

pub(crate) fn still_live(history: &History) -> Result<(), EngineError> {
    if history.position().is_over() {
        return Err(EngineError::GameOver);
    }
    Ok(())
}

fn is_solitaire(history: &History) -> bool {
    history.game().players().len() == 1
}

fn message<const N: usize>(id: &'static str, texts: [(&'static str, &String); N]) -> Message {
    let arguments = texts.map(|(name, text)| (name, Argument::Text(text.clone())));
    let arguments = arguments.into();
    Message { id, arguments }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotSave { folder, cause } => write!(
                f,
                "cannot save tables in {folder} ({cause}); play goes on from memory"
            ),
            Self::ShortOfMemory => {
                f.write_str("memory is short; play goes on, with more estimates")
            }
        }
    }
}

impl Explain for Warning {
    fn message(&self) -> Message {
        match self {
            Self::CannotSave { folder, cause } => {
                message("engine-cannot-save", [("folder", folder), ("cause", cause)])
            }
            Self::ShortOfMemory => message("engine-short-of-memory", []),
        }
    }
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => {
                f.write_str("the game is over; give a position with a move left to play")
            }
            Self::NotSolitaire => {
                f.write_str("this hint is for solitaires; ask for the best move instead")
            }
            Self::NotKalah => f.write_str(
                "this works only for kalah and classic, with no relay or target; choose one of them",
            ),
            Self::UnknownLevel(text) => {
                write!(f, "there is no level \"{text}\"; choose 1 to 8, or perfect")
            }
        }
    }
}

impl std::error::Error for EngineError {}

impl Explain for EngineError {
    fn message(&self) -> Message {
        match self {
            Self::GameOver => message("engine-game-over", []),
            Self::NotSolitaire => message("engine-not-solitaire", []),
            Self::NotKalah => message("engine-not-kalah", []),
            Self::UnknownLevel(text) => message("engine-unknown-level", [("text", text)]),
        }
    }
}
