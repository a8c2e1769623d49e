//! One connection's commands, kept in order on their way to its room.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex};

use socketioxide::extract::AckSender;
use tokio::sync::Semaphore;

use super::api::TimeSync;
use super::line::Line;
use super::peer::Peer;
use super::switchboard::Caller;
use super::{Gateway, cut_off, door, duel_door, sheets_door};
use crate::metrics::METRICS;
use crate::model::{Bucket, Code, Command, DeviceId, Json, Millis, Refusal, RoomId, Sentence, json, say};
use crate::room;
use crate::runtime::now;
use crate::wire::{Answer, ConnId, Request, SignalKey, ToRoom};

/// Commands that may wait behind a slow one, even with rate limits off.
const MAX_BACKLOG: usize = 256;
/// Slow answers that one connection may be waiting for.
const MAX_LATER: usize = 4;
/// An unknown command's name is repeated back up to this length.
const ECHOED_CHARACTERS: usize = 40;

pub struct Incoming {
    pub command: Result<Command, Refusal>,
    pub ack: Option<AckSender>,
    pub at: Millis,
}

/// How a command that is not a room's own ends, if it is not refused.
pub enum Handled {
    Now(Option<Json>),
    /// It has taken its place in the order, and the connection's next command need not wait for its answer.
    Later(Pin<Box<dyn Future<Output = Answer> + Send>>),
}

impl Handled {
    pub fn later(answer: impl Future<Output = Answer> + Send + 'static) -> Self {
        Self::Later(Box::pin(answer))
    }
}

pub struct Connection {
    pub gateway: Arc<Gateway>,
    pub device: DeviceId,
    pub peer: Peer,
    pub id: ConnId,
    pub line: Arc<Line>,
    state: Mutex<State>,
    later: Semaphore,
}

