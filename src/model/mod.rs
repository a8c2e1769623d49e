//! The words that every other layer speaks: ids, time, refusals and the [`Game`] trait.

mod command;
mod game;
mod ids;
mod name;
mod refusal;
mod room_code;
mod time;

pub use command::{Command, Json, Settings, json, parse_settings, to_settings, within};
pub use game::{Cue, Game, Notice, Reach, SeatNames};
pub use ids::{DeviceId, Digest, GameId, Role, RoomId, SeatId, StaffId};
pub use name::Name;
pub use refusal::{Code, Refusal};
pub use room_code::RoomCode;
pub use time::{Millis, Span};
