//! How the protocol is declared. Each command and each event is one type, written beside the code that uses it.
//!
//! The pages' types, and the test of `docs/protocol.md`, are generated from the same declarations.

#[cfg(test)]
pub mod catalogue;
mod declare;
mod envelope;
mod registry;

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::model::{Json, json};
pub(crate) use declare::{commands, events};
pub use envelope::Envelope;
pub use registry::{Registry, Who};

/// What a client can send. Its fields are its arguments. Declare one with [`commands!`].
pub trait Command: Serialize + DeserializeOwned + TS + Send + 'static {
    const NAME: &str;
    /// What the acknowledgement holds besides `ok`: a struct, or `()`.
    type Ack: Serialize + TS + Send + 'static;
}

/// What the server sends without being asked. Declare one with [`events!`].
pub trait ServerEvent: Serialize + TS + 'static {
    const NAME: &str;
}

/// The bounds that every handler needs besides its signature. Every `fn` meets them.
pub trait Shareable: Copy + Send + Sync + 'static {}
impl<F: Copy + Send + Sync + 'static> Shareable for F {}

/// The fields of an acknowledgement, if it has any.
pub fn ack_fields<A: Serialize>(ack: &A) -> Option<Json> {
    (size_of::<A>() > 0).then(|| json(ack))
}
