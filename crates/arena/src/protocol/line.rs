//! One line: `[id][@reference] command arguments…`.

use std::{fmt, str::FromStr};

use crate::text::brief;

const BLANKS: [char; 2] = [' ', '\t'];

/// A line without its ending. What `Display` writes, `FromStr` reads back the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The number by which an answer refers to it.
    pub id: Option<u64>,
    /// The id of the line that it answers.
    pub reference: Option<u64>,
    /// A letter, then letters and digits.
    pub command: String,
    /// What follows the command.
    pub arguments: Vec<Argument>,
}

/// One argument of a [`Line`].
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// `32`, `+0`, `-100`. Digits too many for one are a word.
    Integer(i64),
    /// `0.5`, `-.125`; always finite.
    Real(f64),
    /// Letters, digits, `-` and `:`.
    Word(String),
    /// Anything, in double quotes.
    Text(String),
    /// Counts in angle brackets, which [`read_board`](super::read_board) makes a position.
    Board(Vec<u32>),
}

/// Why a text is no line of the protocol.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    /// There is nothing but an id, if that.
    #[error("the line has no command")]
    NoCommand,
    /// This stands where the command should.
    #[error("\"{0}\" is no command; a line is [id][@ref] command arguments")]
    Command(String),
    /// This begins as an id or a reference does.
    #[error("\"{0}\" is no id; write 7, @4 or 7@4, and then a space")]
    Id(String),
    /// This is of none of the five kinds.
    #[error("\"{0}\" is no number, word or board; put text in double quotes")]
    Argument(String),
    /// This begins as a board does.
    #[error("\"{0}\" is no board; write counts with no spaces, as in <1,0,0,4,4>")]
    Board(String),
    /// A string is not closed, or more follows its closing quote.
    #[error("a string must end in a double quote, before a space or the end of the line")]
    Quotes,
}

impl Line {
    /// The id and the reference that a text begins with, even if the rest cannot be read.
    pub(crate) fn address_of(text: &str) -> (Option<u64>, Option<u64>) {
        address(token(text).0).unwrap_or_default()
    }
}

impl Argument {
    pub(crate) fn word(word: &str) -> Self {
        Self::Word(word.into())
    }

    /// What it says, whether or not it was quoted: clients quote words, and leave names bare.
    pub(crate) fn plain(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            other => other.to_string(),
        }
    }
}

impl FromStr for Line {
    type Err = LineError;

    fn from_str(text: &str) -> Result<Self, LineError> {
        let (mut command, mut rest) = token(text.trim_end_matches(['\r', '\n']));
        let (mut id, mut reference) = (None, None);
        if command.starts_with(|first: char| first == '@' || first.is_ascii_digit()) {
            (id, reference) = address(command).ok_or_else(|| LineError::Id(brief(command)))?;
            (command, rest) = token(rest);
        }
        if command.is_empty() {
            return Err(LineError::NoCommand);
        }
        if !command.as_bytes()[0].is_ascii_alphabetic()
            || !command.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            return Err(LineError::Command(brief(command)));
        }
        let mut arguments = Vec::new();
        while !rest.is_empty() {
            let (argument, after) = match rest.strip_prefix('"') {
                Some(opened) => quoted(opened).ok_or(LineError::Quotes)?,
                None => {
                    let (text, after) = token(rest);
                    (bare(text)?, after)
                }
            };
            arguments.push(argument);
            rest = after;
        }
        Ok(Self {
            id,
            reference,
            command: command.into(),
            arguments,
        })
    }
}

/// The first run of text, and what follows it, with no blanks before either.
fn token(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(BLANKS);
    let (first, rest) = text.split_once(BLANKS).unwrap_or((text, ""));
    (first, rest.trim_start_matches(BLANKS))
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Unlike `parse`, this takes no sign.
fn whole<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok().filter(|_| all_digits(text))
}

fn address(text: &str) -> Option<(Option<u64>, Option<u64>)> {
    Some(match text.split_once('@') {
        None => (Some(whole(text)?), None),
        Some(("", reference)) => (None, Some(whole(reference)?)),
        Some((id, reference)) => (Some(whole(id)?), Some(whole(reference)?)),
    })
}

/// The string whose opening quote came just before `text`, and the arguments after it.
fn quoted(text: &str) -> Option<(Argument, &str)> {
    let (mut letters, mut content) = (text.chars(), String::new());
    loop {
        content.push(match letters.next()? {
            '"' => break,
            '\r' | '\n' => return None,
            '\\' => match letters.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                other => other,
            },
            other => other,
        });
    }
    let rest = letters.as_str();
    (rest.is_empty() || rest.starts_with(BLANKS))
        .then(|| (Argument::Text(content), rest.trim_start_matches(BLANKS)))
}

fn bare(text: &str) -> Result<Argument, LineError> {
    if let Some(opened) = text.strip_prefix('<') {
        let counts = opened
            .strip_suffix('>')
            .and_then(|list| list.split(',').map(whole).collect());
        return counts
            .map(Argument::Board)
            .ok_or_else(|| LineError::Board(brief(text)));
    }
    let is_in_word = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b':');
    if let Ok(number) = text.parse() {
        Ok(Argument::Integer(number))
    } else if let Some(number) = real(text) {
        Ok(Argument::Real(number))
    } else if text.bytes().all(is_in_word) {
        Ok(Argument::word(text))
    } else {
        Err(LineError::Argument(brief(text)))
    }
}

fn real(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (units, fraction) = unsigned.split_once('.')?;
    let is_plain = all_digits(units) && all_digits(fraction) && !fraction.is_empty();
    let number: f64 = text.parse().ok()?;
    (is_plain && number.is_finite()).then_some(number)
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.id, self.reference) {
            (Some(id), Some(reference)) => write!(f, "{id}@{reference} ")?,
            (Some(id), None) => write!(f, "{id} ")?,
            (None, Some(reference)) => write!(f, "@{reference} ")?,
            (None, None) => {}
        }
        f.write_str(&self.command)?;
        (self.arguments.iter()).try_for_each(|argument| write!(f, " {argument}"))
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => write!(f, "{number}"),
            Self::Real(number) if number.fract() == 0.0 => write!(f, "{number:.1}"),
            Self::Real(number) => write!(f, "{number}"),
            Self::Word(word) => f.write_str(word),
            Self::Text(text) => {
                let text = text.replace('\\', r"\\").replace('"', r#"\""#);
                write!(f, "\"{}\"", text.replace('\n', r"\n").replace('\r', r"\r"))
            }
            Self::Board(counts) => {
                let counts: Vec<_> = counts.iter().map(u32::to_string).collect();
                write!(f, "<{}>", counts.join(","))
            }
        }
    }
}
