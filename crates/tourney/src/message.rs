//! Refusals and other sentences, as Fluent ids with arguments.

use std::{fmt, sync::LazyLock};

use zerna_locales::{ERRORS, GAMES, Language, TOURNAMENT, Words};
use zerna_rules::{Argument, Explain, Message};

use crate::{Sentence, Term};

/// What puts this crate's messages, and their causes, into `language`.
pub fn words(language: Language) -> Words {
    Words::new(language, &[TOURNAMENT, ERRORS, GAMES])
}

static ENGLISH: LazyLock<Words> = LazyLock::new(|| words(Language::En));

/// Why something was not done. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    message: Message,
    is_question: bool,
}

pub(crate) type Result<T = ()> = std::result::Result<T, Refusal>;

impl Refusal {
    /// Whether it only asks if this is meant: the same action goes through once it is
    /// [`confirmed`](crate::Context::confirmed).
    pub fn is_question(&self) -> bool {
        self.is_question
    }

    /// The refusal of any action once its tournament has been deleted.
    pub fn gone() -> Self {
        message!("tournament-gone").into()
    }

    /// Asks all the `questions` as one, since one yes answers them all, unless that has been given.
    pub(crate) fn ask(confirmed: bool, questions: impl IntoIterator<Item = Message>) -> Result {
        let both =
            |first: Message, second: Message| message!("tournament-questions", first, second);
        match questions.into_iter().reduce(both) {
            Some(message) if !confirmed => Err(Self {
                message,
                is_question: true,
            }),
            _ => Ok(()),
        }
    }
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self {
            message,
            is_question: false,
        }
    }
}

impl Explain for Refusal {
    fn message(&self) -> Message {
        self.message.clone()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ENGLISH.explain(&self.message))
    }
}

impl std::error::Error for Refusal {}

impl From<&Refusal> for Sentence {
    fn from(refusal: &Refusal) -> Self {
        refusal.message().into()
    }
}

impl From<Message> for Sentence {
    fn from(message: Message) -> Self {
        let term = |argument| match argument {
            Argument::Number(number) => Term::Number(number as f64),
            Argument::Text(text) => Term::Text(text),
            Argument::Message(cause) => Term::Sentence(Box::new(cause.into())),
        };
        Self {
            id: message.id.into(),
            text: ENGLISH.explain(&message),
            args: (message.arguments.into_iter())
                .map(|(name, argument)| (name.into(), term(argument)))
                .collect(),
        }
    }
}

pub(crate) trait ToArgument {
    fn to_argument(&self) -> Argument;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl ToArgument for $kind {
            fn to_argument(&self) -> Argument {
                Argument::Number(*self as i64)
            }
        }
    )*};
}
numbers!(u16, u32, u64, usize);

impl ToArgument for str {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.into())
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

/// A [`Message`] of `tournament.ftl`. An argument with no value is the variable of its name.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)*) => {
        zerna_rules::Message {
            id: $id,
            arguments: vec![$((stringify!($name), {
                use $crate::message::ToArgument as _;
                $(let $name = &$value;)?
                $name.to_argument()
            })),*],
        }
    };
}
pub(crate) use message;

/// Returns a refusal unless `condition` holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err($crate::message::message!($($message)*).into());
        }
    };
}
pub(crate) use require;
