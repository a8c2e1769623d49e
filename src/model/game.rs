//! What a room needs from a game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    ChatId, Command, Entrant, Figure, Floor, GameId, Json, Latency, Millis, Moment, Points, Record, Refusal, Roll,
    SeatId, Span, Table, json,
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
    fn shared_view(&self, _: &dyn Roll) -> impl Serialize {}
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

pub struct Move<'a> {
    pub by: Entrant,
    pub command: &'a Command,
    /// From first sending this entrant the game's [`Signal`] until the move came off the socket.
    pub since_signal: Option<Span>,
    pub latency: Option<Latency>,
    pub moment: &'a Moment<'a>,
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

/// A line for the room's log of changes. Like an event, it holds no names.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Note {
    pub kind: String,
    pub about: Option<Entrant>,
    pub from: Value,
    pub to: Value,
    /// The command that reverses the change.
    pub undo: Option<Command>,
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

    pub fn undone_by(self, name: &str, data: Value) -> Self {
        Self { undo: Some(Command { name: name.to_owned(), data: json(&data) }), ..self }
    }
}

/// Something that happened in the room, to which a game may respond.
#[derive(Debug, Clone, Copy)]
pub enum Cue<'a> {
    Start,
    /// The host forces the next phase. The command may say which phase they meant to end.
    Next(&'a Command),
    Deadline,
    Pause,
    /// Time passed that nobody could use: a pause, or an outage.
    Delay(Span),
    ResetScores,
    Finish,
    /// A player entered, or came back, while the game runs.
    SeatArrived(SeatId),
    /// A player's last connection closed or fell silent while the game runs.
    SeatDropped(SeatId),
    /// The seat's device took another name.
    SeatLeft(SeatId),
    Removed(Entrant),
    Readmitted(Entrant),
    /// Two seats turned out to be one person.
    SeatsMerged {
        from: SeatId,
        into: SeatId,
    },
    /// A player wants to chat. The game says who hears it, or refuses.
    Said {
        seat: SeatId,
        message: ChatId,
    },
    /// What came of a [`Thought`], which may no longer be wanted.
    Thought {
        key: u64,
        answer: &'a Json,
    },
    /// A rehearsal has ended, and its rounds stay.
    RehearsalKept,
    /// Scores from a sheet take the place of the game's own.
    Restore {
        last_round: u32,
        totals: &'a [Carried],
    },
}

/// One player's totals, carried over from a sheet.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub seat: SeatId,
    pub wins: u32,
    pub points: u32,
    pub rounds: u32,
    pub last_active: Option<Millis>,
}

/// A bot's slow work. It runs away from the room, and knows only what it was given.
pub struct Thought {
    /// The same for as long as the same answer is wanted.
    pub key: u64,
    /// The answer is held back until then.
    pub due: Millis,
    pub work: Box<dyn FnOnce() -> Json + Send>,
}

impl Thought {
    /// One whose answer is a command, with the object that `work` gives.
    pub fn command(key: u64, due: Millis, name: &'static str, work: impl FnOnce() -> Value + Send + 'static) -> Self {
        Self { key, due, work: Box::new(move || json(&Command { name: name.to_owned(), data: json(&work()) })) }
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
