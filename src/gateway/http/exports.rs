//! The HTTP routes that give a host their records, and the Apps Script to copy.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response, Result};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::rooms::bearers_room;
use crate::gateway::Gateway;
use crate::model::{GameId, Refusal, Table, say};
use crate::records::{self, export, sheets};
use crate::room::Archive;
use crate::runtime::now;
use crate::store::Which;

const CSV: &str = "text/csv; charset=utf-8";
const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// The whole room as a workbook.
#[utoipa::path(get, path = "/api/rooms/{code}/export.xlsx", params(("code" = String, Path)), responses((status = OK, content_type = XLSX), (status = UNAUTHORIZED), (status = PAYLOAD_TOO_LARGE)))]
pub async fn workbook(
    State(gateway): State<Arc<Gateway>>,
    Path(code): Path<String>,
    request: Parts,
) -> Result<Response> {
    download(&gateway, &code, &request, Which::All, |room| {
        let bytes = export::workbook(room).map_err(|error| {
            Refusal::limit(say!("No workbook can hold this room: {cause}", cause = error.to_string()))
        })?;
        Ok(attachment(&format!("{}.xlsx", export::file_stem(&room.title)), XLSX, bytes))
    })
    .await
}

/// The whole room as JSON.
#[utoipa::path(get, path = "/api/rooms/{code}/export.json", params(("code" = String, Path)), responses((status = OK, body = Object), (status = UNAUTHORIZED)))]
pub async fn json(State(gateway): State<Arc<Gateway>>, Path(code): Path<String>, request: Parts) -> Result<Response> {
    download(&gateway, &code, &request, Which::All, |room| {
        Ok(attachment(
            &format!("{}.json", export::file_stem(&room.title)),
            "application/json",
            export::json(room, now()),
        ))
    })
    .await
}

/// One of the room's tables: standings.csv, games.csv, roster.csv or bonuses.csv.
#[utoipa::path(get, path = "/api/rooms/{code}/{file}", params(("code" = String, Path), ("file" = String, Path)), responses((status = OK, body = str, content_type = "text/csv"), (status = UNAUTHORIZED)))]
pub async fn room_table(
    State(gateway): State<Arc<Gateway>>,
    Path((code, file)): Path<(String, String)>,
    request: Parts,
) -> Result<Response> {
    if !file.ends_with(".csv") {
        return Err(Refusal::not_found(say!("There is no such route.")).into());
    }
    download(&gateway, &code, &request, Which::None, move |room| csv(&room.title, &room.tables, &file)).await
}

/// One of a game's tables: scores.csv, or another that the game has. The refusal of any other name lists them.
#[utoipa::path(get, path = "/api/rooms/{code}/games/{gameId}/{file}", params(("code" = String, Path), ("gameId" = String, Path), ("file" = String, Path)), responses((status = OK, body = str, content_type = "text/csv"), (status = UNAUTHORIZED)))]
pub async fn game_table(
    State(gateway): State<Arc<Gateway>>,
    Path((code, game, file)): Path<(String, String, String)>,
    request: Parts,
) -> Result<Response> {
    let id = GameId::parse(&game).unwrap_or(GameId(0));
    download(&gateway, &code, &request, Which::Game(id), move |room| {
        let game = room
            .games
            .iter()
            .find(|game| game.id == id)
            .ok_or_else(|| Refusal::not_found(say!("This room has no such game.")))?;
        csv(&game.name, &game.tables, &file)
    })
    .await
}

/// The Apps Script that keeps a game in a Google Sheet.
#[utoipa::path(get, path = "/api/apps-script/Code.gs", responses((status = OK, body = str)))]
pub async fn script() -> &'static str {
    sheets::SCRIPT
}

/// That script's manifest.
#[utoipa::path(get, path = "/api/apps-script/appsscript.json", responses((status = OK, body = str)))]
pub async fn manifest() -> &'static str {
    sheets::MANIFEST
}

async fn download(
    gateway: &Gateway,
    code: &str,
    request: &Parts,
    which: Which,
    write: impl FnOnce(&Archive) -> Result<Response, Refusal> + Send + 'static,
) -> Result<Response> {
    let (room, _) = bearers_room(gateway, code, request).await?;
    // A whole room is in memory from here on, so exports take turns.
    let _turn = gateway.exporting.acquire().await;
    let archive = records::archive(&gateway.store, room, which).await.map_err(Refusal::from)?;
    let archive = archive.ok_or_else(|| Refusal::not_found(say!("This room has been deleted.")))?;
    Ok(gateway.workers.run(move || write(&archive)).await??)
}

fn csv(owner: &str, tables: &[Table], file: &str) -> Result<Response, Refusal> {
    let table = tables.iter().find(|table| file.strip_suffix(".csv") == Some(table.name)).ok_or_else(|| {
        let files: Vec<_> = tables.iter().map(|table| format!("{}.csv", table.name)).collect();
        Refusal::not_found(say!("The tables here are: {tables}.", tables = files.join(", ")))
    })?;
    Ok(attachment(&format!("{} {file}", export::file_stem(owner)), CSV, export::csv(table)))
}

/// `name` has only letters, digits, spaces and its extension.
fn attachment(name: &str, media_type: &str, bytes: Vec<u8>) -> Response {
    let ascii = name.replace(|c: char| !c.is_ascii(), "_");
    let encoded = utf8_percent_encode(name, NON_ALPHANUMERIC).to_string().replace("%2E", ".");
    let headers = [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{ascii}\"; filename*=UTF-8''{encoded}")),
        (header::CACHE_CONTROL, "no-store".to_owned()),
    ];
    (headers, bytes).into_response()
}
