//! How a service that makes rooms of its own keeps its tables in step with them.

use futures_util::future::BoxFuture;

use super::sql::{Db, Pool};
use super::{Store, StoreError};
use crate::game::Record;
use crate::model::{Millis, RoomId};

type Stored<'a> = BoxFuture<'a, Result<(), StoreError>>;

pub struct ServiceTables {
    /// A query for the ids of its rooms.
    pub rooms: &'static str,
    /// A query for those of them that count as unused, and so expire sooner.
    pub unused_rooms: &'static str,
    /// Statements that delete its rows about the room `$1`.
    pub erase_room: &'static [&'static str],
    /// Stores a record from one of its rooms, in the transaction that stores the events behind it.
    pub record: for<'a> fn(&'a mut Db, RoomId, &'a Record, Millis) -> Stored<'a>,
    /// Deletes whatever else of its own has been unused since that time.
    pub expire: for<'a> fn(&'a Store, Millis) -> Stored<'a>,
}

const NO_ROOMS: &str = "SELECT id FROM rooms WHERE FALSE";
static NONE: ServiceTables = ServiceTables {
    rooms: NO_ROOMS,
    unused_rooms: NO_ROOMS,
    erase_room: &[],
    record: |_, _, _, _| Box::pin(async { Err(StoreError::Damaged("a room has no host and no service".to_owned())) }),
    expire: |_, _| Box::pin(async { Ok(()) }),
};

impl Store {
    /// Call this before any room is written or deleted.
    pub fn serving(self, tables: &'static ServiceTables) -> Self {
        self.0.service.get_or_init(|| tables);
        self
    }

    pub(super) fn service(&self) -> &'static ServiceTables {
        self.0.service.get().unwrap_or(&&NONE)
    }

    pub fn readers(&self) -> &Pool {
        &self.0.readers
    }

    pub fn writers(&self) -> &Pool {
        &self.0.writers
    }
}
