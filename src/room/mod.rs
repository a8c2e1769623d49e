//! A room as a pure state machine: seats, staff and a programme of games.
//!
//! [`Room::enter`], [`Room::decide`] and [`Room::on_clock`] turn input into a [`Decision`] without
//! changing anything. [`Room::apply`] is the only thing that changes state, live or in replay.

mod commands;
mod decision;
mod entry;
mod event;
mod game_commands;
mod names;
mod programme;
mod seat_commands;
mod seats;
mod staff;
#[cfg(test)]
mod tests;
mod view;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::{DeviceId, Millis, Notice, Reach, RoomCode, SeatId, SeatNames, Settings};
pub use commands::{is_command, parse_title};
pub use decision::{Decision, Effect};
pub use entry::{Departure, Entry, found};
pub use event::{BadEvent, Event};
pub use game_commands::{Clock, complete_settings};
pub use names::{Label, Names, Subject, warm_word_filter};
use programme::Programme;
use seats::Seats;
use staff::Staff;
pub use view::{Scene, SharedView};

/// What the server's operator has decided for every room.
#[derive(Debug, Clone)]
pub struct Policy {
    pub max_players: usize,
    pub max_games: usize,
    pub max_name_length: usize,
    /// Settings for new games, by type.
    pub defaults: BTreeMap<&'static str, Settings>,
}

#[cfg(test)]
impl Policy {
    pub fn small() -> Self {
        Self { max_players: 40, max_games: 5, max_name_length: 32, defaults: BTreeMap::new() }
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
}

/// Who is connected. This is never journalled.
pub trait Presence {
    fn players(&self) -> Vec<DeviceId>;
    fn is_playing(&self, device: DeviceId) -> bool;
    fn has_watched(&self, device: DeviceId) -> bool;
}

#[derive(Default, Serialize, Deserialize)]
pub struct Room {
    locked: bool,
    scene: Scene,
    origin: Option<String>,
    seats: Seats,
    staff: Staff,
    programme: Programme,
    /// Kept out of snapshots as well as events, so that erasing a name takes one row.
    #[serde(skip)]
    names: Names,
}

/// Whose view may have changed. Hosts and watchers are always included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Touched {
    Device(DeviceId),
    Everyone,
}

impl Room {
    pub fn apply(&mut self, event: &Event) -> Result<(Touched, Option<Notice>), BadEvent> {
        match event {
            Event::StaffAdmitted { id, member } => self.staff.admit(*id, member.clone()),
            Event::StaffRevoked { id } => self.staff.revoke(*id),
            Event::SeatAdded { seat, device } => {
                self.seats.add(*seat, *device);
                return Ok((Touched::Device(*device), None));
            }
            Event::SeatResumed { seat } => return Ok((Touched::Device(self.seats.resume(*seat)?), None)),
            Event::SeatRemoved { seat, removed } => self.seats.set_removed(*seat, *removed)?,
            Event::SeatsMerged { from, into } => self.seats.merge(*from, *into)?,
            Event::Cleared { seats_issued, staff_issued } => {
                *self = Self { names: std::mem::take(&mut self.names), ..Self::default() };
                self.seats.issued = *seats_issued;
                self.staff.issued = *staff_issued;
            }
            Event::Locked { locked } => self.locked = *locked,
            Event::SceneChosen { scene } => self.scene = *scene,
            Event::OriginChosen { origin } => self.origin.clone_from(origin),
            Event::GameAdded { game, kind, settings, request } => {
                self.programme.add(*game, kind, settings, *request)?
            }
            Event::GameConfigured { game, settings } => self.programme.configure(*game, settings)?,
            Event::GameMoved { game, status } => self.programme.set_status(*game, *status)?,
            Event::Played { game, event } => {
                let names = Directory { seats: &self.seats, names: &self.names };
                let (reach, notice) = self.programme.item_mut(*game)?.game.apply(event, *game, &names)?;
                let touched = match reach {
                    Reach::Seat(seat) => Touched::Device(self.seats.get(seat).ok_or(BadEvent::NoSeat(seat))?.device),
                    Reach::Everyone => Touched::Everyone,
                };
                return Ok((touched, notice));
            }
        }
        Ok((Touched::Everyone, None))
    }

    pub fn names_mut(&mut self) -> &mut Names {
        &mut self.names
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.programme.running()?.1.game.deadline()
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    fn directory(&self) -> Directory<'_> {
        Directory { seats: &self.seats, names: &self.names }
    }
}

struct Directory<'a> {
    seats: &'a Seats,
    names: &'a Names,
}

impl SeatNames for Directory<'_> {
    fn shown(&self, seat: SeatId) -> Cow<'_, str> {
        let seat = self.seats.resolve(seat);
        let removed = self.seats.get(seat).is_none_or(|seat| seat.removed);
        match self.names.get(Subject::Seat(seat)) {
            Some(label) if !label.held && !removed => Cow::Borrowed(&label.text),
            _ => Cow::Owned(format!("Player {}", seat.0)),
        }
    }
}
