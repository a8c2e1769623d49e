//! Renaming, moving and deleting a device's profile.

use serde::Deserialize;

use super::{DuelDoor, reply};
use crate::gateway::connection::Connection;
use crate::model::{Code, Name, Refusal, RoomId, Stage, say};
use crate::room::Errand;
use crate::store::Profile;
use crate::wire::{Answer, Request};

#[derive(Deserialize)]
pub struct Rename {
    name: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recover {
    code: String,
    #[serde(default)]
    replace: bool,
    /// Whether a profile with a name is worth asking about, even if it has not played.
    #[serde(default)]
    keep_named: bool,
}

impl DuelDoor<'_> {
    pub(super) async fn rename(&self, Rename { name }: Rename) -> Answer {
        let Connection { gateway, device, .. } = self.0;
        let name = Name::parse(&name, say!("name"), gateway.runtime.policy().max_name_length)?;
        gateway.lobby.rename(&self.profile().await?, &name).await?;
        reply(&gateway.lobby.describe(*device).await?)
    }

    pub(super) async fn recover(&self, Recover { code, replace, keep_named }: Recover) -> Answer {
        let Connection { gateway, device, peer, .. } = self.0;
        self.check_guesses()?;
        let found = gateway.lobby.find_by_recovery_code(&code).await?;
        let unknown = || Refusal::not_found(say!("No profile has that recovery code. Only the latest one works."));
        let found = found.ok_or_else(|| gateway.wrong_guess(peer, unknown()))?;
        if found.device != *device {
            gateway.lobby.check_can_move(&found).await?;
            let matters = |own: Profile| own.wins + own.losses + own.draws > 0 || (keep_named && own.name.is_some());
            if !replace && self.stored_profile().await?.is_some_and(matters) {
                return Err(Refusal::conflict(say!("This device has a profile of its own, which would be erased.")));
            }
            self.delete_profile().await?;
            gateway.lobby.move_profile(&found, *device).await?;
        }
        // The old device may be inside a room that is in memory. The others catch up when they are next entered.
        for duel in gateway.store.duels_of(&Profile { device: *device, ..found }, true).await? {
            if !duel.on_this_device && gateway.runtime.may_be_loaded(duel.room).await? {
                self.follow_profiles(duel.room).await?;
            }
        }
        reply(&gateway.lobby.describe(*device).await?)
    }

    /// Only the device that a profile is on may act as it. This makes a room's seats agree, before anybody enters.
    pub(super) async fn follow_profiles(&self, room: RoomId) -> Result<(), Refusal> {
        for (seat, device) in self.0.gateway.store.seats_left_behind(room).await? {
            self.send_errand(room, Errand::HandOver { seat, device }).await?;
        }
        Ok(())
    }

    /// A room that has just been deleted needs nothing more.
    async fn send_errand(&self, room: RoomId, errand: Errand) -> Result<(), Refusal> {
        match self.0.gateway.ask(room, Request::Errand(errand)).await {
            Err(refusal) if refusal.code != Code::NotFound => Err(refusal),
            _ => Ok(()),
        }
    }

    pub(super) async fn delete_profile(&self) -> Answer {
        let gateway = &self.0.gateway;
        let Some(profile) = self.stored_profile().await? else { return Ok(None) };
        self.spend()?;
        gateway.lobby.leave_queue(profile.device, self.0.id).await?;
        // A room that is in memory, or has a match to resign, must delete itself. The store does the rest.
        for duel in gateway.store.duels_of(&profile, true).await? {
            if duel.stage != Stage::Playing && !gateway.runtime.may_be_loaded(duel.room).await? {
                continue;
            }
            self.send_errand(duel.room, Errand::Disband(duel.seat)).await?;
        }
        gateway.store.delete_profile(profile.id).await?;
        Ok(None)
    }
}
