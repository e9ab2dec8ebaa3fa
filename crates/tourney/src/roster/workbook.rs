//! From a spreadsheet's file to its sheets.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, OdsError, Reader, SheetVisible, Sheets, Xls, XlsError, Xlsx, XlsxError};

use super::{MAX_CELLS, Row, Sheet};
use crate::message::{Refusal, Result, message, require};
use crate::names;

const ZIP: &[u8] = b"PK\x03\x04";

/// The container of old workbooks, and of new ones that have a password.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";

const MAX_UNPACKED_BYTES: u64 = 64 << 20;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub(super) fn is_one(file: &[u8]) -> bool {
    file.starts_with(ZIP) || file.starts_with(COMPOUND)
}

/// The visible sheets that hold anything.
pub(super) fn sheets(file: &[u8]) -> Result<Vec<Sheet>> {
    let mut workbook = open(file)?;
    let (mut sheets, mut cells) = (Vec::new(), 0);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != calamine::SheetType::WorkSheet {
            continue;
        }
        let mut rows = BTreeMap::new();
        each_cell(&mut workbook, &sheet.name, |(row, column), data| {
            if let Some(text) = text(data) {
                cells += 1;
                require!(cells <= MAX_CELLS, "roster-cells");
                rows.entry(row)
                    .or_insert_with(|| Row::new(row.saturating_add(1)))
                    .put(column, &text);
            }
            Ok(())
        })?;
        let rows: Vec<_> = rows
            .into_values()
            .filter(|row| !row.cells.is_empty())
            .collect();
        if !rows.is_empty() {
            sheets.push(Sheet {
                name: names::tidy(&sheet.name),
                rows,
            });
        }
    }
    Ok(sheets)
}

fn damaged<E>(_: E) -> Refusal {
    message!("roster-damaged").into()
}

fn open(file: &[u8]) -> Result<Workbook<'_>> {
    let locked = || Err(message!("roster-password").into());
    if file.starts_with(COMPOUND) {
        return match (Xls::new(Cursor::new(file)), Xlsx::new(Cursor::new(file))) {
            (Ok(workbook), _) => Ok(Sheets::Xls(workbook)),
            (Err(XlsError::Password), _) | (_, Err(XlsxError::Password)) => locked(),
            _ => Err(message!("roster-foreign").into()),
        };
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    // The sizes that an archive states need not be true, so they are counted.
    let mut allowed = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        allowed -= io::copy(&mut part.take(allowed), &mut io::sink()).map_err(damaged)?;
        require!(allowed > 0, "roster-cells");
    }
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return Xlsx::new(Cursor::new(file))
            .map(Sheets::Xlsx)
            .map_err(damaged);
    }
    match Ods::new(Cursor::new(file)) {
        Ok(workbook) => Ok(Sheets::Ods(workbook)),
        Err(OdsError::Password) => locked(),
        Err(OdsError::CellLimitExceeded { .. }) => Err(message!("roster-cells").into()),
        Err(OdsError::FileNotFound(_) | OdsError::InvalidMime(_)) => {
            Err(message!("roster-foreign").into())
        }
        Err(error) => Err(damaged(error)),
    }
}

fn each_cell(
    workbook: &mut Workbook,
    sheet: &str,
    mut visit: impl FnMut((u32, u32), &Data) -> Result,
) -> Result {
    // Cell by cell where that is possible, so that one stray cell far away costs nothing.
    if let Sheets::Xlsx(workbook) = workbook {
        let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            visit(cell.get_position(), &cell.get_value().clone().into())?;
        }
        return Ok(());
    }
    let range = workbook.worksheet_range(sheet).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .try_for_each(|(row, column, data)| visit((top + row as u32, left + column as u32), data))
}

fn text(data: &Data) -> Option<String> {
    match data {
        Data::Empty | Data::Error(_) | Data::Bool(_) => None,
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            Some(format!("{year}-{month:02}-{day:02}"))
        }
        Data::DateTimeIso(moment) => moment.split('T').next().map(Into::into),
        other => Some(other.to_string()),
    }
}
