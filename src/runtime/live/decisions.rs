//! Carries out what the room decides, and notes what to store and whom to tell.

use super::{LiveRoom, context};
use crate::game::Record;
use crate::model::{Json, Millis, Refusal, say};
use crate::room::{Applied, Decision, Effect, Event, Subject, SystemInput, Touched};
use crate::wire::Answer;

/// Ranking takes longer the more there are to rank. In a larger room than this, it is not done for every score.
const SMALL_ROOM: usize = 60;

impl LiveRoom {
    pub(super) fn react_to(&mut self, input: SystemInput, now: Millis) {
        let events = self.room.react_to(input, context!(self, now));
        // Skip an empty decision. It would move `decided_at`, and so make the queued commands count as later.
        if !self.deleted && !events.is_empty() {
            let _ = self.carry_out(Decision::of(events).into_json(), now);
        }
    }

    pub(super) fn check_writable(&self, decision: &Decision<Option<Json>>) -> Result<(), Refusal> {
        if self.read_only && decision.changes_anything() { Err(cannot_save()) } else { Ok(()) }
    }

    pub(super) fn carry_out(&mut self, decision: Decision<Option<Json>>, at: Millis) -> Answer {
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
            self.views.touch_lists();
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
                Touched::Scoreboard if self.room.entrant_count() > SMALL_ROOM => self.views.touch_scores(),
                Touched::Scoreboard | Touched::Everyone => self.unsettled = true,
                Touched::Device(device) => self.touch(device),
                Touched::Pair(devices) => devices.into_iter().for_each(|device| self.touch(device)),
            }
            // A newcomer has a twin, whose name now gets a mark wherever it is shown.
            if let (Touched::Pair(_), Event::SeatAdded { .. }) = (touched, &event) {
                self.views.touch_scores();
            }
            // One player's move changes the counters, and none of the staff's lists.
            match (touched, &event) {
                (Touched::Device(_) | Touched::Pair(_), Event::Played { .. }) => self.views.touch_counters(),
                _ => self.views.touch_lists(),
            }
            self.changes.events.push((at, event));
            self.events_since_snapshot += 1;
        }
        Ok(decision.ack)
    }
}

pub fn cannot_save() -> Refusal {
    Refusal::unavailable(say!(
        "The server could not save that. Try again. If it goes on, the server's disk may be full."
    ))
}
