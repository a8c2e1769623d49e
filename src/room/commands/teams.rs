//! Making teams, and putting players in them.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::Call;
use crate::model::{Cue, DeviceId, Name, Note, Refusal, Role, Roll, SeatId, TeamId, say};
use crate::room::programme::Status;
use crate::room::{Colour, Context, Decision, Event, Label, NewTeam, Room, Subject};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Target {
    team_id: TeamId,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "room.ts")]
pub struct TeamRow<'a> {
    team_id: TeamId,
    team_name: &'a str,
    colour: &'a Colour,
    members: u32,
}

/// Names that differ only in capitals would be read out alike.
fn spoken(name: &str) -> String {
    name.to_lowercase()
}

impl Room {
    pub(super) fn list_teams(&self, _: &Call) -> Result<Decision, Refusal> {
        let rows = self.team_sizes(|_| true).into_iter().filter_map(|(team_id, members)| {
            Some(TeamRow {
                team_id,
                team_name: self.names.text(Subject::Team(team_id)),
                colour: self.teams.get(team_id)?,
                members,
            })
        });
        Ok(Decision::default().replying(&json!({ "teams": rows.collect::<Vec<_>>() })))
    }

    pub(super) fn add_team(&self, call: &Call) -> Result<Decision, Refusal> {
        let (decision, teams) = self.add_teams(&[call.command.parse()?], call.device, call.context)?;
        if decision.events.is_empty() {
            return Err(name_taken());
        }
        Ok(decision.replying(&json!({ "teamId": teams[0].0 })))
    }

    /// Adds those whose names are new, and gives the id and name of each distinct one.
    pub(in crate::room) fn add_teams(
        &self,
        teams: &[NewTeam],
        by: DeviceId,
        context: &Context,
    ) -> Result<(Decision, Vec<(TeamId, String)>), Refusal> {
        let named = |team| (team, self.names.text(Subject::Team(team)).to_owned());
        let mut known: HashMap<_, _> =
            self.teams.ids().map(named).map(|(team, name)| (spoken(&name), (team, name))).collect();
        let (mut decision, mut listed, mut added) = (Decision::default(), vec![], vec![]);
        let wanted = |new: &NewTeam| new.colour.clone().or_else(|| Colour::named_in(&new.name));
        let mut colours: Vec<_> = self
            .teams
            .ids()
            .filter_map(|team| self.teams.get(team).cloned())
            .chain(teams.iter().take(context.policy.max_teams).filter_map(wanted))
            .collect();
        for new in teams {
            let name = Name::parse(&new.name, say!("team's name"), context.policy.max_name_length)?;
            let next = TeamId(self.teams.issued + 1 + added.len() as u32);
            let (team, known_as) =
                known.entry(spoken(name.as_str())).or_insert_with(|| (next, name.as_str().to_owned())).clone();
            if team == next {
                let colour = wanted(new).unwrap_or_else(|| {
                    colours.push(Colour::least_used(&colours));
                    colours[colours.len() - 1].clone()
                });
                decision = decision
                    .with([Event::TeamSet { team, colour }])
                    .labelling(Subject::Team(team), Some(Label::plain(&name)));
                added.push(team);
            }
            self.check_team_count(added.len(), context)?;
            if !listed.iter().any(|(earlier, _)| *earlier == team) {
                listed.push((team, known_as));
            }
        }
        let note = match added[..] {
            [] => None,
            [team] => {
                Some(Note::new("team_added").about(team.into()).undone_by("team:remove", json!({ "teamId": team })))
            }
            _ => Some(
                Note::new("teams_added")
                    .changing((), added.len())
                    .undone_by("team:remove", json!({ "teamIds": added })),
            ),
        };
        Ok((decision.with(note.and_then(|note| self.logged_by(by, context.now, None, note))), listed))
    }

