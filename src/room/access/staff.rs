//! The devices that have given a host's or a scorer's passphrase.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::{DeviceId, Millis, Refusal, Role, StaffId, say};
use crate::protocol::commands;
use crate::room::{Call, Commands, Decided, Decision, Event, Room};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Staff {
    pub issued: u32,
    members: BTreeMap<StaffId, StaffMember>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StaffMember {
    pub device: DeviceId,
    pub role: Role,
    /// Such as "Safari · iPad", from a fixed list of words.
    pub browser: String,
    pub since: Millis,
}

impl Staff {
    pub fn next_id(&self) -> StaffId {
        StaffId(self.issued + 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (StaffId, &StaffMember)> {
        self.members.iter().map(|(&id, member)| (id, member))
    }

    pub fn of(&self, device: DeviceId) -> Option<(StaffId, &StaffMember)> {
        self.iter().find(|(_, member)| member.device == device)
    }

    pub fn contains(&self, id: StaffId) -> bool {
        self.members.contains_key(&id)
    }

    pub fn admit(&mut self, id: StaffId, member: StaffMember) {
        self.issued = self.issued.max(id.0);
        self.members.insert(id, member);
    }

    pub fn revoke(&mut self, id: StaffId) {
        self.members.remove(&id);
    }
}

commands! {
    for Commands;
    staff "room:signout" => Room::sign_out(SignOut {});
    host "device:revoke" => Room::revoke(RevokeDevice { device_id: StaffId });
}

impl Room {
    fn sign_out(&self, _: SignOut, call: &Call) -> Decided {
        Ok(Decision::of(self.staff.of(call.device).map(|(id, _)| Event::StaffRevoked { id })))
    }

    fn revoke(&self, RevokeDevice { device_id: id }: RevokeDevice, _: &Call) -> Decided {
        if !self.staff.contains(id) {
            return Err(Refusal::not_found(say!("That device is not signed in to this room.")));
        }
        Ok(Decision::of([Event::StaffRevoked { id }]))
    }
}
