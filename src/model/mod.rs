//! The words that every other layer speaks: ids, time, refusals and the [`Game`] trait.

mod allowance;
mod collation;
mod command;
mod cue;
mod game;
mod ids;
mod moves;
mod name;
mod note;
mod notice;
mod points;
mod record;
mod refusal;
mod room_code;
mod sentence;
mod surroundings;
mod table;
mod thought;
mod time;
mod typed;
mod vault;

pub use allowance::{Bucket, Guesses};
pub use collation::{alike, name_key};
pub use command::{Command, Json, Settings, json, parse_settings, to_settings, within};
pub use cue::{Carried, Cue};
pub use game::{Game, Mark, PlayedOn, Reach};
pub use ids::{
    BonusId, ChatId, DeviceId, Digest, Entrant, GameId, LogId, ProfileId, PublicId, Role, RoomId, SeatId, StaffId,
    TeamId,
};
pub use moves::{Move, Moved, Order, Ordered, SinceSignal};
pub use name::Name;
pub use note::Note;
pub use notice::{Notice, Signal, To};
pub use points::{Points, ranks};
pub use record::{Finished, Record, Stage};
pub use refusal::{Code, Refusal};
pub use room_code::RoomCode;
pub(crate) use sentence::say;
pub use sentence::{Filling, Sentence};
pub use surroundings::{ChatRule, Floor, Latency, Moment, Premises, Roll};
pub(crate) use table::row;
pub use table::{Cell, Figure, Table};
pub use thought::Thought;
pub use time::{Millis, Span};
pub use typed::{plain_code, plain_text};
pub use vault::{Sealed, Vault};
