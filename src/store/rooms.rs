//! Creating, finding and loading rooms.

use sqlx::{Connection, SqliteConnection};

use super::schema::FORMAT;
use super::write::set_passphrase;
use super::{Changes, Claim, Store, StoreError, Write, duels};
use crate::model::{DeviceId, Digest, Millis, ProfileId, Role, RoomCode, RoomId};
use crate::room::{Event, Label, Names, Subject};

/// Argon2 hashes of a room's two passphrases.
#[derive(Debug, Clone, Default)]
pub struct Hashes {
    pub host: String,
    pub scorer: String,
}

pub enum Purpose {
    Hosted(Hashes),
    Duel { challenged: Option<ProfileId> },
}

pub struct NewRoom {
    pub request: Option<Digest>,
    pub purpose: Purpose,
    /// How many there may be of its kind: hosted rooms, or duels.
    pub most: usize,
    pub changes: Changes,
    pub at: Millis,
}

/// A room as it was stored, and the right to write to it.
pub struct Loaded<S> {
    pub claim: Claim,
    /// Set if the room was only looked at, so that its claim is somebody else's.
    pub read_only: bool,
    pub code: RoomCode,
    pub snapshot: Option<S>,
    /// Those after the snapshot.
    pub events: Vec<Event>,
    pub names: Names,
    /// When the room's last owner was last known to be running.
    pub alive_at: Millis,
}

impl Store {
    /// A repeated request gives the room that it made the first time.
    pub async fn create_room(&self, room: NewRoom) -> Result<(RoomId, RoomCode), StoreError> {
        let mut db = self.0.writer.lock().await;
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        let request = room.request.map(|request| request.to_string());
        let earlier = sqlx::query_as("SELECT id, code FROM rooms WHERE request = $1").bind(&request);
        if let Some((id, code)) = earlier.fetch_optional(&mut *transaction).await? {
            return Ok((RoomId(id), stored_code(code)?));
        }
        let count = match room.purpose {
            Purpose::Hosted(_) => "SELECT (SELECT count(*) FROM rooms) - (SELECT count(*) FROM duels)",
            Purpose::Duel { .. } => "SELECT count(*) FROM duels",
        };
        if sqlx::query_scalar::<_, u32>(count).fetch_one(&mut *transaction).await? as usize >= room.most {
            return Err(StoreError::Full(room.most));
        }
        let hashes = if let Purpose::Hosted(hashes) = &room.purpose { hashes } else { &Hashes::default() };
        let (id, code) = loop {
            let (id, code) = (RoomId(rand::random_range(1..i64::MAX)), RoomCode::random(&mut rand::rng()));
            let insert = sqlx::query(
                "INSERT INTO rooms VALUES ($1, $2, $3, $4, $5, 0, 0, 0, NULL, FALSE, FALSE) ON CONFLICT DO NOTHING",
            );
            let insert = insert.bind(id.0).bind(code.as_str()).bind(&request).bind(&hashes.host).bind(&hashes.scorer);
            if insert.execute(&mut *transaction).await?.rows_affected() == 1 {
                break (id, code);
            }
        };
        if let Purpose::Duel { challenged } = room.purpose {
            duels::add(&mut transaction, id, challenged, room.at).await?;
        }
        let first =
            Write { claim: Claim { room: id, epoch: 0, head: 0 }, changes: room.changes, at: room.at, running: None };
        first.execute(&mut transaction, self.0.node).await?;
        transaction.commit().await?;
        Ok((id, code))
    }

    pub async fn find_room(&self, code: &RoomCode) -> Result<Option<RoomId>, StoreError> {
        let id = sqlx::query_scalar("SELECT id FROM rooms WHERE code = $1").bind(code.as_str());
        Ok(id.fetch_optional(&self.0.readers).await?.map(RoomId))
    }

    /// Read afresh for every attempt, so that a reset from the command line counts at once.
    pub async fn hashes(&self, room: RoomId) -> Result<Option<Hashes>, StoreError> {
        let row = sqlx::query_as("SELECT host_hash, scorer_hash FROM rooms WHERE id = $1").bind(room.0);
        Ok(row.fetch_optional(&self.0.readers).await?.map(|(host, scorer)| Hashes { host, scorer }))
    }

    pub async fn reset_passphrase(&self, room: RoomId, hash: &str) -> Result<(), StoreError> {
        set_passphrase(&mut *self.0.writer.lock().await, room, Role::Host, hash).await
    }

    /// Codes and titles, the most recently used first.
    pub async fn list_rooms(&self) -> Result<Vec<(String, String)>, StoreError> {
        let list =
            "SELECT code, text FROM rooms JOIN names ON room = id AND subject = 'title' ORDER BY written_at DESC";
        Ok(sqlx::query_as(list).fetch_all(&self.0.readers).await?)
    }

    pub async fn running_rooms(&self) -> Result<Vec<RoomId>, StoreError> {
        let ids = sqlx::query_scalar("SELECT id FROM rooms WHERE running").fetch_all(&self.0.readers).await?;
        Ok(ids.into_iter().map(RoomId).collect())
    }

