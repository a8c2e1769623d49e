//! What people typed stays text, whole, in every format.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use super::*;
use crate::model::{Points, row};

fn table(rows: Vec<Vec<Cell>>) -> Table {
    Table { name: "rounds", columns: &["score", "text"], rows }
}

fn read_back(table: Table) -> Vec<Vec<Data>> {
    let archive =
        Archive { title: String::new(), rehearsing: false, leaderboard: None, tables: vec![table], games: vec![] };
    let mut book = Xlsx::new(Cursor::new(workbook(&archive).unwrap())).unwrap();
    assert!(book.worksheet_formula("Rounds").unwrap().is_empty());
    book.worksheet_range("Rounds").unwrap().rows().map(<[Data]>::to_vec).collect()
}

#[test]
fn csv_disarms_text_and_leaves_numbers_alone() {
    let texts = ["=1+1", "+44", "-x", "@A1", "a,\"b\"", "Zoë"];
    let written = String::from_utf8(csv(&table(texts.map(|text| row![Points::whole(-2), text]).into()))).unwrap();
    let expected = "\u{feff}score,text\r\n-2,'=1+1\r\n-2,'+44\r\n-2,'-x\r\n-2,'@A1\r\n-2,\"a,\"\"b\"\"\"\r\n-2,Zoë\r\n";
    assert_eq!(written, expected);
}

#[test]
fn a_workbook_keeps_text_as_it_was_typed() {
    let texts = ["=1+1", "007", "TRUE", "<b>x</b>", "_x0041_", "李"];
    let rows = read_back(table(texts.map(|text| row![1_u32, text]).into()));
    assert_eq!(rows[1..], texts.map(|text| vec![Data::Float(1.0), Data::String(text.to_owned())]));
}

#[test]
fn an_oversized_cell_goes_on_in_the_next_columns() {
    let long = json!(vec!["😀"; 20_000]);
    let rows = read_back(table(vec![row![1_u32, long.clone()]]));
    assert_eq!(rows[0][1..].iter().map(Data::to_string).collect::<Vec<_>>(), ["text", "text_2", "text_3", "text_4"]);
    assert!(rows[1].iter().all(|cell| cell.to_string().encode_utf16().count() <= 32_767));
    assert_eq!(rows[1][1..].iter().map(Data::to_string).collect::<String>(), long.to_string());
}

#[test]
fn a_file_name_has_only_letters_and_digits() {
    assert_eq!(["Year 9/B: café", "../..", "a\"\r\nb"].map(file_stem), ["Year 9 B café", "Parlour", "a b"]);
}
