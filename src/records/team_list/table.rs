//! Finds the teams in rows of cells, whatever file they came from.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use crate::model::{Refusal, Sentence, say};
use crate::room::{Colour, NewTeam};

/// Headings for a column of team names, surest first. "Name" is last, since in a list of players it means the player.
const HEADINGS: [&[&str]; 3] = [
    &[
        "teamname",
        "teamnames",
        "nameofteam",
        "groupname",
        "mannschaftsname",
        "teamnamen",
        "nombredelequipo",
        "nomdelequipe",
    ],
    &["team", "teams", "group", "groups", "house", "mannschaft", "gruppe", "equipo", "equipos", "grupo", "equipe"],
    &["name", "names", "nombre", "nom"],
];
const COLOUR_HEADINGS: [&str; 6] = ["colour", "color", "teamcolour", "teamcolor", "farbe", "couleur"];
const TOTALS: [&str; 5] = ["total", "totals", "grandtotal", "sum", "summe"];
/// A header is looked for in this many rows.
const HEADER_SEARCH: usize = 20;
/// A one-cell header with more rows than this above it is ambiguous: those rows may be teams, and not a title.
const TITLE_LINES: usize = 3;

/// Teams, each with the number of its row.
pub type Found = Vec<(usize, NewTeam)>;

/// A row with something in it.
#[derive(Debug)]
pub struct Row {
    pub number: usize,
    /// By column. None is empty.
    pub cells: BTreeMap<usize, String>,
}

/// One line, without the invisible characters that copying and pasting leave behind.
pub fn tidy(cell: &str) -> String {
    let visible: String = cell.nfc().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{ad}' | '\u{1a}')).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A heading's letters, without case, accents or a remark in brackets.
fn word(cell: &str) -> String {
    let heading = cell.split(['(', '[']).next().unwrap_or_default();
    heading.nfkd().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).collect()
}

fn sureness(cell: &str) -> Option<usize> {
    let word = word(cell);
    HEADINGS.iter().position(|words| words.contains(&word.as_str()))
}

/// The position of the header among `rows`.
pub fn find_header(rows: &[Row]) -> Option<usize> {
    let candidates = rows.iter().take(HEADER_SEARCH).enumerate().filter(|&(position, row)| {
        // Alone in a later row, "House" or "Group" is more likely a team than a heading.
        let is_plain = |cell: &str| {
            position == 0 || row.cells.len() > 1 || ["team", "name"].iter().any(|start| word(cell).starts_with(start))
        };
        row.cells.values().any(|cell| sureness(cell).is_some() && is_plain(cell))
    });
    let mut best: Option<(usize, &Row)> = None;
    for (position, row) in candidates {
        // A later row replaces an earlier one only if that was a title, such as "Teams" in a cell by itself.
        let replaces = |(earlier, title): (usize, &Row)| {
            title.cells.len() == 1 && (row.cells.len() > 1 || position == earlier + 1)
        };
        if best.is_none_or(replaces) {
            best = Some((position, row));
        }
    }
    best.map(|(position, _)| position)
}

pub fn below_header(rows: &[Row], position: usize) -> Result<Found, Refusal> {
    let (header, body) = (&rows[position], &rows[position + 1..]);
    if header.cells.len() == 1 && position > TITLE_LINES {
        let text = header.cells.values().next().map_or("", String::as_str);
        return Err(Refusal::invalid(say!(
            "Row {row} says {text}, which could be a header or a team. Remove it, or the rows above it.",
            row = header.number,
            text = Sentence::quoting(text)
        )));
    }
    let names = name_column(header, body)?;
    let colours =
        header.cells.iter().find(|(_, cell)| COLOUR_HEADINGS.contains(&word(cell).as_str())).map(|(&column, _)| column);
    let is_sum = |row: &Row, name: &str| row.cells.len() > 1 && TOTALS.contains(&word(name).as_str());
    let team = |row: &Row| {
        let name = row.cells.get(&names).filter(|name| row.cells != header.cells && !is_sum(row, name))?;
        let colour = colours.and_then(|column| Colour::try_from(row.cells.get(&column)?.clone()).ok());
        Some((row.number, NewTeam { name: name.clone(), colour }))
    };
    Ok(body.iter().filter_map(team).collect())
}

fn name_column(header: &Row, body: &[Row]) -> Result<usize, Refusal> {
    let values = |column: usize| body.iter().filter_map(move |row| row.cells.get(&column));
    // A "Team" column of 1, 2, 3 only numbers the rows, so prefer any other column.
    let only_numbers_rows = |column| {
        values(column).all(|value| value.parse::<f64>().is_ok())
            && values(column).collect::<BTreeSet<_>>().len() == values(column).count()
    };
    let mut columns: Vec<_> = header
        .cells
        .iter()
        .filter_map(|(&column, cell)| Some(((only_numbers_rows(column), sureness(cell)?), column, cell)))
        .collect();
    columns.sort();
    match columns[..] {
        [(first, _, one), (second, _, other), ..] if first == second => Err(Refusal::invalid(say!(
            "Row {row} has two columns that could hold the teams, {one} and {other}. Remove or rename one.",
            row = header.number,
            one = Sentence::quoting(one),
            other = Sentence::quoting(other)
        ))),
        _ => Ok(columns[0].1),
    }
}

/// With no header, a list must have one column.
pub fn single_column(rows: &[Row]) -> Result<Found, Refusal> {
    let columns: BTreeSet<_> = rows.iter().flat_map(|row| row.cells.keys()).collect();
    if columns.len() > 1 {
        return Err(Refusal::invalid(say!(
            "The list has {columns} columns, and no header says which holds the teams. Put \"Team\" above that column.",
            columns = columns.len()
        )));
    }
    Ok(rows
        .iter()
        .flat_map(|row| row.cells.values().map(|name| (row.number, NewTeam { name: name.clone(), colour: None })))
        .collect())
}
