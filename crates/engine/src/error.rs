//! What goes wrong, in English and as messages.

use std::fmt;

use zerna_rules::{Explain, History, Message, message};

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

#[cfg(feature = "native")]
pub(crate) fn cannot_save(error: zerna_solver::CannotSave) -> Warning {
    let zerna_solver::CannotSave { folder, cause } = error;
    Warning::CannotSave { folder, cause }
}

/// Why the engine cannot do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// There is no move to choose or value to find.
    GameOver,
    /// Hints are for games of one player.
    NotSolitaire,
    /// Fair starts are found only in Kalah and Classic, with no relay or target. Puzzles are found
    /// there, and in Oware, Toguz Kumalak and Bestemshe under their usual rules.
    NotKalah,
    /// This text names no level.
    UnknownLevel(String),
    /// Fairness is for games of two players.
    Solitaire,
    /// While both players choose and sow at once, a position has no value that can be proved.
    Together,
    /// The endgame trainer has no such ending.
    NoEnding,
}

pub(crate) fn check_live(history: &History) -> Result<(), EngineError> {
    if history.position().is_over() {
        return Err(EngineError::GameOver);
    }
    Ok(())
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
                message!("engine-cannot-save", folder, cause)
            }
            Self::ShortOfMemory => message!("engine-short-of-memory"),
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
                "this works only for kalah and classic, with no relay or target, and puzzles also \
                 for oware, toguz and bestemshe, with no options; choose one of them",
            ),
            Self::Solitaire => {
 f.write_str("a solitaire has no second player to be fair to; choose a game of two")
}
            Self::Together => f.write_str(
                "both players sow at once here, so there is no exact value; give a later position, or together=off",
            ),
            Self::NoEnding => f.write_str(
                "the endgame trainer has oware, toguz and bestemshe, with 4 to 12 seeds on the board",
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
            Self::GameOver => message!("engine-game-over"),
            Self::NotSolitaire => message!("engine-not-solitaire"),
            Self::Solitaire => message!("engine-solitaire"),
            Self::NoEnding => message!("endings-none"),
            Self::Together => message!("engine-together"),
            Self::NotKalah => message!("engine-not-kalah"),
            Self::UnknownLevel(text) => message!("engine-unknown-level", text),
        }
    }
}
