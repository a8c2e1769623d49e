//! Keeps time: deadlines, outages, liveness checks, and how long nobody has been connected.

use std::mem;

use super::LiveRoom;
use super::attendance::{KnownPresence, LivenessCheck};
use crate::model::{Millis, Span};
use crate::room::SystemInput;
use crate::wire::FromRoom;

/// A room with a deadline reads the clock this often, to notice when the machine has been asleep.
const PULSE: Span = Span(500);
/// A longer gap than this between two readings is an outage, such as a closed laptop lid.
const OUTAGE_AFTER: Span = Span::seconds(2);
/// After a gap this long, phones have given up on their connections, though the sockets still look open.
const PHONES_GIVE_UP_AFTER: Span = Span::seconds(10);
/// Socket.IO's own heartbeat takes up to 45 s to notice a dead phone, which is too long for a game that is timed.
const CHECK_LIVENESS_EVERY: Span = Span::seconds(2);
const DEADLINES_AT_ONCE: usize = 16;
const PAUSE_WHEN_ALONE: Span = Span::seconds(600);
const UNLOAD_WHEN_ALONE: Span = Span::seconds(60);

impl LiveRoom {
    /// Every command that came before `drained_to` has been handled, so a deadline up to then may fire.
    pub fn tick(&mut self, drained_to: Millis, now: Millis) {
        self.look_at_clock(now);
        self.fire_deadline(drained_to.max(self.decided_at).min(now));
        if now - self.attended_at >= PAUSE_WHEN_ALONE {
            self.react_to(SystemInput::Unattended, now);
        }
    }

    /// How long the room can sleep if no message comes.
    pub fn can_sleep(&self, now: Millis) -> Span {
        let deadline = self.room.deadline().filter(|_| !self.read_only).map(|deadline| deadline.min(now + PULSE));
        let wakes =
            [deadline, self.views.scores_due_at(now), self.views.counters_due_at(now), self.liveness_check_due_at(now)];
        wakes.into_iter().flatten().min().map_or(UNLOAD_WHEN_ALONE, |wake| wake.max(now) - now)
    }

    pub fn is_idle(&self, now: Millis) -> bool {
        self.attendance.is_empty() && self.room.running().is_none() && now - self.attended_at >= UNLOAD_WHEN_ALONE
    }

    pub(super) fn look_at_clock(&mut self, now: Millis) {
        let gap = now - mem::replace(&mut self.looked_at, now);
        // Without a deadline the room does not read the clock regularly, so a long gap means nothing.
        let outage = self.room.deadline().is_some() && gap.0.abs() > OUTAGE_AFTER.0;
        if outage {
            if gap >= PHONES_GIVE_UP_AFTER && self.room.credits_lag() {
                self.outbox.extend(self.attendance.doubt_players().into_iter().map(|conn| FromRoom::Probe { conn }));
            }
            self.react_to(SystemInput::Outage(gap), now);
        }
        if outage || !self.attendance.is_empty() {
            self.attended_at = now;
        }
    }

    /// One deadline may lead straight to another. A game whose deadlines never stop coming is paused.
    pub(super) fn fire_deadline(&mut self, now: Millis) {
        let is_due = |live: &Self| live.room.deadline().is_some_and(|deadline| deadline <= now);
        for _ in 0..DEADLINES_AT_ONCE {
            if !is_due(self) || self.read_only || self.deleted {
                return;
            }
            self.react_to(SystemInput::Deadline, now);
        }
        if is_due(self) {
            tracing::error!(room = self.claim.room.0, "a game's deadline stays in the past, so the game is paused");
            self.react_to(SystemInput::Stuck, now);
        }
    }

    pub(super) fn liveness_check_due_at(&self, now: Millis) -> Option<Millis> {
        let wanted = self.attendance.awaits_answers() || (self.attendance.has_players() && self.room.tracks_absence());
        wanted.then(|| self.liveness_checked_at.next_beat(CHECK_LIVENESS_EVERY, now))
    }

    pub(super) fn check_liveness(&mut self, now: Millis) {
        self.liveness_checked_at = now;
        let expected = self.room.expected(&KnownPresence(&self.attendance, &self.signals));
        let LivenessCheck { to_probe, fallen_silent } = self.attendance.check_liveness(expected);
        self.outbox.extend(to_probe.into_iter().map(|conn| FromRoom::Probe { conn }));
        for device in fallen_silent {
            self.react_to(SystemInput::Dropped(device), now);
            self.views.touch_lists();
        }
    }
}
