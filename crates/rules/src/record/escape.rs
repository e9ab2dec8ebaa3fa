//! Keeping users' text from being read as part of the record.

use super::scan::is_blank;

/// The most bytes that [`escape`] makes of one.
pub(super) const LONGEST_ESCAPE: usize = r"\u0000".len();

/// Text for a `.zerna` tag or comment that `closer` ends. It stays on one line.
pub(super) fn escape(text: &str, closer: char) -> String {
    let mut escaped = String::new();
    for (at, letter) in text.char_indices() {
        let is_outermost = at == 0 || at + letter.len_utf8() == text.len();
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_unseen = letter.is_control()
            || reorders
            || letter == char::REPLACEMENT_CHARACTER
            || is_outermost && is_blank(letter);
        match letter {
            '\n' => escaped += "\\n",
            _ if letter == '\\' || letter == closer => escaped.extend(['\\', letter]),
            _ if is_unseen => escaped += &format!("\\u{:04x}", u32::from(letter)),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// Undoes `\\` and `\"`, and if the record is `native` all else that [`escape`] does.
/// Any other backslash is kept.
pub(super) fn unescape(mut text: &str, native: bool) -> String {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once('\\') {
        let coded = || char::from_u32(u32::from_str_radix(after.get(1..5)?, 16).ok()?);
        let meant = match after.chars().next() {
            Some(letter @ ('\\' | '"')) => Some((letter, 1)),
            Some('}') if native => Some(('}', 1)),
            Some('n') if native => Some(('\n', 1)),
            Some('u') if native => coded().map(|letter| (letter, 5)),
            _ => None,
        };
        let (letter, length) = meant.unwrap_or(('\\', 0));
        plain += before;
        plain.push(letter);
        text = &after[length..];
    }
    plain + text
}

/// A comment as it was meant: the line breaks that wrapped it become spaces.
pub(super) fn unwrap_lines(comment: &str) -> String {
    let lines = comment
        .split(['\r', '\n'])
        .map(str::trim)
        .filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(" ")
}
