//! The life of an access code: issued, taken, reset and disabled.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CodeKey, TeamCode};
use crate::game::{Lifecycle, Note, Notice, PlayedOn, To};
use crate::model::{DeviceId, Digest, GameId, Refusal, Sentence, TeamId, plain_code, say};
use crate::protocol::{commands, events};
use crate::room::programme::Status;
use crate::room::{Call, Commands, Context, Decided, Decision, Event, Room, Subject};

/// No leading zero, so that a code survives being treated as a number.
const CODES: std::ops::Range<u32> = 10_000..100_000;
/// Half of all the codes. With more in use, most guesses would be right.
const MAX_CODES: usize = 45_000;

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "room.ts")]
pub enum CodeStatus {
    Available,
    Active,
    Used,
    Disabled,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct CodeRow {
    team_id: TeamId,
    team_name: String,
    code: String,
    status: CodeStatus,
    /// What the QR card holds.
    url: String,
}

/// The team that a phone plays for, and in which game.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct TeamPlace {
    team_id: TeamId,
    team_name: String,
    game_id: GameId,
}

commands! {
    for Commands;
    staff "team:codes" => Room::list_codes(ListCodes { game_id: GameId }) -> CodeList { codes: Vec<CodeRow> };
    staff "team:reset" => Room::reset_code(ResetCode { game_id: GameId, team_id: TeamId }) -> NewCode { code: String };
    staff "team:kick" => Room::disable_code(DisableCode { game_id: GameId, team_id: TeamId });
}

events! {
    in "camelCase";
    "team:connected" => TeamConnected { #[serde(flatten)] place: TeamPlace };
    "team:kicked" => TeamKicked { reason: String, #[serde(flatten)] sentence: Sentence };
}

/// Draws codes that are not yet in use in this room.
struct Issuer<'a> {
    taken: HashSet<u32>,
    context: &'a Context<'a>,
}

impl Issuer<'_> {
    fn issue(&mut self, key: CodeKey) -> Result<(Event, TeamCode), Refusal> {
        if self.taken.len() >= MAX_CODES {
            return Err(Refusal::limit(say!(
                "A room holds at most {max} team codes. Remove some games.",
                max = MAX_CODES
            )));
        }
        let random = self.context.random;
        let code = loop {
            let code = CODES.start + (random() % CODES.len() as u64) as u32;
            if self.taken.insert(code) {
                break code;
            }
        };
        let token = Digest((u128::from(random()) << 64 | u128::from(random())).to_le_bytes());
        Ok((Event::CodeIssued { key, code, token }, TeamCode { code, token, device: None, disabled: false }))
    }
}

impl Room {
    /// A team gets its code when one is first asked for. Until then nobody could know it.
    fn list_codes(&self, ListCodes { game_id: game }: ListCodes, call: &Call) -> Decided<CodeList> {
        self.check_has_codes(game)?;
        let (mut issuer, mut events, mut codes) = (self.issuer(call.context), vec![], vec![]);
        for key in self.teams.ids().map(|team| CodeKey { game, team }) {
            codes.push(match self.team_codes.get(key) {
                Some(team_code) => self.code_row(key, team_code, call.context),
                None => {
                    let (event, team_code) = issuer.issue(key)?;
                    events.push(event);
                    self.code_row(key, &team_code, call.context)
                }
            });
        }
        Ok(Decision { repeatable: true, ..Decision::of(events).replying(CodeList { codes }) })
    }

    fn reset_code(&self, ResetCode { game_id, team_id }: ResetCode, call: &Call) -> Decided<NewCode> {
        let key = self.code_key(game_id, team_id)?;
        let (event, team_code) = self.issuer(call.context).issue(key)?;
        let decision =
            self.evicting(call, key, "code_reset", say!("Your team's code has been reset. Ask for the new one."));
        Ok(decision.with([event]).replying(NewCode { code: team_code.code.to_string() }))
    }

    fn disable_code(&self, DisableCode { game_id, team_id }: DisableCode, call: &Call) -> Decided {
        let key = self.code_key(game_id, team_id)?;
        if self.team_codes.get(key).is_some_and(|team_code| team_code.disabled) {
            return Ok(Decision::default());
        }
        let out_of_the_round = self.notify_game(
            key.game,
            self.programme.item(key.game)?,
            Lifecycle::Removed(key.team.into()),
            call.context,
        );
        Ok(self
            .evicting(call, key, "code_disabled", say!("Your team's code has been disabled."))
            .with(out_of_the_round)
            .with(self.missing_code(key, call.context)?)
            .with([Event::CodeDisabled { key }]))
    }

    /// `typed` is a code or a card's token. A device that already holds a code may leave it out.
    pub(in crate::room) fn join_team(&self, device: DeviceId, typed: Option<&str>) -> Decided<TeamPlace> {
        self.check_not_kicked(device)?;
        let key = match typed {
            Some(typed) => self
                .find_code(typed)
                .ok_or_else(|| Refusal::not_found(say!("No team has that code. Check the five digits.")))?,
            None => self
                .team_codes
                .held_by(device, self.programme.latest())
                .ok_or_else(|| Refusal::invalid(say!("Type your team's code.")))?,
        };
        let team_code = self.team_codes.get(key).expect("the key came from the team codes");
        if team_code.device != Some(device) {
            self.check_code_is_free(key, team_code, device)?;
        }
        Ok(self.taking(key, device))
    }

