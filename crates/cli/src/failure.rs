//! The ways in which a command stops early, and the exit code of each.

use std::fmt::Display;
use std::process::ExitCode;

use zerna_api::wire::Message;

use crate::{interrupt, output};

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Failure {
    /// The user can mend it. The text names the cause and the mend.
    BadInput(String),
    /// The input was sound, but the work could not be done.
    Trouble(String),
    /// Ctrl-C.
    Interrupted,
    /// Whoever read standard output has seen enough, which is no error.
    ClosedPipe,
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub fn trouble(cause: impl Display) -> Self {
        Self::Trouble(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        if let Self::BadInput(cause) | Self::Trouble(cause) = &self {
            output::note(format_args!("error: {cause}"));
        }
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::Trouble(_) => 1,
            Self::BadInput(_) => 2,
            Self::Interrupted => interrupt::EXIT_CODE,
        })
    }
}

impl From<Message> for Failure {
    fn from(refusal: Message) -> Self {
        Self::BadInput(refusal.text)
    }
}
