//! From rows to children: which rows are titles, headers and remarks, and which are pupils.

use zerna_rules::Message;

use super::cell::{self, Kind};
use super::columns::Columns;
use super::heading::{self, Header};
use super::{Row, titles};
use crate::message::{Result, message, require};
use crate::{Entrant, names};

#[derive(Default)]
pub(super) struct List {
    pub players: Vec<Entrant>,
    pub notes: Vec<Message>,
    pub has_header: bool,
    /// The class that the latest title has named.
    class: String,
}

/// The rows under one header, or above the first.
#[derive(Default)]
struct Block {
    header: Option<Header>,
    rows: Vec<Row>,
}

/// Reads the rows of a file, or of the sheet called `sheet`.
pub(super) fn read(mut rows: Vec<Row>, sheet: &str) -> Result<List> {
    cut_markers(&mut rows);
    let mut list = List {
        class: cell::class(sheet).unwrap_or_default(),
        ..List::default()
    };
    let mut blocks = blocks(rows);
    list.has_header = blocks.len() > 1;
    // All above the first header is a title, unless that header is a mere word in a list under way.
    let table = blocks
        .iter()
        .position(|block| block.header.as_ref().is_some_and(|header| !header.is_lone));
    let is_under_way = blocks[0]
        .rows
        .iter()
        .filter(|row| !heading::is_title(&row.text()))
        .count()
        > 3;
    let first = table.unwrap_or(usize::from(list.has_header && !is_under_way));
    let above: Vec<_> = blocks.drain(..first).flat_map(|block| block.rows).collect();
    for row in above {
        // Sorting a sheet can carry its header into the middle.
        match &mut blocks[0] {
            Block {
                header: Some(header),
                rows,
            } if fits(header, &row) => {
                rows.push(row);
            }
            _ => list.leave_out(&row),
        }
    }
    blocks[0].rows.sort_by_key(|row| row.line);
    blocks
        .into_iter()
        .try_for_each(|block| list.read_block(block))?;
    Ok(list)
}

/// Takes the numbers and bullets off numbered lines.
fn cut_markers(rows: &mut [Row]) {
    let is_marked = |row: &&Row| {
        row.cells
            .values()
            .next()
            .is_some_and(|text| cell::marked(text).is_some())
    };
    let are_numbered = rows.iter().filter(is_marked).count() * 2 >= rows.len();
    for row in rows {
        let Some(text) = row.cells.values_mut().next() else {
            continue;
        };
        if let Some(marked) = cell::marked(text).filter(|marked| are_numbered || !marked.is_bare) {
            (row.marker, *text) = (Some(marked.number), marked.rest.to_owned());
        }
    }
}

fn blocks(rows: Vec<Row>) -> Vec<Block> {
    let mut blocks = vec![Block::default()];
    for row in rows {
        let block = blocks.last_mut().expect("there is a first block");
        let is_in_table = block
            .header
            .as_ref()
            .is_some_and(|header| !header.is_lone && header.has_name());
        match Header::read(&row) {
            // A section's title within a table leaves the columns as they are.
            Some(header) if header.is_lone && is_in_table => {}
            Some(mut header) => match block.header.take_if(|_| block.rows.is_empty()) {
                Some(above) => {
                    header.continue_from(above);
                    block.header = Some(header);
                }
                None => blocks.push(Block {
                    header: Some(header),
                    rows: Vec::new(),
                }),
            },
            None => block.rows.push(row),
        }
    }
    blocks
}

/// Whether a row is shaped like a pupil's under `header`.
fn fits(header: &Header, row: &Row) -> bool {
    let holds = |column: u32, kind| {
        row.cell(column)
            .is_some_and(|text| cell::kind(text) == kind)
    };
    let has_name = header
        .roles
        .iter()
        .any(|(&column, role)| role.is_name() && holds(column, Kind::Words));
    let has_class = header
        .columns(heading::Role::Class)
        .any(|column| holds(column, Kind::Class));
    has_name
        && has_class
        && !row
            .cells
            .values()
            .any(|text| cell::kind(text) == Kind::Words && heading::is_title(text))
}

