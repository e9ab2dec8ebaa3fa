//! From one row to the child in it.

use super::cell::{self, Kind};
use super::columns::Columns;
use super::grid::Row;
use super::{class, numbering, remarks};
use crate::Entrant;

/// The child in `row`, unless it is a remark or has no name.
pub(super) fn read(row: &Row, columns: &Columns) -> Option<Entrant> {
    let holds = |column, kind| row.cell(column).filter(|text| cell::kind(text) == kind);
    let named = columns.name.iter();
    let mut parts: Vec<_> = named
        .filter_map(|&column| holds(column, Kind::Words))
        .collect();
    let mut class_cell = columns.class.and_then(|column| row.cell(column));
    match parts[..] {
        // A line that was typed with an indent.
        [] if columns.are_guessed => {
            parts.extend(row.words().next());
            class_cell = columns.class.and_then(|column| holds(column, Kind::Class));
        }
        // One `Lee, Ann` among whole names, whose comma moves the rest of the line along.
        [part] if !part.contains(' ') && row.words().count() == 2 => {
            let moved = columns.class.and_then(|column| {
                holds(column, Kind::Words).and(holds(column.checked_add(1)?, Kind::Class))
            });
            if moved.is_some() || (columns.are_guessed && columns.are_whole && row.cells.len() == 2)
            {
                (parts, class_cell) = (row.words().collect(), moved);
            }
        }
        _ => {}
    }
    if parts.is_empty() {
        return None;
    }
    let typed = parts.join(" ");
    // A number may stand in the name's own cell, whichever column that is.
    let typed = row
        .marker
        .map_or_else(|| numbering::unmarked(&typed), |_| &typed);
    let mut child = typed_in_one(typed, columns.has_class_in_name);
    let name = child.name.as_str();
    let is_remark = if row.number().is_some() || row.has(Kind::Class) {
        remarks::is_remark(name) && !cell::is_whole_name(name)
    } else {
        // `Teacher: | Ms Brown`, or any title beside a name with initials.
        let mut labels = columns
            .margin
            .iter()
            .filter_map(|&column| holds(column, Kind::Words));
        let is_labelled = labels.any(|label| remarks::is_remark(label) || name.contains('.'));
        is_labelled
            || remarks::is_no_name(name)
            || (class_cell.is_none() && remarks::is_subtitle(name))
    };
    if let Some(text) = class_cell {
        child.class = class::read(text).unwrap_or_else(|| text.into());
    }
    let group = columns.group.and_then(|column| row.cell(column));
    child.group = group.map(cell::group).unwrap_or_default().into();
    (!is_remark).then_some(child)
}

/// A name and what is typed beside it: `Ann Lee 3A`, `3A Ann Lee`, `Ann Lee (05.03.2017)`. A bare
/// number is a class only if one is `expected`.
pub(super) fn typed_in_one(text: &str, expected: bool) -> Entrant {
    let class = |part: &str| {
        let bare = || (expected && part.parse::<u8>().is_ok()).then(|| part.into());
        class::read(part).or_else(bare)
    };
    // The class among the details that end a line, or an empty one.
    let details = |tail: &str| {
        let beside_detail = || {
            halves(tail).find_map(|(a, b)| {
                class(a)
                    .filter(|_| is_detail(b))
                    .or_else(|| class(b).filter(|_| is_detail(a)))
            })
        };
        class(tail)
            .or_else(beside_detail)
            .or_else(|| is_detail(tail).then(String::new))
    };
    let after = halves(text).find_map(|(name, tail)| Some((name, details(tail)?)));
    let before = || {
        halves(text)
            .next()
            .and_then(|(head, name)| Some((name, class(head)?)))
    };
    let parted = after
        .or_else(before)
        .map(|(name, class)| (name.trim_matches([' ', ',', ':', '-', '–', '—']), class));
    let parted = parted.filter(|(name, _)| cell::kind(name) == Kind::Words);
    let (name, class) = parted.unwrap_or((text, String::new()));
    Entrant {
        name: without_stop(name).into(),
        class,
        group: String::new(),
    }
}

/// The ways to cut a line at one of its first spaces.
fn halves(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let spaces = text
        .match_indices(' ')
        .take(if text.len() < 300 { 8 } else { 0 });
    spaces.map(|(at, _)| (&text[..at], &text[at + 1..]))
}

/// A date, an age, a telephone or an address for mail. The number of `Player 2` is none, and nor
/// is the end of `Ann May 05.03.2017` from her name on.
fn is_detail(text: &str) -> bool {
    let is_bare = text
        .trim_matches(['(', ')', '#', '№', ' '])
        .parse::<u16>()
        .is_ok();
    match cell::kind(text) {
        Kind::Figures => {
            text.contains(|c: char| c.is_ascii_digit())
                && !is_bare
                && !text.starts_with(char::is_uppercase)
        }
        kind => kind == Kind::Mail,
    }
}

/// Without the comma or full stop that ends a line of a list. An initial and `Jr.` keep theirs.
fn without_stop(name: &str) -> &str {
    let name = name.strip_suffix(',').unwrap_or(name);
    let ends_word = |rest: &&str| rest.chars().rev().take_while(|c| c.is_alphabetic()).count() > 2;
    name.strip_suffix('.')
        .filter(ends_word)
        .unwrap_or(name)
        .trim_end()
}