    /// Gives the device a code, which the caller has checked. Its seat joins the team, unless it was placed in one.
    pub(super) fn taking(&self, key: CodeKey, device: DeviceId) -> Decision<TeamPlace> {
        let team_name = self.names.text(Subject::Team(key.team)).to_owned();
        let place = TeamPlace { team_id: key.team, team_name, game_id: key.game };
        let mut decision = Decision::default().replying(place.clone());
        decision.notices.push(Notice::new(To::Staff, &TeamConnected { place }));
        if self.team_codes.get(key).is_some_and(|team_code| team_code.device == Some(device)) {
            return decision;
        }
        let follower = self.seats.current(device).filter(|&seat| self.teams.follows_its_phone(seat));
        decision
            .with([Event::CodeTaken { key, device }])
            .with(follower.map(|seat| Event::SeatFollowed { seat, team: key.team }))
    }

    /// Issues the code for `key`, if that has not been done yet.
    pub(super) fn missing_code(&self, key: CodeKey, context: &Context) -> Result<Option<Event>, Refusal> {
        match self.team_codes.get(key) {
            Some(_) => Ok(None),
            None => Ok(Some(self.issuer(context).issue(key)?.0)),
        }
    }

    /// Whether `team:join` would only give the device back a code that it already holds.
    pub fn resumes(&self, device: DeviceId, typed: Option<&str>) -> bool {
        let key = typed.map_or_else(|| self.team_codes.held_by(device, None), |typed| self.find_code(typed));
        key.and_then(|key| self.team_codes.get(key)).is_some_and(|team_code| team_code.device == Some(device))
    }

    /// Whether entering with `typed` could be a guess: it is neither a card's token nor the device's own code.
    pub fn is_guess(&self, device: DeviceId, typed: &str) -> bool {
        let team_code = self.find_code(typed).and_then(|key| self.team_codes.get(key));
        team_code.is_none_or(|team_code| {
            team_code.device != Some(device) && !team_code.token.to_string().eq_ignore_ascii_case(typed.trim())
        })
    }

    pub(in crate::room) fn code_row(&self, key: CodeKey, team_code: &TeamCode, context: &Context) -> CodeRow {
        let status = match team_code.device {
            _ if team_code.disabled => CodeStatus::Disabled,
            None => CodeStatus::Available,
            Some(device) if context.presence.is_playing(device) => CodeStatus::Active,
            Some(_) => CodeStatus::Used,
        };
        // After the #, the token is sent in no request and so reaches no log.
        let url = format!("{}/play?room={}#{}", self.origin(context), context.code, team_code.token);
        CodeRow {
            team_id: key.team,
            team_name: self.names.text(Subject::Team(key.team)).to_owned(),
            code: team_code.code.to_string(),
            status,
            url,
        }
    }

    fn find_code(&self, typed: &str) -> Option<CodeKey> {
        let typed = plain_code(typed);
        let mut token = [0; 16];
        let (code, token) = (typed.parse().ok(), hex::decode_to_slice(&typed, &mut token).ok().map(|()| Digest(token)));
        self.team_codes
            .iter()
            .filter(|(key, _)| self.teams.get(key.team).is_some())
            .find(|(_, team_code)| code == Some(team_code.code) || token == Some(team_code.token))
            .map(|(key, _)| key)
    }

    fn check_code_is_free(&self, key: CodeKey, team_code: &TeamCode, device: DeviceId) -> Result<(), Refusal> {
        if team_code.disabled {
            return Err(Refusal::forbidden(say!("That code has been disabled. Ask for a new one.")));
        }
        if team_code.device.is_some() {
            return Err(Refusal::conflict(say!("That code has been used on another phone. Ask for a new one.")));
        }
        if let Some(team) = self.team_codes.team_of(device, key.game) {
            return Err(Refusal::conflict(say!(
                "This phone already plays for {team}.",
                team = self.names.text(Subject::Team(team))
            )));
        }
        match self.programme.item(key.game)?.status {
            Status::Coming => Err(Refusal::wrong_phase(say!("That code is for a game that has not started yet."))),
            Status::Past => Err(Refusal::wrong_phase(say!("That code is for a game that has finished."))),
            Status::Running | Status::Paused { .. } => Ok(()),
        }
    }

    fn evicting(&self, call: &Call, key: CodeKey, kind: &str, reason: Sentence) -> Decision {
        let holder = self.team_codes.get(key).and_then(|team_code| team_code.device);
        let kicked = TeamKicked { reason: reason.to_string(), sentence: reason };
        let notice = holder.map(|device| Notice::new(To::One(device), &kicked));
        Decision {
            notices: notice.into_iter().collect(),
            ..Decision::of(self.logged(call, Some(key.game), Note::new(kind).about(key.team.into())))
        }
    }

    fn issuer<'a>(&self, context: &'a Context) -> Issuer<'a> {
        Issuer { taken: self.team_codes.iter().map(|(_, team_code)| team_code.code).collect(), context }
    }

    pub(in crate::room) fn code_key(&self, game: GameId, team: TeamId) -> Result<CodeKey, Refusal> {
        self.check_has_codes(game)?;
        self.teams.require(team).map(|_| CodeKey { game, team })
    }

    fn check_has_codes(&self, game: GameId) -> Result<(), Refusal> {
        match self.programme.item(game)?.played_on() {
            PlayedOn::TeamPhones => Ok(()),
            _ => Err(Refusal::invalid(say!("That game has no team codes."))),
        }
    }
}
