//! What a game sends besides its views.

use serde::Serialize;

use super::{Entrant, Json, Millis, json};

/// A protocol event. A game addresses an entrant, and the room turns that into a device.
#[derive(Debug, Clone)]
pub struct Notice<Who = Entrant> {
    pub to: To<Who>,
    pub name: &'static str,
    pub data: Json,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum To<Who> {
    Everyone,
    Staff,
    One(Who),
}

impl<Who> Notice<Who> {
    pub fn new(to: To<Who>, name: &'static str, data: &impl Serialize) -> Self {
        Self { to, name, data: json(data) }
    }
}

/// A message that must leave on time. It is not journalled, and waits for no commit.
#[derive(Debug, Clone)]
pub struct Signal {
    /// Tells one of a game's signals from the next.
    pub number: u32,
    pub due: Millis,
    pub name: &'static str,
    pub data: Json,
    pub to: Vec<Entrant>,
}

impl Signal {
    /// Its data for a phone that has been sent it before, on another connection.
    pub fn again(&self) -> Json {
        let mut data = serde_json::json!(self.data);
        data["again"] = true.into();
        json(&data)
    }
}
