//! Creating, finding and loading rooms.

use super::schema::FORMAT;
use super::sql::{Db, sql};
use super::write::{execute, fence, set_passphrase};
use super::{Changes, Claim, Store, StoreError, Write, journal};
use crate::model::{DeviceId, Digest, Millis, Role, RoomCode, RoomId};
use crate::room::{Event, Label, Names, Subject};

/// Argon2 hashes of a room's two passphrases.
#[derive(Debug, Clone, Default)]
pub struct Hashes {
    pub host: String,
    pub scorer: String,
}

pub struct NewRoom {
    pub request: Option<Digest>,
    /// `None` for a service's room, which has no host.
    pub hashes: Option<Hashes>,
    /// How many there may be of its kind. Hosted rooms and the service's are counted apart.
    pub most: usize,
    pub changes: Changes,
    pub at: Millis,
}

pub struct Created {
    pub id: RoomId,
    pub code: RoomCode,
    /// The same request has made it before.
    pub repeated: bool,
}

/// A room as it was stored, and the claim under which to write to it.
pub struct Loaded<S> {
    pub claim: Claim,
    /// Set if the room was read without being claimed, so that `claim` must not be used.
    pub read_only: bool,
    pub code: RoomCode,
    pub snapshot: Option<S>,
    /// Those after the snapshot.
    pub events: Vec<Event>,
    pub names: Names,
    pub written_at: Millis,
    /// When the room's last owner was last known to be running.
    pub alive_at: Millis,
}

