//! The service's tables: profiles, their seats in rooms, finished matches and the queue.

mod erasing;
mod matches;
mod profiles;
mod queue;
mod rooms;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::Record;
use crate::games::duel::Progress;
use crate::model::{Millis, RoomId, json};
use crate::store::sql::Db;
use crate::store::{ServiceTables, StoreError};
pub use matches::PastMatch;
pub use profiles::{Profile, ProfileId, PublicId};
pub use queue::Ticket;
pub use rooms::Stage;

pub static TABLES: ServiceTables = ServiceTables {
    rooms: "SELECT room FROM duels",
    unused_rooms: "SELECT room FROM duels WHERE stage <> 'playing'",
    erase_room: &["DELETE FROM duel_seats WHERE room = $1", "DELETE FROM duels WHERE room = $1"],
    record: |db, room, record, at| Box::pin(store(db, room, record, at)),
    expire: |store, unused| Box::pin(store.expire_profiles(unused)),
};

/// What a [`Record::ForService`] holds.
#[derive(Serialize, Deserialize)]
enum Change {
    Opened {
        challenged: Option<ProfileId>,
    },
    #[serde(untagged)]
    Game(Progress),
}

/// A new room's first record.
pub fn opening(challenged: Option<ProfileId>) -> Record {
    Record::ForService(json(&Change::Opened { challenged }))
}

async fn store(db: &mut Db, room: RoomId, record: &Record, at: Millis) -> Result<(), StoreError> {
    let change = match record {
        Record::Seated { seat, device } => return rooms::seat(db, room, *seat, *device).await,
        Record::ForService(change) => serde_json::from_str(change.get()),
        _ => return Ok(()),
    };
    match change.map_err(|error| StoreError::Damaged(format!("a duel's record: {error}")))? {
        Change::Opened { challenged } => rooms::add(db, room, challenged, at).await,
        Change::Game(Progress::Began) => rooms::set_stage(db, room, Stage::Playing).await,
        Change::Game(Progress::Cancelled) => rooms::set_stage(db, room, Stage::Over).await,
        Change::Game(Progress::Finished(finished)) => {
            rooms::set_stage(db, room, Stage::Over).await?;
            matches::add(db, room, &finished, at).await
        }
    }
}
