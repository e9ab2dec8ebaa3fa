//! The Fluent files of this folder, and [`Words`], which makes sentences from them.

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
pub use fluent_bundle::{FluentArgs, FluentValue};
use zerna_rules::{Argument, Message};

/// A language that Zerna speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English.
    En,
    /// Ukrainian.
    Uk,
    /// Russian.
    Ru,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 3] = [Self::En, Self::Uk, Self::Ru];

    /// Its two letters.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Uk => "uk",
            Self::Ru => "ru",
        }
    }

    /// The language of a tag such as `uk` or `uk-UA`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// One Fluent file in every language.
#[derive(Clone, Copy, Debug)]
pub struct Texts {
    /// The file's name, without `.ftl`.
    pub name: &'static str,
    /// The English file.
    pub en: &'static str,
    uk: &'static str,
    ru: &'static str,
}

impl Texts {
    /// The file in one language.
    pub fn source(&self, language: Language) -> &'static str {
        match language {
            Language::En => self.en,
            Language::Uk => self.uk,
            Language::Ru => self.ru,
        }
    }
}

macro_rules! texts {
    ($name:literal) => {
        Texts {
            name: $name,
            en: texts!("en", $name),
            uk: texts!("uk", $name),
            ru: texts!("ru", $name),
        }
    };
    ($code:literal, $name:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/",
            $code,
            "/",
            $name,
            ".ftl"
        ))
    };
}

include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The messages of some files, in one language.
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    /// The messages of `files` in `language`.
    pub fn new(language: Language, files: &[Texts]) -> Self {
        Self::from_sources(language, files.iter().map(|file| file.source(language)))
    }

    /// As [`Words::new`], for a program that must not carry the other languages.
    pub fn from_sources<'a>(
        language: Language,
        sources: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let tag = language.code().parse().expect("a language code");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Terminals and spreadsheets show the isolating marks as boxes.
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        Self(bundle)
    }

    /// The message `id`; none if it is missing or lacks an argument.
    pub fn format(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let pattern = self.0.get_message(id)?.value()?;
        let text = self.0.format_pattern(pattern, Some(args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// A message with its causes; its id if it cannot be put into words.
    pub fn explain(&self, message: &Message) -> String {
        let args = message.arguments.iter().map(|(name, argument)| {
            let value = match argument {
                Argument::Number(number) => FluentValue::from(*number),
                Argument::Text(text) => text.as_str().into(),
                Argument::Message(cause) => self.explain(cause).into(),
            };
            (*name, value)
        });
        self.format(message.id, &args.collect())
            .unwrap_or_else(|| message.id.to_owned())
    }
}
