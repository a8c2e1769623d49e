//! Who is connected to a room.

use std::collections::{HashMap, HashSet};

use crate::model::{DeviceId, Role};
use crate::room::Presence;
use crate::wire::ConnId;

/// More projectors than any room has, and a bound on what strangers can make it remember.
const REMEMBERED_WATCHERS: usize = 1000;

#[derive(Debug, Clone, Copy)]
pub struct Attendee {
    pub device: DeviceId,
    pub role: Role,
    /// A hash of the personal view last sent, once the connection has asked for a view.
    pub viewed: Option<u64>,
}

#[derive(Debug, Default)]
pub struct Attendance {
    all: HashMap<ConnId, Attendee>,
    players: HashMap<DeviceId, Vec<ConnId>>,
    /// Hosts, scorers and watchers.
    observers: HashSet<ConnId>,
    watchers: HashSet<DeviceId>,
}

impl Attendance {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn get_mut(&mut self, conn: ConnId) -> Option<&mut Attendee> {
        self.all.get_mut(&conn)
    }

    pub fn everyone(&self) -> Vec<ConnId> {
        self.all.keys().copied().collect()
    }

    pub fn playing_on(&self, device: DeviceId) -> Vec<ConnId> {
        self.players.get(&device).cloned().unwrap_or_default()
    }

    pub fn observers(&self) -> impl Iterator<Item = (ConnId, Attendee)> {
        self.observers.iter().map(|conn| (*conn, self.all[conn]))
    }

    /// A connection that enters again keeps its view. Returns whether it has one.
    pub fn enter(&mut self, conn: ConnId, device: DeviceId, role: Role) -> bool {
        let viewed = self.leave(conn).and_then(|before| before.viewed);
        self.all.insert(conn, Attendee { device, role, viewed });
        if role == Role::Player {
            self.players.entry(device).or_default().push(conn);
        } else {
            self.observers.insert(conn);
        }
        if role == Role::Watcher && self.watchers.len() < REMEMBERED_WATCHERS {
            self.watchers.insert(device);
        }
        viewed.is_some()
    }

    /// After a fault, what was last sent may never have arrived.
    pub fn doubt_views(&mut self) {
        for viewed in self.all.values_mut().filter_map(|attendee| attendee.viewed.as_mut()) {
            *viewed = 0;
        }
    }

    pub fn leave(&mut self, conn: ConnId) -> Option<Attendee> {
        let attendee = self.all.remove(&conn)?;
        self.observers.remove(&conn);
        if let Some(conns) = self.players.get_mut(&attendee.device) {
            conns.retain(|&other| other != conn);
            if conns.is_empty() {
                self.players.remove(&attendee.device);
            }
        }
        Some(attendee)
    }
}

impl Presence for Attendance {
    fn players(&self) -> Vec<DeviceId> {
        self.players.keys().copied().collect()
    }

    fn is_playing(&self, device: DeviceId) -> bool {
        self.players.contains_key(&device)
    }

    fn has_watched(&self, device: DeviceId) -> bool {
        self.watchers.contains(&device)
    }
}