impl Store {
    pub async fn create_room(&self, room: NewRoom) -> Result<Created, StoreError> {
        let mut db = self.0.writers.write().await?;
        let request = room.request.map(|request| request.to_string());
        let earlier = sql("SELECT id, code FROM room_keys JOIN rooms ON id = room WHERE request = $1");
        if let Some((id, code)) = earlier.bind(request.clone()).all(&mut db).await?.pop() {
            return Ok(Created { id: RoomId(id), code: stored_code(code)?, repeated: true });
        }
        let of_service = format!("SELECT count(*) FROM ({}) AS own", self.service().rooms);
        let count = match room.hashes {
            Some(_) => format!("SELECT (SELECT count(*) FROM rooms) - ({of_service})"),
            None => of_service,
        };
        if sql(count).count(&mut db).await? as usize >= room.most {
            return Err(StoreError::Full(room.most));
        }
        let (id, code) = loop {
            // Ids rise with time, so that the rooms in play share a few pages of each table.
            let id = RoomId(room.at.0 << 20 | rand::random_range(0..1 << 20));
            let code = RoomCode::random(&mut rand::rng());
            let insert = sql("INSERT INTO rooms (id, code) VALUES ($1, $2) ON CONFLICT DO NOTHING");
            if insert.bind(id.0).bind(code.as_str()).run(&mut db).await? == 1 {
                break (id, code);
            }
        };
        let Hashes { host, scorer } = room.hashes.unwrap_or_default();
        let insert = sql("INSERT INTO room_keys (room, request, host_hash, scorer_hash)
            VALUES ($1, $2, $3, $4)");
        insert.bind(id.0).bind(request).bind(host).bind(scorer).run(&mut db).await?;
        let first =
            Write { claim: Claim { room: id, epoch: 0, head: 0 }, changes: room.changes, at: room.at, running: None };
        fence(&mut db, std::slice::from_ref(&first)).await?;
        execute(&mut db, &[&first], self.service()).await?;
        db.commit().await?;
        Ok(Created { id, code, repeated: false })
    }

    pub async fn find_room(&self, code: &RoomCode) -> Result<Option<RoomId>, StoreError> {
        let find = sql("SELECT id FROM rooms WHERE code = $1").bind(code.as_str());
        Ok(find.column(&self.0.readers).await?.pop().map(RoomId))
    }

    /// Read afresh for every attempt, so that a reset from the command line counts at once.
    pub async fn hashes(&self, room: RoomId) -> Result<Option<Hashes>, StoreError> {
        let find = sql("SELECT host_hash, scorer_hash FROM room_keys WHERE room = $1").bind(room.0);
        Ok(find.all(&self.0.readers).await?.pop().map(|(host, scorer)| Hashes { host, scorer }))
    }

    pub async fn reset_passphrase(&self, room: RoomId, hash: &str) -> Result<(), StoreError> {
        set_passphrase(&self.0.writers, room, Role::Host, hash).await
    }

    /// Codes and titles, the most recently used first.
    pub async fn list_rooms(&self) -> Result<Vec<(String, String)>, StoreError> {
        let list =
            "SELECT code, text FROM rooms JOIN names ON room = id AND subject = 'title' ORDER BY written_at DESC";
        sql(list).all(&self.0.readers).await
    }

    /// The room in which the device last took a team's code.
    pub async fn team_room_of(&self, device: DeviceId) -> Result<Option<(RoomId, RoomCode)>, StoreError> {
        let find = sql("SELECT id, code FROM team_devices JOIN rooms ON id = room WHERE device = $1");
        find.bind(device.0.to_string()).all(&self.0.readers).await?.pop().map(named).transpose()
    }

    /// At most `limit` of the rooms in which teams can join by code just now.
    pub async fn rooms_taking_codes(&self, limit: u32) -> Result<Vec<(RoomId, RoomCode)>, StoreError> {
        let list = sql("SELECT id, code FROM rooms WHERE running AND takes_codes LIMIT $1").bind(limit);
        list.all(&self.0.readers).await?.into_iter().map(named).collect()
    }

    /// Reads a room that has been claimed at this epoch.
    pub async fn load<S>(
        &self,
        room: RoomId,
        epoch: i64,
        restore: impl Fn(i64, &str) -> Option<S>,
    ) -> Result<Option<Loaded<S>>, StoreError> {
        let loaded = read(&mut self.0.readers.read().await?, room, restore).await?;
        // Keep our own epoch. If another node has claimed the room since, our writes must fail.
        Ok(loaded.map(|loaded| Loaded { claim: Claim { epoch, ..loaded.claim }, read_only: false, ..loaded }))
    }
}

fn named((id, code): (i64, String)) -> Result<(RoomId, RoomCode), StoreError> {
    Ok((RoomId(id), stored_code(code)?))
}

/// A snapshot that `restore` rejects is passed over, and the whole journal is read instead.
pub(super) async fn read<S>(
    db: &mut Db,
    room: RoomId,
    restore: impl Fn(i64, &str) -> Option<S>,
) -> Result<Option<Loaded<S>>, StoreError> {
    let find = sql("SELECT epoch, head, code, written_at, (SELECT seen_at FROM nodes WHERE nodes.id = written_by)
         FROM rooms WHERE id = $1");
    let found: Option<(i64, i64, String, i64, Option<i64>)> = find.bind(room.0).all(&mut *db).await?.pop();
    let Some((epoch, head, code, written_at, seen_at)) = found else { return Ok(None) };

    let cached = sql("SELECT seq, version, state FROM snapshots WHERE room = $1").bind(room.0);
    let cached: Option<(i64, i64, String)> = cached.all(&mut *db).await?.pop();
    let (after, snapshot) = cached.and_then(|(seq, version, state)| Some((seq, restore(version, &state)?))).unzip();

    let rows = journal::after(db, room, after.unwrap_or(0)).await?;
    // After `room:clear` a journal starts above 1, but it never has a gap.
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
        written_at: Millis(written_at),
        alive_at: Millis(written_at.max(seen_at.unwrap_or(0))),
        code: stored_code(code)?,
    }))
}

async fn names(db: &mut Db, room: RoomId) -> Result<Names, StoreError> {
    let labels = sql("SELECT subject, text, held, typed FROM names WHERE room = $1
             UNION ALL SELECT message, text, FALSE, NULL FROM chat WHERE room = $1");
    let labels = labels.bind(room.0);
    let labels: Vec<(String, String, bool, Option<String>)> = labels.all(db).await?;
    let mut names = Names::default();
    for (subject, text, held, typed) in labels {
        let subject = Subject::parse(&subject).ok_or_else(|| StoreError::Damaged(format!("a name for {subject:?}")))?;
        names.set(subject, Some(Label { text, held, typed }));
    }
    Ok(names)
}

pub fn stored_code(code: String) -> Result<RoomCode, StoreError> {
    RoomCode::parse(&code).map_err(|_| StoreError::Damaged(format!("the room code {code:?}")))
}
