//! A player's move and the staff's order, and what a game makes of each.

use super::{Command, Entrant, Floor, Json, Latency, Millis, Moment, Note, Roll, Span};

pub struct Move<'a> {
    pub by: Entrant,
    pub command: &'a Command,
    pub since_signal: Option<SinceSignal>,
    pub latency: Option<Latency>,
    pub moment: &'a Moment<'a>,
}

/// From sending an entrant the game's [`Signal`](super::Signal) until their move came off the socket.
#[derive(Debug, Clone, Copy)]
pub struct SinceSignal {
    pub first: Span,
    /// Shorter than `first` if the phone has connected again since, and so was sent the signal again.
    pub latest: Span,
}

impl SinceSignal {
    pub fn once(span: Span) -> Self {
        Self { first: span, latest: span }
    }
}

pub struct Moved<E> {
    pub events: Vec<E>,
    pub reply: Option<Json>,
}

impl<E> From<Vec<E>> for Moved<E> {
    fn from(events: Vec<E>) -> Self {
        Self { events, reply: None }
    }
}

impl<E> Moved<E> {
    pub fn map<F>(self, wrap: impl FnMut(E) -> F) -> Moved<F> {
        Moved { events: self.events.into_iter().map(wrap).collect(), reply: self.reply }
    }
}

pub struct Order<'a> {
    pub command: &'a Command,
    pub now: Millis,
    pub running: bool,
    /// Whether the room has teams, and so scores no single player.
    pub in_teams: bool,
    /// A random number, fresh for each order.
    pub luck: u64,
    pub floor: &'a dyn Floor,
    pub roll: &'a dyn Roll,
}

pub struct Ordered<E> {
    pub events: Vec<E>,
    pub note: Option<Note>,
    pub reply: Option<Json>,
}

impl<E> Ordered<E> {
    pub fn new(events: impl IntoIterator<Item = E>, note: Option<Note>) -> Self {
        Self { events: events.into_iter().collect(), note, reply: None }
    }
}
