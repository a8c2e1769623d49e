//! Duel players' profiles.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::duels::rating::Rating;
use crate::model::{DeviceId, Digest, Millis, plain_code};
use crate::store::sql::{Row, Sql, sql};
use crate::store::{Store, StoreError, words};

/// The start of a query whose rows [`Profile::read`] can read.
pub(super) const SELECT: &str = "SELECT profiles.*,
    (SELECT name FROM profile_names WHERE profile_names.profile = profiles.id) AS name";

/// A profile's permanent key. The profile itself can move to another device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ProfileId(pub i64);

/// A friend code: ten hex digits.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "duels.ts")]
pub struct PublicId(pub String);

impl PublicId {
    /// The codes that a new profile on this device may get. It takes the first that is free.
    pub fn candidates(device: DeviceId) -> impl Iterator<Item = Self> {
        let id = move |tried: u32| Digest::of(&[b"public", &device.0.0, &tried.to_le_bytes()]);
        (0..).map(move |tried| Self(hex::encode_upper(&id(tried).0[..5])))
    }

    /// Case, spaces and hyphens are ignored, and the letters that look like 0 and 1 count as them.
    pub fn tidy(typed: &str) -> Self {
        let kept: String = plain_code(typed).chars().filter(|c| c.is_alphanumeric()).collect();
        Self(kept.replace('O', "0").replace(['I', 'L'], "1"))
    }
}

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

impl Profile {
    pub(super) fn read(row: &Row) -> Result<Self, StoreError> {
        Ok(Self {
            id: ProfileId(row.get("id")?),
            device: stored_device(row)?,
            public_id: PublicId(row.get("public_id")?),
            name: row.get("name")?,
            held: row.get("held")?,
            has_recovery: row.get::<Option<String>>("recovery")?.is_some(),
            wins: row.number("wins")?,
            losses: row.number("losses")?,
            draws: row.number("draws")?,
            rated_wins: row.number("rated_wins")?,
            rated_games: row.number("rated_games")?,
            rating: Rating::new(row.get("rating")?, row.get("deviation")?, row.get("volatility")?),
        })
    }
}

pub(super) fn stored_device(row: &Row) -> Result<DeviceId, StoreError> {
    let bytes = hex::FromHex::from_hex(row.get::<String>("device")?);
    bytes.map(|bytes| DeviceId(Digest(bytes))).map_err(|error| StoreError::Damaged(format!("a device: {error}")))
}

impl Store {
    async fn profiles(&self, query: Sql) -> Result<Vec<Profile>, StoreError> {
        query.rows(self.readers()).await?.iter().map(Profile::read).collect()
    }

    /// The device's profile, or else the public id that its profile would get.
    pub async fn profile_of(&self, device: DeviceId) -> Result<Result<Profile, PublicId>, StoreError> {
        let mut candidates = PublicId::candidates(device);
        loop {
            let free = candidates.next().expect("the candidates never end");
            let find = sql(format!("{SELECT} FROM profiles WHERE device = $1 OR public_id = $2"));
            let found = self.profiles(find.bind(device.0.to_string()).bind(free.0.as_str())).await?;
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
        let insert = sql("INSERT INTO profiles (id, device, public_id, rating, deviation, volatility, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING");
        let insert = insert.bind(rand::random_range(1..i64::MAX)).bind(device.0.to_string()).bind(public_id.0.as_str());
        let insert = insert.bind(start.rating).bind(start.deviation).bind(start.volatility).bind(now.0);
        insert.run(self.writers()).await?;
        Ok(())
    }

    pub async fn find_profile(&self, public_id: &PublicId) -> Result<Option<Profile>, StoreError> {
        let find = sql(format!("{SELECT} FROM profiles WHERE public_id = $1 AND id > 0")).bind(public_id.0.as_str());
        Ok(self.profiles(find).await?.pop())
    }

    pub async fn profile_to_recover(&self, code: Digest) -> Result<Option<Profile>, StoreError> {
        let find = sql(format!("{SELECT} FROM profiles WHERE recovery = $1")).bind(code.to_string());
        Ok(self.profiles(find).await?.pop())
    }

    pub async fn name_profile(&self, profile: ProfileId, name: &str, held: bool) -> Result<(), StoreError> {
        let mut db = self.writers().write().await?;
        if sql("UPDATE profiles SET held = $2 WHERE id = $1").bind(profile.0).bind(held).run(&mut db).await? == 1 {
            words::PROFILE_NAMES.erase_all_of(&mut db, profile.0).await?;
            let insert = sql("INSERT INTO profile_names (profile, name) VALUES ($1, $2)");
            insert.bind(profile.0).bind(name).run(&mut db).await?;
        }
        db.commit().await
    }

    pub async fn set_recovery(&self, profile: ProfileId, code: Digest) -> Result<(), StoreError> {
        let update = sql("UPDATE profiles SET recovery = $2 WHERE id = $1");
        update.bind(profile.0).bind(code.to_string()).run(self.writers()).await?;
        Ok(())
    }

    /// The device must have no profile of its own.
    pub async fn move_profile(&self, profile: ProfileId, to: DeviceId) -> Result<(), StoreError> {
        let update = sql("UPDATE profiles SET device = $2 WHERE id = $1");
        update.bind(profile.0).bind(to.0.to_string()).run(self.writers()).await?;
        Ok(())
    }

    pub async fn count_profiles(&self) -> Result<usize, StoreError> {
        Ok(sql("SELECT count(*) FROM profiles WHERE id > 0").count(self.readers()).await? as usize)
    }

    /// Those with a name or a rated match, the highest rating first.
    pub async fn named_profiles(&self) -> Result<Vec<Profile>, StoreError> {
        let which = "rated_games > 0 OR id IN (SELECT profile FROM profile_names)";
        self.profiles(sql(format!("{SELECT} FROM profiles WHERE {which} ORDER BY rated_games = 0, rating DESC"))).await
    }

    /// Those with a rated match, the highest rating first.
    pub async fn leaders(&self, limit: u32) -> Result<Vec<Profile>, StoreError> {
        let list = format!("{SELECT} FROM profiles WHERE rated_games > 0 ORDER BY rating DESC, created_at LIMIT $1");
        self.profiles(sql(list).bind(limit)).await
    }

    /// Ratings are compared as they are shown, in whole numbers.
    pub async fn rank_of(&self, rating: Rating) -> Result<u32, StoreError> {
        let count = sql("SELECT count(*) + 1 FROM profiles WHERE rated_games > 0 AND rating >= $1");
        Ok(count.bind(f64::from(rating.whole()) + 0.5).count(self.readers()).await? as u32)
    }
}
