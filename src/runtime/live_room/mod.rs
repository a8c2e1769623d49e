//! A loaded room: it takes messages and the time, and gathers what to store and then to send.
//!
//! There is no I/O here. The room runs ahead of the store, and [`LiveRoom::seal`] hands over each
//! batch of messages together with the write that must succeed before they may leave.

mod clock;
mod decisions;
mod requests;
mod telling;

use std::cell::RefCell;
use std::collections::HashSet;
use std::mem;
use std::sync::Arc;

use rand::rngs::StdRng;

use super::attendance::{Attendance, Attendee, Seen};
use super::code_guard::CodeGuard;
use super::feed::Feed;
use super::snapshot;
use super::starter::{Lineup, Starter};
use crate::game::Thought;
use crate::model::{Millis, RoomCode};
use crate::room::{Happening, Policy, Room, ViewStale};
use crate::store::{Changes, Claim, Loaded, StoreError, Write};
use crate::wire::{Audience, FromRoom, GatewayId, Member, ToRoom};
pub use decisions::cannot_save;

pub struct LiveRoom {
    room: Room,
    code: RoomCode,
    claim: Claim,
    policy: Arc<Policy>,
    origins: Arc<[String]>,
    pub attendance: Attendance,
    pub starter: Starter,
    code_guard: CodeGuard,
    feed: Feed,
    /// The keys of the bots' thoughts that have been handed out.
    thinking: HashSet<u64>,
    /// Set when an event has touched everyone, until their views are brought up to date.
    unsettled: bool,
    changes: Changes,
    pub outbox: Vec<FromRoom>,
    events_since_snapshot: usize,
    /// The time of the last decision. A command that queued for longer counts from here.
    decided_at: Millis,
    looked_at: Millis,
    attended_at: Millis,
    roll_called_at: Millis,
    luck: RefCell<StdRng>,
    /// While the store takes no writes, the room shows what was stored, and changes nothing.
    pub read_only: bool,
    pub deleted: bool,
}

/// Messages, the write that must succeed before they may leave, and the line-up that then holds.
#[derive(Default)]
pub struct Batch {
    pub write: Option<Write>,
    pub messages: Vec<FromRoom>,
    pub lineup: Option<Lineup>,
}

/// A context borrows single fields, so that the others can still be changed beside it.
macro_rules! context {
    ($live:ident, $now:expr) => {
        &$crate::room::Context {
            now: $now,
            code: &$live.code,
            policy: &$live.policy,
            origins: &$live.origins,
            presence: &$crate::runtime::attendance::Seen(&$live.attendance, &$live.starter),
            luck: &|| rand::RngExt::random(&mut *$live.luck.borrow_mut()),
        }
    };
}
use context;

impl LiveRoom {
    /// `attendance` holds any connections that have outlasted a reload.
    pub fn new(
        mut loaded: Loaded<Room>,
        attendance: &Attendance,
        policy: Arc<Policy>,
        origins: Arc<[String]>,
        luck: StdRng,
        now: Millis,
    ) -> Result<Self, StoreError> {
        let premises = policy.premises(loaded.code.clone());
        let mut live = Self {
            room: snapshot::replay(&mut loaded, premises)?,
            code: loaded.code,
            claim: loaded.claim,
            code_guard: CodeGuard::new(policy.wrong_codes_per_minute),
            starter: Starter::default(),
            policy,
            origins,
            attendance: attendance.clone(),
            thinking: HashSet::new(),
            feed: Feed::default(),
            unsettled: true,
            changes: Changes::default(),
            outbox: Vec::new(),
            events_since_snapshot: loaded.events.len(),
            decided_at: now,
            looked_at: now,
            attended_at: now,
            roll_called_at: now,
            luck: luck.into(),
            read_only: loaded.read_only,
            deleted: false,
        };
        live.feed.touch_lists();
        live.undergo(Happening::Outage(now - loaded.alive_at), now);
        Ok(live)
    }

    #[cfg(test)]
    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn set_origins(&mut self, origins: Arc<[String]>) {
        if self.origins != origins {
            self.origins = origins;
            self.feed.touch_counters();
        }
    }

