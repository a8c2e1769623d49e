//! One workbook for a whole room. Nothing is cut: what outgrows a cell or a sheet goes on in the next.

use std::borrow::Cow;
use std::collections::HashMap;

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::model::{Cell, Table};
use crate::room::Archive;

/// Excel's limits. It counts a cell in UTF-16 units, and a sheet's rows include the header.
const CELL_UNITS: usize = 32_767;
const SHEET_ROWS: usize = 1_048_575;
/// Excel counts days from 1900, and this is its number for the first of 1970.
const UNIX_EPOCH_DAY: f64 = 25_569.0;
const DAY_MS: f64 = 86_400_000.0;

pub fn workbook(archive: &Archive) -> Result<Vec<u8>, XlsxError> {
    let of_games = archive.games.iter().flat_map(|game| game.tables.iter().map(move |table| (table, Some(game.id))));
    let mut tables: Vec<_> = archive.tables.iter().map(|table| (table, None)).chain(of_games).collect();
    tables.sort_by_key(|&(table, game)| game.is_none_or(|game| archive.leaderboard != Some((game, table.name))));
    let mut uses = HashMap::<_, usize>::new();
    tables.iter().for_each(|(table, _)| *uses.entry(table.name).or_default() += 1);

    let mut workbook = Workbook::new();
    for (table, game) in tables {
        // Sheets are named after tables, never after what people typed. If several games use a name, their id is added.
        let mut name = table.name[..1].to_uppercase() + &table.name[1..];
        name.extend(game.filter(|_| uses[table.name] > 1).map(|game| format!(" {game}")));
        for part in 0..table.rows.len().div_ceil(SHEET_ROWS).max(1) {
            let sheet = workbook.add_worksheet().set_name(if part == 0 {
                name.clone()
            } else {
                format!("{name} ({})", part + 1)
            })?;
            fill(sheet, table, &table.rows[part * SHEET_ROWS..table.rows.len().min((part + 1) * SHEET_ROWS)])?;
        }
    }
    workbook.save_to_buffer()
}

fn fill(sheet: &mut Worksheet, table: &Table, rows: &[Vec<Cell>]) -> Result<(), XlsxError> {
    let (bold, time) = (Format::new().set_bold(), Format::new().set_num_format("yyyy-mm-dd hh:mm:ss"));
    for (column, &name) in (0..).zip(table.columns) {
        sheet.write_string_with_format(0, column, name, &bold)?;
        let wide = ["name", "time", "start", "active", "reason", "feedback", "player_1", "player_2"];
        sheet.set_column_width(
            column,
            if wide.iter().any(|word| name.contains(word)) { 22 } else { name.len().max(8) as u16 + 3 },
        )?;
    }
    sheet.set_freeze_panes(1, 0)?;
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            let text = match cell {
                Cell::Text(text) => Cow::Borrowed(text.as_str()),
                Cell::Json(value) => Cow::Owned(value.to_string()),
                other => {
                    match *other {
                        Cell::Whole(number) => sheet.write_number(row, column, number as f64)?,
                        Cell::Points(points) => sheet.write_number(row, column, points.as_f64())?,
                        Cell::Flag(flag) => sheet.write_boolean(row, column, flag)?,
                        Cell::Time(at) => {
                            sheet.write_number_with_format(row, column, UNIX_EPOCH_DAY + at.0 as f64 / DAY_MS, &time)?
                        }
                        _ => sheet,
                    };
                    continue;
                }
            };
            // Only a table's last column can be this long, so the columns after it are free.
            for (more, piece) in (0..).zip(pieces(&text)) {
                sheet.write_string(row, column + more, piece)?;
                if more > 0 {
                    sheet.write_string_with_format(
                        0,
                        column + more,
                        format!("{}_{}", table.columns[usize::from(column)], more + 1),
                        &bold,
                    )?;
                }
            }
        }
    }
    Ok(())
}

fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut units = 0;
        let overflow = text.char_indices().find(|(_, c)| {
            units += c.len_utf16();
            units > CELL_UNITS
        });
        let piece;
        (piece, text) = text.split_at(overflow.map_or(text.len(), |(at, _)| at));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}
