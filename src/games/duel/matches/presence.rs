//! Players who lose their connection, and holding the match during a pause or an outage.

use serde::{Deserialize, Serialize};

use super::{Event, Match};
use crate::game::GameContext;
use crate::model::{Millis, SeatId, Span};

const WINDOW: Span = Span::seconds(30);

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Away {
    /// Outside a tournament, they forfeit then.
    pub(super) until: Millis,
    pub(super) why: Absence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    NotYetHere,
    Dropped,
    Outage,
}

/// The match's time stands still: in a pause, or after an outage while its players find their way back.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Hold {
    pub(super) since: Millis,
    /// `None` in a pause, and in a stand-alone match to which nobody has come back yet.
    pub(super) until: Option<Millis>,
}

pub fn arriving_late(seat: SeatId, context: &GameContext) -> Option<Away> {
    (!context.participants.is_connected(seat.into()))
        .then_some(Away { until: context.now + WINDOW, why: Absence::NotYetHere })
}

impl Match {
    pub fn drop_out(&self, side: usize, now: Millis) -> Vec<Event> {
        let left = Event::Left { side, away: Away { until: now + WINDOW, why: Absence::Dropped } };
        Vec::from_iter((self.is_live() && self.sides[side].away.is_none()).then_some(left))
    }

    pub fn arrive(&self, side: usize, now: Millis) -> Vec<Event> {
        let Some(away) = self.sides[side].away else { return vec![] };
        let hold = self.hold.and_then(|hold| match (self.sides[1 - side].away, hold.until) {
            (None, _) => Some(Event::Released { after: now - hold.since }),
            (Some(_), None) => Some(Event::Held(Hold { until: Some(now + WINDOW), ..hold })),
            (Some(_), Some(_)) => None,
        });
        [Event::Back { side, after: away.why }].into_iter().chain(hold).collect()
    }

    pub fn pause(&self, now: Millis) -> Vec<Event> {
        let since = self.hold.map_or(now, |hold| hold.since);
        Vec::from_iter(self.is_live().then_some(Event::Held(Hold { since, until: None })))
    }

    /// Gives back the time that was lost, and holds the match for whoever the gap has cut off.
    pub fn delay(&self, by: Span, GameContext { now, participants, .. }: &GameContext) -> Vec<Event> {
        if !self.is_live() {
            return vec![];
        }
        let (now, until) = (*now, *now + WINDOW);
        let mut events = vec![Event::Delayed { by }];
        let (mut awaited, mut attended) = (false, false);
        for (side, seat) in (0..2).filter_map(|side| Some((side, self.sides[side].seat?))) {
            let connected = participants.is_connected(seat.into());
            attended |= connected;
            match (connected, self.sides[side].away) {
                (true, None) => {}
                (true, Some(away)) => events.push(Event::Back { side, after: away.why }),
                (false, None) => {
                    events.push(Event::Left { side, away: Away { until, why: Absence::Outage } });
                    awaited = true;
                }
                // A tournament does not wait for a player who had left before the outage.
                (false, Some(away)) => awaited |= !self.mode.is_tournament() || away.why == Absence::Outage,
            }
        }
        let since = self.hold.map(|hold| hold.since + by);
        if awaited {
            let until = (attended || self.mode.is_tournament()).then_some(until);
            events.push(Event::Held(Hold { since: since.unwrap_or(now), until }));
        } else {
            events.extend(since.map(|since| Event::Released { after: now - since }));
        }
        let was_paused = self.mode.is_tournament() && self.hold.is_some_and(|hold| hold.until.is_none());
        events.extend(was_paused.then_some(Event::Resumed));
        events
    }

    /// In an undecided match, the side that is away and has made no guess. `None` unless exactly one side is.
    pub fn no_show(&self, is_here: impl Fn(SeatId) -> bool) -> Option<usize> {
        let missing = [0, 1].map(|side| {
            self.sides[side].seat.is_some_and(|seat| !is_here(seat))
                && self.guesses.iter().all(|guess| guess.side != side)
        });
        let undecided = self.is_live() && self.solver().is_none();
        (0..2).find(|&side| undecided && missing[side] && !missing[1 - side])
    }

    /// When an absent side forfeits. Never in a tournament, where only their clock runs, nor once they have solved it.
    pub(super) fn forfeits_at(&self, side: usize) -> Option<Millis> {
        let waiting = self.hold.is_some_and(|hold| hold.until.is_none());
        let away = self.sides[side].away.filter(|_| !self.mode.is_tournament() && !waiting)?;
        (self.solver() != Some(side)).then_some(away.until)
    }

    pub(super) fn next_forfeit(&self) -> Option<(Millis, usize)> {
        (0..2).filter_map(|side| Some((self.forfeits_at(side)?, side))).min()
    }
}
