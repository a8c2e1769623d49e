//! A guest profile: its name, its figures, and the code that moves it to another device.

use std::net::IpAddr;

use serde::Serialize;
use ts_rs::TS;

use super::Duels;
use super::rating::Rating;
use super::store::{Profile, PublicId, Stage};
use crate::model::{DeviceId, Digest, Name, Refusal, RoomCode, plain_code, say};
use crate::room::looks_rude;
use crate::runtime::now;
use crate::store::StoreError;
use crate::wire::ConnId;

/// Four groups of five letters are over 80 bits, so a plain hash of them is safe to store.
const RECOVERY_GROUPS: usize = 4;
const LISTED_OPEN_MATCHES: usize = 5;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "duels.ts")]
pub struct ProfileView {
    name: String,
    /// False until the player has chosen a name.
    named: bool,
    /// What others see, which differs if the word filter has flagged the name.
    shown_as: String,
    public_id: PublicId,
    points: u32,
    wins: u32,
    losses: u32,
    draws: u32,
    games_played: u32,
    /// From 0 to 1.
    win_rate: f64,
    rating: i32,
    has_recovery: bool,
    /// Matches that this device can return to, the newest first.
    open: Vec<OpenMatch>,
}

#[derive(Serialize, TS)]
#[ts(export_to = "duels.ts")]
pub struct OpenMatch {
    code: String,
    stage: Stage,
    /// Null until somebody takes the other seat, and for the computer.
    opponent: Option<String>,
}

fn guest_name(public_id: &PublicId) -> String {
    format!("Guest {}", public_id.0.chars().take(4).collect::<String>())
}

/// As its owner sees it, even if the word filter has flagged it.
pub fn own_name(profile: &Profile) -> String {
    profile.name.clone().unwrap_or_else(|| guest_name(&profile.public_id))
}

pub fn shown_name(profile: &Profile) -> String {
    profile.name.clone().filter(|_| !profile.held).unwrap_or_else(|| guest_name(&profile.public_id))
}

fn fingerprint(code: &str) -> Digest {
    let letters: String = plain_code(code).chars().filter(char::is_ascii_alphabetic).collect();
    Digest::of(&[b"recovery", letters.as_bytes()])
}

impl Duels {
    /// The device's profile, which is created if it has none.
    pub async fn profile(&self, device: DeviceId, address: IpAddr) -> Result<Profile, Refusal> {
        loop {
            let public_id = match self.store.profile_of(device).await? {
                Ok(profile) => return Ok(profile),
                Err(public_id) => public_id,
            };
            if !self.new_profiles.lock().unwrap().charge(address, now()) {
                return Err(Refusal::rate_limited(say!("Too many new players from this network. Try again later.")));
            }
            let max = self.options.max_profiles;
            if self.store.count_profiles().await? >= max {
                return Err(Refusal::limit(say!("This server is full: the limit is {max} profiles.", max)));
            }
            self.store.add_profile(device, &public_id, now()).await?;
        }
    }

    /// The device's profile as its page shows it. This creates no profile.
    pub async fn describe(&self, device: DeviceId) -> Result<ProfileView, StoreError> {
        let profile = match self.store.profile_of(device).await? {
            Ok(profile) => profile,
            Err(public_id) => return Ok(ProfileView::blank(public_id)),
        };
        let Profile { wins, losses, draws, has_recovery, .. } = profile;
        let games_played = wins + losses + draws;
        let open = self.store.duels_of(&profile, false).await?.into_iter().map(|duel| OpenMatch {
            code: duel.code.to_string(),
            stage: duel.stage,
            opponent: duel.opponent.as_ref().map(shown_name),
        });
        Ok(ProfileView {
            name: own_name(&profile),
            named: profile.name.is_some(),
            shown_as: shown_name(&profile),
            points: wins,
            wins,
            losses,
            draws,
            games_played,
            win_rate: f64::from(wins) / f64::from(games_played.max(1)),
            rating: profile.rating.whole(),
            has_recovery,
            open: open.take(LISTED_OPEN_MATCHES).collect(),
            public_id: profile.public_id,
        })
    }

    pub async fn rename(&self, profile: &Profile, name: &Name) -> Result<(), StoreError> {
        self.store.name_profile(profile.id, name.as_str(), looks_rude(name.as_str())).await
    }

    /// Only its hash is kept, so it is shown once. It replaces any earlier one.
    pub async fn new_recovery_code(&self, profile: &Profile) -> Result<String, StoreError> {
        let code = [(); RECOVERY_GROUPS].map(|()| RoomCode::letters(5, &mut rand::rng())).join("-");
        self.store.set_recovery(profile.id, fingerprint(&code)).await.map(|()| code)
    }

    pub async fn find_by_recovery_code(&self, code: &str) -> Result<Option<Profile>, StoreError> {
        self.store.profile_to_recover(fingerprint(code)).await
    }

    pub async fn check_can_move(&self, profile: &Profile) -> Result<(), Refusal> {
        match self.store.duels_of(profile, false).await?.iter().any(|duel| duel.running) {
            true => Err(Refusal::wrong_phase(say!("That profile is playing a match. Try again when it is over."))),
            false => Ok(()),
        }
    }

    pub async fn move_profile(&self, profile: &Profile, to: DeviceId) -> Result<(), Refusal> {
        self.leave_queue(profile.device, ConnId::NOBODY).await?;
        Ok(self.store.move_profile(profile.id, to).await?)
    }
}

impl ProfileView {
    fn blank(public_id: PublicId) -> Self {
        Self {
            name: guest_name(&public_id),
            named: false,
            shown_as: guest_name(&public_id),
            public_id,
            points: 0,
            wins: 0,
            losses: 0,
            draws: 0,
            games_played: 0,
            win_rate: 0.0,
            rating: Rating::default().whole(),
            has_recovery: false,
            open: vec![],
        }
    }
}
