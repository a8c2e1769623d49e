//! Adding games, and moving them between coming, running, paused and past.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::commands::{Call, parse_title};
use super::decision::played;
use super::programme::{Item, Status, split};
use super::{Decision, Event, Label, Room, Subject};
use crate::games::{self, GameType};
use crate::model::{Cue, GameId, Millis, Refusal, Settings, Span, parse_settings, to_settings, within};

/// What time itself does to a room.
#[derive(Debug, Clone, Copy)]
pub enum Clock {
    Deadline,
    /// The server was not running for this long.
    Outage(Span),
    /// Nobody has been connected for a long while.
    Unattended,
}

/// How a game counts towards the room's scoreboard.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Common {
    placement_points: Vec<f64>,
    count_as: CountAs,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CountAs {
    Placement,
    Score,
}

impl Default for Common {
    fn default() -> Self {
        Self { placement_points: vec![5.0, 3.0, 2.0, 1.0], count_as: CountAs::Placement }
    }
}

/// Lays `changes` over `base`, checks the result, and fills in every key that is still missing.
pub fn complete_settings(kind: &GameType, base: &Settings, changes: Settings) -> Result<Settings, Refusal> {
    let mut merged = base.clone();
    merged.extend(changes);
    let (common, own) = split(&merged);
    let common: Common = parse_settings(&common)?;
    within("The length of placementPoints", common.placement_points.len(), 0..=1000)?;
    for &points in &common.placement_points {
        within("Each of placementPoints", points, 0.0..=1e6)?;
    }
    let mut complete = (kind.complete)(&own)?;
    complete.extend(to_settings(&common));
    Ok(complete)
}

impl Room {
    pub fn on_clock(&self, clock: Clock, now: Millis) -> Result<Decision, Refusal> {
        let Some((id, item)) = self.programme.running() else {
            return Ok(Decision::default());
        };
        let cue = match clock {
            Clock::Deadline => Cue::Deadline,
            Clock::Outage(gap) => Cue::Delay(gap),
            Clock::Unattended => return Ok(Decision::of([pause(id, now)])),
        };
        Ok(Decision::of(played(id, item.game.cue(cue, now)?)))
    }

    /// Tells every game, since even a finished one has a leaderboard to keep true.
    pub(super) fn cue_all(&self, cue: Cue, now: Millis) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![];
        for (id, item) in self.programme.iter() {
            events.extend(played(id, item.game.cue(cue, now)?));
        }
        Ok(events)
    }

    pub(super) fn add_game(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            r#type: String,
            name: String,
            settings: Option<Settings>,
            request_id: Option<String>,
        }
        let args: Args = call.command.parse()?;
        let policy = call.context.policy;
        let request = args.request_id.map(|id| call.device.request(&id));
        if let Some((game, _)) = self.programme.iter().find(|(_, item)| request.is_some() && item.request == request) {
            return Ok(Decision::default().replying(&json!({ "gameId": game })));
        }
        let kind = games::find(&args.r#type).ok_or_else(|| {
            let known: Vec<_> = games::types().map(|game| game.name).collect();
            Refusal::invalid(format!("type must be one of: {}.", known.join(", ")))
        })?;
        let name = parse_title(&args.name, "game's name", policy.max_name_length)?;
        let defaults = policy.defaults.get(kind.name).cloned().unwrap_or_default();
        let settings = complete_settings(kind, &defaults, args.settings.unwrap_or_default())?;
        if self.programme.iter().count() >= policy.max_games {
            return Err(Refusal::limit(format!("A room holds at most {} games.", policy.max_games)));
        }
        let game = self.programme.next_id();
        Ok(Decision::of([Event::GameAdded { game, kind: kind.name.to_owned(), settings, request }])
            .labelling(Subject::Game(game), Some(Label::plain(&name)))
            .replying(&json!({ "gameId": game })))
    }

    pub(super) fn configure_game(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            name: Option<String>,
            settings: Option<Settings>,
        }
        let (game, item) = self.named_game(call)?;
        let Args { name, settings } = call.command.parse()?;
        let settings = complete_settings(item.game.kind(), &item.settings, settings.unwrap_or_default())?;
        let mut decision = Decision::of([Event::GameConfigured { game, settings }]);
        if let Some(name) = name {
            let name = parse_title(&name, "game's name", call.context.policy.max_name_length)?;
            decision = decision.labelling(Subject::Game(game), Some(Label::plain(&name)));
        }
        Ok(decision)
    }

    pub(super) fn start_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        let now = call.context.now;
        let cue = match item.status {
            Status::Coming => Cue::Start,
            Status::Paused { at } => Cue::Delay(now - at),
            Status::Running => return Err(Refusal::conflict("That game is already running.")),
            Status::Past => return Err(not_running(item.status)),
        };
        let mut events: Vec<_> = self.programme.running().map(|(other, _)| pause(other, now)).into_iter().collect();
        events.push(Event::GameMoved { game, status: Status::Running });
        events.extend(played(game, item.game.cue(cue, now)?));
        Ok(Decision::of(events))
    }

    pub(super) fn resume_game(&self, call: &Call) -> Result<Decision, Refusal> {
        match self.named_game(call)?.1.status {
            Status::Coming => Err(not_running(Status::Coming)),
            _ => self.start_game(call),
        }
    }

    pub(super) fn pause_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        match item.status {
            Status::Running => Ok(Decision::of([pause(game, call.context.now)])),
            Status::Paused { .. } => Err(Refusal::conflict("That game is already paused.")),
            status => Err(not_running(status)),
        }
    }

    pub(super) fn next_phase(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        if item.status != Status::Running {
            return Err(not_running(item.status));
        }
        Ok(Decision::of(played(game, item.game.cue(Cue::Next(call.command), call.context.now)?)))
    }

    pub(super) fn reset_scores(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        Ok(Decision::of(played(game, item.game.cue(Cue::ResetScores, call.context.now)?)))
    }

    pub(super) fn finish_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        if item.status == Status::Past {
            return Err(Refusal::conflict("That game has already finished."));
        }
        let last_events = played(game, item.game.cue(Cue::Finish, call.context.now)?);
        Ok(Decision::of(last_events.chain([Event::GameMoved { game, status: Status::Past }])))
    }

    pub(super) fn named_game(&self, call: &Call) -> Result<(GameId, &Item), Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            game_id: GameId,
        }
        let id = call.command.parse::<Args>()?.game_id;
        Ok((id, self.programme.item(id)?))
    }
}

fn pause(game: GameId, now: Millis) -> Event {
    Event::GameMoved { game, status: Status::Paused { at: now } }
}

fn not_running(status: Status) -> Refusal {
    Refusal::wrong_phase(match status {
        Status::Coming => "That game has not started.",
        Status::Past => "That game has finished.",
        Status::Running | Status::Paused { .. } => "That game is paused. Resume it first.",
    })
}
