//! A room's tables as files: CSV, a workbook, or JSON.

#[cfg(test)]
mod tests;
mod workbook;

use serde::Serialize;

use crate::model::{Cell, GameId, Millis, Settings, Table};
use crate::room::{Archive, GameStatus};
pub use workbook::workbook;

/// With its byte-order mark, without which Excel reads UTF-8 as something else.
pub fn csv(table: &Table) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    let rows = table.rows.iter().map(|row| row.iter().map(csv_field).collect());
    for record in [table.columns.iter().map(|&column| column.to_owned()).collect::<Vec<_>>()].into_iter().chain(rows) {
        writer.write_record(record).expect("every row has a cell for each column");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// A spreadsheet would run text that starts like a formula, unless an apostrophe comes first.
fn csv_field(cell: &Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r', '\n']) => format!("'{text}"),
        Cell::Text(text) => text.clone(),
        Cell::Whole(number) => number.to_string(),
        Cell::Points(points) => points.to_string(),
        Cell::Flag(flag) => flag.to_string(),
        Cell::Time(time) => time.iso(),
        Cell::Json(value) => value.to_string(),
    }
}

struct ByName<'a>(&'a [Table]);

impl Serialize for ByName<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().filter(|table| table.name != "games").map(|table| (table.name, table)))
    }
}

#[derive(Serialize)]
struct RoomJson<'a> {
    title: &'a str,
    exported: String,
    #[serde(flatten)]
    tables: ByName<'a>,
    games: Vec<GameJson<'a>>,
}

#[derive(Serialize)]
struct GameJson<'a> {
    game_id: GameId,
    name: &'a str,
    r#type: &'a str,
    status: &'a GameStatus,
    started: Option<String>,
    settings: &'a Settings,
    #[serde(flatten)]
    tables: ByName<'a>,
}

pub fn json(archive: &Archive, now: Millis) -> Vec<u8> {
    let games = archive.games.iter().map(|game| GameJson {
        game_id: game.id,
        name: &game.name,
        r#type: game.kind,
        status: &game.status,
        started: game.began_at.map(Millis::iso),
        settings: &game.settings,
        tables: ByName(&game.tables),
    });
    let room = RoomJson {
        title: &archive.title,
        exported: now.iso(),
        tables: ByName(&archive.tables),
        games: games.collect(),
    };
    serde_json::to_vec(&room).expect("our types have string keys")
}

/// Makes a title or a name safe to start a file's name with, on any system.
pub fn file_stem(words: &str) -> String {
    // Short enough for two of them in one name, even at four bytes a letter.
    const MAX_LETTERS: usize = 28;
    let spaced: String = words.chars().map(|c| if c.is_alphanumeric() { c } else { ' ' }).take(MAX_LETTERS).collect();
    let stem = spaced.split_whitespace().collect::<Vec<_>>().join(" ");
    if stem.is_empty() { "Parlour".to_owned() } else { stem }
}
