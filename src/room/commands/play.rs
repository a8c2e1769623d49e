//! Passes commands and the passing of time on to the games.

use serde::Deserialize;

use super::Call;
use crate::model::{
    Cue, DeviceId, GameId, Json, Moment, Move, Order, PlayedOn, Refusal, Settings, SinceSignal, Span, say,
};
use crate::room::decision::played;
use crate::room::programme::{Item, Status};
use crate::room::roll::GameFloor;
use crate::room::{Context, Decision, Event, Room};

/// What comes to a room without anybody asking for it.
#[derive(Debug, Clone, Copy)]
pub enum Happening<'a> {
    Deadline,
    /// The server was not running for this long.
    Outage(Span),
    /// Nobody has been connected for a long while.
    Unattended,
    /// The device's last connection as a player has closed, or fallen silent.
    Dropped(DeviceId),
    /// A device that was silent has been heard from.
    Answered(DeviceId),
    Thought {
        key: u64,
        answer: &'a Json,
    },
}

impl Room {
    pub fn undergo(&self, happening: Happening, context: &Context) -> Result<Decision, Refusal> {
        let cue = match happening {
            Happening::Deadline => Some(Cue::Deadline),
            Happening::Outage(gap) => Some(Cue::Delay(gap)),
            Happening::Dropped(device) => self.seats.current(device).map(Cue::SeatDropped),
            // A game may turn away a newcomer, but this one is in already.
            Happening::Answered(device) => {
                let arrive = |seat| self.cue_running(Cue::SeatArrived(seat), context).ok();
                return Ok(Decision::of(self.seats.current(device).and_then(arrive).unwrap_or_default()));
            }
            Happening::Thought { key, answer } => match self.practise(key, answer, context) {
                Some(decision) => return Ok(decision),
                None => Some(Cue::Thought { key, answer }),
            },
            // A duel's room has no host to resume it, and comes to rest by itself.
            Happening::Unattended => match self.programme.running().filter(|_| self.own_game().is_none()) {
                Some((id, item)) => return self.pause(id, item, context).map(Decision::of),
                None => None,
            },
        };
        Ok(Decision::of(cue.map_or(Ok(vec![]), |cue| self.cue_running(cue, context))?))
    }

    pub(in crate::room) fn cue(
        &self,
        id: GameId,
        item: &Item,
        cue: Cue,
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        let arriving = if let Cue::SeatArrived(seat) = cue { Some(seat) } else { None };
        let floor = &GameFloor { arriving, ..self.floor(id, context.presence) };
        let moment = Moment { now: context.now, luck: context.luck, roll: &self.directory(), floor };
        Ok(played(id, item.game.cue(cue, &moment)?).collect())
    }

    pub(in crate::room) fn cue_running(&self, cue: Cue, context: &Context) -> Result<Vec<Event>, Refusal> {
        self.programme.running().map_or(Ok(vec![]), |(id, item)| self.cue(id, item, cue, context))
    }

    /// Tells every game, since even a finished one has results to keep true.
    pub(in crate::room) fn cue_all(&self, cue: Cue, context: &Context) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![];
        for (id, item) in self.programme.iter() {
            events.extend(self.cue(id, item, cue, context)?);
        }
        Ok(events)
    }

    pub(super) fn pause(&self, game: GameId, item: &Item, context: &Context) -> Result<Vec<Event>, Refusal> {
        let mut events = self.cue(game, item, Cue::Pause, context)?;
        events.push(Event::GameMoved { game, status: Status::Paused { at: context.now } });
        Ok(events)
    }

    /// The game that is running on the phones. A move that names another was made before the host moved on.
    pub(super) fn game_moved_in(&self, call: &Call) -> Result<Option<(GameId, &Item)>, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            game_id: Option<GameId>,
        }
        match (self.programme.running(), call.command.parse::<Args>()?.game_id) {
            (Some((running, _)), Some(named)) if named != running => {
                Err(Refusal::wrong_phase(say!("That was for another game. The host has moved on.")))
            }
            (running, _) => Ok(running),
        }
    }

    pub(super) fn play(&self, call: &Call) -> Result<Decision, Refusal> {
        let running =
            self.game_moved_in(call)?.filter(|(_, item)| item.game.kind().moves.contains(&call.command.name.as_str()));
        let (id, item) = running.ok_or_else(|| Refusal::wrong_phase(say!("That game is not running just now.")))?;
        let by = self.entrant(id, item.played_on(), call.device, call.role).ok_or_else(|| match item.played_on() {
            PlayedOn::TeamPhones => {
                Refusal::forbidden(say!("This device does not play for a team. Enter the team's code."))
            }
            _ => Refusal::forbidden(say!("Only a player can do that. Join the room with a name.")),
        })?;
        let Context { now, presence, luck, .. } = *call.context;
        let signalled_at = item.game.signal().and_then(|signal| presence.signalled_at(id, signal.number, by));
        let since_signal = signalled_at
            .map(|(first, latest)| SinceSignal { first: call.arrived - first, latest: call.arrived - latest });
        let moment = &Moment { now, luck, roll: &self.directory(), floor: &self.floor(id, presence) };
        let latency = presence.latency(call.device);
        let moved = item.game.play(&Move { by, command: call.command, since_signal, latency, moment })?;
        Ok(Decision { reply: moved.reply, ..Decision::of(played(id, moved.events)) })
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
            floor: &self.floor(game, call.context.presence),
            roll: &self.directory_for(call)?,
        })?;
        let logged = ordered.note.and_then(|note| self.logged(call, Some(game), note));
        Ok(Decision { reply: ordered.reply, ..Decision::of(played(game, ordered.events).chain(logged)) })
    }

    /// With no `gameId`, it asks the game that is on the phones.
    pub(super) fn query(&self, call: &Call) -> Result<Decision, Refusal> {
        let named = call.command.parse::<Settings>()?.contains_key("gameId");
        let (game, item) = self.programme.featured().filter(|_| !named).map_or_else(|| self.named_game(call), Ok)?;
        if !item.game.kind().queries.contains(&call.command.name.as_str()) {
            return Err(call.command.unknown());
        }
        let asker = self.entrant(game, item.played_on(), call.device, call.role);
        Ok(Decision::default().replying(&item.game.query(call.command, asker, &self.directory_for(call)?)?))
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
