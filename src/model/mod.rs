//! The words that every other layer speaks: ids, time, refusals and the [`Game`] trait.

mod allowance;
mod command;
mod game;
mod ids;
mod name;
mod points;
mod refusal;
mod room_code;
mod time;

pub use allowance::{Bucket, Guesses};
pub use command::{Command, Json, Settings, json, parse_settings, to_settings, within};
pub use game::{
    Cue, Floor, Game, Latency, Mark, Move, Note, Notice, Order, Ordered, PlayedOn, Reach, Roll, Signal, To,
};
pub use ids::{BonusId, DeviceId, Digest, Entrant, GameId, LogId, Role, RoomId, SeatId, StaffId, TeamId};
pub use name::Name;
pub use points::{Points, ranks};
pub use refusal::{Code, Refusal};
pub use room_code::RoomCode;
pub use time::{Millis, Span};
