//! A stand-alone duel's room: one game, no host, and seats that are taken with a profile.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::programme::{Item, Status};
use super::{Context, Decision, Effect, Event, Label, Room, Subject};
use crate::games::duel::{Standalone, Terms};
use crate::model::{Cue, DeviceId, Game, GameId, PlayedOn, Refusal, SeatId, say, to_settings};

/// A profile's name, as others may see it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Duellist {
    pub name: String,
}

impl Duellist {
    fn label(&self) -> Label {
        Label { text: self.name.clone(), held: false, typed: None }
    }
}

/// The start of its journal, with those who have a seat from the first.
pub fn found_duel(terms: Terms, players: &[(DeviceId, Duellist)]) -> Decision {
    let game = GameId(1);
    let opening = Decision::of([
        Event::GameAdded { game, kind: Standalone::TYPE.to_owned(), settings: to_settings(&terms) },
        Event::GameMoved { game, status: Status::Running },
    ]);
    (1..).map(SeatId).zip(players).fold(opening, |decision, (seat, (device, duellist))| {
        decision
            .with([Event::SeatAdded { seat, device: *device }])
            .labelling(Subject::Seat(seat), Some(duellist.label()))
    })
}

impl Room {
    pub(super) fn own_game(&self) -> Option<(GameId, &Item)> {
        self.programme.running().filter(|(_, item)| item.played_on() == PlayedOn::OwnRoom)
    }

    /// In a hosted room, this is how a tournament's player returns to their match.
    pub(super) fn seat_duellist(
        &self,
        device: DeviceId,
        duellist: Option<&Duellist>,
        context: &Context,
    ) -> Result<(SeatId, Decision), Refusal> {
        let current = self.seats.current(device);
        let (seat, decision) = match (self.own_game(), current, duellist) {
            (None, Some(_), _) => self.join(device, None, context)?,
            (None, None, _) | (Some(_), _, None) => {
                return Err(Refusal::not_found(say!(
                    "That is the code of a room, not of a match. Join it from the home page."
                )));
            }
            (Some(_), _, Some(duellist)) => {
                let seat = current.unwrap_or(self.seats.next_id());
                let mut decision = Decision::of(current.is_none().then_some(Event::SeatAdded { seat, device }));
                if self.names.get(Subject::Seat(seat)) != Some(&duellist.label()) {
                    decision = decision.labelling(Subject::Seat(seat), Some(duellist.label()));
                }
                (seat, decision)
            }
        };
        let join_url = context.code.match_url(self.origin(context));
        Ok((seat, decision.replying(&json!({ "room_id": context.code, "seatId": seat, "joinUrl": join_url }))))
    }

    /// The old device is put out, so to the game its player has left.
    pub(super) fn hand_over(&self, seat: SeatId, device: DeviceId, context: &Context) -> Result<Decision, Refusal> {
        let held = self.own_game().and(self.seats.get(seat));
        let held = held.ok_or_else(|| Refusal::forbidden(say!("That room is not a match.")))?;
        if held.device == device {
            return Ok(Decision::default());
        }
        let leaving = self.cue_running(Cue::SeatDropped(seat), context)?;
        Ok(Decision::of(leaving).with([Event::SeatHandedOver { seat, device }]))
    }

    /// One of its players is deleting their profile. A match under way is resigned first.
    pub(super) fn disband(&self, seat: SeatId, context: &Context) -> Result<Decision, Refusal> {
        let (game, item) = self.own_game().ok_or_else(|| Refusal::forbidden(say!("That room is not a match.")))?;
        let resignation = self.cue(game, item, Cue::Removed(seat.into()), context)?;
        Ok(Decision { effect: Some(Effect::DeleteRoom), ..Decision::of(resignation) })
    }
}
