//! A room as a pure state machine: seats, teams, staff, a programme of games and one scoreboard.
//!
//! [`Room::enter`], [`Room::decide`] and [`Room::undergo`] turn input into a [`Decision`] without
//! changing anything. [`Room::apply`] is the only thing that changes state, live or in replay.

mod access;
mod apply;
mod archive;
mod chat;
mod commands;
mod decision;
mod duellists;
mod entry;
mod errands;
mod event;
mod language;
mod log;
mod names;
mod passes;
mod practice;
mod programme;
mod rehearsal;
mod requests;
mod restore;
mod roll;
mod scoreboard;
mod seats;
mod staff;
mod teams;
#[cfg(test)]
mod tests;
mod twins;
mod view;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::model::{
    ChatRule, DeviceId, Entrant, GameId, Latency, Millis, PlayedOn, Premises, RoomCode, SeatId, Settings, Signal,
    Thought, Vault,
};
pub use access::Departure;
pub use apply::{Applied, Touched};
pub use archive::{Archive, GameArchive};
pub use commands::{Happening, is_command, parse_title, starts_race};
pub use decision::{Decision, Effect};
pub use duellists::{Duellist, found_duel};
pub use entry::{Entry, found};
pub use errands::{Errand, Template};
pub use event::{BadEvent, Event};
pub use language::{looks_rude, warm_word_filter};
pub use names::{Label, Names, Subject};
pub use programme::complete_settings;
pub use restore::Restoration;
pub use teams::{Colour, NewTeam};
pub use view::{GameStatus, Scene, SharedView};

/// What the server's operator has decided for every room.
#[derive(Debug, Clone)]
pub struct Policy {
    pub max_rooms: usize,
    pub max_players: usize,
    pub max_teams: usize,
    pub max_games: usize,
    pub max_name_length: usize,
    /// `None` allows any number.
    pub wrong_codes_per_minute: Option<u32>,
    pub chat: ChatRule,
    pub max_chat_length: usize,
    /// From one player. `None` allows any number.
    pub chat_per_minute: Option<u32>,
    pub vault: Vault,
    /// Settings for new games, by type.
    pub defaults: BTreeMap<&'static str, Settings>,
}

impl Policy {
    pub fn premises(&self, code: RoomCode) -> Premises {
        Premises { code, vault: self.vault.clone(), chat: self.chat }
    }

    #[cfg(test)]
    pub fn small() -> Self {
        Self {
            max_rooms: 10,
            max_players: 40,
            max_teams: 20,
            max_games: 5,
            max_name_length: 32,
            wrong_codes_per_minute: Some(20),
            chat: ChatRule::All,
            max_chat_length: 300,
            chat_per_minute: Some(30),
            vault: Vault::new(&[7; 32]),
            defaults: BTreeMap::new(),
        }
    }
}

/// Everything that a decision may depend on besides the room itself.
pub struct Context<'a> {
    pub now: Millis,
    pub code: &'a RoomCode,
    pub policy: &'a Policy,
    /// Where phones may reach this server, best first.
    pub origins: &'a [String],
    pub presence: &'a dyn Presence,
    /// Gives a fresh random number each time.
    pub luck: &'a dyn Fn() -> u64,
}

/// Who is connected, and how well. This is never journalled.
pub trait Presence {
    /// Devices with a connection that entered as a player or a team.
    fn players(&self) -> Vec<DeviceId>;
    fn is_playing(&self, device: DeviceId) -> bool;
    fn has_watched(&self, device: DeviceId) -> bool;
    fn latency(&self, device: DeviceId) -> Option<Latency>;
    /// When a game's signal of this number first left for the entrant, and when it last did.
    fn signalled_at(&self, game: GameId, number: u32, entrant: Entrant) -> Option<(Millis, Millis)>;
}

#[derive(Default, Serialize, Deserialize)]
pub struct Room {
    locked: bool,
    scene: Scene,
    /// The game that the scene is about, if the host named one.
    scene_game: Option<GameId>,
    /// The team whose access card the projector shows.
    card: Option<passes::PassKey>,
    origin: Option<String>,
    seats: seats::Seats,
    teams: teams::Teams,
    passes: passes::Passes,
    staff: staff::Staff,
    programme: programme::Programme,
    board: scoreboard::Board,
    log: log::Log,
    requests: requests::Requests,
    chat: chat::Chat,
    rehearsal: Option<rehearsal::Rehearsal>,
    /// Practice players from rehearsals whose results were kept.
    retired_bots: BTreeSet<SeatId>,
    #[serde(skip)]
    premises: Option<Premises>,
    /// Kept out of snapshots as well as events, so that erasing a name takes one row.
    #[serde(skip)]
    names: Names,
    /// The standings, worked out when first asked for after a change.
    #[serde(skip)]
    tables: scoreboard::Tables,
}

/// The running game's phones, and what must reach them on time.
pub struct Race {
    pub game: GameId,
    pub phones: Vec<(Entrant, DeviceId)>,
    pub signal: Option<Signal>,
}

impl Room {
    /// Gives a room what neither its snapshot nor its journal holds.
    pub fn furnish(&mut self, names: Names, premises: Premises) {
        (self.names, self.premises) = (names, Some(premises));
        self.tables = Default::default();
    }

    /// Returns whether anyone's view may have changed. A new player's name, or a new message, is in none yet.
    pub fn set_label(&mut self, subject: Subject, label: Option<Label>) -> bool {
        let seen = self.names.set(subject, label) || !matches!(subject, Subject::Seat(_) | Subject::Chat(_));
        if seen {
            self.tables = Default::default();
        }
        seen
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.programme.running()?.1.game.deadline()
    }

    /// How the game that is running on the phones is played, if there is one.
    pub fn running(&self) -> Option<PlayedOn> {
        let played_on = self.programme.running()?.1.played_on();
        (played_on != PlayedOn::OwnRoom || self.deadline().is_some()).then_some(played_on)
    }

    pub fn thoughts(&self) -> Vec<Thought> {
        let own = self.programme.running().into_iter().flat_map(|(_, item)| item.game.thoughts());
        own.chain(self.practice_thoughts().into_iter().map(|(.., thought)| thought)).collect()
    }

    pub fn credits_lag(&self) -> bool {
        self.programme.running().is_some_and(|(_, item)| item.game.kind().credits_lag)
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }
}
