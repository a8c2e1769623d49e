//! `team:join`: finding the room that a team's code belongs to, and entering it.

use serde::Deserialize;
use serde_json::{Value, json};

use super::connection::Connection;
use crate::model::{Code, Command, Json, Refusal, RoomCode, RoomId, json, say};
use crate::room::{Entry, Errand};
use crate::wire::{Answer, Request};

#[derive(Deserialize)]
struct Args {
    room: Option<String>,
    code: Option<Value>,
}

pub async fn join(connection: &Connection, command: &Command) -> Answer {
    let answer = enter(connection, command).await;
    match &answer {
        Ok(team) => connection.line.emit("team:validated", team),
        Err(refusal) => connection.line.emit("team:rejected", &refusal.sentence.as_reason()),
    }
    answer
}

async fn enter(connection: &Connection, command: &Command) -> Answer {
    let Connection { gateway, peer, .. } = connection;
    let Args { room, code } = command.parse()?;
    let code = match code {
        None => None,
        Some(Value::String(text)) => Some(text),
        Some(Value::Number(number)) => Some(number.to_string()),
        Some(_) => return Err(Refusal::invalid(say!("code must be a team's five digits."))),
    };
    let knock = async |room: RoomId, known_only| {
        connection
            .enter(
                room,
                Request::Enter { device: connection.device, entry: Entry::Team { code: code.clone() }, known_only },
            )
            .await
    };

    if let Some(typed) = room {
        return knock(gateway.find_room(&typed, peer).await?, gateway.is_locked_out(peer)).await;
    }
    if let Ok(room) = connection.room() {
        return knock(room, false).await;
    }
    if let Some((room, name)) = gateway.store.team_room_of(connection.device).await?
        && gateway
            .ask(room, Request::Errand(Errand::CheckPass { device: connection.device, code: code.clone() }))
            .await
            .is_ok()
    {
        return knock(room, false).await.map(|team| with_room(team, &name));
    }
    match &gateway.store.rooms_taking_codes(2).await?[..] {
        [] => Err(Refusal::not_found(say!("The game has not started, so it takes no codes yet. Wait for the host."))),
        [(room, name)] => match knock(*room, false).await {
            // The code may well be right, for another room whose game has not started.
            Err(refusal) if refusal.code == Code::NotFound => Err(Refusal::not_found(say!(
                "No game that has started has that code. Check the five digits, or give the room code too."
            ))),
            answer => answer.map(|team| with_room(team, name)),
        },
        _ => Err(Refusal::invalid(say!("More than one room is playing. Give the room code too."))),
    }
}

/// Tells a client that named no room which one it is in.
fn with_room(team: Option<Json>, room: &RoomCode) -> Option<Json> {
    let mut team = json!(team);
    team["room"] = json!(room);
    Some(json(&team))
}
