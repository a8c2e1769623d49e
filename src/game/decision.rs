//! What a game makes of a command.

use serde::Serialize;

use super::Note;
use crate::model::{Json, Refusal, json};
use crate::protocol::ack_fields;

pub type Decided<E, Ack = ()> = Result<Decision<E, Ack>, Refusal>;

pub struct Decision<E, Ack = ()> {
    pub events: Vec<E>,
    /// A line for the room's log, if one of the staff sent the command.
    pub note: Option<Note>,
    pub ack: Ack,
}

impl<E> Decision<E> {
    pub fn of(events: impl IntoIterator<Item = E>) -> Self {
        Self { events: events.into_iter().collect(), note: None, ack: () }
    }

    pub fn noting(self, note: Note) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn replying<Ack>(self, ack: Ack) -> Decision<E, Ack> {
        Decision { events: self.events, note: self.note, ack }
    }
}

impl<E, Ack> Decision<E, Ack> {
    pub fn map<F>(self, wrap: impl FnMut(E) -> F) -> Decision<F, Ack> {
        Decision { events: self.events.into_iter().map(wrap).collect(), note: self.note, ack: self.ack }
    }
}

impl<E: Serialize, Ack: Serialize> Decision<E, Ack> {
    pub(super) fn into_json(self) -> Decision<Json, Option<Json>> {
        Decision { events: self.events.iter().map(json).collect(), note: self.note, ack: ack_fields(&self.ack) }
    }
}