    pub(super) fn edit_team(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            name: Option<String>,
            colour: Option<Colour>,
        }
        let team = self.named_team(call)?;
        let Args { name, colour } = call.command.parse()?;
        let mut decision = Decision::of(colour.map(|colour| Event::TeamSet { team, colour }));
        if let Some(name) = name.filter(|name| name.trim() != self.names.text(Subject::Team(team))) {
            let name = Name::parse(&name, say!("team's name"), call.context.policy.max_name_length)?;
            self.check_name_is_free(name.as_str(), team)?;
            let logged = self.logged(call, None, Note::new("team_renamed").about(team.into()));
            decision = decision.with(logged).labelling(Subject::Team(team), Some(Label::plain(&name)));
        }
        Ok(decision)
    }

    pub(super) fn remove_team(&self, call: &Call) -> Result<Decision, Refusal> {
        let mut teams = named_teams(call)?;
        // Some of an imported list may have been removed one by one before the import is undone.
        let first = teams[0];
        teams.retain(|&team| self.teams.get(team).is_some());
        self.teams.require(*teams.first().unwrap_or(&first))?;
        let mut decision = Decision::default();
        for &team in &teams {
            decision = decision
                .with(self.cue_all(Cue::Removed(team.into()), call.context)?)
                .with([Event::TeamRemoved { team, removed: true }]);
        }
        Ok(decision.with(self.logged(call, None, note_on(&teams, "removed", "team:restore"))))
    }

    pub(super) fn restore_team(&self, call: &Call) -> Result<Decision, Refusal> {
        let teams = named_teams(call)?;
        for &team in &teams {
            if !self.teams.removed().any(|removed| removed == team) {
                return Err(Refusal::not_found(say!("This room has no such removed team.")));
            }
            self.check_name_is_free(self.names.text(Subject::Team(team)), team)?;
        }
        self.check_team_count(teams.len(), call.context)?;
        let events = teams.iter().map(|&team| Event::TeamRemoved { team, removed: false });
        Ok(Decision::of(events).with(self.logged(call, None, note_on(&teams, "restored", "team:remove"))))
    }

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

    pub(super) fn named_team(&self, call: &Call) -> Result<TeamId, Refusal> {
        let team = call.command.parse::<Target>()?.team_id;
        self.teams.require(team).map(|_| team)
    }

    /// False for a name that its device has left, or that was kicked.
    fn is_in_use(&self, id: SeatId) -> bool {
        self.directory().has(id.into())
            && self.seats.get(id).is_some_and(|seat| self.seats.current(seat.device) == Some(id))
    }

    fn team_sizes(&self, counts: impl Fn(SeatId) -> bool) -> BTreeMap<TeamId, u32> {
        let mut sizes: BTreeMap<_, _> = self.teams.ids().map(|team| (team, 0)).collect();
        for (_, team) in self.teams.members().filter(|&(seat, _)| self.is_in_use(seat) && counts(seat)) {
            *sizes.entry(team).or_default() += 1;
        }
        sizes
    }

    fn check_name_is_free(&self, name: &str, own: TeamId) -> Result<(), Refusal> {
        let taken =
            self.teams.ids().any(|team| team != own && spoken(self.names.text(Subject::Team(team))) == spoken(name));
        if taken { Err(name_taken()) } else { Ok(()) }
    }

    fn check_team_count(&self, more: usize, context: &Context) -> Result<(), Refusal> {
        if self.teams.len() + more > context.policy.max_teams {
            return Err(Refusal::limit(say!("A room holds at most {max} teams.", max = context.policy.max_teams)));
        }
        Ok(())
    }
}

/// One `teamId`, or a list of `teamIds`.
fn named_teams(call: &Call) -> Result<Vec<TeamId>, Refusal> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Args {
        team_ids: Option<std::collections::BTreeSet<TeamId>>,
    }
    match call.command.parse::<Args>()?.team_ids {
        Some(teams) if teams.is_empty() => Err(Refusal::invalid(say!("teamIds is empty."))),
        Some(teams) => Ok(teams.into_iter().collect()),
        None => Ok(vec![call.command.parse::<Target>()?.team_id]),
    }
}

fn note_on(teams: &[TeamId], done: &str, undo: &str) -> Note {
    let note = match teams {
        [team] => Note::new(&format!("team_{done}")).about((*team).into()),
        _ => Note::new(&format!("teams_{done}")).changing((), teams.len()),
    };
    note.undone_by(undo, json!({ "teamIds": teams }))
}

fn name_taken() -> Refusal {
    Refusal::conflict(say!("Another team already has that name."))
}
