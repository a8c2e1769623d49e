//! Making, editing and removing teams.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::Call;
use crate::model::{Cue, DeviceId, Name, Note, Refusal, TeamId, say};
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

    pub(super) fn named_team(&self, call: &Call) -> Result<TeamId, Refusal> {
        let team = call.command.parse::<Target>()?.team_id;
        self.teams.require(team).map(|_| team)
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
        team_ids: Option<BTreeSet<TeamId>>,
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
