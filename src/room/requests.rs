//! Makes a repeat of a command with a `requestId` do nothing more, and give the same answer.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Decided, Decision, Event, Room};
use crate::model::{Digest, Json};

/// How many requests are remembered. Repeats come within seconds, and this covers adding every team in between.
const REMEMBERED: usize = 2000;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Requests(VecDeque<(Digest, Option<Json>)>);

impl Requests {
    pub fn remember(&mut self, request: Digest, reply: Option<Json>) {
        self.0.push_front((request, reply));
        self.0.truncate(REMEMBERED);
    }
}

impl Room {
    pub fn once(
        &self,
        request: Option<Digest>,
        decide: impl FnOnce() -> Decided<Option<Json>>,
    ) -> Decided<Option<Json>> {
        let Some(request) = request else { return decide() };
        if let Some((_, reply)) = self.requests.0.iter().find(|(earlier, _)| *earlier == request) {
            return Decision::answer(reply.clone());
        }
        let mut decision = decide()?;
        if decision.changes_anything() && !decision.repeatable {
            decision.events.push(Event::Requested { request, reply: decision.ack.clone() });
        }
        Ok(decision)
    }
}
