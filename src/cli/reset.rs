//! `parlour reset-passphrase`: whoever can read the database can recover a room.

use super::database::Database;
use super::{Failure, print_line};
use crate::gateway::passphrase;

pub async fn run(database: &Database<'_>, room: Option<&str>) -> Result<(), Failure> {
    let store = database.open_existing().await?;
    let (id, code) = database.find_room(&store, room, "reset-passphrase").await?;
    let passphrase = passphrase::random();
    store.reset_passphrase(id, &passphrase::hash(&passphrase)).await.map_err(|error| database.unusable(&error))?;
    print_line(&format!("The host passphrase of room {code} is now:\n\n    {passphrase}\n"));
    print_line("Devices that were signed in still are. You can sign them out on the host's page.");
    Ok(())
}
