//! Limits guessing at a room's team codes.

use crate::model::{DeviceId, Guesses, Millis, Refusal, say};

pub struct CodeGuard {
    room: Guesses<()>,
    /// One device gets less than the whole room, so that it cannot lock out the other teams.
    devices: Guesses<DeviceId>,
}

impl CodeGuard {
    pub fn new(per_minute: Option<u32>) -> Self {
        Self { room: Guesses::new(per_minute), devices: Guesses::new(per_minute.map(|all| (all - all / 4).max(1))) }
    }

    pub fn check(&self, device: DeviceId, now: Millis) -> Result<(), Refusal> {
        if self.room.exhausted(&(), now) || self.devices.exhausted(&device, now) {
            return Err(Refusal::rate_limited(say!(
                "Too many wrong team codes. Scan your team's QR card, or wait a minute."
            )));
        }
        Ok(())
    }

    pub fn charge(&mut self, device: DeviceId, now: Millis) {
        self.room.charge((), now);
        self.devices.charge(device, now);
    }
}
