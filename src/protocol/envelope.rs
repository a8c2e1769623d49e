//! A command or an event as it travels and is stored: a name and one JSON object.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Command, ServerEvent};
use crate::model::{Json, Refusal, json, parse_json, say};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Envelope {
    pub name: String,
    pub data: Json,
}

impl Envelope {
    /// For a name that comes from outside the program, or from a test.
    pub fn new(name: &str, data: &impl Serialize) -> Self {
        Self { name: name.to_owned(), data: json(data) }
    }

    /// The keys are sorted, to match the undo commands that journals already hold.
    pub fn command<C: Command>(command: &C) -> Self {
        Self::new(C::NAME, &serde_json::json!(command))
    }

    pub fn event<E: ServerEvent>(event: &E) -> Self {
        Self::new(E::NAME, event)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        match self.data.get() {
            text if text.starts_with('{') => parse_json(text),
            _ => Err(Refusal::invalid(say!("{command} takes one object.", command = &self.name))),
        }
    }
}
