//! `parlour reset-passphrase`: whoever can read the data folder can recover a room.

use super::data_folder::DataFolder;
use super::flags::Flags;
use super::{Failure, say};
use crate::gateway::passphrase;
use crate::model::RoomCode;
use crate::store::StoreError;

pub async fn run(flags: &Flags, room: Option<&str>) -> Result<(), Failure> {
    let folder = DataFolder::locate(flags.data.as_deref())?;
    if !folder.database().exists() {
        return Err(format!(
            "there are no rooms in {}. Name the server's folder with --data DIR.",
            folder.path().display()
        ));
    }
    let store = folder.open_store().await?;
    let failed = |error: StoreError| folder.unusable(&error);

    let code = room.and_then(|typed| RoomCode::parse(typed).ok());
    if let Some(code) = code
        && let Some(id) = store.find_room(&code).await.map_err(failed)?
    {
        let passphrase = passphrase::random();
        store.reset_passphrase(id, &passphrase::hash(&passphrase)).await.map_err(failed)?;
        say(&format!("The host passphrase of room {code} is now:\n\n    {passphrase}\n"));
        say("Devices that were signed in still are. You can sign them out on the host's page.");
        return Ok(());
    }

    let rooms = store.list_rooms().await.map_err(failed)?;
    let list: String = rooms.iter().map(|(code, title)| format!("\n    {code}  {title}")).collect();
    let problem = room.map_or("name a room, as in: parlour reset-passphrase CODE".to_owned(), |typed| {
        format!("no room has the code {typed:?}")
    });
    Err(format!("{problem}\nRooms in {}: {}{list}", folder.path().display(), rooms.len()))
}
