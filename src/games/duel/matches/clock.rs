//! The chess clocks, and what happens when time runs out.

use super::pairing::any_secret;
use super::{Event, Match, Phase, Reason, Side};
use crate::game::GameContext;
use crate::model::{Millis, Span};

impl Match {
    pub fn deadline(&self) -> Option<Millis> {
        match self.hold {
            Some(hold) => hold.until,
            None => self.time_limit().into_iter().chain(self.next_forfeit().map(|(at, _)| at)).min(),
        }
    }

    /// The events for this match's deadline. There are none if it has not come yet.
    pub fn expire(&self, context: &GameContext) -> Vec<Event> {
        let Some(deadline) = self.deadline().filter(|&deadline| deadline <= context.now) else { return vec![] };
        match (self.hold, self.next_forfeit(), &self.phase) {
            (Some(hold), ..) => vec![Event::Released { after: context.now - hold.since }],
            (_, Some((at, side)), _) if at == deadline => self.concede(side, Reason::Forfeit, context),
            (.., Phase::Choosing { .. }) => {
                let late = (0..2).filter(|&side| self.sides[side].secret.is_none());
                late.map(|side| Event::Chose { side, secret: any_secret(&self.rules, context), late: true })
                    .chain([Event::Began { at: context.now }])
                    .collect()
            }
            _ => self.concede(self.active(), Reason::Time, context),
        }
    }

    fn time_limit(&self) -> Option<Millis> {
        let Side { bank, lag, .. } = self.sides[self.active()];
        match self.phase {
            Phase::Choosing { ends_at } => Some(ends_at),
            Phase::Playing { since } => Some(since + bank + lag),
            Phase::Over(_) => None,
        }
    }

    /// The time on the match's own clock, which stands still during a hold.
    pub(super) fn time(&self, now: Millis) -> Millis {
        self.hold.map_or(now, |hold| hold.since)
    }

    pub(super) fn banks(&self, now: Millis) -> [Span; 2] {
        self.banks_at(self.time(now))
    }

    pub(super) fn banks_at(&self, time: Millis) -> [Span; 2] {
        let mut banks = self.sides.each_ref().map(|side| side.bank);
        if let Phase::Playing { since } = self.phase {
            let bank = &mut banks[self.active()];
            bank.0 -= (time - since).0.clamp(0, bank.0);
        }
        banks
    }

    pub(super) fn shift_clock(&mut self, by: Span) {
        if let Phase::Choosing { ends_at: time } | Phase::Playing { since: time } = &mut self.phase {
            *time += by;
        }
    }
}