struct State {
    /// The `session` event and any that follow it, until they are sent.
    greetings: Vec<(&'static str, Json)>,
    room: Option<RoomId>,
    /// Present while a command that needs the store or a hash is under way. Later ones wait here.
    backlog: Option<VecDeque<Incoming>>,
    allowance: Option<Bucket>,
    closed: bool,
}

impl Connection {
    pub fn new(
        gateway: Arc<Gateway>,
        line: Arc<Line>,
        device: DeviceId,
        peer: Peer,
        greetings: Vec<(&'static str, Json)>,
    ) -> Arc<Self> {
        let allowance =
            gateway.options.rates.map(|rates| Bucket::new(rates.command_burst, rates.commands_per_second.into()));
        // Commands wait for `open`, so that `session` is always the first event.
        let state = State { greetings, room: None, backlog: Some(VecDeque::new()), allowance, closed: false };
        Arc::new(Self {
            gateway,
            device,
            peer,
            id: ConnId::next(),
            line,
            state: Mutex::new(state),
            later: Semaphore::new(MAX_LATER),
        })
    }

    pub fn open(self: &Arc<Self>) {
        let mut state = self.state.lock().unwrap();
        if !state.closed {
            std::mem::take(&mut state.greetings).iter().for_each(|(name, data)| self.line.emit(name, data));
            self.gateway.switchboard.connect(self.clone());
            self.drain(&mut state);
        }
    }

    pub fn close(&self) {
        let mut state = self.state.lock().unwrap();
        state.closed = true;
        self.gateway.switchboard.disconnect(self);
        // With a command under way, the room is left once the commands behind it have gone in.
        if state.backlog.is_none() {
            self.hang_up(&mut state);
        }
    }

    pub fn receive(self: &Arc<Self>, incoming: Incoming) {
        let mut state = self.state.lock().unwrap();
        METRICS.commands.inc();
        let throttled = state.allowance.as_mut().is_some_and(|allowance| !allowance.take(incoming.at));
        if throttled || state.backlog.as_ref().is_some_and(|backlog| backlog.len() >= MAX_BACKLOG) {
            let refusal = Refusal::rate_limited(say!("Too many commands a second from this connection. Slow down."));
            return self.line.answer(incoming.ack, &Err(refusal));
        }
        self.take_in_turn(&mut state, incoming);
    }

    /// Carries out a command as if the client had sent it, after any that it has.
    pub fn act_for_client(self: &Arc<Self>, command: Command) {
        let mut state = self.state.lock().unwrap();
        if !state.closed {
            self.take_in_turn(&mut state, Incoming { command: Ok(command), ack: None, at: now() });
        }
    }

    pub fn room(&self) -> Result<RoomId, Refusal> {
        self.state.lock().unwrap().room.ok_or_else(no_room)
    }

    /// Asks `room` to let this connection in. A refusal leaves it where it was.
    pub async fn enter(&self, room: RoomId, request: Request) -> Answer {
        let answer = self.ask(room, request).await;
        let mut state = self.state.lock().unwrap();
        match &answer {
            Ok(_) => self.leave(state.room.replace(room).filter(|&before| before != room)),
            Err(refusal) if refusal.code == Code::Unavailable => {
                // The room may or may not count it as in, so make sure that it does not.
                state.room.take_if(|current| *current == room);
                self.leave(Some(room));
            }
            Err(_) => {}
        }
        answer
    }

    pub async fn ask(&self, room: RoomId, request: Request) -> Answer {
        self.gateway.ask_as(self.id, room, request).await
    }

    /// Measures the round trip, and reports it to the room that asked.
    pub fn probe(&self, room: RoomId) {
        let (runtime, conn) = (self.gateway.runtime.clone(), self.id);
        self.line.probe(move |ms| runtime.send(room, ToRoom::RoundTrip { conn, ms }));
    }

    /// The room hears of the time first, so that no answer can overtake it.
    pub fn signal(&self, room: RoomId, key: SignalKey, name: &str, data: &Json) {
        self.gateway.runtime.send(room, ToRoom::Signalled { conn: self.id, key, at: now() });
        self.line.emit(name, data);
    }

    fn take_in_turn(self: &Arc<Self>, state: &mut State, incoming: Incoming) {
        match &mut state.backlog {
            Some(backlog) => backlog.push_back(incoming),
            None => self.dispatch(state, incoming),
        }
    }

    fn dispatch(self: &Arc<Self>, state: &mut State, Incoming { command, ack, at }: Incoming) {
        let command = match command {
            Ok(command) => command,
            Err(refusal) => return self.line.answer(ack, &Err(refusal)),
        };
        let request = match command.name.as_str() {
            "clock:sync" => return self.line.answer(ack, &self.tell_time()),
            "room:view" => Request::View,
            name if room::is_command(name) => Request::Command(command),
            name if [&door::COMMANDS[..], &duel_door::COMMANDS, &sheets_door::COMMANDS]
                .iter()
                .any(|door| door.contains(&name)) =>
            {
                state.backlog.get_or_insert_default();
                tokio::spawn(self.clone().handle_outside_room(command, ack));
                return;
            }
            name => {
                let name: String = name.chars().take(ECHOED_CHARACTERS).collect();
                return self.line.answer(
                    ack,
                    &Err(Refusal::invalid(say!("There is no command {name}.", name = Sentence::quoting(&name)))),
                );
            }
        };
        match state.room {
            Some(room) => {
                let call = self.gateway.switchboard.expect(Caller::Client(self.line.clone(), ack));
                self.gateway.runtime.send(room, ToRoom::Call { conn: self.id, call, at, request });
            }
            None => self.line.answer(ack, &Err(no_room())),
        }
    }

    /// The pages ask every few seconds, so a refusal is what sends them to another node.
    fn tell_time(&self) -> Answer {
        if self.gateway.runtime.node().is_cut_off() { Err(cut_off()) } else { Ok(Some(json(&TimeSync::now()))) }
    }

    async fn handle_outside_room(self: Arc<Self>, command: Command, ack: Option<AckSender>) {
        let handled = match command.name.as_str() {
            name if sheets_door::COMMANDS.contains(&name) => sheets_door::handle(&self, &command).await,
            name if duel_door::COMMANDS.contains(&name) => duel_door::handle(&self, &command).await,
            _ => door::handle(&self, &command).await.map(Handled::Now),
        };
        let go_on = || self.drain(&mut self.state.lock().unwrap());
        let answer = match (handled, self.later.try_acquire()) {
            (Ok(Handled::Later(answer)), Ok(_place)) => {
                go_on();
                return self.line.answer(ack, &answer.await);
            }
            (Ok(Handled::Later(_)), Err(_)) => Err(Refusal::rate_limited(say!("Wait for the earlier answers first."))),
            (Ok(Handled::Now(fields)), _) => Ok(fields),
            (Err(refusal), _) => Err(refusal),
        };
        self.line.answer(ack, &answer);
        go_on();
    }

    /// Dispatches the backlog, up to the next slow command.
    fn drain(self: &Arc<Self>, state: &mut State) {
        let mut waiting = state.backlog.take().unwrap_or_default();
        while let Some(incoming) = waiting.pop_front() {
            self.dispatch(state, incoming);
            if let Some(backlog) = &mut state.backlog {
                *backlog = waiting;
                return;
            }
        }
        if state.closed {
            self.hang_up(state);
        }
    }

    fn hang_up(&self, state: &mut State) {
        self.gateway.lobby.hang_up(self.id);
        self.leave(state.room.take());
    }

    fn leave(&self, room: Option<RoomId>) {
        if let Some(room) = room {
            self.gateway.switchboard.remove(room, self.id);
            self.gateway.runtime.send(room, ToRoom::Leave { conn: self.id });
        }
    }
}

fn no_room() -> Refusal {
    Refusal::forbidden(say!(
        "Enter a room or a match first, with room:join, room:host, room:watch or join_private_match."
    ))
}
