//! Services: handlers for the commands that do not go to a room.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use futures_util::{FutureExt, TryFutureExt};

use super::Connection;
use crate::model::{DeviceId, Json, Refusal, Settings};
use crate::protocol::{Command, Envelope, Registry, Shareable, Who, ack_fields};
use crate::wire::{Answer, ConnId, Request};

/// A part of the server with its own commands. The gateway's handlers are one, and `Gateway::new` is given another.
pub trait Service: Send + Sync {
    /// `None` if the command is not this service's. It is called in the order of arrival, and must not block.
    fn handle(self: Arc<Self>, connection: &Arc<Connection>, command: &Envelope) -> Option<Handling>;

    /// The routes of its pages, and what each is.
    fn pages(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    fn greet(&self, _: DeviceId, _returning: bool) -> BoxFuture<'_, Greeting> {
        Box::pin(async { Greeting::default() })
    }

    fn hang_up(&self, _: ConnId) {}
}

/// What a new connection is told.
#[derive(Default)]
pub struct Greeting {
    /// More fields for the `session` event.
    pub session: Settings,
    /// Events to send after `session`.
    pub events: Vec<Envelope>,
}

pub enum Handling {
    Answered(Answer),
    /// The connection's room answers it.
    InRoom(Request),
    /// It must wait for the store, a room or a hash. The connection's later commands wait for it.
    Slow(Slow),
}

pub type Slow = BoxFuture<'static, Result<Reply<Option<Json>>, Refusal>>;

pub enum Reply<Ack> {
    Now(Ack),
    /// The answer comes later. The connection's next command need not wait for it.
    Later(BoxFuture<'static, Result<Ack, Refusal>>),
}

impl<Ack> Reply<Ack> {
    pub fn later(answer: impl Future<Output = Result<Ack, Refusal>> + Send + 'static) -> Self {
        Self::Later(Box::pin(answer))
    }
}

impl<Ack> From<Ack> for Reply<Ack> {
    fn from(ack: Ack) -> Self {
        Self::Now(ack)
    }
}

/// An `async fn` from its caller and its command to the acknowledgement, or to a [`Reply`].
pub trait Handler<Caller, C>: Shareable {
    fn call(self, caller: Caller, command: &Envelope) -> Slow;
}

impl<Caller, C: Command, F, Running, Ack> Handler<Caller, C> for F
where
    F: Fn(Caller, C) -> Running + Shareable,
    Running: Future<Output = Result<Ack, Refusal>> + Send + 'static,
    Ack: Into<Reply<C::Ack>>,
{
    fn call(self, caller: Caller, command: &Envelope) -> Slow {
        let into_json = |ack: Ack| match ack.into() {
            Reply::Now(ack) => Reply::Now(ack_fields(&ack)),
            Reply::Later(ack) => Reply::later(ack.map_ok(|ack| ack_fields(&ack))),
        };
        match command.parse() {
            Ok(command) => self(caller, command).map_ok(into_json).boxed(),
            Err(refusal) => Box::pin(async { Err(refusal) }),
        }
    }
}

type Start<Caller> = Box<dyn Fn(Caller, &Envelope) -> Handling + Send + Sync>;

/// A service's table for [`commands!`](crate::protocol::commands).
pub struct Handlers<Caller>(pub Registry<Start<Caller>>);

impl<Caller> Default for Handlers<Caller> {
    fn default() -> Self {
        Self(Registry::default())
    }
}

impl<Caller> Handlers<Caller> {
    pub fn anyone<C: Command, F: Handler<Caller, C>>(&mut self, handler: F) {
        self.0
            .add::<C, ()>(Who::Anyone, Box::new(move |caller, command| Handling::Slow(handler.call(caller, command))));
    }

    pub fn handle(&self, command: &Envelope, caller: impl FnOnce() -> Caller) -> Option<Handling> {
        self.0.get(&command.name).map(|(_, start)| start(caller(), command))
    }
}
