//! What a gateway and a room say to each other.
//!
//! All of it is serialisable, so the two need not be on one machine.

use serde::{Deserialize, Serialize};

use crate::model::{Command, DeviceId, Digest, Json, Millis, Refusal, Role, RoomId};
use crate::room::{Departure, Entry, Errand};

/// One Socket.IO connection. Random, so that it is unique across gateways.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ConnId(pub u64);

impl ConnId {
    /// For what the server asks on its own behalf.
    pub const NOBODY: Self = Self(0);
}

/// One command that awaits its reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CallId(pub u64);

impl CallId {
    /// For a call whose reply nobody waits for.
    pub const UNANSWERED: Self = Self(u64::MAX);
}

/// The fields of an acknowledgement, if it has any, or why the command failed.
pub type Answer = Result<Option<Json>, Refusal>;

#[derive(Debug, Serialize, Deserialize)]
pub enum ToRoom {
    /// Gets exactly one [`FromRoom::Reply`]. `at` is when it came off the socket.
    Call {
        conn: ConnId,
        call: CallId,
        at: Millis,
        request: Request,
    },
    Leave {
        conn: ConnId,
    },
    /// The answer to a [`FromRoom::Probe`], timed where the socket is.
    RoundTrip {
        conn: ConnId,
        ms: u32,
    },
    /// What one of the room's bots has worked out.
    Thought {
        key: u64,
        answer: Json,
        at: Millis,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// With `known_only`, a device that has never been in is refused as if it were guessing.
    Enter {
        device: DeviceId,
        entry: Entry,
        known_only: bool,
    },
    /// Gives the whole view, and from then on every change to it.
    View,
    /// Succeeds if the connection entered as a host.
    CheckHost,
    SetPassphrase {
        role: Role,
        hash: String,
        request: Option<Digest>,
    },
    /// Needs no connection in the room.
    Errand(Errand),
    Command(Command),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum FromRoom {
    Reply {
        call: CallId,
        answer: Answer,
    },
    /// From here on the connection gets the room's broadcasts.
    Admit {
        conn: ConnId,
        viewing: bool,
    },
    Dismiss {
        conn: ConnId,
        reason: Departure,
    },
    Emit {
        to: Audience,
        name: String,
        data: Json,
    },
    /// Measure the round trip to this connection.
    Probe {
        conn: ConnId,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Audience {
    Everyone,
    /// Connections that hold a view.
    Viewers,
    One(ConnId),
}

/// Where a room sends its messages, once the events behind them are stored.
pub trait Outlet: Send + Sync {
    fn deliver(&self, room: RoomId, messages: Vec<FromRoom>);
}

/// The refusal for an address that has guessed too often.
pub fn too_many_guesses() -> Refusal {
    Refusal::rate_limited("Too many wrong room codes or passphrases from this network. Wait a minute, then try again.")
}
