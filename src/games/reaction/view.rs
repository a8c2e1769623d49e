//! What people see and are told. The moment of GO is in no view, so the projector cannot show it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::press::{Evidence, Press, Verdict};
use super::settings::Settings;
use super::state::{Event, Reaction, Round, Standing};
use crate::model::{
    self, Entrant, Floor, GameId, Latency, Millis, Notice, Order, Ordered, Refusal, Roll, Signal, Span, To, ranks,
};

/// Rows that everyone is sent. Each entrant's own is in their personal view.
const TOP_ROWS: usize = 24;
/// Rows in the evaluator's table: every team, or more players than can take part.
const DESK_ROWS: usize = 1000;

#[derive(Serialize, TS)]
#[ts(export, export_to = "reaction.ts")]
pub struct Shared {
    rules: Settings,
    /// Rounds that count, so far.
    pub played: u32,
    pub open: Option<OpenView>,
    pub last: Option<RoundView>,
    pub totals: Vec<TotalRow>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "reaction.ts")]
pub struct OpenView {
    number: u32,
    practice: bool,
    /// When the countdown ends and the hold begins.
    starts_at: Millis,
    time_is_up: bool,
}

#[derive(Serialize, TS)]
#[ts(export_to = "reaction.ts")]
pub struct RoundView {
    number: u32,
    pub standing: Standing,
    pub results: Vec<ResultRow>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "reaction.ts")]
pub struct ResultRow {
    team_id: Entrant,
    team_name: String,
    pub rank: u32,
    pub reaction_time_ms: u32,
    display_time: String,
    score: u32,
    timed_out: bool,
    false_start: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "reaction.ts")]
pub struct TotalRow {
    team_id: Entrant,
    team_name: String,
    pub rank: u32,
    reaction_time_ms: u32,
    pub score: u32,
}

#[derive(Serialize, TS)]
#[ts(export, export_to = "reaction.ts")]
pub struct Personal {
    entrant: Entrant,
    /// Whether the open round, or else the last, includes this entrant.
    playing: bool,
    /// In that round.
    press: Option<PressView>,
    /// In that round, once it is over.
    rank: Option<u32>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "reaction.ts")]
pub struct PressView {
    verdict: Verdict,
    time_ms: u32,
    score: u32,
}

/// The evaluator's table.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "reaction.ts")]
pub struct Desk {
    next_round: u32,
    entrants: Vec<DeskRow>,
    /// The open round's presses so far.
    presses: Vec<LoggedPress>,
}

#[derive(Serialize, TS)]
#[ts(export_to = "reaction.ts")]
pub struct DeskRow {
    id: Entrant,
    name: String,
    connected: bool,
    latency: Option<Latency>,
}

#[derive(Serialize, TS)]
#[ts(export, export_to = "reaction.ts")]
pub struct RoundLog {
    /// Oldest first.
    rounds: Vec<(u32, Standing)>,
    /// The round whose presses follow.
    round: Option<u32>,
    presses: Vec<LoggedPress>,
}

#[derive(Serialize, TS)]
#[ts(export_to = "reaction.ts")]
pub struct LoggedPress {
    #[serde(flatten)]
    result: ResultRow,
    evidence: Option<Evidence>,
}

impl Round {
    /// Valid presses by their time, and then all misses on one rank.
    fn results(&self, roll: &dyn Roll) -> impl Iterator<Item = LoggedPress> {
        let mut presses: Vec<_> = self
            .presses
            .iter()
            .filter(|(entrant, _)| roll.has(**entrant))
            .filter_map(|(&entrant, &press)| Some((entrant, press?)))
            .collect();
        presses.sort_by_key(|(_, press)| press.time_ms);
        let ranks = ranks(presses.iter().map(|(_, press)| press.time_ms));
        presses.into_iter().zip(ranks).map(|((entrant, press), rank)| LoggedPress {
            result: ResultRow {
                team_id: entrant,
                team_name: roll.name(entrant).into_owned(),
                rank,
                reaction_time_ms: press.time_ms,
                display_time: press.display_time(),
                score: press.score,
                timed_out: press.verdict == Verdict::TimedOut,
                false_start: press.verdict == Verdict::FalseStart,
            },
            evidence: press.evidence,
        })
    }
}

impl Reaction {
    pub(super) fn shared(&self, roll: &dyn Roll) -> Shared {
        let totals: Vec<_> = self.totals().into_iter().filter(|total| roll.has(total.entrant)).take(TOP_ROWS).collect();
        let ranked = totals.iter().zip(ranks(totals.iter().map(|total| (total.score, total.spent_ms))));
        let totals = ranked.map(|(total, rank)| TotalRow {
            team_id: total.entrant,
            team_name: roll.name(total.entrant).into_owned(),
            rank,
            reaction_time_ms: total.time_ms,
            score: total.score,
        });
        Shared {
            rules: self.open.as_ref().map_or(self.settings, |open| open.round.rules),
            played: self.counted().count() as u32,
            open: self.open.as_ref().map(|open| OpenView {
                number: open.round.number,
                practice: open.round.standing == Standing::Practice,
                starts_at: open.starts_at,
                time_is_up: open.time_is_up,
            }),
            last: self.log.last().map(|round| RoundView {
                number: round.number,
                standing: round.standing,
                results: round.results(roll).take(TOP_ROWS).map(|logged| logged.result).collect(),
            }),
            totals: totals.collect(),
        }
    }

    pub(super) fn personal(&self, entrant: Entrant) -> Personal {
        let round = self.open.as_ref().map(|open| &open.round).or(self.log.last());
        let press = round.and_then(|round| round.press(entrant));
        let rank = |(round, press): (&Round, Press)| {
            1 + round.presses.values().flatten().filter(|other| other.time_ms < press.time_ms).count() as u32
        };
        Personal {
            entrant,
            playing: round.is_some_and(|round| round.presses.contains_key(&entrant)),
            press: press.map(|Press { verdict, time_ms, score, .. }| PressView { verdict, time_ms, score }),
            rank: round.zip(press).filter(|_| self.open.is_none()).map(rank),
        }
    }

    pub(super) fn desk(&self, roll: &dyn Roll, floor: &dyn Floor) -> Desk {
        let row = |id| DeskRow {
            id,
            name: roll.name(id).into_owned(),
            connected: floor.is_connected(id),
            latency: floor.latency(id),
        };
        Desk {
            next_round: self.started + 1,
            entrants: floor.entrants().into_iter().take(DESK_ROWS).map(row).collect(),
            presses: self.open.iter().flat_map(|open| open.round.results(roll)).collect(),
        }
    }

    /// One finished round's presses: the one asked for, or else the latest.
    pub(super) fn round_log(&self, order: &Order) -> Result<Ordered<Event>, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            round: Option<u32>,
        }
        let wanted = order.command.parse::<Args>()?.round;
        let round = self.log.iter().rfind(|round| wanted.is_none_or(|wanted| wanted == round.number));
        let log = RoundLog {
            rounds: self.log.iter().map(|round| (round.number, round.standing)).collect(),
            round: round.map(|round| round.number),
            presses: round.iter().flat_map(|round| round.results(order.roll)).collect(),
        };
        Ok(Ordered { events: vec![], note: None, reply: Some(model::json(&log)) })
    }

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
                let server_time = *starts_at + Span(-i64::from(rules.countdown_ms));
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
