//! A room with one game and no host. A service creates it, and supplies the players' names.

use serde::{Deserialize, Serialize};

use super::programme::{Item, Status};
use super::{Context, Decided, Decision, Effect, Event, Label, Room, Subject};
use crate::game::{Game, Lifecycle, PlayedOn};
use crate::model::{DeviceId, GameId, Refusal, SeatId, say, to_settings};

/// The answer to [`Entry::Service`](super::Entry::Service).
#[derive(Serialize, Deserialize)]
pub struct ServiceSeat {
    pub seat: SeatId,
    pub code: crate::model::RoomCode,
    /// Where phones reach this server.
    pub origin: String,
}

fn label(name: &str) -> Label {
    Label { text: name.to_owned(), held: false, typed: None }
}

/// The start of a hostless room's journal, with the players who are seated from the start.
pub fn create_hostless<G: Game>(settings: &G::Settings, players: &[(DeviceId, String)]) -> Decision {
    let game = GameId(1);
    let opening = Decision::of([
        Event::GameAdded { game, kind: G::TYPE.to_owned(), settings: to_settings(settings) },
        Event::GameMoved { game, status: Status::Running },
    ]);
    (1..).map(SeatId).zip(players).fold(opening, |decision, (seat, (device, name))| {
        decision.with([Event::SeatAdded { seat, device: *device }]).labelling(Subject::Seat(seat), Some(label(name)))
    })
}

impl Room {
    pub(super) fn own_game(&self) -> Option<(GameId, &Item)> {
        self.programme.featured().filter(|(_, item)| item.played_on() == PlayedOn::OwnRoom)
    }

    /// Seats a device that enters through a service. In a hosted room, it can only return to a seat that it has.
    pub(super) fn seat_for_service(
        &self,
        device: DeviceId,
        name: Option<&str>,
        context: &Context,
    ) -> Decided<ServiceSeat> {
        let current = self.seats.current(device);
        let mut decision = Decision::default();
        let seat = match (self.own_game(), current, name) {
            (None, Some(seat), _) => self.check_not_kicked(device).map(|()| seat)?,
            (None, None, _) | (Some(_), _, None) => {
                return Err(Refusal::not_found(say!(
                    "That is the code of a room, not of a match. Join it from the home page."
                )));
            }
            (Some((_, item)), _, Some(name)) => {
                let seat = current.unwrap_or(self.seats.next_id());
                (item.game.kind.admit)(&*item.game, seat)?;
                decision.events.extend(current.is_none().then_some(Event::SeatAdded { seat, device }));
                if self.names.get(Subject::Seat(seat)) != Some(&label(name)) {
                    decision = decision.labelling(Subject::Seat(seat), Some(label(name)));
                }
                seat
            }
        };
        Ok(decision.replying(ServiceSeat { seat, code: context.code.clone(), origin: self.origin(context).to_owned() }))
    }

    /// Moves a seat to another device. The old device is put out, so the game hears that its player has dropped.
    pub(super) fn hand_over(&self, seat: SeatId, device: DeviceId, context: &Context) -> Decided {
        let known = self.own_game().and(self.seats.get(seat)).ok_or_else(has_a_host)?;
        if known.device == device {
            return Ok(Decision::default());
        }
        Ok(Decision::of(self.notify_running(Lifecycle::SeatDropped(seat), context))
            .with([Event::SeatHandedOver { seat, device }]))
    }

    /// Deletes the room, once the game has heard that this player is gone.
    pub(super) fn disband(&self, seat: SeatId, context: &Context) -> Decided {
        let (game, item) = self.own_game().ok_or_else(has_a_host)?;
        let last_events = self.notify_game(game, item, Lifecycle::Removed(seat.into()), context);
        Ok(Decision { effect: Some(Effect::DeleteRoom), ..Decision::of(last_events) })
    }
}

fn has_a_host() -> Refusal {
    Refusal::forbidden(say!("That room is not a match."))
}
