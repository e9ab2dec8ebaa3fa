//! A tokenizer that cuts text into games, and each game into tags, words and comments. All four
//! formats share this much of PGN. PGN libraries expect chess moves, so it is written here.
//! Every byte is looked at a bounded number of times.

use super::{Fault, MAX_NODES, MAX_TAGS, MAX_TEXT_BYTES, RecordError, limits, native, result};
use crate::{foreign, message::excerpt, moves::without_move_number};

/// The most bytes that one byte of text takes once it is escaped.
const LONGEST_ESCAPE: usize = r"\u0000".len();

pub(super) struct Tag<'a> {
    pub line: usize,
    pub name: &'a str,
    /// Still escaped.
    pub value: &'a str,
}

#[derive(Clone, Copy)]
pub(super) enum Item<'a> {
    Word(&'a str),
    /// A `{comment}`, still escaped.
    Comment(&'a str),
    /// A `;` comment, which is kept as it stands.
    Verbatim(&'a str),
    /// Round brackets and all that is in them.
    Variation(&'a str),
}

/// A part of an [`Item::Variation`].
pub(super) enum Token<'a> {
    Open,
    Close,
    Item(Item<'a>),
}

/// One game's text, not yet parsed.
#[derive(Default)]
pub(super) struct RawGame<'a> {
    pub line: usize,
    /// The bytes from its start to the end of the whole text.
    pub bytes_to_end: usize,
    pub tags: Vec<Tag<'a>>,
    /// Each with its line. They stop where `fault` begins.
    pub items: Vec<(usize, Item<'a>)>,
    pub fault: Option<Fault>,
    /// Whether a result such as `1-0` or `*` follows the moves.
    pub is_closed: bool,
    /// Whether the text ends with it, and in the middle of a line.
    pub ends_abruptly: bool,
    /// Whether `(10)` after a move of two digits is its score, and not a variation.
    has_scores: bool,
}

impl<'a> RawGame<'a> {
    pub fn tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The words outside comments and variations.
    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.items.iter().filter_map(|(_, item)| match item {
            Item::Word(word) => Some(*word),
            _ => None,
        })
    }

    /// Its [`words`](Self::words), without move numbers.
    pub fn moves(&self) -> impl Iterator<Item = &'a str> {
        self.words()
            .map(without_move_number)
            .filter(|word| !word.is_empty())
    }

    /// The parts of a variation that begins on `line`, each with its own line.
    pub fn tokens(&self, line: usize, text: &'a str) -> impl Iterator<Item = (usize, Token<'a>)> {
        let (mut scanner, escapes) = (Scanner { rest: text, line }, self.has_escapes());
        std::iter::from_fn(move || {
            let (first, line) = (scanner.peek()?, scanner.line);
            let token = match first {
                '(' | ')' if scanner.advance(1) == "(" => Token::Open,
                ')' => Token::Close,
                ';' => Token::Item(Item::Verbatim(&scanner.rest_of_line()[1..])),
                '{' => Token::Item(match bracketed(scanner.rest, escapes) {
                    Ok(length) => Item::Comment(&scanner.advance(length)[1..length - 1]),
                    Err(_) => Item::Word(scanner.advance(scanner.rest.len())),
                }),
                _ => Token::Item(Item::Word(scanner.word(self.has_scores, true))),
            };
            Some((line, token))
        })
    }

    pub fn last_line(&self) -> usize {
        let last = self.items.last().map(|(line, _)| *line);
        last.max(self.tags.last().map(|tag| tag.line))
            .unwrap_or(self.line)
    }

    pub fn is_current_version(&self) -> bool {
        self.tag("Zerna")
            .is_some_and(|tag| tag.value.trim() == native::VERSION)
    }

    /// Takes back the `*` of a game that Zerna wrote, after which somebody has typed more moves.
    fn reopen(&mut self) -> bool {
        let last = self
            .items
            .iter()
            .rposition(|(_, item)| matches!(item, Item::Word(_)));
        let is_star = |at: &usize| matches!(self.items[*at].1, Item::Word("*"));
        let star = last.filter(is_star).filter(|_| self.is_current_version());
        star.map(|at| self.items.remove(at)).is_some()
    }

    fn has_escapes(&self) -> bool {
        self.is_native() || self.tag("Variant").is_none()
    }

    /// Whether it says that it is a `.zerna` record.
    pub fn is_native(&self) -> bool {
        ["Zerna", native::MORE, "Game", "Position"]
            .iter()
            .any(|name| self.tag(name).is_some())
    }

    fn has_room_for(&self, tag: &Tag) -> bool {
        let names = self.tags.iter().map(|tag| tag.name).chain([tag.name]);
        self.tags.len() < MAX_TAGS || limits::check_tags(names).is_ok()
    }

    fn fail(&mut self, line: usize, error: RecordError) {
        self.fault.get_or_insert(error.at(line));
    }

    fn check_text(&mut self, line: usize, text: &str) {
        if text.len() > LONGEST_ESCAPE * MAX_TEXT_BYTES {
            self.fail(line, limits::TOO_LONG);
        }
        self.check_encoding(line, text);
    }

    fn check_encoding(&mut self, line: usize, text: &str) {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.fail(line, RecordError::Encoding);
        }
    }

    fn push(&mut self, line: usize, item: Item<'a>) {
        match item {
            // Its parts are measured as they are read.
            Item::Variation(text) => self.check_encoding(line, text),
            Item::Word(text) | Item::Comment(text) | Item::Verbatim(text) => {
                self.check_text(line, text)
            }
        }
        // Room for a number, a mark and comments beside every move.
        if self.items.len() > 4 * MAX_NODES {
            self.fail(line, limits::TOO_MANY_MOVES);
        }
        if self.fault.is_none() {
            self.items.push((line, item));
        }
    }
}

