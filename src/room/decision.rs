//! What a room wants done about one command.

use serde::Serialize;

use super::{Event, Label, Subject};
use crate::model::{DeviceId, GameId, Json, Notice, Role, json};

/// Stored in one transaction, and only then answered.
#[derive(Debug, Default)]
pub struct Decision {
    pub effect: Option<Effect>,
    /// Names to set, or with `None` to erase. They change before the events apply.
    pub labels: Vec<(Subject, Option<Label>)>,
    pub events: Vec<Event>,
    /// Sent before the events apply, while those whom they evict can still hear.
    pub notices: Vec<Notice<DeviceId>>,
    /// The fields of the acknowledgement, as an object.
    pub reply: Option<Json>,
    /// Set if a repeat would do nothing more anyway. The reply is then not stored, and may hold names.
    pub repeatable: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Store this hash as the role's passphrase.
    SetPassphrase(Role, String),
    /// Erase the journal so far. The decision's events begin a new one.
    EraseJournal,
    /// Erase the events of one game.
    EraseGame(GameId),
    DeleteRoom,
}

impl Decision {
    pub fn of(events: impl IntoIterator<Item = Event>) -> Self {
        Self { events: events.into_iter().collect(), ..Self::default() }
    }

    pub fn with(mut self, events: impl IntoIterator<Item = Event>) -> Self {
        self.events.extend(events);
        self
    }

    /// Adds another decision's events and names to this one's.
    pub fn and(mut self, other: Self) -> Self {
        self.labels.extend(other.labels);
        self.with(other.events)
    }

    pub fn changes_anything(&self) -> bool {
        self.effect.is_some() || !self.events.is_empty() || !self.labels.is_empty()
    }

    pub fn replying(self, reply: &impl Serialize) -> Self {
        Self { reply: Some(json(reply)), ..self }
    }

    pub fn labelling(mut self, subject: Subject, label: Option<Label>) -> Self {
        self.labels.push((subject, label));
        self
    }
}

/// Wraps a game's events for the room's journal.
pub fn played(game: GameId, events: Vec<Json>) -> impl Iterator<Item = Event> {
    events.into_iter().map(move |event| Event::Played { game, event })
}
