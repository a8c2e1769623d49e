//! Duel players' profiles.

use sqlx::sqlite::SqliteRow;
use sqlx::{Connection, FromRow, Row};

use super::{Store, StoreError, erase};
use crate::games::duel::Rating;
use crate::model::{DeviceId, Digest, Millis, ProfileId, PublicId};

#[derive(Debug, Clone)]
pub struct Profile {
    pub id: ProfileId,
    pub device: DeviceId,
    pub public_id: PublicId,
    pub name: Option<String>,
    /// The word filter has flagged the name.
    pub held: bool,
    pub has_recovery: bool,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub rated_wins: u32,
    pub rated_games: u32,
    pub rating: Rating,
}

impl FromRow<'_, SqliteRow> for Profile {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let device = hex::FromHex::from_hex(row.try_get::<&str, _>("device")?);
        Ok(Self {
            id: ProfileId(row.try_get("id")?),
            device: DeviceId(Digest(device.map_err(|error| sqlx::Error::Decode(Box::new(error)))?)),
            public_id: PublicId(row.try_get("public_id")?),
            name: row.try_get("name")?,
            held: row.try_get("held")?,
            has_recovery: row.try_get::<Option<&str>, _>("recovery")?.is_some(),
            wins: row.try_get("wins")?,
            losses: row.try_get("losses")?,
            draws: row.try_get("draws")?,
            rated_wins: row.try_get("rated_wins")?,
            rated_games: row.try_get("rated_games")?,
            rating: Rating::new(row.try_get("rating")?, row.try_get("deviation")?, row.try_get("volatility")?),
        })
    }
}

impl Store {
    /// The device's profile, or else the public id that its profile would get.
    pub async fn profile_of(&self, device: DeviceId) -> Result<Result<Profile, PublicId>, StoreError> {
        let mut candidates = device.public_ids();
        loop {
            let free = candidates.next().expect("the candidates never end");
            let find = sqlx::query_as("SELECT * FROM profiles WHERE device = $1 OR public_id = $2");
            let found: Vec<Profile> = find.bind(device.0.to_string()).bind(&free.0).fetch_all(&self.0.readers).await?;
            if found.is_empty() {
                return Ok(Err(free));
            }
            if let Some(own) = found.into_iter().find(|profile| profile.device == device) {
                return Ok(Ok(own));
            }
        }
    }

    /// Does nothing if the device has one already, or the public id has just been taken.
    pub async fn add_profile(&self, device: DeviceId, public_id: &PublicId, now: Millis) -> Result<(), StoreError> {
        let Rating(start) = Rating::default();
        let insert = sqlx::query(
            "INSERT INTO profiles (id, device, public_id, rating, deviation, volatility, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(rand::random_range(1..i64::MAX)).bind(device.0.to_string()).bind(&public_id.0);
        let insert = insert.bind(start.rating).bind(start.deviation).bind(start.volatility).bind(now.0);
        insert.execute(&mut *self.0.writer.lock().await).await?;
        Ok(())
    }

    pub async fn find_profile(&self, public_id: &PublicId) -> Result<Option<Profile>, StoreError> {
        let find = sqlx::query_as("SELECT * FROM profiles WHERE public_id = $1").bind(&public_id.0);
        Ok(find.fetch_optional(&self.0.readers).await?)
    }

    pub async fn profile_to_recover(&self, code: Digest) -> Result<Option<Profile>, StoreError> {
        let find = sqlx::query_as("SELECT * FROM profiles WHERE recovery = $1").bind(code.to_string());
        Ok(find.fetch_optional(&self.0.readers).await?)
    }

    pub async fn name_profile(&self, profile: ProfileId, name: &str, held: bool) -> Result<(), StoreError> {
        let update = sqlx::query("UPDATE profiles SET name = $2, held = $3 WHERE id = $1");
        update.bind(profile.0).bind(name).bind(held).execute(&mut *self.0.writer.lock().await).await?;
        Ok(())
    }

    pub async fn set_recovery(&self, profile: ProfileId, code: Digest) -> Result<(), StoreError> {
        let update = sqlx::query("UPDATE profiles SET recovery = $2 WHERE id = $1");
        update.bind(profile.0).bind(code.to_string()).execute(&mut *self.0.writer.lock().await).await?;
        Ok(())
    }

    /// The device must have no profile of its own.
    pub async fn move_profile(&self, profile: ProfileId, to: DeviceId) -> Result<(), StoreError> {
        let update = sqlx::query("UPDATE profiles SET device = $2 WHERE id = $1");
        update.bind(profile.0).bind(to.0.to_string()).execute(&mut *self.0.writer.lock().await).await?;
        Ok(())
    }

    pub async fn delete_profile(&self, profile: ProfileId) -> Result<(), StoreError> {
        let mut db = self.0.writer.lock().await;
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        erase::profile(&mut transaction, profile).await?;
        transaction.commit().await?;
        self.scrub_log(&mut db).await;
        Ok(())
    }

    /// Those with a rated match, the highest rating first.
    pub async fn leaders(&self, limit: u32) -> Result<Vec<Profile>, StoreError> {
        let list = "SELECT * FROM profiles WHERE rated_games > 0 ORDER BY rating DESC, created_at LIMIT $1";
        Ok(sqlx::query_as(list).bind(limit).fetch_all(&self.0.readers).await?)
    }

    /// Ratings are compared as they are shown, in whole numbers.
    pub async fn rank_of(&self, rating: Rating) -> Result<u32, StoreError> {
        let count = sqlx::query_scalar("SELECT count(*) + 1 FROM profiles WHERE rated_games > 0 AND rating >= $1");
        Ok(count.bind(f64::from(rating.whole()) + 0.5).fetch_one(&self.0.readers).await?)
    }
}