    /// Makes these a gateway's only connections here. They were let in before, perhaps by another owner,
    /// and may have missed something since.
    pub fn resume(&mut self, gateway: GatewayId, members: &[Member], now: Millis) {
        let kept: HashSet<_> = members.iter().map(|member| member.conn).collect();
        for &Member { conn, device, role } in members {
            self.attendance.enter(conn, device, role);
            self.outbox.push(FromRoom::emit(Audience::One(conn), &ViewStale {}));
            self.refresh(conn);
            if role.plays() && self.attendance.get_mut(conn).is_some() {
                self.undergo(Happening::Answered(device), now);
            }
            self.feed.touch_lists();
        }
        for conn in self.attendance.everyone() {
            if conn.gateway() == gateway && !kept.contains(&conn) {
                self.handle(ToRoom::Leave { conn }, now);
            }
        }
    }

    pub fn handle(&mut self, message: ToRoom, now: Millis) {
        self.look_at_clock(now);
        if let ToRoom::Call { conn, .. } | ToRoom::RoundTrip { conn, .. } = message
            && let Some(device) = self.attendance.hear(conn)
        {
            self.undergo(Happening::Answered(device), now);
            self.feed.touch_lists();
        }
        match message {
            ToRoom::Leave { conn } => {
                let left = self.attendance.leave(conn).filter(|attendee| attendee.role.plays());
                if let Some(Attendee { device, .. }) =
                    left.filter(|left| self.attendance.newest_on(left.device).is_none())
                {
                    self.undergo(Happening::Dropped(device), now);
                }
                self.feed.touch_lists();
            }
            ToRoom::Thought { key, answer, at } => {
                let at = at.max(self.decided_at).min(now);
                self.fire_deadline(at);
                self.undergo(Happening::Thought { key, answer: &answer }, at);
                self.forget_thoughts();
            }
            ToRoom::Signalled { conn, key, at } => self.starter.note_sent(conn, key, at),
            ToRoom::RoundTrip { conn, ms } => {
                self.attendance.note_round_trip(conn, ms);
                self.feed.touch_counters();
            }
            ToRoom::Call { conn, call, at: arrived, request } => {
                let at = arrived.max(self.decided_at).min(now);
                self.fire_deadline(at);
                let answer = self.answer(conn, request, arrived, at);
                self.outbox.push(FromRoom::Reply { call, answer });
            }
        }
    }

    /// What the room's bots have to think about, and have not been given yet.
    pub fn new_thoughts(&mut self) -> Vec<Thought> {
        self.forget_thoughts().into_iter().filter(|thought| self.thinking.insert(thought.key)).collect()
    }

    pub fn seal(&mut self, now: Millis) -> Batch {
        // Only here are the last call's probes sure to have left, however slow the store is.
        if self.roll_call_due_at(now).is_some_and(|due| due <= now) {
            self.call_roll(now);
        }
        self.settle(now);
        if self.feed.counters_due_at(now).is_some_and(|due| due <= now) {
            self.outbox.extend(self.feed.counter_updates(&self.room, self.attendance.observers(), context!(self, now)));
        }
        if snapshot::is_due(&self.room, self.events_since_snapshot) && !self.deleted && !self.read_only {
            self.changes.snapshot = Some(snapshot::take(&self.room));
            self.events_since_snapshot = 0;
        }
        let write = (!self.changes.is_empty()).then(|| {
            let changes = mem::take(&mut self.changes);
            let claim = self.claim;
            self.claim.head += changes.events.len() as i64;
            Write { claim, changes, at: now, running: self.room.running() }
        });
        let lineup = self.room.race(&Seen(&self.attendance, &self.starter)).map(|race| {
            let phones = race
                .phones
                .into_iter()
                .filter_map(|(entrant, device)| Some((entrant, self.attendance.newest_on(device)?)));
            Lineup { game: race.game, phones: phones.collect(), signal: race.signal }
        });
        Batch { write, messages: mem::take(&mut self.outbox), lineup }
    }

    /// One that is wanted again after a pause must be thought again. Returns those that are wanted now.
    fn forget_thoughts(&mut self) -> Vec<Thought> {
        let wanted = self.room.thoughts();
        self.thinking = wanted.iter().map(|thought| thought.key).filter(|key| self.thinking.contains(key)).collect();
        wanted
    }
}
