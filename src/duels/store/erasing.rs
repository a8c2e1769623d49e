//! Deleting profiles: when somebody asks, and when they have never played.
//!
//! A friend code is derived from the profile's first device, so a new profile there would get the same code. To prevent
//! that, a deleted profile leaves a row with a negative id, which holds the code and the time. That row expires too.

use super::{ProfileId, TABLES};
use crate::model::{Digest, Millis, RoomId};
use crate::store::sql::{Db, sql};
use crate::store::{Store, StoreError, erase, words};

const EXPIRED_AT_ONCE: usize = 32;
const NEVER_PLAYED: &str = "wins + losses + draws = 0 AND created_at < $1
    AND NOT EXISTS (SELECT 1 FROM duel_seats WHERE profile = id)
    AND NOT EXISTS (SELECT 1 FROM queue WHERE queue.device = profiles.device)";

impl Store {
    /// Erases a profile, its rooms and their chat. Its matches stay, without its name, while the opponent's profile does.
    pub async fn delete_profile(&self, profile: ProfileId, now: Millis) -> Result<(), StoreError> {
        let mut turn = self.turn_to_erase().await?;
        let db = &mut turn.db;
        let code = sql("SELECT public_id FROM profiles WHERE id = $1").bind(profile.0);
        let Some(code) = code.column::<String>(&mut *db).await?.pop() else { return Ok(()) };
        let rooms = sql("SELECT room FROM duel_seats WHERE profile = $1").bind(profile.0);
        let rooms: Vec<_> = rooms.column(&mut *db).await?.into_iter().map(RoomId).collect();
        for &room in &rooms {
            erase::room(db, room, &TABLES).await?;
        }
        let statements = [
            "DELETE FROM matches WHERE id IN (SELECT match_id FROM match_players WHERE profile = $1)
                AND NOT EXISTS (SELECT 1 FROM match_players WHERE match_id = matches.id AND profile <> $1)",
            "DELETE FROM match_players WHERE profile = $1",
            "DELETE FROM queue WHERE device = (SELECT device FROM profiles WHERE id = $1)",
        ];
        erase::each(db, profile.0, &statements).await?;
        erase_row(db, profile).await?;
        let retire = sql("INSERT INTO profiles (id, device, public_id, rating, deviation, volatility, created_at)
             VALUES ($1, $2, $3, 0, 0, 0, $4) ON CONFLICT DO NOTHING");
        let retire = retire.bind(-rand::random_range(1..i64::MAX)).bind(Digest(rand::random()).to_string());
        retire.bind(code).bind(now.0).run(db).await?;
        turn.commit().await?;
        for room in rooms {
            self.finish_erasing(Some(room)).await;
        }
        self.truncate_log_when_free().await;
        Ok(())
    }

    /// Deletes the profiles from before that time that have never played, and are not about to.
    pub(super) async fn expire_profiles(&self, before: Millis) -> Result<(), StoreError> {
        let old = sql(format!("SELECT id FROM profiles WHERE {NEVER_PLAYED}")).bind(before.0);
        for some in old.column::<i64>(self.readers()).await?.chunks(EXPIRED_AT_ONCE) {
            let mut turn = self.turn_to_erase().await?;
            for &id in some {
                let still = sql(format!("SELECT count(*) FROM profiles WHERE id = $2 AND {NEVER_PLAYED}"));
                if still.bind(before.0).bind(id).count(&mut turn.db).await? == 1 {
                    erase_row(&mut turn.db, ProfileId(id)).await?;
                }
            }
            turn.commit().await?;
        }
        Ok(())
    }
}

async fn erase_row(db: &mut Db, profile: ProfileId) -> Result<(), StoreError> {
    let statements = ["UPDATE duels SET challenged = NULL WHERE challenged = $1", "DELETE FROM profiles WHERE id = $1"];
    erase::each(db, profile.0, &statements).await?;
    words::PROFILE_NAMES.erase_all_of(db, profile.0).await
}