/// Spaces, and the invisible characters that editors and joined files leave.
pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
        }
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let bytes = self.rest.as_bytes();
        let ends_line = |at: &usize| {
            bytes[*at] == b'\n' || bytes[*at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')
        };
        self.line += (0..length).filter(ends_line).count();
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn advance_until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(stop).unwrap_or(self.rest.len()))
    }

    fn rest_of_line(&mut self) -> &'a str {
        self.advance_until(|letter| letter == '\n' || letter == '\r')
    }

    /// Moves to the next token, and gives its first letter.
    fn peek(&mut self) -> Option<char> {
        self.advance_until(|letter| !is_blank(letter));
        self.rest.chars().next()
    }

    fn tag(&mut self) -> Result<Tag<'a>, RecordError> {
        let parsed = tag_opening(self.rest).and_then(|(name, text)| Some((name, tag_value(text)?)));
        let Some((name, (value, rest))) = parsed else {
            return Err(RecordError::BadTag {
                text: excerpt(self.rest_of_line()),
            });
        };
        let line = self.line;
        self.advance(self.rest.len() - rest.len());
        Ok(Tag { line, name, value })
    }

    /// Reads the tags. Says whether moves may follow, or the next game's tags have begun.
    fn tag_section(&mut self, game: &mut RawGame<'a>) -> bool {
        // A game may have no moves. Then only a repeated tag shows that the next one has begun,
        // and it began after the last blank line.
        let (mut paragraph, mut last_line) = ((0, *self), self.line);
        while let Some(first @ ('[' | '{' | ';')) = self.peek() {
            if first != '[' {
                self.comment(first, game);
                continue;
            }
            let before = *self;
            if before.line > std::mem::replace(&mut last_line, before.line) + 1 {
                paragraph = (game.tags.len(), before);
            }
            let tag = match self.tag() {
                Ok(tag) => tag,
                Err(error) => {
                    game.fail(before.line, error);
                    continue;
                }
            };
            let is_same = |other: &Tag| other.name.eq_ignore_ascii_case(tag.name);
            match game.tags.iter().position(is_same) {
                Some(earlier) if earlier < paragraph.0 || earlier == 0 && game.tags.len() > 1 => {
                    let (kept, next) = if earlier < paragraph.0 {
                        paragraph
                    } else {
                        (game.tags.len(), before)
                    };
                    *self = next;
                    game.tags.truncate(kept);
                    game.items.retain(|(line, _)| *line < next.line);
                    game.fault.take_if(|fault| fault.line > next.line);
                    return false;
                }
                Some(_) => {
                    let name = excerpt(tag.name);
                    game.fail(tag.line, RecordError::RepeatedTag { name });
                }
                None if !game.has_room_for(&tag) => game.fail(tag.line, limits::TOO_MANY_TAGS),
                None => {
                    game.check_text(tag.line, tag.value);
                    game.tags.push(tag);
                }
            }
        }
        true
    }

    /// Reads moves and comments, up to the next tags or the next game with none.
    fn movetext(&mut self, game: &mut RawGame<'a>) {
        let named = game.tag("Game").and_then(|tag| tag.value.parse().ok());
        game.has_scores = named.is_none_or(foreign::moves::has_two_digit_moves);
        let (mut result_line, mut continued) = (None, false);
        while let Some(first) = self.peek() {
            let (line, before) = (self.line, *self);
            match first {
                '[' if tag_opening(self.rest).is_some() || result_line.is_some() => return,
                '{' | '(' | ';' => self.comment(first, game),
                _ => {
                    let word = self.word(game.has_scores, false);
                    if result_line.is_some_and(|ended| line <= ended + 1)
                        && !word.starts_with("1.")
                        && game.reopen()
                    {
                        result_line = None;
                        continued = true;
                    }
                    match result_line {
                        Some(ended) if line > ended || word.starts_with("1.") => {
                            return *self = before;
                        }
                        Some(_) => {
                            let text = excerpt(word);
                            game.fail(line, RecordError::AfterResult { text });
                        }
                        None => result_line = result::verdict(word).map(|_| line),
                    }
                    game.is_closed = continued || result_line.is_some();
                    game.push(line, Item::Word(word));
                }
            }
        }
    }

    /// A word runs to the next space or bracket. A score such as `(10)` is part of it.
    fn word(&mut self, scores: bool, is_in_variation: bool) -> &'a str {
        let text = self.rest;
        let is_score = |after: &str| {
            after
                .trim_start_matches(|c: char| c.is_ascii_digit())
                .starts_with(')')
        };
        let mut in_score = false;
        let mut letters = text.char_indices().skip(1);
        let end = letters.find(|&(at, letter)| match letter {
            '{' | '[' | '*' => true,
            '(' => {
                in_score = scores && is_score(&text[at + 1..]);
                !in_score
            }
            ')' => !std::mem::take(&mut in_score) && is_in_variation,
            _ => is_blank(letter),
        });
        let end = end.map_or(text.len(), |(at, _)| at);
        self.advance(foreign::moves::extend(text, end, scores))
    }

    fn comment(&mut self, opener: char, game: &mut RawGame<'a>) {
        let line = self.line;
        if opener == ';' {
            return game.push(line, Item::Verbatim(&self.rest_of_line()[1..]));
        }
        let bracket = if opener == '{' { '}' } else { ')' };
        match bracketed(self.rest, game.has_escapes()) {
            Ok(length) if opener == '(' => game.push(line, Item::Variation(self.advance(length))),
            Ok(length) => game.push(line, Item::Comment(&self.advance(length)[1..length - 1])),
            Err(length) => {
                self.advance(length);
                game.fail(line, RecordError::Unclosed { bracket });
            }
        }
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = RawGame<'a>;

    fn next(&mut self) -> Option<RawGame<'a>> {
        self.peek()?;
        let has_line_end = self.rest.ends_with(['\n', '\r']);
        let mut game = RawGame {
            line: self.line,
            bytes_to_end: self.rest.len(),
            ..RawGame::default()
        };
        if native::is_cut_in_first_tag(self.rest) {
            game.fail(self.line, RecordError::Incomplete);
            self.rest = "";
        } else if self.tag_section(&mut game) {
            self.movetext(&mut game);
        }
        game.ends_abruptly = self.rest.is_empty() && !has_line_end;
        Some(game)
    }
}

