//! Access codes. Each admits one device to play for one team in one game.

pub mod commands;
mod phones;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::{DeviceId, Digest, GameId, TeamId};

pub fn register(table: &mut super::Commands) {
    commands::register(table);
    commands::register_events(&mut table.0);
    phones::register(table);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassKey {
    pub game: GameId,
    pub team: TeamId,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Pass {
    /// Five digits, to type.
    pub code: u32,
    /// For the QR card. Too long to guess, so it is never throttled.
    pub token: Digest,
    pub device: Option<DeviceId>,
    pub disabled: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Passes {
    games: BTreeMap<GameId, BTreeMap<TeamId, Pass>>,
    /// The other way round from `Pass::device`, so that a press costs no search.
    held: BTreeMap<DeviceId, BTreeMap<GameId, TeamId>>,
    /// The device that last took a pass for each team, until the staff reset or disable one of that team's.
    phones: BTreeMap<DeviceId, TeamId>,
}

impl Passes {
    pub fn get(&self, key: PassKey) -> Option<&Pass> {
        self.games.get(&key.game)?.get(&key.team)
    }

    pub fn iter(&self) -> impl Iterator<Item = (PassKey, &Pass)> {
        self.games
            .iter()
            .flat_map(|(&game, passes)| passes.iter().map(move |(&team, pass)| (PassKey { game, team }, pass)))
    }

    pub fn team_of(&self, device: DeviceId, game: GameId) -> Option<TeamId> {
        self.held.get(&device)?.get(&game).copied()
    }

    /// The device's pass for `game`, or else the one for the newest game in which it has one.
    pub fn held_by(&self, device: DeviceId, game: Option<GameId>) -> Option<PassKey> {
        let held = self.held.get(&device)?;
        let (&game, &team) = game.and_then(|game| held.get_key_value(&game)).or(held.last_key_value())?;
        Some(PassKey { game, team })
    }

    /// The team whose phone this device is, between games too.
    pub fn phone_for(&self, device: DeviceId) -> Option<TeamId> {
        self.phones.get(&device).copied()
    }

    pub fn issue(&mut self, key: PassKey, code: u32, token: Digest) {
        if self.get(key).is_some() {
            self.forget_phone(key.team);
        }
        self.release(key);
        self.games.entry(key.game).or_default().insert(key.team, Pass { code, token, device: None, disabled: false });
    }

    /// Returns the device that was the team's phone until now.
    pub fn take(&mut self, key: PassKey, device: DeviceId) -> Option<DeviceId> {
        let before = self.forget_phone(key.team);
        self.release(key);
        self.get_mut(key)?.device = Some(device);
        self.held.entry(device).or_default().insert(key.game, key.team);
        self.phones.insert(device, key.team);
        before
    }

    pub fn disable(&mut self, key: PassKey) {
        self.forget_phone(key.team);
        self.release(key);
        self.get_mut(key).into_iter().for_each(|pass| pass.disabled = true);
    }

    /// Its codes stay, so that its printed cards work again if the team is brought back.
    pub fn release_team(&mut self, team: TeamId) {
        for game in self.games.keys().copied().collect::<Vec<_>>() {
            self.release(PassKey { game, team });
        }
    }

    pub fn free_all_but(&mut self, kept: &[PassKey]) {
        for key in self.iter().map(|(key, _)| key).filter(|key| !kept.contains(key)).collect::<Vec<_>>() {
            self.release(key);
            self.get_mut(key).into_iter().for_each(|pass| pass.disabled = false);
        }
    }

    pub fn remove_game(&mut self, game: GameId) {
        for key in self.iter().map(|(key, _)| key).filter(|key| key.game == game).collect::<Vec<_>>() {
            self.release(key);
        }
        self.games.remove(&game);
    }

    fn get_mut(&mut self, key: PassKey) -> Option<&mut Pass> {
        self.games.get_mut(&key.game)?.get_mut(&key.team)
    }

    fn forget_phone(&mut self, team: TeamId) -> Option<DeviceId> {
        let (&device, _) = self.phones.iter().find(|(_, played_for)| **played_for == team)?;
        self.phones.remove(&device);
        Some(device)
    }

    fn release(&mut self, key: PassKey) {
        let Some(device) = self.get_mut(key).and_then(|pass| pass.device.take()) else { return };
        let held = self.held.entry(device).or_default();
        held.remove(&key.game);
        if !held.values().any(|&team| Some(&team) == self.phones.get(&device)) {
            self.phones.remove(&device);
        }
        if held.is_empty() {
            self.held.remove(&device);
        }
    }
}
