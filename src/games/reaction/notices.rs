//! The protocol's events: GO, and what is announced around it.

use serde_json::{Value, json};

use super::press::Verdict;
use super::state::{Event, Reaction};
use crate::model::{self, GameId, Notice, Roll, Signal, Span, To};

impl Reaction {
    pub(super) fn go(&self) -> Option<Signal> {
        let open = self.open.as_ref()?;
        let data = json!({ "round": open.round.number, "goTime": open.go_at, "maxTime": open.round.rules.max_time_ms });
        let to = open.round.presses.keys().copied().filter(|_| !open.time_is_up).collect();
        Some(Signal { number: open.round.number, due: open.go_at, name: "game:go", data: model::json(&data), to })
    }

    pub(super) fn announce(&self, event: &Event, id: GameId, roll: &dyn Roll) -> Vec<Notice> {
        let everyone = |name, mut data: Value| {
            data["gameId"] = json!(id);
            data["round"] = json!(self.started);
            vec![Notice::new(To::Everyone, name, &data)]
        };
        match event {
            Event::Started { rules, starts_at, practice, .. } => {
                let server_time = *starts_at - Span(rules.countdown_ms.into());
                everyone(
                    "game:countdown",
                    json!({ "startsAt": starts_at, "maxTime": rules.max_time_ms, "serverTime": server_time, "practice": practice }),
                )
            }
            Event::Pressed { entrant, press } => {
                let mut data = json!({
                    "round": self.started,
                    "reactionTimeMs": press.time_ms,
                    "displayTime": press.display_time(),
                    "score": press.score,
                    "timedOut": press.verdict == Verdict::TimedOut,
                    "falseStart": press.verdict == Verdict::FalseStart,
                });
                let confirmed = Notice::new(To::One(*entrant), "press:confirmed", &data);
                data["teamId"] = json!(entrant);
                data["evidence"] = json!(press.evidence);
                vec![confirmed, Notice::new(To::Staff, "team:pressed", &data)]
            }
            Event::TimeUp => everyone("game:timeout", json!({})),
            Event::Cut => everyone("game:cut", json!({})),
            Event::Ended { .. } => {
                let results: Vec<_> =
                    self.log.last().iter().flat_map(|round| round.results(roll)).map(|logged| logged.result).collect();
                everyone("game:results", json!({ "results": results }))
            }
            _ => vec![],
        }
    }
}