fn after_spaces(text: &str) -> &str {
    text.trim_start_matches(|letter| is_blank(letter) && letter != '\n' && letter != '\r')
}

pub(super) fn is_in_tag_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// If `text` begins `[Name "`, the name and what follows the quote.
fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let text = after_spaces(text.strip_prefix('[')?);
    let (name, rest) = text.split_at(text.find(|letter| !is_in_tag_name(letter))?);
    Some((name, rest.trim_start_matches(is_blank).strip_prefix('"')?)).filter(|_| !name.is_empty())
}

/// A tag's value and what follows its `]`. A bare quote inside is kept, since PlayStrategy escapes none.
/// An editor may have wrapped it, so it can go on in further lines, as far as a `[`.
fn tag_value(text: &str) -> Option<(&str, &str)> {
    let (mut is_escaped, mut is_wrapped) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        is_wrapped |= b"\r\n".contains(&byte);
        if is_wrapped && byte == b'[' {
            break;
        }
        if byte == b'"'
            && !is_escaped
            && let Some(rest) = after_spaces(&text[at + 1..]).strip_prefix(']')
        {
            return Some((&text[..at], rest));
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// The length of the comment or variation that `text` begins with. An unclosed one ends at the
/// next line that begins with a tag, so that it costs one game and not the rest of the file.
/// A comment may still quote tags, if it closes before any blank line or other comment.
fn bracketed(text: &str, escapes: bool) -> Result<usize, usize> {
    let (mut depth, mut in_comment, mut is_escaped) = (0_usize, false, false);
    let mut next_game = None;
    for (at, byte) in text.bytes().enumerate() {
        let mut is_unclosed = false;
        match byte {
            b'\r' if text[at + 1..].starts_with('\n') => {}
            b'\r' | b'\n' => {
                let line = after_spaces(&text[at + 1..]);
                next_game = next_game.or(tag_opening(line).map(|_| at));
                is_unclosed = !in_comment || line.starts_with(['\r', '\n']);
            }
            b'{' => (in_comment, is_unclosed) = (true, true),
            b'}' if !is_escaped => (in_comment, next_game) = (false, None),
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment => depth -= 1,
            _ => {}
        }
        if let Some(end) = next_game.filter(|_| is_unclosed) {
            return Err(end);
        }
        if depth == 0 && !in_comment {
            return Ok(at + 1);
        }
        is_escaped = escapes && byte == b'\\' && !is_escaped;
    }
    Err(next_game.unwrap_or(text.len()))
}
