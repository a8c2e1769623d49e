//! A challenge is a private match, and an invitation that follows the friend's device.

use std::collections::HashSet;

use tokio::sync::MutexGuard;

use super::Duels;
use super::profiles::shown_name;
use super::store::{Profile, PublicId};
use crate::model::{DeviceId, RoomCode, Span};
use crate::protocol::events;
use crate::runtime::now;
use crate::store::StoreError;

/// How long an invitation waits for its friend to connect.
const LIFETIME: Span = Span::seconds(3600);
const SHOWN_AT_ONCE: usize = 3;

events! {
    in "snake_case";
    #[ts(export_to = "duels.ts")]
    "challenge" => Challenge { room_id: RoomCode, from: String, public_id: PublicId };
    "challenge_declined" => ChallengeDeclined { room_id: RoomCode };
}

impl Challenge {
    fn new(room_id: RoomCode, challenger: &Profile) -> Self {
        Self { room_id, from: shown_name(challenger), public_id: challenger.public_id.clone() }
    }
}

impl Duels {
    /// Returns a connecting device's public id, and the challenges that wait for it, the oldest first.
    ///
    /// Store errors are ignored, so that they keep nobody from connecting.
    pub async fn welcome(&self, device: DeviceId, returning: bool) -> (PublicId, Vec<Challenge>) {
        let found = if returning { self.store.profile_of(device).await.ok() } else { None };
        let profile = match found {
            Some(Ok(profile)) => profile,
            Some(Err(public_id)) => return (public_id, vec![]),
            None => return (PublicId::candidates(device).next().expect("the candidates never end"), vec![]),
        };
        let mut challengers = HashSet::new();
        let waiting = self.challenges_to(&profile).await.unwrap_or_default();
        let latest =
            waiting.into_iter().filter(|(_, challenger)| challengers.insert(challenger.id)).take(SHOWN_AT_ONCE);
        let mut challenges: Vec<_> = latest.map(|(code, challenger)| Challenge::new(code, &challenger)).collect();
        challenges.reverse();
        (profile.public_id, challenges)
    }

    /// Tells the friend of a challenge, unless it has been answered already.
    pub async fn invite(&self, challenger: &Profile, friend: &Profile, code: RoomCode) -> Result<(), StoreError> {
        if self.is_invited(friend, &code).await? {
            self.tell(friend.device, &Challenge::new(code, challenger));
        }
        Ok(())
    }

    /// False once the challenge has been answered or cancelled, or has expired.
    pub async fn is_invited(&self, friend: &Profile, code: &RoomCode) -> Result<bool, StoreError> {
        Ok(self.challenges_to(friend).await?.iter().any(|(room, _)| room == code))
    }

    /// Hold this from looking for a friend's challenge until making one, so two at once cannot miss each other.
    pub async fn turn_to_challenge(&self) -> MutexGuard<'_, ()> {
        self.challenging.lock().await
    }

    /// An unfinished match between the two, or else the one to which the friend has challenged this player.
    pub async fn meeting_place(&self, own: &Profile, friend: &Profile) -> Result<Option<RoomCode>, StoreError> {
        let is_friend = |other: &Profile| other.id == friend.id;
        let open = self.store.duels_of(own, false).await?;
        if let Some(shared) = open.into_iter().find(|duel| duel.opponent.as_ref().is_some_and(is_friend)) {
            return Ok(Some(shared.code));
        }
        Ok(self.challenges_to(own).await?.into_iter().find(|(_, from)| is_friend(from)).map(|(code, _)| code))
    }

    /// Declines the challenger's earlier invitations too.
    pub async fn decline(&self, friend: &Profile, code: &RoomCode) -> Result<(), StoreError> {
        let waiting = self.challenges_to(friend).await?;
        let Some((_, challenger)) = waiting.iter().find(|(room, _)| room == code) else { return Ok(()) };
        for (room, _) in waiting.iter().filter(|(_, other)| other.id == challenger.id) {
            self.store.decline(friend.id, room).await?;
            self.tell(challenger.device, &ChallengeDeclined { room_id: room.clone() });
        }
        Ok(())
    }

    async fn challenges_to(&self, friend: &Profile) -> Result<Vec<(RoomCode, Profile)>, StoreError> {
        self.store.challenges_to(friend.id, now() - LIFETIME).await
    }
}
