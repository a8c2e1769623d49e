//! Keeps a Google Sheet in step with a game. The journal is the truth, and the sheet its mirror.

mod courier;
mod guard;
mod payload;
mod script;
mod turns;

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::cluster::Node;
use crate::model::{GameId, Millis, Refusal, RoomId, Sentence, Vault, say};
use crate::room::Restoration;
use crate::store::{Queued, Sheet, Store};
pub use guard::{Guard, sheet_id};
use script::{Problem, Script};
use turns::Turns;

pub const SCRIPT: &str = include_str!("../../../integrations/apps-script/Code.gs");
pub const MANIFEST: &str = include_str!("../../../integrations/apps-script/appsscript.json");
const MAX_SECRET_BYTES: usize = 200;

pub struct Sheets {
    store: Store,
    vault: Vault,
    script: Script,
    /// From `config.json`.
    default_sheet_id: Option<String>,
    turns: Turns,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "room.ts")]
pub struct SheetStatus {
    connected: bool,
    /// With no sheet connected, these two are suggestions: the room's latest, or the server's default.
    url: Option<String>,
    sheet_id: Option<String>,
    /// Rounds that the sheet has yet to get.
    waiting: usize,
    up_to_date: bool,
    /// In English, and as the pages can translate it.
    problem: Option<String>,
    problem_sentence: Option<Sentence>,
    sent_at: Option<Millis>,
}

impl Sheets {
    pub fn start(
        store: Store,
        node: Arc<Node>,
        vault: Vault,
        guard: Guard,
        default_sheet_id: Option<String>,
    ) -> Arc<Self> {
        let turns = Turns::new(store.clone(), node);
        let sheets = Arc::new(Self { store, vault, script: Script::new(guard), default_sheet_id, turns });
        tokio::spawn(sheets.clone().deliver_regularly());
        sheets
    }

    /// It calls nothing, so it works during an outage. With no secret, it reuses the one that this room has for that script.
    pub async fn connect(
        &self,
        room: RoomId,
        game: GameId,
        url: &str,
        sheet_id: Option<&str>,
        secret: Option<&str>,
    ) -> Result<(), Refusal> {
        let url = self.script.guard().script_url(url)?.to_string();
        let sheet_id = guard::sheet_id(sheet_id.or(self.default_sheet_id.as_deref()).unwrap_or_default())?;
        let earlier = self.store.sheets_of(room).await?;
        let secret = match secret.map(str::trim).filter(|secret| !secret.is_empty()) {
            Some(long) if long.len() > MAX_SECRET_BYTES => {
                return Err(Refusal::limit(say!("The secret may have at most {max} bytes.", max = MAX_SECRET_BYTES)));
            }
            Some(secret) => self.vault.seal(secret, &mut rand::rng()),
            None => {
                let same_script = earlier.iter().find(|sheet| sheet.url == url);
                same_script
                    .ok_or_else(|| Refusal::invalid(say!("Give the secret that is at the top of the script.")))?
                    .secret
                    .clone()
            }
        };
        // A game that has a key already keeps it.
        let game_key = hex::encode(rand::random::<[u8; 16]>());
        let sheet = Sheet {
            room,
            game,
            url,
            sheet_id,
            secret,
            game_key,
            connected: true,
            failures: 0,
            retry_at: Millis(0),
            problem: None,
            sent_at: None,
        };
        Ok(self.store.link_sheet(&sheet).await?)
    }

    pub async fn status(&self, room: RoomId, game: GameId) -> Result<SheetStatus, Refusal> {
        let sheets = self.store.sheets_of(room).await?;
        let own = sheets.iter().find(|sheet| sheet.game == game && sheet.connected);
        let shown = own.or(sheets.first());
        let queued = self.store.queued(room, game).await?;
        let problem = own.and_then(|sheet| sheet.problem.as_ref());
        Ok(SheetStatus {
            connected: own.is_some(),
            url: shown.map(|sheet| sheet.url.clone()),
            sheet_id: shown.map(|sheet| sheet.sheet_id.clone()).or(self.default_sheet_id.clone()),
            waiting: queued.iter().filter(|queued| queued.is_result()).count(),
            up_to_date: own.is_some() && queued.is_empty(),
            problem: problem.map(Sentence::to_string),
            problem_sentence: problem.cloned(),
            sent_at: own.and_then(|sheet| sheet.sent_at),
        })
    }

    pub async fn linked(&self, room: RoomId, game: GameId) -> Result<Sheet, Refusal> {
        let own = self.store.sheets_of(room).await?.into_iter().find(|sheet| sheet.game == game && sheet.connected);
        own.ok_or_else(|| Refusal::wrong_phase(say!("No sheet is connected to that game.")))
    }

    /// Proves the address, the secret and the spreadsheet, and writes nothing.
    pub async fn test(&self, sheet: &Sheet) -> Result<(), Refusal> {
        self.call(sheet, "getConfig", json!({})).await.map(drop).map_err(Refusal::unavailable)
    }

    /// Reads the sheet and hands it to `restore`. If that works, the game takes over the tabs that were read.
    pub async fn restore<T>(
        &self,
        sheet: Sheet,
        restore: impl AsyncFnOnce(Restoration) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let _turn = self.turns.wait(&sheet).await?;
        if self.store.queued(sheet.room, sheet.game).await?.iter().any(Queued::is_result) {
            return Err(Refusal::wrong_phase(say!(
                "The sheet is behind, so restoring would lose points. Export first."
            )));
        }
        let ask =
            async |action| self.call(&sheet, action, json!({ "or_latest": true })).await.map_err(Refusal::unavailable);
        let (leaderboard, config) = (ask("getLeaderboard").await?, ask("getConfig").await?);
        let own = leaderboard["game_key"] == sheet.game_key.as_str();
        let done = restore(payload::restoration(&leaderboard, &config, own)?).await?;
        if !own {
            let taken = self.call(&sheet, "setConfig", json!({ "take_over": leaderboard["tabs"] })).await;
            taken.map_err(|problem| {
                Refusal::unavailable(say!("The scores are restored, but go on in new tabs. {problem}", problem))
            })?;
        }
        Ok(done)
    }

    async fn call(&self, sheet: &Sheet, action: &str, mut fields: Value) -> Result<Value, Problem> {
        let secret = self.vault.open(&sheet.secret);
        fields["secret"] =
            secret.ok_or(say!("The server's key has changed, so the secret must be given again."))?.into();
        fields["sheetId"] = sheet.sheet_id.as_str().into();
        fields["game_key"] = sheet.game_key.as_str().into();
        self.script.call(&sheet.url, action, &fields).await
    }
}
