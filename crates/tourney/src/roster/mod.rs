//! Class lists as teachers keep them. A file becomes a grid of cells (`text`, `workbook`), and the
//! grid a list (`list`), by its headings where it has them and otherwise by what its cells hold.

mod cell;
mod columns;
mod heading;
mod list;
mod text;
mod titles;
mod workbook;

use std::collections::{BTreeMap, HashSet};

use zerna_rules::Message;

use self::list::List;
use crate::message::{Result, message, require};
use crate::{MAX_PLAYERS, Roster, names};

/// The largest file that [`read_roster`] takes: 5 MiB.
pub const MAX_ROSTER_BYTES: usize = 5 << 20;

/// The most cells that hold anything, in one file.
const MAX_CELLS: usize = 500_000;

/// A row that holds something.
#[derive(Clone, Debug)]
struct Row {
    /// Its number in the file, from 1.
    line: u32,
    /// Tidy and not empty, by column from 0.
    cells: BTreeMap<u32, String>,
    /// The number or bullet (as 0) that has been cut from its first cell.
    marker: Option<u32>,
}

impl Row {
    fn new(line: u32) -> Self {
        Self {
            line,
            cells: BTreeMap::new(),
            marker: None,
        }
    }

    fn put(&mut self, column: u32, text: &str) {
        let text = names::tidy(text);
        if !text.is_empty() {
            self.cells.insert(column, text);
        }
    }

    fn cell(&self, column: u32) -> Option<&str> {
        self.cells.get(&column).map(String::as_str)
    }

    /// The cells that could be names.
    fn words(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.values().map(String::as_str);
        cells.filter(|text| cell::kind(text) == cell::Kind::Words)
    }

    /// The number that it has in its list.
    fn number(&self) -> Option<u32> {
        let first = self.cells.values().next().filter(|_| self.cells.len() > 1);
        self.marker
            .or_else(|| first?.trim_end_matches(['.', ')']).parse().ok())
    }

    fn text(&self) -> String {
        self.cells
            .values()
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

struct Sheet {
    name: String,
    rows: Vec<Row>,
}

/// Reads typed or pasted text, or a CSV, TSV, text, XLSX, XLS or ODS file. Of a workbook it reads
/// the `sheet` of that name, or else those that look like lists.
pub fn read_roster(file: &[u8], sheet: Option<&str>) -> Result<Roster> {
    require!(
        file.len() <= MAX_ROSTER_BYTES,
        "roster-large",
        most = MAX_ROSTER_BYTES >> 20
    );
    let (mut notes, mut sheet_names) = (Vec::new(), Vec::new());
    let list = if workbook::is_one(file) {
        let sheets = workbook::sheets(file)?;
        if sheets.len() > 1 {
            sheet_names = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        }
        from_sheets(sheets, sheet)?
    } else {
        require!(sheet.is_none(), "roster-no-sheets");
        list::read(text::rows(&text::decode(file, &mut notes)?)?, "")?
    };
    require!(!list.players.is_empty(), "roster-empty");
    require!(
        list.players.len() <= MAX_PLAYERS,
        "tournament-too-many",
        most = MAX_PLAYERS
    );
    notes.extend(namesakes(&list));
    Ok(Roster {
        players: list.players,
        notes: fewer(list.notes)
            .into_iter()
            .chain(fewer(notes))
            .map(Into::into)
            .collect(),
        sheets: sheet_names,
    })
}

fn from_sheets(mut sheets: Vec<Sheet>, wanted: Option<&str>) -> Result<List> {
    if let Some(wanted) = wanted {
        let all: Vec<_> = sheets
            .iter()
            .map(|sheet| names::excerpt(&sheet.name))
            .take(20)
            .collect();
        sheets.retain(|sheet| sheet.name.to_lowercase() == names::tidy(wanted).to_lowercase());
        require!(
            !sheets.is_empty(),
            "roster-no-sheet",
            sheet = names::excerpt(wanted),
            sheets = all.join(", ")
        );
    }
    let read = |Sheet { name, rows }| (list::read(rows, &name), name);
    let lists: Vec<_> = sheets.into_iter().map(read).collect();
    // A sheet says that it is a list by a heading, or by being named for a class.
    let size = |list: &Result<List>| list.as_ref().map_or(0, |list| list.players.len());
    let is_declared = |(list, name): &(Result<List>, String)| match list {
        Ok(list) => !list.players.is_empty() && (list.has_header || cell::class(name).is_some()),
        Err(_) => true,
    };
    let fallback = (0..lists.len())
        .rev()
        .max_by_key(|&index| size(&lists[index].0));
    let declared: Vec<_> = lists.iter().map(is_declared).collect();
    let has_list = lists
        .iter()
        .zip(&declared)
        .any(|((list, _), declared)| *declared && list.is_ok());
    let (mut whole, is_alone) = (List::default(), lists.len() == 1);
    for (index, (list, sheet)) in lists.into_iter().enumerate() {
        let is_wanted = if has_list {
            declared[index]
        } else {
            Some(index) == fallback
        };
        match list {
            Ok(list) if is_wanted && !whole.repeats_in(&list) => {
                whole.notes.extend(
                    (!is_alone)
                        .then(|| message!("roster-sheet-read", sheet, count = list.players.len())),
                );
                whole.notes.extend(list.notes);
                whole.players.extend(list.players);
            }
            Err(refusal) if is_wanted && !has_list => return Err(refusal),
            _ => whole.notes.push(message!("roster-sheet-left-out", sheet)),
        }
    }
    Ok(whole)
}

impl List {
    /// Whether most of `other` is here already, as in a copy or a sheet of results.
    fn repeats_in(&self, other: &Self) -> bool {
        let known: HashSet<_> = self.players.iter().map(|player| &player.name).collect();
        let repeated = other
            .players
            .iter()
            .filter(|player| known.contains(&player.name));
        repeated.count() * 2 > other.players.len()
    }
}

fn namesakes(list: &List) -> Vec<Message> {
    let (mut seen, mut told) = (HashSet::new(), HashSet::new());
    let names = list.players.iter().map(|player| &player.name);
    let shared = names.filter(|name| !seen.insert(*name) && told.insert(*name));
    shared
        .map(|name| message!("roster-namesakes", name))
        .collect()
}

/// No more notes than anyone will read.
fn fewer(mut notes: Vec<Message>) -> Vec<Message> {
    const MOST: usize = 20;
    if notes.len() > MOST {
        let count = notes.split_off(MOST).len();
        notes.push(message!("roster-more-notes", count));
    }
    notes
}
