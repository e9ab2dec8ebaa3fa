//! Where a list begins and ends, by the shape of its rows.

use std::collections::BTreeMap;

use super::cell::{self, Kind};
use super::contents::Contents;
use super::grid::Row;
use super::{pupil, remarks};

/// So many rows running that look like titles are the list itself.
const MOST: usize = 10;

/// How many rows at the top are not pupils, when no header says so.
pub(super) fn count(rows: &[Row]) -> usize {
    if let Some(first) = rows.iter().position(|row| row.number().is_some())
        && rows[first].number() <= Some(1)
        && are_numbered(rows)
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

/// For each row, whether only its words could tell it from a title or a signature: it is words alone,
/// and opens a list with no header, or lacks the number that the others have, or ends the list after a gap.
pub(super) fn doubtful(rows: &[Row], has_header: bool) -> Vec<bool> {
    let are_numbered = are_numbered(rows);
    let follows_gap = |index: usize| index > 0 && rows[index].line - rows[index - 1].line > 1;
    let gaps = (0..rows.len()).filter(|&index| follows_gap(index)).count();
    let is_doubtful = |(index, row): (usize, &Row)| {
        let is_first = index == 0 && !has_header && rows.len() > 1;
        let is_last = index + 1 == rows.len() && follows_gap(index) && gaps * 2 < rows.len();
        let is_bare = row.number().is_none() && row.words().count() == row.cells.len();
        is_bare && (is_first || is_last || are_numbered)
    };
    rows.iter().enumerate().map(is_doubtful).collect()
}

fn are_numbered(rows: &[Row]) -> bool {
    rows.iter().filter(|row| row.number().is_some()).count() * 2 >= rows.len()
}

struct Top<'a> {
    rows: &'a [Row],
    contents: BTreeMap<u32, Contents<'a>>,
    is_table: bool,
}

impl Top<'_> {
    fn reads_as_title(&self, row: &Row) -> bool {
        let mut cells = row.cells.iter();
        let Some((column, text)) = cells.find(|(_, text)| cell::kind(text) == Kind::Words) else {
            return true;
        };
        let name = pupil::typed_in_one(text, false).name;
        if !self.is_table || row.cells.len() == 1 {
            return remarks::is_title(&name);
        }
        let is_odd = remarks::is_remark(&name)
            || remarks::is_label(&name)
            || (name.contains(' ') && remarks::is_subtitle(&name));
        // A table may open with a column of schools or teachers.
        is_odd && !self.contents[column].are_titles()
    }

    /// Words above a column of numbers or classes are a heading, in whatever language, unless a
    /// name stands beside them.
    fn heads_a_column(&self, row: &Row) -> bool {
        !row.words().any(cell::is_whole_name)
            && row.cells.iter().any(|(column, text)| {
                let below = &self.contents[column];
                cell::kind(text) == Kind::Words
                    && matches!(below.kind(), Kind::Figures | Kind::Class)
                    && below.len() * 2 > self.rows.len()
            })
    }

    /// One cell above a table, an underlined line, or a line that is written as no name below it is.
    fn is_unlike_the_rest(&self, index: usize) -> bool {
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        let stands_apart = below.first().is_some_and(|next| next.line - row.line > 1);
        let alone_has = |mark: fn(&Row) -> bool| {
            let rest = &below[below.iter().take_while(|row| mark(row)).count()..];
            mark(row) && rest.len() > 2 && !rest.iter().any(mark)
        };
        let is_rule =
            |row: &Row| row.text().len() > 2 && row.text().chars().all(|c| "=-".contains(c));
        let is_underlined = below.first().is_some_and(is_rule) && !below[1..].iter().any(is_rule);
        let is_narrow = |row: &Row| row.cells.len() == 1;
        let is_in_capitals = |row: &Row| !row.text().contains(char::is_lowercase);
        let is_set_off = stands_apart
            && (self.is_table || alone_has(is_in_capitals) || alone_has(|row| is_phrase(row, 2)));
        // A name typed in haste looks like a phrase, but seldom has a third word.
        is_narrow(row)
            && (is_set_off
                || is_underlined
                || (self.is_table && alone_has(is_narrow))
                || alone_has(|row| is_phrase(row, 3)))
    }
}

/// Whether it has so many `words`, of which one in small letters is too long for a `van` or a `della`.
fn is_phrase(row: &Row, words: usize) -> bool {
    let is_plain = |word: &str| word.chars().count() > 5 && word.chars().all(char::is_lowercase);
    let has_plain = |text: &str| text.split(' ').count() >= words && text.split(' ').any(is_plain);
    row.words().next().is_some_and(has_plain)
}
