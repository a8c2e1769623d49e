//! Connecting a game to a sheet. It calls nothing, so it works during an outage.

use super::{Sheets, guard};
use crate::model::{GameId, Refusal, RoomId, say};
use crate::store::{Sheet, SheetAddress};

const MAX_SECRET_BYTES: usize = 200;

pub struct Connect {
    pub url: String,
    pub sheet_id: Option<String>,
    pub secret: Option<String>,
    /// Keeps the secret when the address is corrected, provided that no script has accepted it yet.
    pub keep_secret: Option<bool>,
    /// Makes it the sheet of the room's later games too.
    pub follow: Option<bool>,
}

/// The link that fills in a game's form: its own, or else the room's latest.
pub fn nearest(sheets: &[Sheet], game: GameId) -> Option<&Sheet> {
    sheets.iter().find(|sheet| sheet.game == game && sheet.connected).or(sheets.first())
}

impl Sheets {
    /// `coming` are the room's games that have not started.
    pub async fn connect(&self, room: RoomId, game: GameId, asked: Connect, coming: &[GameId]) -> Result<(), Refusal> {
        let url = self.script.guard().script_url(&asked.url)?.to_string();
        let sheet_id = asked.sheet_id.as_deref().or(self.default_sheet_id.as_deref());
        let sheet_id = guard::sheet_id(sheet_id.unwrap_or_default())?;
        let secret = match asked.secret.as_deref().map(str::trim).filter(|secret| !secret.is_empty()) {
            Some(long) if long.len() > MAX_SECRET_BYTES => {
                return Err(Refusal::limit(say!("The secret may have at most {max} bytes.", max = MAX_SECRET_BYTES)));
            }
            Some(secret) => self.vault.seal(secret, &mut rand::rng()),
            None => {
                let earlier = self.store.sheets_of(room).await?;
                // A proven secret never moves to a new address, or another host could have it sent to their own script.
                let may_move = |sheet: &&Sheet| asked.keep_secret == Some(true) && !sheet.proven;
                let same_script = |sheet: &&Sheet| sheet.address.url == url;
                let source = nearest(&earlier, game).filter(|sheet| same_script(sheet) || may_move(sheet));
                let source = source.or_else(|| earlier.iter().find(same_script));
                let missing = || Refusal::invalid(say!("Give the secret that is at the top of the script."));
                source.ok_or_else(missing)?.address.secret.clone()
            }
        };
        let followers = (asked.follow == Some(true)).then_some(coming);
        Ok(self.store.link_sheet(room, game, &SheetAddress { url, sheet_id, secret }, followers).await?)
    }
}