    /// The room in which the device last took a team's code.
    pub async fn team_room_of(&self, device: DeviceId) -> Result<Option<(RoomId, RoomCode)>, StoreError> {
        let find = sqlx::query_as("SELECT id, code FROM team_devices JOIN rooms ON id = room WHERE device = $1")
            .bind(device.0.to_string());
        let row: Option<(i64, String)> = find.fetch_optional(&self.0.readers).await?;
        row.map(|(id, code)| Ok((RoomId(id), stored_code(code)?))).transpose()
    }

    /// At most `limit` of the rooms in which teams can join by code just now.
    pub async fn rooms_taking_codes(&self, limit: u32) -> Result<Vec<(RoomId, RoomCode)>, StoreError> {
        let list = sqlx::query_as("SELECT id, code FROM rooms WHERE running AND takes_codes LIMIT $1").bind(limit);
        let rows: Vec<(i64, String)> = list.fetch_all(&self.0.readers).await?;
        rows.into_iter().map(|(id, code)| Ok((RoomId(id), stored_code(code)?))).collect()
    }

    /// Raises the room's epoch, which fences whoever held it, and reads it.
    pub async fn load<S>(
        &self,
        room: RoomId,
        restore: impl Fn(i64, &str) -> Option<S>,
    ) -> Result<Option<Loaded<S>>, StoreError> {
        let raise = sqlx::query_scalar("UPDATE rooms SET epoch = epoch + 1 WHERE id = $1 RETURNING epoch").bind(room.0);
        // All rows are fetched so that the statement runs to its end, where a failed commit shows.
        let Some(epoch) = raise.fetch_all(&mut *self.0.writer.lock().await).await?.pop() else { return Ok(None) };
        let loaded = read(&mut *self.0.readers.begin().await?, room, restore).await?;
        // If another has raised it again since, this claim must be the stale one.
        Ok(loaded.map(|loaded| Loaded { claim: Claim { epoch, ..loaded.claim }, read_only: false, ..loaded }))
    }
}

/// A snapshot that `restore` rejects is passed over, and the whole journal is read instead.
pub(super) async fn read<S>(
    db: &mut SqliteConnection,
    room: RoomId,
    restore: impl Fn(i64, &str) -> Option<S>,
) -> Result<Option<Loaded<S>>, StoreError> {
    let find = sqlx::query_as(
        "SELECT epoch, head, code, written_at, (SELECT seen_at FROM nodes WHERE nodes.id = written_by)
         FROM rooms WHERE id = $1",
    );
    let found: Option<(i64, i64, String, i64, Option<i64>)> = find.bind(room.0).fetch_optional(&mut *db).await?;
    let Some((epoch, head, code, written_at, seen_at)) = found else { return Ok(None) };

    let cached = sqlx::query_as("SELECT seq, version, state FROM snapshots WHERE room = $1").bind(room.0);
    let cached: Option<(i64, i64, String)> = cached.fetch_optional(&mut *db).await?;
    let (after, snapshot) = cached.and_then(|(seq, version, state)| Some((seq, restore(version, &state)?))).unzip();

    let journal = sqlx::query_as("SELECT seq, format, event FROM journal WHERE room = $1 AND seq > $2 ORDER BY seq");
    let rows: Vec<(i64, i64, String)> = journal.bind(room.0).bind(after.unwrap_or(0)).fetch_all(&mut *db).await?;
    // Clearing a room leaves a journal that starts late, but never one with a hole.
    let start = after.or(rows.first().map(|(seq, ..)| seq - 1)).unwrap_or(0);
    if start + rows.len() as i64 != head {
        return Err(StoreError::Damaged(format!("the journal of room {code} has events missing")));
    }
    let read = |(seq, format, event): &(i64, i64, String)| match *format {
        found if found > FORMAT => Err(StoreError::Newer { found }),
        _ => serde_json::from_str(event)
            .map_err(|error| StoreError::Damaged(format!("event {seq} of room {code}: {error}"))),
    };
    let events = rows.iter().map(read).collect::<Result<_, _>>()?;

    Ok(Some(Loaded {
        claim: Claim { room, epoch, head },
        read_only: true,
        snapshot,
        events,
        names: names(db, room).await?,
        alive_at: Millis(written_at.max(seen_at.unwrap_or(0))),
        code: stored_code(code)?,
    }))
}

async fn names(db: &mut SqliteConnection, room: RoomId) -> Result<Names, StoreError> {
    let labels = sqlx::query_as(
        "SELECT subject, text, held, typed FROM names WHERE room = $1
             UNION ALL SELECT message, text, FALSE, NULL FROM chat WHERE room = $1",
    );
    let labels = labels.bind(room.0);
    let labels: Vec<(String, String, bool, Option<String>)> = labels.fetch_all(db).await?;
    let mut names = Names::default();
    for (subject, text, held, typed) in labels {
        let subject = Subject::parse(&subject).ok_or_else(|| StoreError::Damaged(format!("a name for {subject:?}")))?;
        names.set(subject, Some(Label { text, held, typed }));
    }
    Ok(names)
}

pub(super) fn stored_code(code: String) -> Result<RoomCode, StoreError> {
    RoomCode::parse(&code).map_err(|_| StoreError::Damaged(format!("the room code {code:?}")))
}
