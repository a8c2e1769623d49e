//! What a room needs from a game.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Command, GameId, Json, Millis, Refusal, SeatId, Span};

/// A pure state machine. It decides events, applies them, names its next deadline and gives views.
///
/// State reaches a client only through the views, queries and notices here, so whatever they leave
/// out is secret. The room owns the status: a game that is not running gets no move and no deadline.
pub trait Game: Serialize + DeserializeOwned + Send + 'static {
    /// The `type` in `game:add`.
    const TYPE: &'static str;
    /// Commands that players send while the game runs.
    const MOVES: &'static [&'static str];
    /// Commands that anyone in the room may send, and that change nothing.
    const QUERIES: &'static [&'static str];

    type Settings: Default + Serialize + DeserializeOwned;
    /// A fact with its outcome inside, so that new rules never rewrite history. It holds no names.
    type Event: Serialize + DeserializeOwned;

    fn check(settings: &Self::Settings) -> Result<(), Refusal>;
    fn new(settings: Self::Settings) -> Self;
    fn configure(&mut self, settings: Self::Settings);

    fn play(&self, seat: SeatId, command: &Command) -> Result<Vec<Self::Event>, Refusal>;
    fn cue(&self, cue: Cue, now: Millis) -> Result<Vec<Self::Event>, Refusal>;
    fn apply(&mut self, event: &Self::Event) -> Reach;
    fn deadline(&self) -> Option<Millis>;

    /// What everyone in the room is told about an event that has just been applied.
    fn notice(&self, event: &Self::Event, id: GameId, names: &dyn SeatNames) -> Option<Notice>;
    fn query(&self, command: &Command, names: &dyn SeatNames) -> Result<Json, Refusal>;
    /// What everyone sees: a struct of bounded size, whose fields are sent when they change.
    fn shared_view(&self, names: &dyn SeatNames) -> impl Serialize;
    /// What one player sees besides. It must be small, and cheap to make.
    fn personal_view(&self, seat: SeatId) -> impl Serialize;
    /// Counters for the host and the projector.
    fn live_view(&self, present: &[SeatId]) -> impl Serialize;
}

/// Something that happened in the room, to which a game may respond.
#[derive(Debug, Clone, Copy)]
pub enum Cue<'a> {
    Start,
    /// The host forces the next phase. The command may say which phase they meant to end.
    Next(&'a Command),
    Deadline,
    /// Time passed that nobody could use: a pause, or an outage.
    Delay(Span),
    ResetScores,
    Finish,
    /// The seat's device took another name.
    SeatLeft(SeatId),
    SeatRemoved(SeatId),
    SeatReadmitted(SeatId),
    /// Two seats turned out to be one person.
    SeatsMerged {
        from: SeatId,
        into: SeatId,
    },
}

/// Whose view an event may have changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Seat(SeatId),
    Everyone,
}

/// A protocol event for every connection in the room.
#[derive(Debug, Clone)]
pub struct Notice {
    pub name: &'static str,
    pub data: Json,
}

/// Names as other people may see them.
pub trait SeatNames {
    fn shown(&self, seat: SeatId) -> Cow<'_, str>;
}
