//! Renaming, moving and deleting a device's profile.

use serde::Deserialize;

use super::{DuelDoor, reply};
use crate::gateway::connection::Connection;
use crate::model::{Code, Name, Refusal, Stage, say};
use crate::room::Errand;
use crate::wire::{Answer, Request};

#[derive(Deserialize)]
pub struct Rename {
    name: String,
}

#[derive(Deserialize)]
pub struct Recover {
    code: String,
    #[serde(default)]
    replace: bool,
}

impl DuelDoor<'_> {
    pub(super) async fn rename(&self, Rename { name }: Rename) -> Answer {
        let Connection { gateway, device, .. } = self.0;
        let name = Name::parse(&name, say!("name"), gateway.runtime.policy().max_name_length)?;
        gateway.lobby.rename(&self.profile().await?, &name).await?;
        reply(&gateway.lobby.describe(*device).await?)
    }

    pub(super) async fn recover(&self, Recover { code, replace }: Recover) -> Answer {
        let Connection { gateway, device, peer, .. } = self.0;
        self.check_guesses()?;
        let found = gateway.lobby.find_by_recovery_code(&code).await?;
        let unknown = || Refusal::not_found(say!("No profile has that recovery code. Only the latest one works."));
        let found = found.ok_or_else(|| gateway.wrong_guess(peer, unknown()))?;
        if found.device != *device {
            gateway.lobby.check_can_move(&found).await?;
            if !replace && self.stored_profile().await?.is_some_and(|own| own.wins + own.losses + own.draws > 0) {
                return Err(Refusal::conflict(say!("This device has a profile of its own, which would be erased.")));
            }
            self.delete_profile().await?;
            gateway.lobby.move_profile(&found, *device).await?;
        }
        reply(&gateway.lobby.describe(*device).await?)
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
            match gateway.ask(duel.room, Request::Errand(Errand::Disband(duel.seat))).await {
                Err(refusal) if refusal.code != Code::NotFound => return Err(refusal),
                _ => {}
            }
        }
        gateway.store.delete_profile(profile.id).await?;
        Ok(None)
    }
}
