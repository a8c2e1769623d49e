//! `parlour reset-passphrase`: whoever can read the data folder can recover a room.

use super::data_folder::DataFolder;
use super::{Failure, say};
use crate::gateway::passphrase;

pub async fn run(folder: &DataFolder, room: Option<&str>) -> Result<(), Failure> {
    let store = folder.open_existing().await?;
    let (id, code) = folder.find_room(&store, room, "reset-passphrase").await?;
    let passphrase = passphrase::random();
    store.reset_passphrase(id, &passphrase::hash(&passphrase)).await.map_err(|error| folder.unusable(&error))?;
    say(&format!("The host passphrase of room {code} is now:\n\n    {passphrase}\n"));
    say("Devices that were signed in still are. You can sign them out on the host's page.");
    Ok(())
}
