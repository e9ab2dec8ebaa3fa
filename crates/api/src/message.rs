//! Messages for the wire, with their English text.

use std::{collections::BTreeMap, fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use zerna_rules::Explain;

use crate::wire::{Argument, Message};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language")]);
    bundle.set_use_isolating(false);
    for source in [
        include_str!("../../../locales/en/engine.ftl"),
        include_str!("../../../locales/en/errors.ftl"),
        include_str!("../../../locales/en/games.ftl"),
    ] {
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
    }
    bundle
});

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
    let (values, pattern) = (
        FluentArgs::from_iter(values),
        ENGLISH.get_message(id)?.value()?,
    );
    Some(
        ENGLISH
            .format_pattern(pattern, Some(&values), &mut Vec::new())
            .into(),
    )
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
