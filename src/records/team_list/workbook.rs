//! xlsx: its size once unpacked, and which sheet holds the list.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::Limits;
use super::table::{self, Found, Row, tidy};
use crate::model::{Refusal, Sentence, say};

const MAX_SHEETS: usize = 100;
/// No cell is shorter than `<c/>`.
const BYTES_FOR_A_CELL: u64 = 4;

pub fn read(bytes: &[u8], limits: &Limits) -> Result<Found, Refusal> {
    check_unpacked_size(bytes, limits.unpacked_bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let visible = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let names: Vec<_> = visible.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MAX_SHEETS {
        return Err(Refusal::limit(say!("A workbook may have at most {max} sheets.", max = MAX_SHEETS)));
    }
    let (mut sheets, mut bytes_read) = (vec![], 0);
    for name in names {
        let rows = rows(&mut workbook, &name, limits, &mut bytes_read)?;
        sheets.extend((!rows.is_empty()).then(|| (name, table::find_header(&rows), rows)));
    }
    if sheets.iter().any(|(_, header, _)| header.is_some()) {
        sheets.retain(|(_, header, _)| header.is_some());
    }
    if let Some(named) = sheets.iter().position(|(name, ..)| name.trim().eq_ignore_ascii_case("teams")) {
        sheets = vec![sheets.swap_remove(named)];
    }
    match &sheets[..] {
        [] => Ok(vec![]),
        [(_, Some(header), rows)] => table::below_header(rows, *header),
        [(_, None, rows)] => table::single_column(rows),
        [(one, ..), (other, ..), ..] => Err(Refusal::invalid(say!(
            "The sheets {one} and {other} could each hold the teams. Name the right one \"Teams\".",
            one = Sentence::quoting(one),
            other = Sentence::quoting(other)
        ))),
    }
}

/// Cell by cell, so that one stray cell far away costs no grid of empty ones. A file holds a text once however many
/// cells show it, so each use counts towards its unpacked size.
fn rows(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    limits: &Limits,
    bytes_read: &mut u64,
) -> Result<Vec<Row>, Refusal> {
    let mut rows = BTreeMap::<u32, BTreeMap<usize, String>>::new();
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let text = Data::from(cell.get_value().clone()).to_string();
        *bytes_read += BYTES_FOR_A_CELL + text.len() as u64;
        if *bytes_read > limits.unpacked_bytes {
            return Err(too_large(limits.unpacked_bytes));
        }
        let ((row, column), text) = (cell.get_position(), tidy(&text));
        if !text.is_empty() {
            rows.entry(row).or_default().insert(column as usize, text);
        }
        if rows.len() > limits.rows {
            return Err(limits.too_many_rows());
        }
    }
    Ok(rows.into_iter().map(|(row, cells)| Row { number: row as usize + 1, cells }).collect())
}

/// Unpacks the file to measure it, since the sizes that an archive declares may be false.
fn check_unpacked_size(bytes: &[u8], limit: u64) -> Result<(), Refusal> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut total = 0;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(unreadable)?;
        total += io::copy(&mut file.take(limit + 1), &mut io::sink()).map_err(unreadable)?;
        if total > limit {
            return Err(too_large(limit));
        }
    }
    Ok(())
}

fn too_large(max: u64) -> Refusal {
    Refusal::limit(say!("A workbook may have at most {max} bytes once unpacked.", max))
}

fn unreadable(_: impl std::error::Error) -> Refusal {
    Refusal::invalid(say!("That file is damaged, or is not an xlsx workbook. Save the list again as xlsx or CSV."))
}