impl List {
    fn leave_out(&mut self, row: &Row) {
        let text = row.text();
        if let Some(class) = cell::class_within(&text) {
            self.class = class;
        }
        if row.words().next().is_some() {
            self.notes.push(message!(
                "roster-left-out",
                line = row.line,
                text = names::excerpt(&text)
            ));
        }
    }

    fn read_block(&mut self, Block { header, rows }: Block) -> Result {
        let is_table = header.as_ref().is_some_and(|header| !header.is_lone);
        let skipped = if is_table { 0 } else { titles::count(&rows) };
        let (titles, rows) = rows.split_at(skipped);
        titles.iter().for_each(|row| self.leave_out(row));
        let header = header.unwrap_or_default();
        if let [row] = rows
            && (header.is_lone || header.roles.is_empty())
            && row.cells.len() > 1
            && row.words().count() == row.cells.len()
        {
            self.notes
                .push(message!("roster-one-line", line = row.line));
            return row.words().try_for_each(|name| {
                self.add(
                    row.line,
                    Entrant {
                        name: name.into(),
                        ..Entrant::default()
                    },
                )
            });
        }
        if let [first, second, rest @ ..] = rows
            && header.roles.is_empty()
            && second.line > first.line + 1
            && rest
                .last()
                .is_some_and(|last| (last.line - second.line) as usize == rest.len())
        {
            self.notes.push(message!(
                "roster-maybe-title",
                line = first.line,
                text = names::excerpt(&first.text())
            ));
        }
        let columns = Columns::find(&header, rows, &mut self.notes)?;
        for row in rows {
            match entrant(row, &columns, header.has_class_in_name) {
                Some(entrant) => self.add(row.line, entrant)?,
                None => self.leave_out(row),
            }
        }
        Ok(())
    }

    fn add(&mut self, line: u32, mut entrant: Entrant) -> Result {
        let Entrant { name, class, group } = &entrant;
        for text in [name, class, group] {
            require!(
                text.chars().count() <= names::LONGEST,
                "roster-long",
                line,
                text = names::excerpt(text),
                most = names::LONGEST
            );
        }
        // What is left of letters that some earlier program could not write.
        if name.contains("??") || name.contains(char::REPLACEMENT_CHARACTER) {
            self.notes.push(message!("roster-lost-letters", line, name));
        }
        if class.is_empty() {
            entrant.class.clone_from(&self.class);
        }
        self.players.push(entrant);
        Ok(())
    }
}

fn entrant(row: &Row, columns: &Columns, has_class_in_name: bool) -> Option<Entrant> {
    let is_part = |text: &&str| cell::kind(text) == Kind::Words;
    let mut parts: Vec<_> = columns
        .name
        .iter()
        .filter_map(|&column| row.cell(column))
        .filter(is_part)
        .collect();
    if columns.are_guessed {
        match parts[..] {
            // A line that was typed with an indent.
            [] => parts.extend(row.words().next()),
            // One `Lee, Ann` among whole names.
            [part] if !part.contains(' ') && row.words().count() == 2 && row.cells.len() == 2 => {
                parts = row.words().collect()
            }
            _ => {}
        }
    }
    let is_remark = || {
        row.number().is_none()
            && !row
                .cells
                .values()
                .any(|text| cell::kind(text) == Kind::Class)
            && row
                .cells
                .values()
                .next()
                .is_some_and(|text| heading::is_aside(text))
    };
    if parts.is_empty() || is_remark() {
        return None;
    }
    let name = parts.join(" ");
    // A number may stand in the name's own cell, whichever column that is.
    let name = cell::marked(&name)
        .filter(|marked| !marked.is_bare && row.marker.is_none())
        .map_or(&*name, |marked| marked.rest);
    let cell = |column: Option<u32>| row.cell(column?);
    let (name, class) = match cell(columns.class) {
        Some(class) => (name, cell::class(class).unwrap_or_else(|| class.into())),
        None => cell::part_class(name, has_class_in_name).unwrap_or((name, String::new())),
    };
    Some(Entrant {
        name: name.into(),
        class,
        group: cell(columns.group)
            .map(cell::group)
            .unwrap_or_default()
            .into(),
    })
}
