//! Putting players in teams.

use std::collections::BTreeMap;

use crate::game::{Directory, Note};
use crate::model::{Refusal, Role, SeatId, TeamId, say};
use crate::protocol::{Envelope, commands};
use crate::room::programme::Status;
use crate::room::{Call, Commands, Decided, Decision, Event, Room};

commands! {
    for Commands;
    player "team:choose" => Room::choose_team(ChooseTeam { team_id: TeamId });
    host "seat:place" => Room::place_seat(PlaceSeat {
        seat_id: SeatId,
        #[serde(deserialize_with = "Option::deserialize")]
        #[ts(optional = false)]
        team_id: Option<TeamId>,
    });
    host "team:deal" => Room::deal(Deal { everyone: Option<bool> }) -> Dealt { dealt: usize };
}

impl Room {
    /// Once play has begun, a player may still join a team, but may not switch to another.
    fn choose_team(&self, ChooseTeam { team_id: team }: ChooseTeam, call: &Call) -> Decided {
        let seat = self.seats.current(call.device).filter(|_| call.role == Role::Player);
        let seat = seat.ok_or_else(|| Refusal::forbidden(say!("Join the room with a name first.")))?;
        self.teams.require(team)?;
        match self.teams.of(seat) {
            Some(current) if current == team => Ok(Decision::default()),
            Some(_) if self.has_begun() => {
                Err(Refusal::wrong_phase(say!("Play has begun, so only the host can move you to another team.")))
            }
            _ => Ok(Decision::of([Event::SeatPlaced { seat, team: Some(team) }])),
        }
    }

    fn place_seat(&self, PlaceSeat { seat_id: seat, team_id: team }: PlaceSeat, call: &Call) -> Decided {
        self.label(seat)?;
        let before = self.teams.of(seat);
        team.map(|team| self.teams.require(team)).transpose()?;
        if before == team {
            return Ok(Decision::default());
        }
        let undo = Envelope::command(&PlaceSeat { seat_id: seat, team_id: before });
        let note = Note::new("placed").about(seat.into()).changing(before, team).undone_by(undo);
        Ok(Decision::of([Event::SeatPlaced { seat, team }]).with(self.logged(call, None, note)))
    }

    /// Each player, in a random order, goes to the smallest team.
    fn deal(&self, Deal { everyone }: Deal, call: &Call) -> Decided<Dealt> {
        let is_dealt = |seat| everyone == Some(true) || self.teams.of(seat).is_none();
        let mut sizes = self.team_sizes(|seat| !is_dealt(seat));
        let mut seats: Vec<_> =
            self.seats.iter().map(|(seat, _)| seat).filter(|&seat| self.is_in_use(seat) && is_dealt(seat)).collect();
        seats.sort_by_cached_key(|_| (call.context.random)());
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
        Ok(Decision::of([dealt]).with(logged).replying(Dealt { dealt: seats.len() }))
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
