//! A team's phone from game to game: it stays in its team, and is offered the team's place again.

use super::CodeKey;
use super::commands::TeamPlace;
use crate::game::PlayedOn;
use crate::model::{DeviceId, GameId, Refusal, SeatId, say};
use crate::protocol::commands;
use crate::room::programme::Status;
use crate::room::{Call, Commands, Decided, Event, Room};

commands! {
    for Commands;
    player "team:continue" => Room::continue_for_team(ContinueForTeam { game_id: GameId }) -> TeamPlace;
}

impl Room {
    /// The place in the game on the phones that this device may take with no code.
    pub(in crate::room) fn offered_place(&self, device: DeviceId) -> Option<CodeKey> {
        let (game, item) = self.programme.featured().filter(|(_, item)| item.played_on() == PlayedOn::TeamPhones)?;
        let key = CodeKey { game, team: self.team_codes.phone_for(device)? };
        let seated_in = self.seats.current(device).and_then(|seat| self.teams.of(seat));
        let is_open = matches!(item.status, Status::Running | Status::Paused { .. })
            && self.team_codes.team_of(device, game).is_none()
            && self.team_codes.get(key).is_none_or(|team_code| team_code.device.is_none() && !team_code.disabled);
        (is_open && seated_in.is_none_or(|team| team == key.team)).then_some(key)
    }

    fn continue_for_team(&self, ContinueForTeam { game_id: game }: ContinueForTeam, call: &Call) -> Decided<TeamPlace> {
        self.programme.item(game)?;
        if let Some(team) = self.team_codes.team_of(call.device, game) {
            return Ok(self.taking(CodeKey { game, team }, call.device));
        }
        let key = self.offered_place(call.device).filter(|key| key.game == game).ok_or_else(|| {
            Refusal::conflict(say!("This phone cannot take a team's place just now. Ask for the team's code."))
        })?;
        let mut decision = self.taking(key, call.device);
        decision.events.splice(..0, self.missing_code(key, call.context)?);
        Ok(decision)
    }

    /// Puts a seat with no team in the team that its phone plays for, so that what it wins counts for that team.
    pub(in crate::room) fn following_team(&self, device: DeviceId, seat: SeatId) -> Option<Event> {
        let team = self.team_codes.phone_for(device).filter(|_| self.teams.of(seat).is_none());
        team.map(|team| Event::SeatFollowed { seat, team })
    }

    /// Moves team codes to the new device when a seat is given back, so that the lost phone keeps nothing.
    pub(in crate::room) fn moving_codes(&self, from: DeviceId, to: DeviceId) -> impl Iterator<Item = Event> {
        let held = self.team_codes.iter().filter(move |(_, team_code)| team_code.device == Some(from));
        let free = held.filter(move |(key, _)| self.team_codes.team_of(to, key.game).is_none());
        free.map(move |(key, _)| Event::CodeTaken { key, device: to })
    }
}
