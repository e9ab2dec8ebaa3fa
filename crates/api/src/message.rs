//! Messages for the wire, with their English text.

use std::{collections::BTreeMap, fmt, sync::LazyLock};

use zerna_locales::{ENGINE, ERRORS, FluentValue, GAMES, Language, Words};
use zerna_rules::Explain;

use crate::wire::{Argument, Message};

const ENGLISH_FILES: [&str; 3] = [ENGINE.en, ERRORS.en, GAMES.en];
static ENGLISH: LazyLock<Words> =
    LazyLock::new(|| Words::from_sources(Language::En, ENGLISH_FILES));

impl Message {
    pub(crate) fn new<'a>(id: &str, args: impl IntoIterator<Item = (&'a str, Argument)>) -> Self {
        let args = args.into_iter().map(|(name, value)| (name.into(), value));
        let args = args.collect();
        Self {
            id: id.into(),
            text: english(id, &args).unwrap_or_else(|| id.into()),
            args,
        }
    }

    pub(crate) fn from_rules(message: zerna_rules::Message) -> Self {
        let argument = |value| match value {
            zerna_rules::Argument::Number(number) => Argument::Number(number as f64),
            zerna_rules::Argument::Text(text) => Argument::Text(text),
            zerna_rules::Argument::Message(cause) => {
                Argument::Message(Self::from_rules(cause).into())
            }
        };
        let arguments = message.arguments.into_iter();
        Self::new(
            message.id,
            arguments.map(|(name, value)| (name, argument(value))),
        )
    }
}

fn english(id: &str, args: &BTreeMap<String, Argument>) -> Option<String> {
    let values = args.iter().map(|(name, argument)| {
        let value: FluentValue = match argument {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.into(),
            Argument::Message(cause) => (&cause.text).into(),
        };
        (name, value)
    });
    ENGLISH.format(id, &values.collect())
}

/// A question that is not what its type says. The cause may quote it, so it is cut short.
pub(crate) fn malformed(cause: impl fmt::Display) -> Message {
    let cause = cause
        .to_string()
        .chars()
        .filter(|c| !c.is_control())
        .take(300)
        .collect();
    Message::new("api-malformed", [("cause", Argument::Text(cause))])
}

impl<T: Explain> From<T> for Message {
    fn from(what: T) -> Self {
        Self::from_rules(what.message())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Message {}
