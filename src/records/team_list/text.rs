//! Text and CSV: the encoding, and the separator.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::Limits;
use super::table::{self, Found, Row, tidy};
use crate::model::{Refusal, say};

const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

pub fn read(bytes: &[u8], limits: &Limits) -> Result<Found, Refusal> {
    let text = decode(bytes)?;
    if text.lines().filter(|line| !line.trim_matches([' ', '\t', ';', ',']).is_empty()).count() > limits.rows {
        return Err(limits.too_many_rows());
    }
    let splits = SEPARATORS.map(|separator| (separator, split(&text, separator)));
    let headed = splits.iter().filter_map(|(_, rows)| Some((rows, table::find_header(rows)?)));
    if let Some((rows, header)) = headed
        .max_by_key(|(rows, header)| rows[*header].cells.len())
        .filter(|(rows, header)| rows[*header].cells.len() > 1)
    {
        return table::below_header(rows, header);
    }
    let lines = lines(&text);
    match (splits.iter().find(|(separator, rows)| is_table(&text, *separator, rows)), table::find_header(&lines)) {
        (Some((_, rows)), _) => table::single_column(rows),
        (None, Some(header)) => table::below_header(&lines, header),
        (None, None) => table::single_column(&lines),
    }
}

fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if zeros(1) * 4 > bytes.len() => UTF_16LE,
        None if zeros(0) * 4 > bytes.len() => UTF_16BE,
        None => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Allow)
        }
    };
    let (text, _, malformed) = encoding.decode(bytes);
    let text = text.trim_end_matches(['\0', '\u{1a}']).replace("\r\n", "\n").replace('\r', "\n");
    if malformed || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(Refusal::invalid(say!("That is not a text, CSV or xlsx file. Save the list as one of those.")));
    }
    if let Some(line) = text.lines().position(|line| line.contains(|c: char| c.is_control() && !c.is_whitespace())) {
        let row = line + 1;
        return Err(Refusal::invalid(say!(
            "Row {row} has a control character. Remove it, unless that is not a text, CSV or xlsx file.",
            row
        )));
    }
    // Drop Excel's `sep=` line, but keep its line break so that row numbers stay right.
    Ok(text.strip_prefix("sep=").and_then(|rest| rest.find('\n').map(|end| rest[end..].to_owned())).unwrap_or(text))
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // The reader's position is before any blank lines that precede the record.
        let position = record.position()?;
        let blank = text.get(position.byte() as usize..)?.bytes().take_while(|&byte| byte == b'\n').count();
        let cells = record.iter().map(tidy).enumerate().filter(|(_, cell)| !cell.is_empty()).collect();
        Some(Row { number: position.line() as usize + blank, cells }).filter(|row| !row.cells.is_empty())
    };
    reader.records().flatten().filter_map(row).collect()
}

/// Each line as one cell, without the quotes and empty columns that a spreadsheet adds.
fn lines(text: &str) -> Vec<Row> {
    let row = |(number, line): (usize, &str)| {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == ';' || c == ',');
        let quoted = line
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|inner| !inner.replace("\"\"", "").contains('"'));
        let cell = tidy(&quoted.map_or_else(|| line.to_owned(), |inner| inner.replace("\"\"", "\"")));
        (!cell.is_empty()).then(|| Row { number, cells: [(0, cell)].into() })
    };
    (1..).zip(text.lines()).filter_map(row).collect()
}

/// Whether the separator divides columns, or is only part of a few names. A comma followed by a space is taken for
/// punctuation, and a tab is never part of a name.
fn is_table(text: &str, separator: u8, rows: &[Row]) -> bool {
    let wide = rows.iter().filter(|row| row.cells.len() > 1).count();
    let written =
        text.matches(char::from(separator)).count() == text.matches(&format!("{} ", char::from(separator))).count();
    match separator {
        b'\t' => wide > 0,
        _ => wide * 2 > rows.len() && !(written && (separator == b',' || rows.len() == 1)),
    }
}
