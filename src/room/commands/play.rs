//! Passes commands and the passing of time on to the games.

use serde::Deserialize;

use super::Call;
use crate::model::{Cue, GameId, Millis, Move, Order, PlayedOn, Refusal, Span};
use crate::room::decision::played;
use crate::room::programme::{Item, Status};
use crate::room::roll::GameFloor;
use crate::room::{Decision, Event, Room};

/// What time itself does to a room.
#[derive(Debug, Clone, Copy)]
pub enum Clock {
    Deadline,
    /// The server was not running for this long.
    Outage(Span),
    /// Nobody has been connected for a long while.
    Unattended,
}

impl Room {
    pub fn on_clock(&self, clock: Clock, now: Millis) -> Result<Decision, Refusal> {
        let Some((id, item)) = self.programme.running() else {
            return Ok(Decision::default());
        };
        let cue = match clock {
            Clock::Deadline => Cue::Deadline,
            Clock::Outage(gap) => Cue::Delay(gap),
            Clock::Unattended => return Ok(Decision::of(pause(id, item, now)?)),
        };
        Ok(Decision::of(played(id, item.game.cue(cue, now)?)))
    }

    /// Tells every game, since even a finished one has results to keep true.
    pub(in crate::room) fn cue_all(&self, cue: Cue, now: Millis) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![];
        for (id, item) in self.programme.iter() {
            events.extend(played(id, item.game.cue(cue, now)?));
        }
        Ok(events)
    }

    pub(super) fn play(&self, call: &Call) -> Result<Decision, Refusal> {
        let running =
            self.programme.running().filter(|(_, item)| item.game.kind().moves.contains(&call.command.name.as_str()));
        let (id, item) = running.ok_or_else(|| Refusal::wrong_phase("That game is not running just now."))?;
        let by = self.entrant(id, item.played_on(), call.device, call.role).ok_or_else(|| match item.played_on() {
            PlayedOn::TeamPhones => Refusal::forbidden("This device does not play for a team. Enter the team's code."),
            _ => Refusal::forbidden("Only a player can do that. Join the room with a name."),
        })?;
        let presence = call.context.presence;
        let signalled_at = item.game.signal().and_then(|signal| presence.signalled_at(id, signal.number, by));
        let since_signal = signalled_at.map(|sent| call.arrived - sent);
        let play = Move { by, command: call.command, since_signal, latency: presence.latency(call.device) };
        Ok(Decision::of(played(id, item.game.play(&play)?)))
    }

    pub(super) fn order(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        if !item.game.kind().orders.contains(&call.command.name.as_str()) {
            return Err(call.command.unknown());
        }
        let ordered = item.game.order(&Order {
            command: call.command,
            now: call.context.now,
            running: item.status == Status::Running,
            in_teams: !self.teams.is_empty(),
            luck: (call.context.luck)(),
            floor: &GameFloor { room: self, game, presence: call.context.presence },
            roll: &self.directory(),
        })?;
        let logged = ordered.note.and_then(|note| self.logged(call, Some(game), note));
        Ok(Decision { reply: ordered.reply, ..Decision::of(played(game, ordered.events).chain(logged)) })
    }

    pub(super) fn query(&self, call: &Call) -> Result<Decision, Refusal> {
        let (_, item) = self.named_game(call)?;
        if !item.game.kind().queries.contains(&call.command.name.as_str()) {
            return Err(call.command.unknown());
        }
        Ok(Decision::default().replying(&item.game.query(call.command, &self.directory())?))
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

pub fn pause(game: GameId, item: &Item, now: Millis) -> Result<Vec<Event>, Refusal> {
    Ok(played(game, item.game.cue(Cue::Pause, now)?)
        .chain([Event::GameMoved { game, status: Status::Paused { at: now } }])
        .collect())
}
