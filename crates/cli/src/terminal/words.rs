//! The Fluent messages of `locales/`, in the player's language.

use zerna_api::wire::{Argument, Hole, Message, Side};
use zerna_locales::{ENGINE, ERRORS, FluentArgs, FluentValue, GAMES, Language, MOTIFS, TERMINAL};
use zerna_rules::Game;

use crate::output::printable;

pub struct Words(zerna_locales::Words, Language);

impl Words {
    pub fn new(language: Language) -> Self {
        let files = [TERMINAL, GAMES, ERRORS, ENGINE, MOTIFS];
        Self(zerna_locales::Words::new(language, &files), language)
    }

    /// The message `terminal-{id}`.
    pub fn say(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// The message `terminal-{id}` with its arguments.
    pub fn with<const N: usize>(&self, id: &str, args: [(&str, FluentValue); N]) -> String {
        let text = self.format(&format!("terminal-{id}"), &args.into_iter().collect());
        text.unwrap_or_else(|| panic!("terminal-{id} is missing, or lacks an argument"))
    }

    /// A message from the api, in English if it has no translation.
    pub fn message(&self, message: &Message) -> String {
        let args = message.args.iter().map(|(name, argument)| {
            let value = match argument {
                Argument::Number(number) => FluentValue::from(*number),
                Argument::Text(text) => text.as_str().into(),
                Argument::Message(cause) => self.message(cause).into(),
            };
            (name.as_str(), value)
        });
        self.format(&message.id, &args.collect())
            .unwrap_or_else(|| printable(&message.text))
    }

    /// A message from the api that stands alone, with a capital and a full stop.
    pub fn sentence(&self, message: &Message) -> String {
        let text = self.message(message);
        let mut letters = text.chars();
        let capital: String = letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .collect();
        let stop = if text.ends_with(['.', '!', '?']) {
            ""
        } else {
            "."
        };
        format!("{capital}{}{stop}", letters.as_str())
    }

    /// A game's name, followed by any options in its notation.
    pub fn game(&self, notation: &str) -> String {
        let (name, options) = notation.split_once(':').unwrap_or((notation, ""));
        let described = || match name.parse::<Game>().ok()?.info().title(self.1.code()) {
            Some(title) => Some(printable(title)),
            None => Some(self.say("own-game")),
        };
        let title = self.format(&format!("game-{name}"), &FluentArgs::new());
        let title = title.or_else(described);
        format!("{} {options}", title.as_deref().unwrap_or(name))
            .trim_end()
            .to_owned()
    }

    pub fn side(&self, side: Side) -> String {
        self.with("side", [("side", side_key(side))])
    }

    pub fn initial(&self, side: Side) -> String {
        self.with("initial", [("side", side_key(side))])
    }

    /// A pit's owner and number, such as `S3`; for a store, its owner alone.
    pub fn label(&self, hole: &Hole) -> String {
        let number = hole
            .number
            .map(|number| number.to_string())
            .unwrap_or_default();
        format!("{}{number}", self.initial(hole.owner))
    }

    fn format(&self, id: &str, args: &FluentArgs) -> Option<String> {
        self.0.format(id, args).map(|text| printable(&text))
    }
}

/// A side as the selector of a message.
pub fn side_key(side: Side) -> FluentValue<'static> {
    match side {
        Side::South => "south".into(),
        Side::North => "north".into(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Each message's id, with the variables that it uses.
    fn outline(language: Language) -> Vec<(&'static str, BTreeSet<&'static str>)> {
        let source = TERMINAL.source(language);
        let mut messages = Vec::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with("terminal-") {
                messages.push((line.split(' ').next().unwrap(), BTreeSet::new()));
            }
            for rest in line.split('$').skip(1) {
                messages
                    .last_mut()
                    .unwrap()
                    .1
                    .insert(rest.split(' ').next().unwrap());
            }
        }
        messages
    }

    #[test]
    fn every_language_has_the_same_messages_and_variables() {
        assert_eq!(outline(Language::Uk), outline(Language::En));
        assert_eq!(outline(Language::Ru), outline(Language::En));
    }

    #[test]
    fn plurals_follow_the_language() {
        let captured =
            |language, seeds: u32| Words::new(language).with("captured", [("seeds", seeds.into())]);
        assert_eq!(captured(Language::En, 1), "Captures 1 seed.");
        assert_eq!(captured(Language::Uk, 22), "Захоплює 22 камінці.");
        assert_eq!(captured(Language::Ru, 11), "Захватывает 11 зёрен.");
    }
}
