//! Which rooms are stand-alone duels, who sits in them, and who has been challenged to one.

use serde::Serialize;
use ts_rs::TS;

use super::profiles::{Profile, ProfileId, SELECT, stored_device};
use crate::model::{DeviceId, Millis, RoomCode, RoomId, SeatId};
use crate::store::sql::{Db, Row, sql};
use crate::store::{Store, StoreError, stored_code};

/// How far a stand-alone duel has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "duels.ts")]
pub enum Stage {
    Waiting,
    Playing,
    Over,
}

/// A room in which a profile has a seat.
pub struct Duel {
    pub room: RoomId,
    pub code: RoomCode,
    pub seat: SeatId,
    pub stage: Stage,
    /// Whether a clock is running in it.
    pub running: bool,
    /// False if the profile has moved, and the seat has yet to follow.
    pub on_this_device: bool,
    /// Whoever has the other seat.
    pub opponent: Option<Profile>,
}

const STAGES: [(Stage, &str); 3] = [(Stage::Waiting, "waiting"), (Stage::Playing, "playing"), (Stage::Over, "over")];

impl Duel {
    fn read(row: &Row) -> Result<Self, StoreError> {
        let stage: String = row.get("stage")?;
        Ok(Self {
            room: RoomId(row.get("room")?),
            code: stored_code(row.get("code")?)?,
            seat: SeatId(row.number("seat")?),
            stage: STAGES.iter().find(|(_, name)| *name == stage).map_or(Stage::Over, |(stage, _)| *stage),
            running: row.get("running")?,
            on_this_device: row.get("here")?,
            opponent: row.get::<Option<i64>>("id")?.map(|_| Profile::read(row)).transpose()?,
        })
    }
}

pub async fn add(db: &mut Db, room: RoomId, challenged: Option<ProfileId>, at: Millis) -> Result<(), StoreError> {
    let insert = sql("INSERT INTO duels (room, stage, challenged, created_at)
            VALUES ($1, 'waiting', $2, $3)");
    insert.bind(room.0).bind(challenged.map(|profile| profile.0)).bind(at.0).run(db).await?;
    Ok(())
}

/// Records who has a seat. It stays with the profile that first took it, even when it moves to another device.
pub async fn seat(db: &mut Db, room: RoomId, seat: SeatId, device: DeviceId) -> Result<(), StoreError> {
    let keyed = |text: &'static str| sql(text).bind(room.0).bind(seat.0).bind(device.0.to_string());
    if keyed("UPDATE duel_seats SET device = $3 WHERE room = $1 AND seat = $2").run(&mut *db).await? == 0 {
        keyed(
            "INSERT INTO duel_seats (room, seat, profile, device)
            SELECT $1, $2, id, device FROM profiles WHERE device = $3",
        )
        .run(db)
        .await?;
    }
    Ok(())
}

/// A challenge is over once its match has begun or been cancelled.
pub async fn set_stage(db: &mut Db, room: RoomId, stage: Stage) -> Result<(), StoreError> {
    let name = STAGES.iter().find(|(known, _)| *known == stage).map_or("over", |(_, name)| *name);
    let update = sql("UPDATE duels SET stage = $2, challenged = NULL WHERE room = $1");
    update.bind(room.0).bind(name).run(db).await?;
    Ok(())
}

impl Store {
    pub async fn is_duel(&self, room: RoomId) -> Result<bool, StoreError> {
        let find = sql("SELECT 1 FROM duels WHERE room = $1").bind(room.0);
        Ok(!find.rows(self.readers()).await?.is_empty())
    }

    /// The newest first.
    pub async fn duels_of(&self, profile: &Profile, finished_too: bool) -> Result<Vec<Duel>, StoreError> {
        let list = sql(format!(
            "{SELECT}, own.room, code, own.seat, stage, running, own.device = $2 AS here
             FROM duel_seats own JOIN duels ON duels.room = own.room JOIN rooms ON rooms.id = own.room
             LEFT JOIN duel_seats other ON other.room = own.room AND other.seat <> own.seat
             LEFT JOIN profiles ON profiles.id = other.profile
             WHERE own.profile = $1 AND ($3 OR stage <> 'over') ORDER BY duels.created_at DESC"
        ));
        let list = list.bind(profile.id.0).bind(profile.device.0.to_string()).bind(finished_too);
        list.rows(self.readers()).await?.iter().map(Duel::read).collect()
    }

    /// The seats in a room whose profile has moved, each with the device that it is on now.
    pub async fn seats_left_behind(&self, room: RoomId) -> Result<Vec<(SeatId, DeviceId)>, StoreError> {
        let list = sql("SELECT seat, profiles.device FROM duel_seats JOIN profiles ON id = profile
             WHERE room = $1 AND profiles.device <> duel_seats.device");
        let rows = list.bind(room.0).rows(self.readers()).await?;
        rows.iter().map(|row| Ok((SeatId(row.number("seat")?), stored_device(row)?))).collect()
    }

    /// Open challenges to a profile, made since `since`, each with its challenger, the newest first.
    pub async fn challenges_to(
        &self,
        profile: ProfileId,
        since: Millis,
    ) -> Result<Vec<(RoomCode, Profile)>, StoreError> {
        let list = sql(format!(
            "{SELECT}, code FROM duels JOIN duel_seats USING (room)
             JOIN profiles ON profiles.id = profile JOIN rooms ON rooms.id = room
             WHERE challenged = $1 AND seat = 1 AND duels.created_at >= $2
                AND NOT EXISTS (SELECT 1 FROM duel_seats taken WHERE taken.room = duels.room AND taken.seat = 2)
             ORDER BY duels.created_at DESC"
        ));
        let rows = list.bind(profile.0).bind(since.0).rows(self.readers()).await?;
        rows.iter().map(|row| Ok((stored_code(row.get("code")?)?, Profile::read(row)?))).collect()
    }

    pub async fn decline(&self, profile: ProfileId, code: &RoomCode) -> Result<(), StoreError> {
        let update = sql(
            "UPDATE duels SET challenged = NULL WHERE challenged = $1 AND room = (SELECT id FROM rooms WHERE code = $2)",
        );
        update.bind(profile.0).bind(code.as_str()).run(self.writers()).await?;
        Ok(())
    }
}
