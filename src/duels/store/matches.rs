//! Finished matches, and what each does to its players' profiles.

use super::profiles::{Profile, ProfileId, SELECT};
use crate::duels::rating::Rating;
use crate::games::duel::{Finished, Replay};
use crate::model::{Millis, RoomId, json};
use crate::store::sql::{Db, Row, sql};
use crate::store::{Store, StoreError};

/// A match from one player's side.
pub struct PastMatch {
    pub id: i64,
    pub side: usize,
    pub ended_at: Millis,
    pub rating_change: Option<i32>,
    pub replay: Replay,
    /// `None` is the computer, or a profile that has been deleted.
    pub opponent: Option<Profile>,
}

pub async fn add(db: &mut Db, room: RoomId, finished: &Finished, at: Millis) -> Result<(), StoreError> {
    let mut players: [Option<Profile>; 2] = [None, None];
    for (player, seat) in players.iter_mut().zip(finished.seats) {
        let find = format!("{SELECT} FROM duel_seats JOIN profiles ON id = profile WHERE room = $1 AND seat = $2");
        let found = sql(find).bind(room.0).bind(seat.map(|seat| seat.0)).rows(&mut *db).await?;
        *player = found.first().map(Profile::read).transpose()?;
    }
    let winner = finished.replay.outcome.winner;
    let ratings = match &players {
        // In a room from the first release, both seats can belong to one profile that has moved between devices.
        [Some(one), Some(other)] if one.id == other.id => return Ok(()),
        [Some(one), Some(other)] if finished.rated => Some(Rating::after_match([one.rating, other.rating], winner)),
        _ => None,
    };

    let id = rand::random_range(1..i64::MAX);
    sql("INSERT INTO matches (id, replay)
            VALUES ($1, $2)")
    .bind(id)
    .bind(json(&finished.replay).get())
    .run(&mut *db)
    .await?;
    for (side, player) in (0..2).filter_map(|side| Some((side, players[side].as_ref()?))) {
        let rated = ratings.map(|ratings| ratings[side]);
        let change = rated.map(|rating| i64::from(rating.whole() - player.rating.whole()));
        let insert = sql("INSERT INTO match_players (match_id, side, profile, ended_at, rating_change)
            VALUES ($1, $2, $3, $4, $5)");
        insert.bind(id).bind(side as i64).bind(player.id.0).bind(at.0).bind(change).run(&mut *db).await?;

        let [won, lost, drew] = [Some(side), Some(1 - side), None].map(|result| i64::from(result == winner));
        let Rating(rating) = rated.unwrap_or(player.rating);
        let update = sql("UPDATE profiles SET wins = wins + $2, losses = losses + $3, draws = draws + $4,
                rated_games = rated_games + $5, rated_wins = rated_wins + $2 * $5,
                rating = $6, deviation = $7, volatility = $8 WHERE id = $1");
        let update = update.bind(player.id.0).bind(won).bind(lost).bind(drew).bind(i64::from(rated.is_some()));
        update.bind(rating.rating).bind(rating.deviation).bind(rating.volatility).run(&mut *db).await?;
    }
    Ok(())
}

/// The end of a query for the matches of profile `$1`.
const PAST_MATCHES: &str = "own.match_id, own.side, own.ended_at, own.rating_change, replay
    FROM match_players own JOIN matches ON matches.id = own.match_id
    LEFT JOIN match_players other ON other.match_id = own.match_id AND other.side <> own.side
    LEFT JOIN profiles ON profiles.id = other.profile WHERE own.profile = $1";

impl PastMatch {
    pub(super) fn read(row: &Row) -> Result<Self, StoreError> {
        Ok(Self {
            id: row.get("match_id")?,
            side: row.number("side")? as usize,
            ended_at: Millis(row.get("ended_at")?),
            rating_change: row.get::<Option<i64>>("rating_change")?.map(|change| change as i32),
            replay: row.json("replay")?,
            opponent: row.get::<Option<i64>>("id")?.map(|_| Profile::read(row)).transpose()?,
        })
    }
}

impl Store {
    /// The newest first.
    pub async fn past_matches(
        &self,
        profile: ProfileId,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<PastMatch>, StoreError> {
        let list = sql(format!("{SELECT}, {PAST_MATCHES} ORDER BY own.ended_at DESC LIMIT $2 OFFSET $3"));
        list.bind(profile.0).bind(limit).bind(offset).rows(self.readers()).await?.iter().map(PastMatch::read).collect()
    }

    pub async fn past_match(&self, profile: ProfileId, id: i64) -> Result<Option<PastMatch>, StoreError> {
        let find = sql(format!("{SELECT}, {PAST_MATCHES} AND own.match_id = $2"));
        find.bind(profile.0).bind(id).rows(self.readers()).await?.first().map(PastMatch::read).transpose()
    }
}
