//! `parlour export`: a room's records as files, straight from the database.

use std::fs;
use std::path::{Path, PathBuf};

use super::database::Database;
use super::{Failure, print_line};
use crate::records::{self, export};
use crate::runtime::now;
use crate::store::Which;

pub async fn run(database: &Database<'_>, room: Option<&str>, out: Option<&Path>) -> Result<(), Failure> {
    let store = database.open_existing().await?;
    let (id, code) = database.find_room(&store, room, "export").await?;
    let archive = records::archive(&store, id, Which::All).await.map_err(|error| database.unusable(&error))?;
    let archive = archive.ok_or("that room has just been deleted.")?;

    let workbook = export::workbook(&archive).map_err(|error| format!("no workbook can hold this room: {error}"))?;
    let mut files =
        vec![("export.xlsx".to_owned(), workbook), ("export.json".to_owned(), export::json(&archive, now()))];
    files.extend(archive.tables.iter().map(|table| (format!("{}.csv", table.name), export::csv(table))));
    for game in &archive.games {
        let name = |table: &str| format!("{} {} {table}.csv", game.id, export::file_stem(&game.name));
        files.extend(game.tables.iter().map(|table| (name(table.name), export::csv(table))));
    }

    let out = out.map_or_else(|| PathBuf::from(format!("parlour-{code}")), Path::to_owned);
    if let Some((name, _)) = files.iter().find(|(name, _)| out.join(name).exists()) {
        return Err(format!("{} is there already. Name another folder with --out DIR.", out.join(name).display()));
    }
    let write = || {
        fs::create_dir_all(&out)
            .and_then(|()| files.iter().try_for_each(|(name, bytes)| fs::write(out.join(name), bytes)))
    };
    write().map_err(|error| format!("cannot write to {}: {error}.", out.display()))?;
    print_line(&format!("Wrote {} files to {}", files.len(), out.display()));
    Ok(())
}
