//! From a message of any crate to its JSON form, which adds the English text.

use std::{fmt, sync::LazyLock};

use zerna_locales::{ENGINE, ERRORS, GAMES, Language, MOTIFS, RULEBOOK, Words};
use zerna_rules::{Explain, message};

use crate::wire::{Argument, Message};

/// Picked at compile time, which leaves the other languages out of the WebAssembly.
const ENGLISH_FILES: [&str; 5] = [
    ENGINE.source(Language::En),
    ERRORS.source(Language::En),
    GAMES.source(Language::En),
    MOTIFS.source(Language::En),
    RULEBOOK.source(Language::En),
];
static ENGLISH: LazyLock<Words> =
    LazyLock::new(|| Words::from_sources(Language::En, ENGLISH_FILES));

fn to_wire(message: zerna_rules::Message) -> Message {
    let text = match cfg!(all(feature = "_ids-only", target_arch = "wasm32")) {
        true => message.id.into(),
        false => ENGLISH.explain(&message),
    };
    let args = message.arguments.into_iter().map(|(name, value)| {
        let value = match value {
            zerna_rules::Argument::Number(number) => Argument::Number(number as f64),
            zerna_rules::Argument::Text(text) => Argument::Text(text),
            zerna_rules::Argument::Message(cause) => Argument::Message(to_wire(cause).into()),
        };
        (name.into(), value)
    });
    Message {
        id: message.id.into(),
        args: args.collect(),
        text,
    }
}

/// A question that is not what its type says. The cause may quote it, so it is cut short.
pub(crate) fn malformed(cause: impl fmt::Display) -> Message {
    let cause = cause.to_string();
    let visible = cause.chars().filter(|c| !c.is_control());
    let cause: String = visible.take(300).collect();
    message!("api-malformed", cause).into()
}

impl<T: Explain> From<T> for Message {
    fn from(what: T) -> Self {
        to_wire(what.message())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Message {}
