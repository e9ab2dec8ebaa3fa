//! Which columns hold the name, the class and the age group.

use std::collections::{BTreeMap, HashSet};

use zerna_rules::Message;

use super::Row;
use super::cell::{self, Kind};
use super::heading::{Header, Role};
use crate::message::{Result, message, require};

#[derive(Debug, Default)]
pub(super) struct Columns {
    /// The parts of a name, in the order in which they are joined.
    pub name: Vec<u32>,
    pub class: Option<u32>,
    pub group: Option<u32>,
    /// Whether no heading names them.
    pub are_guessed: bool,
}

/// A column as a spreadsheet names it.
fn letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    let rest = (column >= 26).then(|| letters(column / 26 - 1));
    format!("{}{last}", rest.unwrap_or_default())
}

fn listed(columns: impl IntoIterator<Item = u32>) -> String {
    columns
        .into_iter()
        .take(10)
        .map(letters)
        .collect::<Vec<_>>()
        .join(", ")
}

impl Columns {
    pub fn find(header: &Header, rows: &[Row], notes: &mut Vec<Message>) -> Result<Self> {
        let contents = Contents::of(rows);
        let mut columns = Self::default();
        if !header.is_lone {
            columns.name = named(header, &contents)?;
            columns.class = header.columns(Role::Class).next();
            columns.group = header
                .columns(Role::Group)
                .chain(header.columns(Role::Age))
                .next();
            if let Some(column) = header.columns(Role::Patronymic).next() {
                notes.push(message!("roster-patronymic", column = letters(column)));
            }
        }
        let is_free = |column: &u32| header.is_lone || !header.roles.contains_key(column);
        let unnamed = || contents.iter().filter(|(column, _)| is_free(column));
        if columns.name.is_empty() {
            columns.name = guessed(
                unnamed()
                    .map(|(column, contents)| (*column, contents))
                    .collect(),
                rows.len(),
                notes,
            )?;
            columns.are_guessed = true;
        }
        let of_classes = unnamed().find(|(_, contents)| contents.kind() == Kind::Class);
        columns.class = columns.class.or(of_classes.map(|(column, _)| *column));
        Ok(columns)
    }
}

/// The name's columns by their headings. The surname goes first, wherever it stands.
fn named(header: &Header, contents: &BTreeMap<u32, Contents>) -> Result<Vec<u32>> {
    let only = |role| -> Result<Option<u32>> {
        let has_words = |column: &u32| {
            contents
                .get(column)
                .is_some_and(|contents| contents.kind() == Kind::Words)
        };
        let columns: Vec<_> = header.columns(role).filter(has_words).collect();
        require!(
            columns.len() < 2,
            "roster-two-name-columns",
            columns = listed(columns.iter().copied())
        );
        Ok(columns.first().copied())
    };
    let (surname, given, name) = (
        only(Role::Surname)?,
        only(Role::GivenName)?,
        only(Role::Name)?,
    );
    if let (Some(surname), Some(given)) = (surname, given.or(name)) {
        return Ok(vec![surname, given]);
    } else if let Some(full) = only(Role::FullName)? {
        return Ok(vec![full]);
    }
    let other = match name {
        Some(_) => name,
        None => only(Role::Person)?,
    };
    // Beside a part of the name, a column of single words is the other part.
    let other_part = other.filter(|column| !contents[column].is_mostly(|text| text.contains(' ')));
    Ok(match (surname, given) {
        (Some(_), _) | (_, Some(_)) if other == other_part => {
            [surname, other_part, given].into_iter().flatten().collect()
        }
        _ => Vec::from_iter(other),
    })
}

/// The name's columns by what they hold.
fn guessed(
    mut columns: Vec<(u32, &Contents)>,
    rows: usize,
    notes: &mut Vec<Message>,
) -> Result<Vec<u32>> {
    columns.retain(|(_, contents)| contents.kind() == Kind::Words);
    let all: Vec<_> = columns.iter().map(|(column, _)| *column).collect();
    // A school repeats, a remark is seldom there, a sex is one letter, and a patronymic is not used.
    let is_likely = |(index, (_, contents)): &(usize, &(u32, &Contents))| {
        let is_patronymic = *index > 0 && contents.is_mostly(cell::is_patronymic);
        let are_letters = contents.is_mostly(|text| text.chars().count() == 1);
        contents.0.len() * 2 > rows && !contents.repeats() && !is_patronymic && !are_letters
    };
    let likely: Vec<_> = columns
        .iter()
        .enumerate()
        .filter(is_likely)
        .map(|(_, column)| *column)
        .collect();
    let is_whole = |contents: &Contents| contents.is_mostly(|text| text.contains(' '));
    let whole: Vec<_> = likely
        .iter()
        .filter(|(_, contents)| is_whole(contents))
        .collect();
    let name = match (&likely[..], &whole[..]) {
        ([], _) => Vec::from_iter(all.first().copied()),
        ([(column, _)], _) | (_, [(column, _)]) => vec![*column],
        ([(surname, _), (given, _)], []) => vec![*surname, *given],
        _ => {
            return Err(message!(
                "roster-which-column",
                columns = listed(likely.iter().map(|(column, _)| *column))
            )
            .into());
        }
    };
    if all.len() > 1 {
        notes.push(message!(
            "roster-guessed",
            columns = listed(name.iter().copied())
        ));
    }
    Ok(name)
}

/// The cells of one column.
#[derive(Default)]
pub(super) struct Contents<'a>(Vec<(&'a str, Kind)>);

impl<'a> Contents<'a> {
    pub fn of(rows: &'a [Row]) -> BTreeMap<u32, Self> {
        let mut columns: BTreeMap<u32, Self> = BTreeMap::new();
        for (&column, text) in rows.iter().flat_map(|row| &row.cells) {
            columns
                .entry(column)
                .or_default()
                .0
                .push((text, cell::kind(text)));
        }
        columns
    }

    /// What most of them are.
    pub fn kind(&self) -> Kind {
        let count = |kind: &Kind| self.0.iter().filter(|(_, other)| other == kind).count();
        [Kind::Figures, Kind::Class, Kind::Mail, Kind::Words]
            .into_iter()
            .max_by_key(count)
            .unwrap_or(Kind::Words)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.0.iter().filter(|(text, _)| test(text)).count() * 2 > self.0.len()
    }

    fn repeats(&self) -> bool {
        let distinct: HashSet<_> = self.0.iter().map(|(text, _)| text).collect();
        distinct.len() <= 2 && distinct.len() * 3 <= self.0.len()
    }
}
