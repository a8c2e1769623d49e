//! Calling a game's script, and noticing when Google says nothing.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::Sheets;
use super::outbox_worker::back_off;
use super::script::{Problem, silent};
use crate::model::{Refusal, say};
use crate::runtime::now;
use crate::store::Sheet;

/// After this long with no answer the host is told, which leaves the page time to show it within 15 seconds.
pub const SILENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_secs(1);

/// Makes a call one about the game's own tabs.
pub fn keyed(sheet: &Sheet, mut fields: Value) -> Value {
    fields["game_key"] = sheet.game_key.as_str().into();
    fields["tabs"] = sheet.tabs.into();
    fields
}

impl Sheets {
    /// Proves the address, the secret and the spreadsheet, and writes nothing there. The outcome becomes the status.
    pub async fn test(&self, sheet: &Sheet) -> Result<(), Refusal> {
        match self.probe(sheet).await {
            Ok(()) => Ok(self.store.mark_reached(sheet).await?),
            Err(problem) => {
                self.store.mark_failed(sheet, &problem, now() + back_off(sheet.failures)).await?;
                Err(Refusal::unavailable(problem))
            }
        }
    }

    /// A slow call is waited for, since a repeat could overtake it, but not one that has been lost.
    pub(super) async fn call(&self, sheet: &Sheet, action: &str, fields: Value) -> Result<Value, Problem> {
        tokio::select! {
            answer = self.post(sheet, action, fields) => answer,
            () = self.until_lost(sheet) => Err(silent()),
        }
    }

    /// The script runs one call at a time, so when it answers a later one, the earlier is no longer running.
    async fn until_lost(&self, sheet: &Sheet) {
        sleep(SILENCE).await;
        if let Err(error) = self.store.mark_failed(sheet, &silent(), now() + back_off(sheet.failures)).await {
            tracing::warn!(%error, "cannot note that a sheet is silent");
        }
        loop {
            sleep(PAUSE).await;
            let wanted = self.linked(sheet.room, sheet.game).await.is_ok_and(|link| link.address == sheet.address);
            if !wanted || self.probe(sheet).await.is_ok() {
                // Its answer may be just behind.
                return sleep(PAUSE).await;
            }
        }
    }

    async fn probe(&self, sheet: &Sheet) -> Result<(), Problem> {
        let answer = timeout(SILENCE, self.post(sheet, "getConfig", keyed(sheet, json!({})))).await;
        answer.map_err(|_| silent())?.map(drop)
    }

    async fn post(&self, Sheet { address, .. }: &Sheet, action: &str, mut fields: Value) -> Result<Value, Problem> {
        let secret = self.vault.open(&address.secret);
        fields["secret"] =
            secret.ok_or(say!("The server's key has changed, so the secret must be given again."))?.into();
        fields["sheetId"] = address.sheet_id.as_str().into();
        self.script.call(&address.url, action, &fields).await
    }
}
