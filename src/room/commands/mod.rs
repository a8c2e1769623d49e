//! Every command that is sent inside a room, and who may send it.

mod chat;
mod codes;
mod log;
mod members;
mod play;
mod programme;
mod rehearsal;
mod room;
mod scoreboard;
mod seats;
mod team_phones;
mod teams;

use serde::Deserialize;

use super::roll::{Directory, Naming};
use super::{Context, Decision, Room};
use crate::games;
use crate::model::{Command, DeviceId, Millis, Name, Refusal, Role, Sentence, say};
pub use play::Happening;
pub use programme::NewGame;
pub(super) use rehearsal::nobodys_device;

/// Titles, games' names and reasons get this many times the length of a player's name.
const TITLE_FACTOR: usize = 3;

#[derive(Clone, Copy)]
enum Sender {
    Host,
    Staff,
    Player,
    Anyone,
}

/// One command, with all that its handler may read.
#[derive(Clone, Copy)]
struct Call<'a> {
    device: DeviceId,
    role: Role,
    command: &'a Command,
    /// When it came off the socket.
    arrived: Millis,
    context: &'a Context<'a>,
}

type Handler = fn(&Room, &Call) -> Result<Decision, Refusal>;

const COMMANDS: &[(&str, Sender, Handler)] = &[
    ("room:rename", Sender::Host, Room::rename),
    ("room:lock", Sender::Host, Room::lock),
    ("room:screen", Sender::Host, Room::choose_scene),
    ("room:address", Sender::Host, Room::choose_origin),
    ("room:clear", Sender::Host, Room::clear),
    ("room:delete", Sender::Host, Room::delete),
    ("room:signout", Sender::Staff, Room::sign_out),
    ("device:revoke", Sender::Host, Room::revoke),
    ("seat:list", Sender::Host, Room::list_seats),
    ("seat:rename", Sender::Host, Room::rename_seat),
    ("seat:approve", Sender::Host, Room::approve_seat),
    ("seat:kick", Sender::Host, Room::kick_seat),
    ("seat:readmit", Sender::Host, Room::readmit_seat),
    ("seat:merge", Sender::Host, Room::restore_seat),
    ("seat:place", Sender::Host, Room::place_seat),
    ("team:list", Sender::Anyone, Room::list_teams),
    ("team:choose", Sender::Player, Room::choose_team),
    ("team:continue", Sender::Player, Room::continue_for_team),
    ("team:add", Sender::Host, Room::add_team),
    ("team:edit", Sender::Host, Room::edit_team),
    ("team:remove", Sender::Host, Room::remove_team),
    ("team:restore", Sender::Host, Room::restore_team),
    ("team:deal", Sender::Host, Room::deal),
    ("team:codes", Sender::Staff, Room::list_codes),
    ("team:reset", Sender::Staff, Room::reset_code),
    ("team:kick", Sender::Staff, Room::disable_code),
    ("game:add", Sender::Host, Room::add_game),
    ("game:configure", Sender::Host, Room::configure_game),
    ("game:move", Sender::Host, Room::move_game),
    ("game:remove", Sender::Host, Room::remove_game),
    ("game:start", Sender::Host, Room::start_game),
    ("game:pause", Sender::Host, Room::pause_game),
    ("game:resume", Sender::Host, Room::resume_game),
    ("game:next", Sender::Host, Room::next_phase),
    ("game:reset", Sender::Host, Room::reset_scores),
    ("game:finish", Sender::Host, Room::finish_game),
    ("game:reopen", Sender::Host, Room::reopen_game),
    ("game:feature", Sender::Host, Room::feature_game),
    ("game:compare", Sender::Host, Room::compare_games),
    ("rehearsal:start", Sender::Host, Room::start_rehearsal),
    ("rehearsal:end", Sender::Host, Room::end_rehearsal),
    ("chat_message", Sender::Player, Room::say),
    ("score:list", Sender::Staff, Room::list_scores),
    ("bonus:list", Sender::Staff, Room::list_bonuses),
    ("bonus:add", Sender::Staff, Room::add_bonus),
    ("bonus:remove", Sender::Staff, Room::remove_bonus),
    ("bonus:restore", Sender::Staff, Room::restore_bonus),
    ("board:page", Sender::Anyone, Room::board_page),
    ("board:freeze", Sender::Host, Room::freeze),
    ("board:podium", Sender::Host, Room::podium),
    ("log:list", Sender::Staff, Room::list_log),
    ("log:undo", Sender::Staff, Room::undo),
];

fn find(name: &str) -> Option<(Sender, Handler)> {
    let own = COMMANDS.iter().find(|(known, ..)| *known == name).map(|&(_, sender, handler)| (sender, handler));
    own.or_else(|| {
        games::types().find_map(|game| {
            let kinds: [(_, _, Handler); 3] = [
                (game.moves, Sender::Player, Room::play),
                (game.orders, Sender::Staff, Room::order),
                (game.queries, Sender::Anyone, Room::query),
            ];
            kinds.into_iter().find(|(names, ..)| names.contains(&name)).map(|(_, sender, handler)| (sender, handler))
        })
    })
}

impl Sender {
    /// `Err` says who may.
    fn admits(self, role: Role) -> Result<(), Sentence> {
        match self {
            Self::Host if role != Role::Host => Err(say!("the host")),
            Self::Staff if !role.is_staff() => Err(say!("a host or a scorer")),
            Self::Player if !role.plays() => Err(say!("a player")),
            _ => Ok(()),
        }
    }
}

pub fn is_command(name: &str) -> bool {
    find(name).is_some()
}

pub fn starts_race(name: &str) -> bool {
    games::types().any(|game| game.starts_race == Some(name))
}

pub fn parse_title(typed: &str, what: Sentence, max_name_length: usize) -> Result<Name, Refusal> {
    Name::parse(typed, what, max_name_length * TITLE_FACTOR)
}

impl Room {
    pub fn decide(
        &self,
        device: DeviceId,
        role: Role,
        command: &Command,
        arrived: Millis,
        context: &Context,
    ) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Repeatable {
            request_id: Option<String>,
        }
        // Only the staff's requests are remembered, so that players cannot crowd them out.
        let request_id = if role.is_staff() { command.parse::<Repeatable>()?.request_id } else { None };
        let request = request_id.map(|id| device.request(&format!("{} {id}", command.name)));
        self.once(request, || self.dispatch(&Call { device, role, command, arrived, context }))
    }

    /// Names in an answer are as typed, unless the sender has asked for twins to be marked.
    fn directory_for(&self, call: &Call) -> Result<Directory<'_>, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            mark_twins: Option<bool>,
        }
        let marked = call.command.parse::<Args>()?.mark_twins == Some(true);
        Ok(self.directory().naming(if marked { Naming::Marked } else { Naming::Public }))
    }

    fn dispatch(&self, call: &Call) -> Result<Decision, Refusal> {
        let name = &call.command.name;
        let (sender, handler) = find(name).ok_or_else(|| call.command.unknown())?;
        sender.admits(call.role).map_err(|who| Refusal::forbidden(say!("Only {who} can send {name}.", who, name)))?;
        handler(self, call)
    }
}
