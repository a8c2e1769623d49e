//! What a game sends besides its views.

use crate::model::{Entrant, Json, Millis, json};
use crate::protocol::ServerEvent;

/// An event for clients. A game addresses it to an entrant, and the room turns that into a device.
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
    pub fn new<E: ServerEvent>(to: To<Who>, event: &E) -> Self {
        Self { to, name: E::NAME, data: json(event) }
    }
}

/// A message that must be sent at an exact time. It is not journalled, and waits for no commit of its own.
#[derive(Debug, Clone)]
pub struct Signal {
    /// Tells one of a game's signals from the next.
    pub number: u32,
    pub due: Millis,
    pub name: &'static str,
    pub data: Json,
    /// Sent in place of `data` to a phone that already got the signal on an earlier connection.
    pub again: Json,
    pub to: Vec<Entrant>,
}

impl Signal {
    /// `event` is given whether the signal is being sent again.
    pub fn new<E: ServerEvent>(number: u32, due: Millis, to: Vec<Entrant>, event: impl Fn(bool) -> E) -> Self {
        Self { number, due, name: E::NAME, data: json(&event(false)), again: json(&event(true)), to }
    }
}
