//! How a game's sheet stands, and the room's as a whole.

use serde::Serialize;
use ts_rs::TS;

use super::connecting::nearest;
use super::outbox_worker::RETRY_SOON;
use super::{Sheets, script};
use crate::model::{GameId, Millis, Refusal, RoomId, Sentence};
use crate::runtime::now;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "sheets.ts")]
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
    /// Whether the script at `url` has accepted the secret.
    proven: bool,
    /// The game was added after the room's sheet was connected, and has not been given it.
    left_out: bool,
    /// A later game has taken over its tabs.
    continued: bool,
    /// The script is the first release's.
    old_script: bool,
    /// Whether any of the room's games has something to send.
    sending: bool,
    /// This game's problem, or else another's.
    trouble: Option<SheetTrouble>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "sheets.ts")]
pub struct SheetTrouble {
    game_id: GameId,
    problem: Sentence,
    /// Whether it is sure to end without the host.
    will_pass: bool,
    /// Rounds of all the room's games.
    waiting: usize,
}

impl Sheets {
    pub async fn status(&self, room: RoomId, game: GameId) -> Result<SheetStatus, Refusal> {
        let sheets = self.store.sheets_of(room).await?;
        // Somebody is looking, so a long outage is tried again as often as a short one.
        let soon = now() + RETRY_SOON;
        if sheets.iter().any(|sheet| sheet.connected && sheet.retry_at > soon) {
            self.store.hasten(room, soon).await?;
        }
        let own = sheets.iter().find(|sheet| sheet.game == game && sheet.connected);
        let shown = nearest(&sheets, game);
        let queued = self.store.queued(room, game).await?;
        let (queued_in_room, waiting) = self.store.queued_in(room).await?;
        let problem = own.and_then(|sheet| sheet.problem.as_ref());
        let trouble = own.into_iter().chain(&sheets).find_map(|sheet| {
            let problem = sheet.problem.clone()?;
            Some(SheetTrouble { game_id: sheet.game, will_pass: script::will_pass(&problem), problem, waiting })
        });
        Ok(SheetStatus {
            connected: own.is_some(),
            url: shown.map(|sheet| sheet.address.url.clone()),
            sheet_id: shown.map(|sheet| sheet.address.sheet_id.clone()).or(self.default_sheet_id.clone()),
            waiting: queued.iter().filter(|queued| queued.is_result()).count(),
            up_to_date: own.is_some() && queued.is_empty() && problem.is_none(),
            problem: problem.map(Sentence::to_string),
            problem_sentence: problem.cloned(),
            sent_at: own.and_then(|sheet| sheet.sent_at),
            proven: shown.is_some_and(|sheet| sheet.proven),
            left_out: sheets.first().is_some_and(|latest| latest.connected && latest.game < game),
            continued: own.is_some_and(|sheet| sheet.continued_in.is_some()),
            old_script: own
                .is_some_and(|sheet| sheet.sent_at.is_some() && sheet.tabs.is_none() && sheet.continued_in.is_none()),
            sending: queued_in_room > 0,
            trouble,
        })
    }
}
