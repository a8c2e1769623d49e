//! Carries rooms' and services' messages to this node's sockets.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use super::connection::Connection;
use super::sender::{Ack, Flush, Outgoing, SocketSender};
use crate::metrics::METRICS;
use crate::model::{DeviceId, RoomId};
use crate::protocol::Envelope;
use crate::room::RoomLeft;
use crate::wire::{Answer, Audience, CallId, ConnId, FromRoom, Member, Outlet, Viewing};

/// Who gets a call's answer.
pub enum Caller {
    Client(Arc<SocketSender>, Option<Ack>),
    Gateway(oneshot::Sender<Answer>),
}

struct Listener {
    member: Member,
    sender: Arc<SocketSender>,
    viewing: Option<Viewing>,
}

type Members = Arc<Mutex<HashMap<ConnId, Listener>>>;

#[derive(Default)]
pub struct Connections {
    connections: Mutex<HashMap<ConnId, Arc<Connection>>>,
    devices: Mutex<HashMap<DeviceId, Vec<Arc<Connection>>>>,
    /// Each room has its own lock, so that a large broadcast holds up no other room.
    rooms: Mutex<HashMap<RoomId, Members>>,
    calls: Mutex<HashMap<CallId, Caller>>,
}

impl Connections {
    pub(super) fn connect(&self, connection: Arc<Connection>) {
        self.devices
            .lock()
            .unwrap()
            .entry(connection.device)
            .or_insert_with(|| Vec::with_capacity(1))
            .push(connection.clone());
        self.connections.lock().unwrap().insert(connection.id, connection);
        METRICS.connections.inc();
    }

    pub(super) fn disconnect(&self, &Connection { id, device, .. }: &Connection) {
        if self.connections.lock().unwrap().remove(&id).is_some() {
            METRICS.connections.dec();
        }
        let mut devices = self.devices.lock().unwrap();
        let others = devices.entry(device).or_default();
        others.retain(|other| other.id != id);
        if others.is_empty() {
            devices.remove(&device);
        }
    }

    pub(super) fn connected(&self) -> usize {
        self.connections.lock().unwrap().len()
    }

    pub(super) fn finish_all(&self) {
        self.connections.lock().unwrap().values().for_each(|connection| connection.sender.finish());
    }

    pub fn expect(&self, caller: Caller) -> CallId {
        let call = CallId::next();
        self.calls.lock().unwrap().insert(call, caller);
        call
    }

    pub(super) fn remove(&self, room: RoomId, conn: ConnId) -> Option<Arc<SocketSender>> {
        let mut rooms = self.rooms.lock().unwrap();
        let mut members = rooms.get(&room)?.lock().unwrap();
        let (member, emptied) = (members.remove(&conn), members.is_empty());
        drop(members);
        if emptied {
            rooms.remove(&room);
        }
        member.map(|member| member.sender)
    }

    pub fn tell(&self, device: DeviceId, Envelope { name, data }: &Envelope) {
        let connections = self.devices.lock().unwrap().get(&device).cloned();
        connections.iter().flatten().for_each(|connection| connection.sender.emit(name, data));
    }

    pub fn act_for(&self, conn: ConnId, command: Envelope) {
        self.connection(conn).inspect(|connection| connection.act_for_client(command));
    }

    fn connection(&self, conn: ConnId) -> Option<Arc<Connection>> {
        self.connections.lock().unwrap().get(&conn).cloned()
    }

    fn admit(&self, room: RoomId, member: Member, viewing: Option<Viewing>) {
        // Held throughout, so that a connection which closes meanwhile is not left in the room.
        let connections = self.connections.lock().unwrap();
        if let Some(connection) = connections.get(&member.conn) {
            let mut rooms = self.rooms.lock().unwrap();
            rooms
                .entry(room)
                .or_default()
                .lock()
                .unwrap()
                .insert(member.conn, Listener { member, sender: connection.sender.clone(), viewing });
        }
    }

    fn emit(&self, room: RoomId, to: &Audience, event: &Outgoing, flush: &mut Flush) {
        let Some(members) = self.rooms.lock().unwrap().get(&room).cloned() else { return };
        let members = members.lock().unwrap();
        let send = |member: &Listener| member.sender.emit_in(flush, event);
        match to {
            Audience::Everyone => members.values().for_each(send),
            Audience::Viewers(form) => members.values().filter(|member| member.viewing == Some(*form)).for_each(send),
            Audience::One(conn) => members.get(conn).into_iter().for_each(send),
        }
    }
}

impl Outlet for Connections {
    fn deliver(&self, room: RoomId, messages: Vec<FromRoom>) {
        let mut flush = Flush::default();
        for message in messages {
            match message {
                FromRoom::Reply { call, answer } => {
                    let caller = self.calls.lock().unwrap().remove(&call);
                    match caller {
                        Some(Caller::Client(sender, ack)) => sender.answer_in(&mut flush, ack, &answer),
                        Some(Caller::Gateway(waiting)) => drop(waiting.send(answer)),
                        None => {}
                    }
                }
                FromRoom::Admit { member, viewing } => self.admit(room, member, viewing),
                FromRoom::Dismiss { conn, reason } => {
                    if let Some(sender) = self.remove(room, conn) {
                        sender.send(&RoomLeft { reason });
                    }
                }
                FromRoom::Signal { conn, key, name, data } => {
                    self.connection(conn).inspect(|connection| connection.signal(room, key, &name, &data));
                }
                FromRoom::Probe { conn } => drop(self.connection(conn).inspect(|connection| connection.probe(room))),
                FromRoom::Emit { to, name, data } => self.emit(room, &to, &Outgoing::new(&name, &data), &mut flush),
            }
        }
    }

    fn members(&self, room: RoomId) -> Vec<Member> {
        let members = self.rooms.lock().unwrap().get(&room).cloned();
        members.map_or(vec![], |members| members.lock().unwrap().values().map(|listener| listener.member).collect())
    }
}
