//! Files that people bring to a room, and the records that they take from it.

pub mod export;
pub mod sheets;
pub mod team_list;

use crate::game::{ChatRule, RoomEnv};
use crate::model::{RoomId, Vault};
use crate::room::Archive;
use crate::runtime::snapshot;
use crate::store::{Store, StoreError, Which};

/// Reads a room's tables from the store alone, so it works with the server running or not.
pub async fn archive(store: &Store, room: RoomId, which: Which) -> Result<Option<Archive>, StoreError> {
    let Some((mut loaded, results)) = store.peek(room, which, snapshot::restore).await? else { return Ok(None) };
    let tabulate = move || {
        // Tables hold no sealed secrets, so any key will do.
        let env = RoomEnv { code: loaded.code.clone(), vault: Vault::new(&[0; 32]), chat: ChatRule::Off };
        snapshot::replay(&mut loaded, env)?
            .archive(&results)
            .map_err(|error| StoreError::Damaged(format!("a result: {error}")))
    };
    let done = tokio::task::spawn_blocking(tabulate).await;
    done.map_err(|_| StoreError::Damaged("a room's journal cannot be replayed".to_owned()))?.map(Some)
}
