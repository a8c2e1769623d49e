//! The protocol's events: GO, and what is announced around it.

use super::press::{Evidence, Verdict};
use super::state::{Event, Reaction};
use super::view::ResultRow;
use crate::game::{Directory, Notice, Signal, To};
use crate::model::{Entrant, GameId, Millis, Span};
use crate::protocol::events;

events! {
    in "camelCase";
    "game:countdown" => Countdown {
        game_id: GameId, round: u32, starts_at: Millis, max_time: u32, server_time: Millis, practice: bool,
    };
    "game:go" => Go {
        round: u32,
        go_time: Millis,
        max_time: u32,
        /// An earlier connection was sent it first.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        again: Option<bool>,
    };
    "press:confirmed" => PressConfirmed {
        round: u32, reaction_time_ms: u32, display_time: String, score: u32, timed_out: bool, false_start: bool,
    };
    "team:pressed" => TeamPressed { team_id: Entrant, evidence: Option<Evidence>, #[serde(flatten)] press: PressConfirmed };
    "game:timeout" => Timeout { game_id: GameId, round: u32 };
    "game:cut" => Cut { game_id: GameId, round: u32 };
    "game:results" => Results { game_id: GameId, round: u32, results: Vec<ResultRow> };
}

impl Reaction {
    pub(super) fn go(&self) -> Option<Signal> {
        let open = self.open.as_ref()?;
        let (round, go_time, max_time) = (open.round.number, open.go_at, open.round.rules.max_time_ms);
        let to = open.round.presses.keys().copied().filter(|_| !open.time_is_up).collect();
        Some(Signal::new(round, go_time, to, |again| Go { round, go_time, max_time, again: again.then_some(true) }))
    }

    pub(super) fn announce(&self, event: &Event, game_id: GameId, directory: &dyn Directory) -> Vec<Notice> {
        let round = self.started;
        match *event {
            Event::Started { rules, starts_at, practice, .. } => {
                let (server_time, max_time) = (starts_at - Span(rules.countdown_ms.into()), rules.max_time_ms);
                vec![Notice::new(
                    To::Everyone,
                    &Countdown { game_id, round, starts_at, max_time, server_time, practice },
                )]
            }
            Event::Pressed { entrant, press } => {
                let confirmed = PressConfirmed {
                    round,
                    reaction_time_ms: press.time_ms,
                    display_time: press.display_time(),
                    score: press.score,
                    timed_out: press.verdict == Verdict::TimedOut,
                    false_start: press.verdict == Verdict::FalseStart,
                };
                vec![
                    Notice::new(To::One(entrant), &confirmed),
                    Notice::new(
                        To::Staff,
                        &TeamPressed { team_id: entrant, evidence: press.evidence, press: confirmed },
                    ),
                ]
            }
            Event::TimeUp => vec![Notice::new(To::Everyone, &Timeout { game_id, round })],
            Event::Cut => vec![Notice::new(To::Everyone, &Cut { game_id, round })],
            Event::Ended { .. } => {
                let results =
                    self.log.last().into_iter().flat_map(|round| round.results(directory)).map(|logged| logged.result);
                vec![Notice::new(To::Everyone, &Results { game_id, round, results: results.collect() })]
            }
            _ => vec![],
        }
    }
}
