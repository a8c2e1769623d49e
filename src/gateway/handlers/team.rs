//! `team:join`: finding the room that a team's code belongs to, and entering it.

use std::sync::Arc;

use serde_json::Value;

use super::Table;
use crate::gateway::decode;
use crate::gateway::socket::{Connection, Handler, Handling};
use crate::model::{Refusal, RefusalCode, RoomCode, Sentence, say};
use crate::protocol::{Command, Who, commands, events};
use crate::room::{Entry, InternalRequest, TeamPlace};
use crate::wire::Request;

commands! {
    for Table;
    announced "team:join" => join(JoinTeam { room: Option<String>, #[ts(type = "string", optional)] code: Option<Value> })
        -> TeamJoined {
            #[serde(flatten)]
            place: TeamPlace,
            /// For a client that named no room.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            room: Option<RoomCode>,
        };
}

events! {
    in "camelCase";
    "team:validated" => TeamValidated {
        #[serde(flatten)] place: TeamPlace,
        #[serde(skip_serializing_if = "Option::is_none")] #[ts(optional)] room: Option<RoomCode>,
    };
    "team:rejected" => TeamRejected { reason: String, #[serde(flatten)] sentence: Sentence };
}

impl Table {
    /// For anyone. Every refusal is also sent as `team:rejected`, even that of unreadable arguments.
    fn announced<C: Command, F: Handler<Arc<Connection>, C>>(&mut self, handler: F) {
        let start = move |connection: Arc<Connection>, command: &_| {
            let joining = handler.call(connection.clone(), command);
            Handling::Slow(Box::pin(async move {
                joining.await.inspect_err(|Refusal { message, sentence, .. }| {
                    connection.sender.send(&TeamRejected { reason: message.clone(), sentence: sentence.clone() });
                })
            }))
        };
        self.0.add::<C, ()>(Who::Anyone, Box::new(start));
    }
}

async fn join(connection: Arc<Connection>, JoinTeam { room, code }: JoinTeam) -> Result<TeamJoined, Refusal> {
    let code = match code {
        None => None,
        Some(Value::String(text)) => Some(text),
        Some(Value::Number(number)) => Some(number.to_string()),
        Some(_) => return Err(Refusal::invalid(say!("code must be a team's five digits."))),
    };
    let (place, room) = enter(&connection, room, code).await?;
    connection.sender.send(&TeamValidated { place: place.clone(), room: room.clone() });
    Ok(TeamJoined { place, room })
}

/// Gives the room's code too, if the room had to be found.
async fn enter(
    connection: &Connection,
    room: Option<String>,
    code: Option<String>,
) -> Result<(TeamPlace, Option<RoomCode>), Refusal> {
    let Connection { gateway, device, .. } = connection;
    let enter = async |room, known_only| connection.enter(room, Entry::Team { code: code.clone() }, known_only).await;
    if let Some(typed) = room {
        return Ok((enter(connection.find_room(&typed).await?, connection.check_guesses().is_err()).await?, None));
    }
    if let Ok(room) = connection.room() {
        return Ok((enter(room, false).await?, None));
    }
    let holds_it = Request::Internal(InternalRequest::CheckTeamCode { device: *device, code: code.clone() });
    if let Some((room, name)) = gateway.store.team_room_of(*device).await?
        && decode(gateway.ask(room, holds_it).await) == Ok(true)
    {
        return Ok((enter(room, false).await?, Some(name)));
    }
    match &gateway.store.rooms_taking_codes(2).await?[..] {
        [] => Err(Refusal::not_found(say!("The game has not started, so it takes no codes yet. Wait for the host."))),
        [(room, name)] => match enter(*room, false).await {
            // The code may well be right, for another room whose game has not started.
            Err(refusal) if refusal.code == RefusalCode::NotFound => Err(Refusal::not_found(say!(
                "No game that has started has that code. Check the five digits, or give the room code too."
            ))),
            entered => Ok((entered?, Some(name.clone()))),
        },
        _ => Err(Refusal::invalid(say!("More than one room is playing. Give the room code too."))),
    }
}
