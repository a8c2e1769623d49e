//! Calls a game's script, and notices when Google does not answer.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::Sheets;
use super::outbox_worker::back_off;
use super::script::{Problem, silent};
use crate::model::{Refusal, say};
use crate::runtime::now;
use crate::store::Sheet;

/// After this long with no answer the host is told. That leaves the page time to show it within 15 seconds.
pub const SILENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_secs(1);

/// Adds the fields that tell the script which game's tabs a call is about.
pub fn keyed(sheet: &Sheet, mut fields: Value) -> Value {
    fields["game_key"] = sheet.game_key.as_str().into();
    fields["tabs"] = sheet.tabs.into();
    fields
}

impl Sheets {
    /// Checks the address, the secret and the spreadsheet, without writing to it. The outcome is stored as the status.
    pub async fn test(&self, sheet: &Sheet) -> Result<(), Refusal> {
        match self.probe(sheet).await {
            Ok(()) => Ok(self.store.mark_reached(sheet).await?),
            Err(problem) => {
                self.store.mark_failed(sheet, &problem, now() + back_off(sheet.failures)).await?;
                Err(Refusal::unavailable(problem))
            }
        }
    }

    /// Waits for a slow call, since a retry could overtake it. Gives up only once the call is known to be lost.
    pub(super) async fn call(&self, sheet: &Sheet, action: &str, fields: Value) -> Result<Value, Problem> {
        tokio::select! {
            answer = self.post(sheet, action, fields) => answer,
            () = self.until_lost(sheet) => Err(silent()),
        }
    }

    /// Returns once a call is lost. The script runs one call at a time, so an answer to a later probe proves that.
    async fn until_lost(&self, sheet: &Sheet) {
        sleep(SILENCE).await;
        if let Err(error) = self.store.mark_failed(sheet, &silent(), now() + back_off(sheet.failures)).await {
            tracing::warn!(%error, "cannot note that a sheet is silent");
        }
        loop {
            sleep(PAUSE).await;
            let wanted = self.linked(sheet.room, sheet.game).await.is_ok_and(|link| link.address == sheet.address);
            if !wanted || self.probe(sheet).await.is_ok() {
                // The first call's answer may still arrive just after the probe's.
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
