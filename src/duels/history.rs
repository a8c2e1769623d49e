//! A player's past matches, and the leaderboard.

use serde::Serialize;
use ts_rs::TS;

use super::Duels;
use super::profiles::shown_name;
use super::store::{PastMatch, Profile};
use crate::games::duel::{Mode, Replay, Rules};
use crate::model::{DeviceId, Millis, Refusal, ranks, say};
use crate::store::StoreError;

const PAGE_ROWS: u32 = 20;
const LEADERS: u32 = 50;

#[derive(Serialize, TS)]
#[ts(export_to = "duels.ts")]
pub struct History {
    matches: Vec<MatchRow>,
    /// On all pages.
    total: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "duels.ts")]
pub struct MatchRow {
    id: String,
    ended_at: Millis,
    mode: Mode,
    rules: Rules,
    me: usize,
    winner: Option<usize>,
    /// Null for the computer, and for a profile that has been deleted.
    opponent: Option<String>,
    rating_change: Option<i32>,
}

#[derive(Serialize, TS)]
#[ts(export_to = "duels.ts")]
pub struct Leaderboard {
    leaders: Vec<Leader>,
    /// Null until the viewer has played a rated match.
    me: Option<Leader>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "duels.ts")]
pub struct Leader {
    rank: u32,
    name: String,
    rating: i32,
    /// In rated matches.
    wins: u32,
    games: u32,
    is_me: bool,
}

impl From<PastMatch> for MatchRow {
    fn from(PastMatch { id, side, ended_at, rating_change, replay, opponent }: PastMatch) -> Self {
        let Replay { mode, rules, outcome, .. } = replay;
        let opponent = opponent.as_ref().map(shown_name);
        Self { id: id.to_string(), ended_at, mode, rules, me: side, winner: outcome.winner, opponent, rating_change }
    }
}

impl Duels {
    pub async fn history(&self, device: DeviceId, offset: u32) -> Result<History, StoreError> {
        let Ok(profile) = self.store.profile_of(device).await? else {
            return Ok(History { matches: vec![], total: 0 });
        };
        let matches = self.store.past_matches(profile.id, offset, PAGE_ROWS).await?;
        let total = profile.wins + profile.losses + profile.draws;
        Ok(History { matches: matches.into_iter().map(MatchRow::from).collect(), total })
    }

    pub async fn replay(&self, device: DeviceId, id: &str) -> Result<Replay, Refusal> {
        let past = match (self.store.profile_of(device).await?, id.parse()) {
            (Ok(profile), Ok(id)) => self.store.past_match(profile.id, id).await?,
            _ => None,
        };
        past.map(|past| past.replay).ok_or_else(|| Refusal::not_found(say!("You have played no such match.")))
    }

    pub async fn leaderboard(&self, device: DeviceId) -> Result<Leaderboard, StoreError> {
        let leader = |(profile, rank): (&Profile, u32)| Leader {
            rank,
            name: shown_name(profile),
            rating: profile.rating.whole(),
            wins: profile.rated_wins,
            games: profile.rated_games,
            is_me: profile.device == device,
        };
        let top = self.store.leaders(LEADERS).await?;
        let me = match self.store.profile_of(device).await? {
            Ok(own) if own.rated_games > 0 => Some(leader((&own, self.store.rank_of(own.rating).await?))),
            _ => None,
        };
        let ranks = ranks(top.iter().map(|profile| profile.rating.whole()));
        Ok(Leaderboard { leaders: top.iter().zip(ranks).map(leader).collect(), me })
    }
}
