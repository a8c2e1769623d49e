//! Putting players in teams.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;

use super::Call;
use crate::model::{Note, Refusal, Role, Roll, SeatId, TeamId, say};
use crate::room::programme::Status;
use crate::room::{Decision, Event, Room};

impl Room {
    /// Once play has begun a player may still join a team, but not desert to the winning one.
    pub(super) fn choose_team(&self, call: &Call) -> Result<Decision, Refusal> {
        let seat = self.seats.current(call.device).filter(|_| call.role == Role::Player);
        let seat = seat.ok_or_else(|| Refusal::forbidden(say!("Join the room with a name first.")))?;
        let team = self.named_team(call)?;
        match self.teams.of(seat) {
            Some(current) if current == team => Ok(Decision::default()),
            Some(_) if self.has_begun() => {
                Err(Refusal::wrong_phase(say!("Play has begun, so only the host can move you to another team.")))
            }
            _ => Ok(Decision::of([Event::SeatPlaced { seat, team: Some(team) }])),
        }
    }

    pub(super) fn place_seat(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            #[serde(deserialize_with = "Option::deserialize")]
            team_id: Option<TeamId>,
        }
        let (seat, _) = self.target(call)?;
        let (before, team) = (self.teams.of(seat), call.command.parse::<Args>()?.team_id);
        team.map(|team| self.teams.require(team)).transpose()?;
        if before == team {
            return Ok(Decision::default());
        }
        let note = Note::new("placed")
            .about(seat.into())
            .changing(before, team)
            .undone_by("seat:place", json!({ "seatId": seat, "teamId": before }));
        Ok(Decision::of([Event::SeatPlaced { seat, team }]).with(self.logged(call, None, note)))
    }

    /// Each player, in a random order, goes to the smallest team.
    pub(super) fn deal(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            everyone: Option<bool>,
        }
        let everyone = call.command.parse::<Args>()?.everyone.unwrap_or(false);
        let is_dealt = |seat| everyone || self.teams.of(seat).is_none();
        let mut sizes = self.team_sizes(|seat| !is_dealt(seat));
        let mut seats: Vec<_> =
            self.seats.iter().map(|(seat, _)| seat).filter(|&seat| self.is_in_use(seat) && is_dealt(seat)).collect();
        seats.sort_by_cached_key(|_| (call.context.luck)());
        if sizes.is_empty() {
            return Err(Refusal::wrong_phase(say!("Add some teams first.")));
        }
        let place = |&seat| {
            let (&team, size) = sizes.iter_mut().min_by_key(|(_, size)| **size)?;
            *size += 1;
            Some((seat, team))
        };
        let dealt = Event::SeatsDealt { places: seats.iter().filter_map(place).collect() };
        let logged = self.logged(call, None, Note::new("dealt").changing((), seats.len()));
        Ok(Decision::of([dealt]).with(logged).replying(&json!({ "dealt": seats.len() })))
    }

    pub(in crate::room) fn has_begun(&self) -> bool {
        self.programme.iter().any(|(_, item)| item.status != Status::Coming)
            || self.live_table().rows.iter().any(|row| !row.tally.shares.is_empty())
    }

    pub(super) fn team_sizes(&self, counts: impl Fn(SeatId) -> bool) -> BTreeMap<TeamId, u32> {
        let mut sizes: BTreeMap<_, _> = self.teams.ids().map(|team| (team, 0)).collect();
        for (_, team) in self.teams.members().filter(|&(seat, _)| self.is_in_use(seat) && counts(seat)) {
            *sizes.entry(team).or_default() += 1;
        }
        sizes
    }

    /// False for a name that its device has left, or that was kicked.
    fn is_in_use(&self, id: SeatId) -> bool {
        self.directory().has(id.into())
            && self.seats.get(id).is_some_and(|seat| self.seats.current(seat.device) == Some(id))
    }
}
