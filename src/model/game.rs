//! What a room needs from a game.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Command, Cue, Entrant, Figure, Floor, GameId, Json, Millis, Moment, Move, Moved, Notice, Order, Ordered, Points,
    Record, Refusal, Roll, SeatId, Signal, Table, Thought,
};

/// A pure state machine. It decides events, applies them, names its next deadline and gives views.
///
/// State reaches a client only through the views, queries and notices here, so whatever they leave
/// out is secret. The room owns the status: a game that is not running gets no move and no deadline.
pub trait Game: Serialize + DeserializeOwned + Send + 'static {
    /// The `type` in `game:add`.
    const TYPE: &'static str;
    const PLAYED_ON: PlayedOn;
    /// Commands that entrants send while the game runs.
    const MOVES: &'static [&'static str] = &[];
    /// Commands that a host or a scorer sends, with a `gameId`.
    const ORDERS: &'static [&'static str] = &[];
    /// Commands that anyone in the room may send, and that change nothing.
    const QUERIES: &'static [&'static str] = &[];
    /// Whether players' round trips are measured regularly, and each time their own view changes.
    const CREDITS_LAG: bool = false;
    /// The order that begins something which a change of node would cut short.
    const STARTS_RACE: Option<&'static str> = None;
    /// Whether a Google Sheet can mirror its `rounds` and `players` tables.
    const MIRRORED: bool = false;
    /// The table that has the scores as its players saw them. A lesson's workbook opens on it.
    const LEADERBOARD: &'static str = "scores";

    type Settings: Default + Serialize + DeserializeOwned;
    /// A fact with its outcome inside, so that new rules never rewrite history. It holds no names.
    type Event: Serialize + DeserializeOwned;

    fn check(settings: &Self::Settings) -> Result<(), Refusal>;
    fn new(settings: Self::Settings) -> Self;
    fn configure(&mut self, settings: Self::Settings);

    fn play(&self, play: &Move) -> Result<Moved<Self::Event>, Refusal> {
        Err(play.command.unknown())
    }
    fn order(&self, order: &Order) -> Result<Ordered<Self::Event>, Refusal> {
        Err(order.command.unknown())
    }
    fn query(&self, command: &Command, _asker: Option<Entrant>, _: &dyn Roll) -> Result<Json, Refusal> {
        Err(command.unknown())
    }
    fn cue(&self, cue: Cue, moment: &Moment) -> Result<Vec<Self::Event>, Refusal>;
    fn apply(&mut self, event: &Self::Event) -> Reach;
    fn deadline(&self) -> Option<Millis> {
        None
    }
    fn signal(&self) -> Option<Signal> {
        None
    }
    /// What its bots are waiting to work out.
    fn thoughts(&self) -> Vec<Thought> {
        vec![]
    }
    /// A practice player's next move, as a [`Thought::command`]. `luck` is the same for all its moves.
    fn practise(&self, _: Entrant, _luck: u64) -> Option<Thought> {
        None
    }
    /// Its finished rounds or matches, for export. `results` are the ones that it has recorded.
    fn tables(&self, _results: &[Json], _: &dyn Roll) -> serde_json::Result<Vec<Table>> {
        Ok(vec![])
    }
    /// What to compare with other games of its type.
    fn figures(&self) -> Vec<Figure> {
        vec![]
    }
    /// How everyone with a score stands, for the room's scoreboard.
    fn marks(&self) -> Vec<Mark>;

    /// Who is told what about an event that has just been applied.
    fn notices(&self, _: &Self::Event, _: GameId, _: &dyn Roll) -> Vec<Notice> {
        vec![]
    }
    /// What to store beside an event that has just been applied.
    fn records(&self, _: &Self::Event, _: GameId) -> Vec<Record> {
        vec![]
    }
    /// What everyone sees: a struct of bounded size, whose fields are sent when they change.
    fn shared_view(&self, _: &dyn Roll) -> impl Serialize {
        serde_json::Map::new()
    }
    /// What one entrant sees besides. It must be small, and cheap to make.
    fn personal_view(&self, _: Entrant, _: &dyn Roll) -> impl Serialize {}
    /// Counters for the staff and the projector.
    fn live_view(&self, _present: &[SeatId], _: &dyn Roll) -> impl Serialize {}
    /// What hosts and scorers see besides.
    fn staff_view(&self, _: &dyn Roll, _: &dyn Floor) -> impl Serialize {}
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayedOn {
    EveryPhone,
    /// One phone for each team, admitted by a code. In a room with no teams, every phone.
    TeamPhones,
    /// Away from the phones, so it can run beside any other game.
    Paper,
    /// It is the only game in a room with no host, and at rest whenever it has no deadline.
    OwnRoom,
}

/// One entrant's result in one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub entrant: Entrant,
    pub score: Points,
    /// Decides the place: higher is better, and the second part breaks ties.
    pub merit: (Points, i64),
}

/// Whose view an event may have changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    One(Entrant),
    Two(Entrant, Entrant),
    Everyone,
}
