//! Every command that is sent inside a room, who may send it, and those about the room itself.

use serde::Deserialize;

use super::decision::played;
use super::{Context, Decision, Effect, Event, Label, Room, Scene, Subject};
use crate::games;
use crate::model::{Command, DeviceId, Name, Refusal, Role, StaffId};

/// Titles and games' names get this many times the length of a player's.
const TITLE_FACTOR: usize = 3;

const HOST: &[Role] = &[Role::Host];
const STAFF: &[Role] = &[Role::Host, Role::Scorer];

/// One command, with all that its handler may read.
pub(super) struct Call<'a> {
    pub device: DeviceId,
    pub command: &'a Command,
    pub context: &'a Context<'a>,
}

type Handler = fn(&Room, &Call) -> Result<Decision, Refusal>;

const COMMANDS: &[(&str, &[Role], Handler)] = &[
    ("room:rename", HOST, Room::rename),
    ("room:lock", HOST, Room::lock),
    ("room:screen", HOST, Room::choose_scene),
    ("room:address", HOST, Room::choose_origin),
    ("room:clear", HOST, Room::clear),
    ("room:delete", HOST, Room::delete),
    ("room:signout", STAFF, Room::sign_out),
    ("device:revoke", HOST, Room::revoke),
    ("seat:list", HOST, Room::list_seats),
    ("seat:rename", HOST, Room::rename_seat),
    ("seat:approve", HOST, Room::approve_seat),
    ("seat:kick", HOST, Room::kick_seat),
    ("seat:readmit", HOST, Room::readmit_seat),
    ("seat:restore", HOST, Room::restore_seat),
    ("game:add", HOST, Room::add_game),
    ("game:configure", HOST, Room::configure_game),
    ("game:start", HOST, Room::start_game),
    ("game:pause", HOST, Room::pause_game),
    ("game:resume", HOST, Room::resume_game),
    ("game:next", HOST, Room::next_phase),
    ("game:reset", HOST, Room::reset_scores),
    ("game:finish", HOST, Room::finish_game),
];

pub fn is_command(name: &str) -> bool {
    COMMANDS.iter().any(|(known, ..)| *known == name)
        || games::types().any(|game| game.moves.contains(&name) || game.queries.contains(&name))
}

pub fn parse_title(typed: &str, what: &str, max_name_length: usize) -> Result<Name, Refusal> {
    Name::parse(typed, what, max_name_length * TITLE_FACTOR)
}

impl Room {
    pub fn decide(
        &self,
        device: DeviceId,
        role: Role,
        command: &Command,
        context: &Context,
    ) -> Result<Decision, Refusal> {
        let name = command.name.as_str();
        let call = Call { device, command, context };
        if let Some((_, roles, handler)) = COMMANDS.iter().find(|(known, ..)| *known == name) {
            if !roles.contains(&role) {
                return Err(Refusal::forbidden(format!("Only the host can send {name}.")));
            }
            return handler(self, &call);
        }
        if games::types().any(|game| game.moves.contains(&name)) {
            return self.play(role, &call);
        }
        self.query_game(&call)
    }

    fn play(&self, role: Role, call: &Call) -> Result<Decision, Refusal> {
        let name = call.command.name.as_str();
        let seat = self.seats.current(call.device).filter(|_| role == Role::Player);
        let seat = seat.ok_or_else(|| Refusal::forbidden(format!("Only a player can send {name}.")))?;
        let running = self.programme.running().filter(|(_, item)| item.game.kind().moves.contains(&name));
        let (id, item) = running.ok_or_else(|| Refusal::wrong_phase("That game is not running just now."))?;
        Ok(Decision::of(played(id, item.game.play(seat, call.command)?)))
    }

    fn query_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (_, item) = self.named_game(call)?;
        if !item.game.kind().queries.contains(&call.command.name.as_str()) {
            return Err(Refusal::invalid(format!("That game has no command {}.", call.command.name)));
        }
        Ok(Decision::default().replying(&item.game.query(call.command, &self.directory())?))
    }

    fn rename(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            title: String,
        }
        let title = parse_title(&call.command.parse::<Args>()?.title, "title", call.context.policy.max_name_length)?;
        Ok(Decision::default().labelling(Subject::Title, Some(Label::plain(&title))))
    }

    fn lock(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            locked: bool,
        }
        Ok(Decision::of([Event::Locked { locked: call.command.parse::<Args>()?.locked }]))
    }

    fn choose_scene(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            show: Scene,
        }
        Ok(Decision::of([Event::SceneChosen { scene: call.command.parse::<Args>()?.show }]))
    }

    fn choose_origin(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            origin: Option<String>,
        }
        let Args { origin } = call.command.parse()?;
        if origin.as_ref().is_some_and(|origin| !call.context.origins.contains(origin)) {
            return Err(Refusal::invalid("origin is not one of this server's addresses."));
        }
        Ok(Decision::of([Event::OriginChosen { origin }]))
    }

    /// Erases every player and result. The room, its staff and its games' settings stay.
    fn clear(&self, _: &Call) -> Result<Decision, Refusal> {
        let mut events = vec![
            Event::Cleared { seats_issued: self.seats.issued, staff_issued: self.staff.issued },
            Event::OriginChosen { origin: self.origin.clone() },
        ];
        events.extend(self.staff.iter().map(|(id, member)| Event::StaffAdmitted { id, member: member.clone() }));
        events.extend(self.programme.iter().map(|(game, item)| Event::GameAdded {
            game,
            kind: item.game.kind().name.to_owned(),
            settings: item.settings.clone(),
            request: item.request,
        }));
        let labels = self.seats.iter().map(|(seat, _)| (Subject::Seat(seat), None)).collect();
        Ok(Decision { effect: Some(Effect::EraseJournal), labels, events, reply: None })
    }

    fn delete(&self, _: &Call) -> Result<Decision, Refusal> {
        Ok(Decision { effect: Some(Effect::DeleteRoom), ..Decision::default() })
    }

    fn sign_out(&self, call: &Call) -> Result<Decision, Refusal> {
        Ok(Decision::of(self.staff.of(call.device).map(|(id, _)| Event::StaffRevoked { id })))
    }

    fn revoke(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            device_id: StaffId,
        }
        let id = call.command.parse::<Args>()?.device_id;
        if !self.staff.contains(id) {
            return Err(Refusal::not_found("That device is not signed in to this room."));
        }
        Ok(Decision::of([Event::StaffRevoked { id }]))
    }
}
