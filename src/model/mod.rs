//! The words that every other layer speaks: ids, time, refusals and the [`Game`] trait.

mod allowance;
mod command;
mod game;
mod ids;
mod name;
mod points;
mod record;
mod refusal;
mod room_code;
mod sentence;
mod surroundings;
mod table;
mod time;
mod vault;

pub use allowance::{Bucket, Guesses};
pub use command::{Command, Json, Settings, json, parse_settings, to_settings, within};
pub use game::{
    Carried, Cue, Game, Mark, Move, Moved, Note, Notice, Order, Ordered, PlayedOn, Reach, Signal, Thought, To,
};
pub use ids::{
    BonusId, ChatId, DeviceId, Digest, Entrant, GameId, LogId, ProfileId, PublicId, Role, RoomId, SeatId, StaffId,
    TeamId,
};
pub use name::Name;
pub use points::{Points, ranks};
pub use record::{Finished, Record, Stage};
pub use refusal::{Code, Refusal};
pub use room_code::RoomCode;
pub(crate) use sentence::say;
pub use sentence::{Filling, Sentence};
pub use surroundings::{ChatRule, Floor, Latency, Moment, Premises, Roll};
pub(crate) use table::row;
pub use table::{Cell, Figure, Table};
pub use time::{Millis, Span};
pub use vault::{Sealed, Vault};
