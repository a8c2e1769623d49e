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
pub struct CodeKey {
    pub game: GameId,
    pub team: TeamId,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TeamCode {
    /// Five digits, to type.
    pub code: u32,
    /// For the QR card. Too long to guess, so it is never throttled.
    pub token: Digest,
    pub device: Option<DeviceId>,
    pub disabled: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct TeamCodes {
    games: BTreeMap<GameId, BTreeMap<TeamId, TeamCode>>,
    /// The reverse of `TeamCode::device`, so that a move needs no search.
    held: BTreeMap<DeviceId, BTreeMap<GameId, TeamId>>,
    /// The device that last took a code for each team, until the staff reset or disable one of that team's codes.
    phones: BTreeMap<DeviceId, TeamId>,
}

impl TeamCodes {
    pub fn get(&self, key: CodeKey) -> Option<&TeamCode> {
        self.games.get(&key.game)?.get(&key.team)
    }

    pub fn iter(&self) -> impl Iterator<Item = (CodeKey, &TeamCode)> {
        self.games.iter().flat_map(|(&game, team_codes)| {
            team_codes.iter().map(move |(&team, team_code)| (CodeKey { game, team }, team_code))
        })
    }

    pub fn team_of(&self, device: DeviceId, game: GameId) -> Option<TeamId> {
        self.held.get(&device)?.get(&game).copied()
    }

    /// The device's code for `game`, or else its code for the newest game in which it has one.
    pub fn held_by(&self, device: DeviceId, game: Option<GameId>) -> Option<CodeKey> {
        let held = self.held.get(&device)?;
        let (&game, &team) = game.and_then(|game| held.get_key_value(&game)).or(held.last_key_value())?;
        Some(CodeKey { game, team })
    }

    /// The team whose phone this device is, between games too.
    pub fn phone_for(&self, device: DeviceId) -> Option<TeamId> {
        self.phones.get(&device).copied()
    }

    pub fn issue(&mut self, key: CodeKey, code: u32, token: Digest) {
        if self.get(key).is_some() {
            self.forget_phone(key.team);
        }
        self.release(key);
        self.games
            .entry(key.game)
            .or_default()
            .insert(key.team, TeamCode { code, token, device: None, disabled: false });
    }

    /// Returns the device that was the team's phone until now.
    pub fn take(&mut self, key: CodeKey, device: DeviceId) -> Option<DeviceId> {
        let before = self.forget_phone(key.team);
        self.release(key);
        self.get_mut(key)?.device = Some(device);
        self.held.entry(device).or_default().insert(key.game, key.team);
        self.phones.insert(device, key.team);
        before
    }

    pub fn disable(&mut self, key: CodeKey) {
        self.forget_phone(key.team);
        self.release(key);
        self.get_mut(key).into_iter().for_each(|team_code| team_code.disabled = true);
    }

    /// Frees the team's devices. Its codes stay, so that printed cards work again if the team is restored.
    pub fn release_team(&mut self, team: TeamId) {
        for game in self.games.keys().copied().collect::<Vec<_>>() {
            self.release(CodeKey { game, team });
        }
    }

    pub fn free_all_but(&mut self, kept: &[CodeKey]) {
        for key in self.iter().map(|(key, _)| key).filter(|key| !kept.contains(key)).collect::<Vec<_>>() {
            self.release(key);
            self.get_mut(key).into_iter().for_each(|team_code| team_code.disabled = false);
        }
    }

    pub fn remove_game(&mut self, game: GameId) {
        for key in self.iter().map(|(key, _)| key).filter(|key| key.game == game).collect::<Vec<_>>() {
            self.release(key);
        }
        self.games.remove(&game);
    }

    fn get_mut(&mut self, key: CodeKey) -> Option<&mut TeamCode> {
        self.games.get_mut(&key.game)?.get_mut(&key.team)
    }

    fn forget_phone(&mut self, team: TeamId) -> Option<DeviceId> {
        let (&device, _) = self.phones.iter().find(|(_, played_for)| **played_for == team)?;
        self.phones.remove(&device);
        Some(device)
    }

    fn release(&mut self, key: CodeKey) {
        let Some(device) = self.get_mut(key).and_then(|team_code| team_code.device.take()) else { return };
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
