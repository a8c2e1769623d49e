//! How a change is described, and undone.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::Entrant;
use crate::protocol::Envelope;

/// A line for the room's log of changes. Like an event, it holds no names.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Note {
    pub kind: String,
    pub about: Option<Entrant>,
    pub from: Value,
    pub to: Value,
    /// The command that reverses the change.
    pub undo: Option<Envelope>,
}

impl Note {
    pub fn new(kind: &str) -> Self {
        Self { kind: kind.to_owned(), ..Self::default() }
    }

    pub fn about(self, entrant: Entrant) -> Self {
        Self { about: Some(entrant), ..self }
    }

    pub fn changing(self, from: impl Serialize, to: impl Serialize) -> Self {
        Self { from: serde_json::json!(from), to: serde_json::json!(to), ..self }
    }

    pub fn undone_by(self, undo: Envelope) -> Self {
        Self { undo: Some(undo), ..self }
    }
}
