//! The games on offer, and their options.

use crate::{
    Game, GameError,
    games::{CATALOGUE, Rules, Variant, with_rules},
    message::{excerpt, joined, nearest},
};

/// Every game, in a suggested order from the simplest.
pub fn catalogue() -> &'static [GameInfo] {
    CATALOGUE
}

/// What a chooser says about a game. Its title is the message `game-<name>`.
#[derive(Debug)]
pub struct GameInfo {
    /// Its name in the notation.
    pub name: &'static str,
    /// The suggested youngest age.
    pub age: u8,
    /// About how long a game lasts, in minutes.
    pub minutes: u8,
    pub(crate) rules: Variant,
}

impl GameInfo {
    /// The game with its default options.
    pub fn game(&self) -> Game {
        let entry = CATALOGUE.iter().position(|info| info.name == self.name);
        Game::new(
            entry.expect("a GameInfo comes only from the catalogue"),
            self.rules,
        )
    }

    /// Rows of pits, 1 to 4.
    pub fn rows(&self) -> u8 {
        self.game().layout().rows
    }

    /// 1 or 2.
    pub fn players(&self) -> u8 {
        self.game().players().len() as u8
    }

    /// For a solitaire, boards that can be won, easiest first. Empty for a game of two.
    pub fn solitaires(&self) -> Vec<Game> {
        let game = self.game();
        with_rules!(game, rules => rules.ladder().into_iter().map(|rules| game.with(rules.into())).collect())
    }

    /// The options it takes. [`Game::option`] gives their defaults.
    pub fn options(&self) -> &'static [OptionInfo] {
        self.game().options()
    }
}

/// An option of a game. Its title is the message `option-<key>`.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionInfo {
    /// Its name in the notation.
    pub key: &'static str,
    /// What it can be.
    pub values: OptionValues,
}

/// What an option can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionValues {
    /// A whole number.
    Number {
        /// The least.
        min: u16,
        /// The greatest.
        max: u16,
    },
    /// A whole number, or `off`.
    NumberOrOff {
        /// The least.
        min: u16,
        /// The greatest.
        max: u16,
    },
    /// One of these words. The title of each is the message `option-<key>-<word>`.
    Choice(&'static [&'static str]),
    /// One row's counts joined by `-`.
    Row,
}

/// An option's value, checked against its [`OptionValues`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(u16),
    Off,
    /// An index into the words.
    Choice(usize),
    Row(Vec<u16>),
}

impl OptionInfo {
    pub(crate) const fn new(key: &'static str, values: OptionValues) -> Self {
        Self { key, values }
    }

    pub(crate) fn read(&self, text: &str) -> Result<Value, GameError> {
        let (key, value) = (self.key, excerpt(text));
        match self.values {
            OptionValues::NumberOrOff { .. } if text == "off" => Ok(Value::Off),
            OptionValues::Number { min, max } | OptionValues::NumberOrOff { min, max } => {
                let number = count(text).filter(|number| (min..=max).contains(number));
                number.map(Value::Number).ok_or(GameError::OutOfRange {
                    key,
                    value,
                    min,
                    max,
                })
            }
            OptionValues::Choice(words) => words
                .iter()
                .position(|word| *word == text)
                .map(Value::Choice)
                .ok_or_else(|| {
                    let nearest = nearest(text, words.iter().copied());
                    GameError::UnknownValue {
                        key,
                        value,
                        nearest,
                        known: joined(words, ", "),
                    }
                }),
            OptionValues::Row => {
                let row: Option<Vec<u16>> = text.split('-').map(count).collect();
                row.map(Value::Row).ok_or(GameError::BadStart { value })
            }
        }
    }

    pub(crate) fn write(&self, value: &Value) -> String {
        match (value, self.values) {
            (Value::Number(number), _) => number.to_string(),
            (Value::Row(row), _) => joined(row, "-"),
            (Value::Choice(index), OptionValues::Choice(words)) => words[*index].into(),
            (Value::Choice(_) | Value::Off, _) => "off".into(),
        }
    }
}

/// Digits alone: `str::parse` would also take a sign.
pub(crate) fn count(text: &str) -> Option<u16> {
    let text = text.trim();
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
