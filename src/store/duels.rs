//! Which rooms are stand-alone duels, who sits in them, and who has been challenged to one.

use super::rooms::stored_code;
use super::sql::{Db, sql};
use super::{Profile, Store, StoreError};
use crate::model::{DeviceId, Millis, ProfileId, RoomCode, RoomId, SeatId, Stage};

/// A room in which a profile has a seat.
pub struct Duel {
    pub room: RoomId,
    pub code: RoomCode,
    pub seat: SeatId,
    pub stage: Stage,
    /// Whether a clock is running in it.
    pub running: bool,
    /// False if the profile has moved to another device since.
    pub on_this_device: bool,
}

const STAGES: [(Stage, &str); 3] = [(Stage::Waiting, "waiting"), (Stage::Playing, "playing"), (Stage::Over, "over")];

pub async fn add(db: &mut Db, room: RoomId, challenged: Option<ProfileId>, at: Millis) -> Result<(), StoreError> {
    let insert = sql("INSERT INTO duels VALUES ($1, 'waiting', $2, $3)");
    insert.bind(room.0).bind(challenged.map(|profile| profile.0)).bind(at.0).run(db).await?;
    Ok(())
}

pub async fn seat(db: &mut Db, room: RoomId, seat: SeatId, device: DeviceId) -> Result<(), StoreError> {
    let insert = sql("INSERT INTO duel_seats SELECT $1, $2, id, device FROM profiles WHERE device = $3");
    insert.bind(room.0).bind(seat.0).bind(device.0.to_string()).run(db).await?;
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
        Ok(!find.rows(&self.0.readers).await?.is_empty())
    }

    /// The newest first.
    pub async fn duels_of(&self, profile: &Profile, finished_too: bool) -> Result<Vec<Duel>, StoreError> {
        let list = sql("SELECT id, code, seat, stage, running, device = $2
             FROM duel_seats JOIN duels USING (room) JOIN rooms ON id = room
             WHERE profile = $1 AND ($3 OR stage <> 'over') ORDER BY created_at DESC");
        let list = list.bind(profile.id.0).bind(profile.device.0.to_string()).bind(finished_too);
        let rows: Vec<(i64, String, i64, String, bool, bool)> = list.all(&self.0.readers).await?;
        let read = |(id, code, seat, stage, running, on_this_device): (_, _, _, String, _, _)| {
            let stage = STAGES.iter().find(|(_, name)| *name == stage).map_or(Stage::Over, |(stage, _)| *stage);
            Ok(Duel {
                room: RoomId(id),
                code: stored_code(code)?,
                seat: SeatId(seat as u32),
                stage,
                running,
                on_this_device,
            })
        };
        rows.into_iter().map(read).collect()
    }

    /// The matches to which a profile has been invited since then, each with its challenger, the newest first.
    pub async fn challenges_to(
        &self,
        profile: ProfileId,
        since: Millis,
    ) -> Result<Vec<(RoomCode, Profile)>, StoreError> {
        let list = sql("SELECT profiles.*, code FROM duels JOIN duel_seats USING (room)
             JOIN profiles ON profiles.id = profile JOIN rooms ON rooms.id = room
             WHERE challenged = $1 AND seat = 1 AND duels.created_at >= $2 ORDER BY duels.created_at DESC");
        let rows = list.bind(profile.0).bind(since.0).rows(&self.0.readers).await?;
        rows.iter().map(|row| Ok((stored_code(row.get("code")?)?, Profile::read(row)?))).collect()
    }

    pub async fn decline(&self, profile: ProfileId, code: &RoomCode) -> Result<(), StoreError> {
        let update = sql(
            "UPDATE duels SET challenged = NULL WHERE challenged = $1 AND room = (SELECT id FROM rooms WHERE code = $2)",
        );
        update.bind(profile.0).bind(code.as_str()).run(&self.0.writers).await?;
        Ok(())
    }
}
