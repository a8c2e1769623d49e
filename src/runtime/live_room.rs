//! A loaded room: it takes messages and the time, and gathers what to store and then to send.
//!
//! There is no I/O here. The room runs ahead of the store, and [`LiveRoom::seal`] hands over each
//! batch of messages together with the write that must succeed before they may leave.

use std::cell::RefCell;
use std::collections::HashSet;
use std::mem;
use std::sync::Arc;

use rand::RngExt;
use rand::rngs::StdRng;

use super::attendance::{Attendance, Attendee, RollCall, Seen};
use super::code_guard::CodeGuard;
use super::feed::Feed;
use super::snapshot;
use super::starter::{Lineup, Starter};
use crate::model::{Code, DeviceId, Millis, Notice, Record, Refusal, Role, RoomCode, Span, Thought, To, json, say};
use crate::room::{
    Applied, Context, Decision, Departure, Effect, Entry, Event, Happening, Policy, Room, Subject, Touched,
};
use crate::store::{Changes, Claim, Loaded, StoreError, Write};
use crate::wire::{Answer, Audience, ConnId, FromRoom, GatewayId, Member, Request, ToRoom, too_many_guesses};

/// A room with a countdown looks at the clock this often, to notice when it has been asleep.
const PULSE: Span = Span(500);
/// A longer silence than this between two looks is an outage, such as a closed laptop lid.
const LONGEST_SILENCE: Span = Span::seconds(2);
/// After one this long, phones have given up on their connections, though nothing here shows it.
const DEADLY_SILENCE: Span = Span::seconds(10);
/// Socket.IO's own heartbeat takes up to 45 s to notice a dead phone, which is too long for a race or a duel.
const CALL_ROLL_EVERY: Span = Span::seconds(2);
const PAUSE_WHEN_ALONE: Span = Span::seconds(600);
const UNLOAD_WHEN_ALONE: Span = Span::seconds(60);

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
        &Context {
            now: $now,
            code: &$live.code,
            policy: &$live.policy,
            origins: &$live.origins,
            presence: &Seen(&$live.attendance, &$live.starter),
            luck: &|| $live.luck.borrow_mut().random(),
        }
    };
}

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
            let stale = json(&serde_json::json!({}));
            self.outbox.push(FromRoom::Emit { to: Audience::One(conn), name: "view:stale".to_owned(), data: stale });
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

    /// Every command that came before `drained_to` has been handled, so a deadline up to then may fire.
    pub fn tick(&mut self, drained_to: Millis, now: Millis) {
        self.look_at_clock(now);
        self.fire_deadline(drained_to.max(self.decided_at).min(now));
        if now - self.attended_at >= PAUSE_WHEN_ALONE {
            self.undergo(Happening::Unattended, now);
        }
    }

    /// How long the room can sleep if no message comes.
    pub fn can_sleep(&self, now: Millis) -> Span {
        let deadline = self.room.deadline().filter(|_| !self.read_only).map(|deadline| deadline.min(now + PULSE));
        let wakes = [deadline, self.feed.counters_due_at(now), self.roll_call_due_at(now)];
        wakes.into_iter().flatten().min().map_or(UNLOAD_WHEN_ALONE, |wake| wake.max(now) - now)
    }

    pub fn is_idle(&self, now: Millis) -> bool {
        self.attendance.is_empty() && self.room.running().is_none() && now - self.attended_at >= UNLOAD_WHEN_ALONE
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

    fn answer(&mut self, conn: ConnId, request: Request, arrived: Millis, at: Millis) -> Answer {
        if self.deleted {
            return Err(Refusal::not_found(say!("This room has been deleted.")));
        }
        match request {
            Request::Enter { device, entry, known_only } => self.enter(conn, device, &entry, known_only, at),
            Request::View => {
                self.settle(at);
                let mut attendee = *self.attendance.get_mut(conn).ok_or_else(not_in_room)?;
                let view = self.feed.whole(&self.room, &mut attendee, context!(self, at));
                *self.attendance.get_mut(conn).ok_or_else(not_in_room)? = attendee;
                let member = Member { conn, device: attendee.device, role: attendee.role };
                self.outbox.push(FromRoom::Admit { member, viewing: true });
                Ok(Some(view))
            }
            Request::Errand(errand) => self.carry_out(self.room.run_errand(&errand, context!(self, at))?, at),
            Request::CheckHost => self.check_host(conn),
            Request::SetPassphrase { role, hash, request } => {
                self.check_host(conn)?;
                let effect = Some(Effect::SetPassphrase(role, hash));
                self.carry_out(self.room.once(request, || Ok(Decision { effect, ..Decision::default() }))?, at)
            }
            Request::Command(command) => {
                #[cfg(test)]
                assert_ne!(command.name, super::fault_tests::PANIC);
                let (device, role) = self.caller(conn)?;
                let decision = self.room.decide(device, role, &command, arrived, context!(self, at))?;
                self.carry_out(decision, at)
            }
        }
    }

    fn enter(&mut self, conn: ConnId, device: DeviceId, entry: &Entry, known_only: bool, at: Millis) -> Answer {
        let (guessing, carded) = match entry {
            Entry::Team { code: Some(typed) } => {
                (self.room.is_guess(device, typed), !self.room.is_guess(device, typed))
            }
            _ => (false, false),
        };
        if known_only && !carded && !self.room.knows(device, context!(self, at)) {
            return Err(too_many_guesses());
        }
        if guessing {
            self.code_guard.check(device, at)?;
        }
        let entered = self.room.enter(device, entry, context!(self, at));
        if guessing && entered.as_ref().is_err_and(|refusal| refusal.code == Code::NotFound) {
            self.code_guard.charge(device, at);
            self.feed.count_wrong_code();
        }
        let (role, mut decision) = entered?;
        if self.read_only {
            // The game hears of whoever is here when the room is next loaded.
            decision.events.retain(|event| !matches!(event, Event::Played { .. }));
            self.check_writable(&decision)?;
        }
        let viewing = self.attendance.enter(conn, device, role);
        self.outbox.push(FromRoom::Admit { member: Member { conn, device, role }, viewing });
        self.feed.touch_lists();
        let answer = self.carry_out(decision, at);
        self.refresh(conn);
        answer
    }

    /// Rights are checked on every command, since one earlier in the same batch may have ended them.
    fn caller(&mut self, conn: ConnId) -> Result<(DeviceId, Role), Refusal> {
        let attendee = self.attendance.get_mut(conn).ok_or_else(not_in_room)?;
        match self.room.departure(attendee.device, attendee.role) {
            None => Ok((attendee.device, attendee.role)),
            Some(_) => Err(not_in_room()),
        }
    }

    fn check_host(&mut self, conn: ConnId) -> Answer {
        match self.caller(conn)? {
            (_, Role::Host) => Ok(None),
            _ => Err(Refusal::forbidden(say!("Only the host can do that."))),
        }
    }

    fn check_writable(&self, decision: &Decision) -> Result<(), Refusal> {
        if self.read_only && decision.changes_anything() { Err(cannot_save()) } else { Ok(()) }
    }

    fn carry_out(&mut self, decision: Decision, at: Millis) -> Answer {
        self.check_writable(&decision)?;
        self.decided_at = at;
        if let Some(effect) = decision.effect {
            if effect == Effect::EraseJournal {
                self.changes.events.clear();
                self.changes.records.clear();
            }
            self.deleted = effect == Effect::DeleteRoom;
            self.unsettled = true;
            self.changes.effects.push(effect);
        }
        let mut renamed = false;
        for (subject, label) in decision.labels {
            let seen = self.room.set_label(subject, label.clone());
            self.unsettled |= seen;
            renamed |= seen && matches!(subject, Subject::Seat(_));
            self.changes.labels.insert(subject, label);
            self.feed.touch_lists();
        }
        self.changes.records.extend(renamed.then_some(Record::Renamed));
        decision.notices.into_iter().for_each(|notice| self.tell(notice));
        for event in decision.events {
            let Applied { touched, notices, records } =
                self.room.apply(&event).expect("a room decides only events that fit it");
            notices.into_iter().for_each(|notice| self.tell(notice));
            self.changes.records.extend(records);
            match touched {
                Touched::Nobody => {}
                Touched::Everyone => self.unsettled = true,
                Touched::Device(device) => self.touch(device),
                Touched::Pair(devices) => devices.into_iter().for_each(|device| self.touch(device)),
            }
            // One player's move changes the counters, and none of the staff's lists.
            match (touched, &event) {
                (Touched::Device(_) | Touched::Pair(_), Event::Played { .. }) => self.feed.touch_counters(),
                _ => self.feed.touch_lists(),
            }
            self.changes.events.push((at, event));
            self.events_since_snapshot += 1;
        }
        Ok(decision.reply)
    }

    fn touch(&mut self, device: DeviceId) {
        self.attendance.playing_on(device).into_iter().for_each(|conn| self.refresh(conn));
        if self.room.credits_lag() {
            self.outbox.extend(self.attendance.newest_on(device).map(|conn| FromRoom::Probe { conn }));
        }
    }

    fn tell(&mut self, Notice { to, name, data }: Notice<DeviceId>) {
        let audiences = match to {
            To::Everyone => vec![Audience::Everyone],
            To::Staff => {
                let in_office = |(_, attendee): &(_, Attendee)| {
                    attendee.role.is_staff() && self.room.departure(attendee.device, attendee.role).is_none()
                };
                self.attendance.observers().filter(in_office).map(|(conn, _)| Audience::One(conn)).collect()
            }
            To::One(device) => self.attendance.playing_on(device).into_iter().map(Audience::One).collect(),
        };
        self.outbox.extend(audiences.into_iter().map(|to| FromRoom::Emit {
            to,
            name: name.to_owned(),
            data: data.clone(),
        }));
    }

    /// Brings everyone up to date after events that touched them all. It runs once for a batch.
    fn settle(&mut self, now: Millis) {
        if !mem::take(&mut self.unsettled) {
            return;
        }
        self.outbox.extend(self.feed.shared_update(&self.room, context!(self, now)));
        for conn in self.attendance.everyone() {
            self.refresh(conn);
        }
    }

    /// Sends a connection its personal view if that has changed, or sends it away if it must go.
    fn refresh(&mut self, conn: ConnId) {
        let Some(attendee) = self.attendance.get_mut(conn) else { return };
        let deleted = self.deleted.then_some(Departure::Deleted);
        match deleted.or(self.room.departure(attendee.device, attendee.role)) {
            None => self.outbox.extend(Feed::personal_update(&self.room, conn, attendee)),
            Some(reason) => {
                self.attendance.leave(conn);
                self.outbox.push(FromRoom::Dismiss { conn, reason });
            }
        }
    }

    fn look_at_clock(&mut self, now: Millis) {
        let silence = now - mem::replace(&mut self.looked_at, now);
        // Without a countdown the room keeps no pulse, so a silence says nothing.
        let outage = self.room.deadline().is_some() && silence.0.abs() > LONGEST_SILENCE.0;
        if outage {
            if silence >= DEADLY_SILENCE && self.room.credits_lag() {
                self.outbox.extend(self.attendance.doubt_players().into_iter().map(|conn| FromRoom::Probe { conn }));
            }
            self.undergo(Happening::Outage(silence), now);
        }
        if outage || !self.attendance.is_empty() {
            self.attended_at = now;
        }
    }

    fn roll_call_due_at(&self, now: Millis) -> Option<Millis> {
        let wanted = self.attendance.awaits_answers() || (self.attendance.has_players() && self.room.minds_absence());
        wanted.then(|| self.roll_called_at.next_beat(CALL_ROLL_EVERY, now))
    }

    fn call_roll(&mut self, now: Millis) {
        self.roll_called_at = now;
        let expected = self.room.expected(&Seen(&self.attendance, &self.starter));
        let RollCall { to_probe, fallen_silent } = self.attendance.call_roll(expected);
        self.outbox.extend(to_probe.into_iter().map(|conn| FromRoom::Probe { conn }));
        for device in fallen_silent {
            self.undergo(Happening::Dropped(device), now);
            self.feed.touch_lists();
        }
    }

    fn fire_deadline(&mut self, now: Millis) {
        if self.room.deadline().is_some_and(|deadline| deadline <= now) {
            self.undergo(Happening::Deadline, now);
        }
    }

    fn undergo(&mut self, happening: Happening, now: Millis) {
        let decision = self.room.undergo(happening, context!(self, now)).expect("a game cannot refuse what happens");
        // Where nothing is decided, the commands that are queued keep their own times.
        if !self.deleted && !decision.events.is_empty() {
            let _ = self.carry_out(decision, now);
        }
    }
}

fn not_in_room() -> Refusal {
    Refusal::forbidden(say!("This connection is not in the room any more. Enter it again."))
}

pub fn cannot_save() -> Refusal {
    Refusal::unavailable(say!(
        "The server could not save that. Try again. If it goes on, the server's disk may be full."
    ))
}
