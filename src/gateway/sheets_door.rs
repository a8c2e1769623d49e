//! The host's commands about a game's Google Sheet.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Gateway;
use super::connection::{Connection, Handled};
use crate::model::{Command, GameId, Refusal, RoomId, json, say};
use crate::room::Errand;
use crate::wire::Request;

pub const COMMANDS: [&str; 7] = [
    "sheets:connect",
    "sheets:disconnect",
    "sheets:status",
    "sheets:test",
    "sheets:export",
    "sheets:list",
    "sheets:restore",
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Target {
    game_id: GameId,
}

/// Whatever calls Google is answered later, so that the host's next command does not wait for it.
pub async fn handle(connection: &Arc<Connection>, command: &Command) -> Result<Handled, Refusal> {
    let (gateway, device, room) = (connection.gateway.clone(), connection.device, connection.room()?);
    connection.ask(room, Request::CheckHost).await?;
    let sheets = gateway
        .sheets
        .clone()
        .ok_or_else(|| Refusal::forbidden(say!("Google Sheets is turned off on this server.")))?;
    let game = command.parse::<Target>()?.game_id;
    let coming: Vec<GameId> = list(&gateway, room, Errand::CheckMirrored(game)).await?;
    Ok(match command.name.as_str() {
        "sheets:connect" => {
            sheets.connect(room, game, command.parse()?, &coming).await?;
            Handled::Now(None)
        }
        "sheets:disconnect" => gateway.store.unlink_sheet(room, game).await.map(|()| Handled::Now(None))?,
        "sheets:status" => Handled::Now(Some(json(&sheets.status(room, game).await?))),
        "sheets:test" => {
            let sheet = sheets.linked(room, game).await?;
            Handled::later(async move { sheets.test(&sheet).await.map(|()| None) })
        }
        "sheets:export" => {
            let sheet = sheets.linked(room, game).await?;
            sheets.queue_everything(&sheet).await?;
            Handled::later(async move { sheets.deliver(&sheet).await.map(|()| None) })
        }
        "sheets:list" => {
            let (sheet, class) = (sheets.linked(room, game).await?, list(&gateway, room, Errand::ClassNames).await?);
            Handled::later(async move { Ok(Some(json(&sheets.list(&sheet, &class[..]).await?))) })
        }
        _ => {
            let (sheet, class) = (sheets.linked(room, game).await?, list(&gateway, room, Errand::ClassNames).await?);
            let choice = command.parse()?;
            let restore =
                async move |sheet| gateway.ask(room, Request::Errand(Errand::Restore { device, game, sheet })).await;
            Handled::later(async move { sheets.restore(sheet, choice, &class[..], restore).await })
        }
    })
}

/// The list that the room answers an errand with.
async fn list<T: DeserializeOwned>(gateway: &Gateway, room: RoomId, errand: Errand) -> Result<Vec<T>, Refusal> {
    let answer = gateway.ask(room, Request::Errand(errand)).await?;
    Ok(answer.and_then(|list| serde_json::from_str(list.get()).ok()).unwrap_or_default())
}
