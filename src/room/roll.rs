//! Who is in the room, as games see it: names, entrants and their phones.

use std::borrow::Cow;

use super::passes::PassKey;
use super::seats::Seats;
use super::teams::Teams;
use super::{Names, Presence, Race, Room, Subject};
use crate::model::{DeviceId, Entrant, Floor, GameId, Latency, PlayedOn, Role, Roll};

/// A race among more phones than this cannot start, so the others are not probed.
const MAX_RACERS: usize = 1000;

pub struct Directory<'a> {
    pub seats: &'a Seats,
    pub teams: &'a Teams,
    pub names: &'a Names,
}

impl Roll for Directory<'_> {
    fn name(&self, entrant: Entrant) -> Cow<'_, str> {
        let seat = match entrant {
            Entrant::Team(team) => return Cow::Borrowed(self.names.text(Subject::Team(team))),
            Entrant::Seat(seat) => self.seats.resolve(seat),
        };
        match self.names.get(Subject::Seat(seat)) {
            Some(label) if !label.held && self.has(seat.into()) => Cow::Borrowed(&label.text),
            _ => Cow::Owned(format!("Player {}", seat.0)),
        }
    }

    fn has(&self, entrant: Entrant) -> bool {
        match entrant {
            Entrant::Team(team) => self.teams.get(team).is_some(),
            Entrant::Seat(seat) => self.seats.get(seat).is_some_and(|seat| !seat.removed),
        }
    }
}

pub struct GameFloor<'a> {
    pub room: &'a Room,
    pub game: GameId,
    pub presence: &'a dyn Presence,
}

impl Floor for GameFloor<'_> {
    fn entrants(&self) -> Vec<Entrant> {
        let Self { room, game, presence } = *self;
        if room.teams.is_empty() {
            let mut seats: Vec<_> = presence
                .players()
                .into_iter()
                .filter_map(|device| room.seats.current(device))
                .map(Entrant::Seat)
                .collect();
            seats.sort_unstable();
            return seats;
        }
        let allowed = |&team: &_| room.passes.get(PassKey { game, team }).is_none_or(|pass| !pass.disabled);
        room.teams.ids().filter(allowed).map(Entrant::Team).collect()
    }

    fn is_connected(&self, entrant: Entrant) -> bool {
        self.room.device_of(self.game, entrant).is_some_and(|device| self.presence.is_playing(device))
    }

    fn latency(&self, entrant: Entrant) -> Option<Latency> {
        self.presence.latency(self.room.device_of(self.game, entrant)?)
    }
}

impl Room {
    pub(super) fn directory(&self) -> Directory<'_> {
        Directory { seats: &self.seats, teams: &self.teams, names: &self.names }
    }

    /// Who a device plays for in a game.
    pub(super) fn entrant(&self, game: GameId, played_on: PlayedOn, device: DeviceId, role: Role) -> Option<Entrant> {
        if played_on == PlayedOn::TeamPhones && !self.teams.is_empty() {
            return self.passes.team_of(device, game).filter(|_| role.plays()).map(Entrant::Team);
        }
        self.seats.current(device).filter(|_| role == Role::Player).map(Entrant::Seat)
    }

    pub(super) fn device_of(&self, game: GameId, entrant: Entrant) -> Option<DeviceId> {
        match entrant {
            Entrant::Team(team) => self.passes.get(PassKey { game, team })?.device,
            Entrant::Seat(seat) => Some(self.seats.get(seat)?.device),
        }
    }

    pub fn race(&self, presence: &dyn Presence) -> Option<Race> {
        let (game, item) = self.programme.running().filter(|_| self.running() == Some(PlayedOn::TeamPhones))?;
        let signal = item.game.signal();
        let entrants = signal
            .as_ref()
            .map_or_else(|| GameFloor { room: self, game, presence }.entrants(), |signal| signal.to.clone());
        let limit = if self.teams.is_empty() { MAX_RACERS } else { usize::MAX };
        let phones =
            entrants.into_iter().take(limit).filter_map(|entrant| Some((entrant, self.device_of(game, entrant)?)));
        Some(Race { game, phones: phones.collect(), signal })
    }
}
