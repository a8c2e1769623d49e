//! Reads a list of teams as people save it: text, CSV or xlsx. Where it is ambiguous, it says so.

mod table;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use crate::model::{Name, Refusal, say};
use crate::room::NewTeam;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub bytes: usize,
    pub unpacked_bytes: u64,
    pub rows: usize,
}

impl Limits {
    pub fn too_many_bytes(&self) -> Refusal {
        Refusal::limit(say!("A list may have at most {max} bytes.", max = self.bytes))
    }

    fn too_many_rows(&self) -> Refusal {
        Refusal::limit(say!("A list may have at most {max} rows.", max = self.rows))
    }
}

/// The format is told by the content, since neither a file's name nor its declared type can be trusted.
pub fn read(bytes: &[u8], limits: &Limits, max_name_length: usize) -> Result<Vec<NewTeam>, Refusal> {
    let found = match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes, limits)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(Refusal::invalid(say!(
                "That is an old or password-protected Excel file. Save it as xlsx or CSV, without a password."
            )));
        }
        _ => text::read(bytes, limits)?,
    };
    if found.is_empty() {
        return Err(Refusal::invalid(say!("The list has no teams in it.")));
    }
    for (row, team) in &found {
        Name::parse(&team.name, say!("name in row {row}", row = *row), max_name_length)?;
    }
    Ok(found.into_iter().map(|(_, team)| team).collect())
}
