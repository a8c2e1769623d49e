//! A device's profile: reading it, renaming it, moving it and deleting it.

use super::{Caller, Table};
use crate::duels::history::{History, Leaderboard};
use crate::duels::profiles::ProfileView;
use crate::duels::store::{Profile, Stage};
use crate::model::{Name, Refusal, RefusalCode, RoomId, say};
use crate::protocol::commands;
use crate::room::InternalRequest;
use crate::runtime::now;
use crate::wire::Request;

commands! {
    for Table;
    offered "profile:get" => Caller::get_profile(GetProfile {}) -> ProfileView;
    offered "profile:set" => Caller::rename(SetProfile { name: String }) -> ProfileView;
    offered "profile:matches" => Caller::list_matches(ListMatches { offset: Option<u32> }) -> History;
    offered "duel:leaderboard" => Caller::leaderboard(GetLeaderboard {}) -> Leaderboard;
    offered "recovery:new" => Caller::new_recovery_code(NewRecoveryCode {}) -> RecoveryCode { code: String };
    offered "profile:recover" => Caller::recover(RecoverProfile {
        code: String,
        replace: Option<bool>,
        /// Whether this device's own profile needs `replace` if it has a name but has never played.
        keep_named: Option<bool>,
    }) -> ProfileView;
    anyone "profile:delete" => Caller::delete(DeleteProfile {});
}

impl Caller {
    async fn get_profile(self, _: GetProfile) -> Result<ProfileView, Refusal> {
        Ok(self.duels.describe(self.connection.device).await?)
    }

    async fn rename(self, SetProfile { name }: SetProfile) -> Result<ProfileView, Refusal> {
        let duels = &self.duels;
        let name = Name::parse(&name, say!("name"), duels.runtime.policy().max_name_length)?;
        duels.rename(&self.profile().await?, &name).await?;
        Ok(duels.describe(self.connection.device).await?)
    }

    async fn list_matches(self, ListMatches { offset }: ListMatches) -> Result<History, Refusal> {
        Ok(self.duels.history(self.connection.device, offset.unwrap_or(0)).await?)
    }

    async fn leaderboard(self, _: GetLeaderboard) -> Result<Leaderboard, Refusal> {
        Ok(self.duels.leaderboard(self.connection.device).await?)
    }

    async fn new_recovery_code(self, _: NewRecoveryCode) -> Result<RecoveryCode, Refusal> {
        Ok(RecoveryCode { code: self.duels.new_recovery_code(&self.profile().await?).await? })
    }

    async fn recover(
        self,
        RecoverProfile { code, replace, keep_named }: RecoverProfile,
    ) -> Result<ProfileView, Refusal> {
        let (duels, device) = (&self.duels, &self.connection.device);
        let (replace, keep_named) = (replace == Some(true), keep_named == Some(true));
        self.connection.check_guesses()?;
        let found = duels.find_by_recovery_code(&code).await?;
        let unknown = || Refusal::not_found(say!("No profile has that recovery code. Only the latest one works."));
        let found = found.ok_or_else(|| self.connection.wrong_guess(unknown()))?;
        if found.device != *device {
            duels.check_can_move(&found).await?;
            let matters = |own: Profile| own.wins + own.losses + own.draws > 0 || (keep_named && own.name.is_some());
            if !replace && self.stored_profile().await?.is_some_and(matters) {
                return Err(Refusal::conflict(say!("This device has a profile of its own, which would be erased.")));
            }
            self.delete_profile().await?;
            duels.move_profile(&found, *device).await?;
        }
        // Hand over seats in loaded rooms now, as the old device may be in one. Other rooms do so when next entered.
        for duel in duels.store.duels_of(&Profile { device: *device, ..found }, true).await? {
            if !duel.on_this_device && duels.runtime.may_be_loaded(duel.room).await? {
                self.follow_profiles(duel.room).await?;
            }
        }
        Ok(duels.describe(*device).await?)
    }

    /// Hands each seat in the room to the device that its profile is on now. Call this before anybody enters.
    pub(super) async fn follow_profiles(&self, room: RoomId) -> Result<(), Refusal> {
        for (seat, device) in self.duels.store.seats_left_behind(room).await? {
            self.ask_room(room, InternalRequest::HandOver { seat, device }).await?;
        }
        Ok(())
    }

    /// A room that has just been deleted is not an error.
    async fn ask_room(&self, room: RoomId, request: InternalRequest) -> Result<(), Refusal> {
        match self.connection.gateway.ask(room, Request::Internal(request)).await {
            Err(refusal) if refusal.code != RefusalCode::NotFound => Err(refusal),
            _ => Ok(()),
        }
    }

    /// It works under `--no-duels` too, so that anyone can erase what an earlier run has kept.
    async fn delete(self, _: DeleteProfile) -> Result<(), Refusal> {
        self.delete_profile().await
    }

    async fn delete_profile(&self) -> Result<(), Refusal> {
        let duels = &self.duels;
        let Some(profile) = self.stored_profile().await? else { return Ok(()) };
        self.spend()?;
        duels.leave_queue(profile.device, self.connection.id).await?;
        // A room that is in memory, or has a match to resign, must delete itself. The store does the rest.
        for duel in duels.store.duels_of(&profile, true).await? {
            if duel.stage != Stage::Playing && !duels.runtime.may_be_loaded(duel.room).await? {
                continue;
            }
            self.ask_room(duel.room, InternalRequest::Disband(duel.seat)).await?;
        }
        Ok(duels.store.delete_profile(profile.id, now()).await?)
    }
}
