//! Puts notices and changed views in the outbox, for the connections that they concern.

use std::mem;

use super::attendance::Attendee;
use super::views::ViewPublisher;
use super::{LiveRoom, context};
use crate::game::{Notice, To};
use crate::model::{DeviceId, Millis};
use crate::room::Departure;
use crate::wire::{Audience, ConnId, FromRoom};

impl LiveRoom {
    pub(super) fn touch(&mut self, device: DeviceId) {
        self.attendance.playing_on(device).into_iter().for_each(|conn| self.refresh(conn));
        if self.room.credits_lag() {
            self.outbox.extend(self.attendance.newest_on(device).map(|conn| FromRoom::Probe { conn }));
        }
    }

    pub(super) fn tell(&mut self, Notice { to, name, data }: Notice<DeviceId>) {
        let audiences = match to {
            To::Everyone => vec![Audience::Everyone],
            To::Staff => {
                let is_still_staff = |(_, attendee): &(_, &Attendee)| {
                    attendee.role.is_staff() && self.room.departure(attendee.device, attendee.role).is_none()
                };
                self.attendance.observers().filter(is_still_staff).map(|(conn, _)| Audience::One(conn)).collect()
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
    pub(super) fn settle(&mut self, now: Millis) {
        if !mem::take(&mut self.unsettled) {
            return;
        }
        let forms = self.attendance.forms_of_view();
        self.outbox.extend(self.views.shared_updates(&self.room, forms, context!(self, now)));
        for conn in self.attendance.everyone() {
            self.refresh(conn);
        }
    }

    /// Sends a connection its personal view if that has changed, or sends it away if it must go.
    pub(super) fn refresh(&mut self, conn: ConnId) {
        let Some(attendee) = self.attendance.get_mut(conn) else { return };
        let deleted = self.deleted.then_some(Departure::Deleted);
        match deleted.or(self.room.departure(attendee.device, attendee.role)) {
            None => self.outbox.extend(ViewPublisher::personal_update(&self.room, conn, attendee)),
            Some(reason) => {
                self.attendance.leave(conn);
                self.outbox.push(FromRoom::Dismiss { conn, reason });
            }
        }
    }
}
