//! The host's commands about a game's Google Sheet.

use std::sync::Arc;

use serde::Deserialize;

use super::connection::{Connection, Handled};
use crate::model::{Command, GameId, Refusal, json, say};
use crate::room::Errand;
use crate::wire::Request;

pub const COMMANDS: [&str; 6] =
    ["sheets:connect", "sheets:disconnect", "sheets:status", "sheets:test", "sheets:export", "sheets:restore"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Target {
    game_id: GameId,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Connect {
    url: String,
    sheet_id: Option<String>,
    secret: Option<String>,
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
    gateway.ask(room, Request::Errand(Errand::CheckMirrored(game))).await?;
    Ok(match command.name.as_str() {
        "sheets:connect" => {
            let Connect { url, sheet_id, secret } = command.parse()?;
            sheets.connect(room, game, &url, sheet_id.as_deref(), secret.as_deref()).await?;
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
            gateway.store.queue_everything(&sheet).await?;
            Handled::later(async move { sheets.deliver(&sheet).await.map(|()| None) })
        }
        _ => {
            let sheet = sheets.linked(room, game).await?;
            let restore =
                async move |sheet| gateway.ask(room, Request::Errand(Errand::Restore { device, game, sheet })).await;
            Handled::later(async move { sheets.restore(sheet, restore).await })
        }
    })
}
