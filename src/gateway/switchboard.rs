//! Carries rooms' messages to this node's sockets.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use socketioxide::extract::{AckSender, SocketRef};
use socketioxide::{SendError, SocketError};
use tokio::sync::oneshot;

use crate::model::{Json, Refusal, RoomId, json};
use crate::wire::{Answer, Audience, CallId, ConnId, FromRoom, Outlet};

const STALLED_RETRY: Duration = Duration::from_millis(500);

/// The way out to one socket.
pub struct Line {
    socket: SocketRef,
    /// Set from a dropped message until the client has been told of it.
    stalled: AtomicBool,
}

impl Line {
    pub fn new(socket: SocketRef) -> Arc<Self> {
        Arc::new(Self { socket, stalled: AtomicBool::new(false) })
    }

    pub fn emit(self: &Arc<Self>, name: &str, data: &impl Serialize) {
        self.watch(self.socket.emit(name, data));
    }

    /// Without an ack callback, only a failure is reported.
    pub fn answer(self: &Arc<Self>, ack: Option<AckSender>, answer: &Answer) {
        match (ack, answer) {
            (Some(ack), Ok(fields)) => self.watch(ack.send(&success(fields.as_ref()))),
            (Some(ack), Err(refusal)) => self.watch(ack.send(&failure(refusal))),
            (None, Ok(_)) => {}
            (None, Err(refusal)) => self.emit("error", refusal),
        }
    }

    /// A socket's buffer is bounded, and a client that stops reading loses what does not fit.
    /// When there is room again it is told to take a whole view.
    fn watch(self: &Arc<Self>, sent: Result<(), SendError>) {
        if is_full(&sent) && !self.stalled.swap(true, Ordering::Relaxed) {
            let line = self.clone();
            tokio::spawn(async move {
                tokio::time::sleep(STALLED_RETRY).await;
                line.stalled.store(false, Ordering::Relaxed);
                line.emit("view:stale", &json!({}));
            });
        }
    }
}

fn is_full(sent: &Result<(), SendError>) -> bool {
    matches!(sent, Err(SendError::Socket(SocketError::InternalChannelFull)))
}

/// Puts `ok` in front of an object's fields without parsing them again.
fn success(fields: Option<&Json>) -> Box<serde_json::value::RawValue> {
    let text = match fields.and_then(|fields| fields.get().strip_prefix('{')).filter(|rest| *rest != "}") {
        Some(rest) => format!(r#"{{"ok":true,{rest}"#),
        None => r#"{"ok":true}"#.to_owned(),
    };
    serde_json::value::RawValue::from_string(text).expect("an answer is an object")
}

pub fn failure(refusal: &Refusal) -> Json {
    json(&json!({ "ok": false, "code": refusal.code, "message": refusal.message }))
}

/// Who gets a call's answer.
pub enum Caller {
    Client(Arc<Line>, Option<AckSender>),
    Gateway(oneshot::Sender<Answer>),
}

struct Member {
    line: Arc<Line>,
    viewing: bool,
}

type Members = Arc<Mutex<HashMap<ConnId, Member>>>;

#[derive(Default)]
pub struct Switchboard {
    lines: Mutex<HashMap<ConnId, Arc<Line>>>,
    /// Each room has its own lock, so that a large broadcast holds up no other room.
    rooms: Mutex<HashMap<RoomId, Members>>,
    calls: Mutex<HashMap<CallId, Caller>>,
    calls_made: AtomicU64,
}

impl Switchboard {
    pub(super) fn connect(&self, conn: ConnId, line: Arc<Line>) {
        self.lines.lock().unwrap().insert(conn, line);
    }

    pub(super) fn disconnect(&self, conn: ConnId) {
        self.lines.lock().unwrap().remove(&conn);
    }

    pub(super) fn expect(&self, caller: Caller) -> CallId {
        let call = CallId(self.calls_made.fetch_add(1, Ordering::Relaxed));
        self.calls.lock().unwrap().insert(call, caller);
        call
    }

    pub(super) fn remove(&self, room: RoomId, conn: ConnId) -> Option<Arc<Line>> {
        let mut rooms = self.rooms.lock().unwrap();
        let mut members = rooms.get(&room)?.lock().unwrap();
        let (member, emptied) = (members.remove(&conn), members.is_empty());
        drop(members);
        if emptied {
            rooms.remove(&room);
        }
        member.map(|member| member.line)
    }

    fn admit(&self, room: RoomId, conn: ConnId, viewing: bool) {
        // Held throughout, so that a connection which closes meanwhile is not left in the room.
        let lines = self.lines.lock().unwrap();
        if let Some(line) = lines.get(&conn) {
            let mut rooms = self.rooms.lock().unwrap();
            rooms.entry(room).or_default().lock().unwrap().insert(conn, Member { line: line.clone(), viewing });
        }
    }

    fn emit(&self, room: RoomId, to: &Audience, name: &str, data: &Json) {
        let Some(members) = self.rooms.lock().unwrap().get(&room).cloned() else { return };
        let members = members.lock().unwrap();
        let send = |member: &Member| member.line.emit(name, data);
        match to {
            Audience::Everyone => members.values().for_each(send),
            Audience::Viewers => members.values().filter(|member| member.viewing).for_each(send),
            Audience::One(conn) => members.get(conn).into_iter().for_each(send),
        }
    }
}

impl Outlet for Switchboard {
    fn deliver(&self, room: RoomId, messages: Vec<FromRoom>) {
        for message in messages {
            match message {
                FromRoom::Reply { call, answer } => {
                    let caller = self.calls.lock().unwrap().remove(&call);
                    match caller {
                        Some(Caller::Client(line, ack)) => line.answer(ack, &answer),
                        Some(Caller::Gateway(waiting)) => drop(waiting.send(answer)),
                        None => {}
                    }
                }
                FromRoom::Admit { conn, viewing } => self.admit(room, conn, viewing),
                FromRoom::Dismiss { conn, reason } => {
                    if let Some(line) = self.remove(room, conn) {
                        line.emit("room:left", &json!({ "reason": reason }));
                    }
                }
                FromRoom::Emit { to, name, data } => self.emit(room, &to, &name, &data),
            }
        }
    }
}
