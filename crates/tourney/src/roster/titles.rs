//! Where a list begins when no header says so.

use std::collections::BTreeMap;

use super::cell::{self, Kind};
use super::columns::Contents;
use super::{Row, heading};

/// So many rows running that look like titles are the list itself.
const MOST: usize = 10;

/// How many rows at the top are not pupils.
pub(super) fn count(rows: &[Row]) -> usize {
    let numbered = rows.iter().filter(|row| row.number().is_some()).count();
    if let Some(first) = rows.iter().position(|row| row.number().is_some())
        && rows[first].number() <= Some(1)
        && numbered * 2 >= rows.len()
    {
        return first;
    }
    let top = Top {
        rows,
        contents: Contents::of(rows),
        is_table: rows.iter().filter(|row| row.cells.len() > 1).count() * 2 > rows.len(),
    };
    let is_title = |&index: &usize| {
        let row = &rows[index];
        row.marker.is_none()
            && (top.reads_as_title(row) || top.heads_a_column(row) || top.is_unlike_the_rest(index))
    };
    let count = (0..rows.len().min(MOST)).take_while(is_title).count();
    if count == MOST { 0 } else { count }
}

struct Top<'a> {
    rows: &'a [Row],
    contents: BTreeMap<u32, Contents<'a>>,
    is_table: bool,
}

impl Top<'_> {
    fn reads_as_title(&self, row: &Row) -> bool {
        let Some(text) = row.words().next() else {
            return true;
        };
        let text = cell::part_class(text, false).map_or(text, |(name, _)| name);
        if self.is_table && row.cells.len() > 1 {
            heading::is_label(text) || heading::is_aside(text)
        } else {
            heading::is_title(text)
        }
    }

    /// Words above a column of numbers or classes are a heading, in whatever language.
    fn heads_a_column(&self, row: &Row) -> bool {
        row.cells.iter().any(|(column, text)| {
            let below = &self.contents[column];
            cell::kind(text) == Kind::Words
                && matches!(below.kind(), Kind::Figures | Kind::Class)
                && below.len() * 2 > self.rows.len()
        })
    }

    /// One cell above a table, or a phrase above names that have capitals.
    fn is_unlike_the_rest(&self, index: usize) -> bool {
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        let stands_apart = below.first().is_some_and(|next| next.line > row.line + 1);
        let alone_has = |mark: fn(&Row) -> bool| {
            let rest = &below[below.iter().take_while(|row| mark(row)).count()..];
            mark(row) && rest.len() > 2 && !rest.iter().any(mark)
        };
        let is_narrow = |row: &Row| row.cells.len() == 1;
        (self.is_table && (is_narrow(row) && stands_apart || alone_has(is_narrow)))
            || (is_narrow(row) && alone_has(is_phrase))
    }
}

/// Whether it has a word in small letters that is too long for a `van` or a `della`.
fn is_phrase(row: &Row) -> bool {
    let is_plain = |word: &str| word.chars().count() > 5 && word.chars().all(char::is_lowercase);
    // A name typed in haste looks the same, but seldom has a third word.
    let has_plain = |text: &str| text.split(' ').count() > 2 && text.split(' ').any(is_plain);
    row.words().next().is_some_and(has_plain)
}
