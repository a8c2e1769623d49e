//! Keeps a Google Sheet in step with a game. The sheet is only a copy, and is read back only when the host restores it.

mod calls;
mod connecting;
mod guard;
mod lessons;
mod outbox_worker;
mod payload;
mod restoring;
mod script;
mod status;
mod turns;

use std::sync::Arc;

use crate::cluster::Node;
use crate::model::{GameId, Refusal, RoomId, Vault, say};
use crate::store::{Sheet, Store};
pub use connecting::Connect;
pub use guard::{Guard, sheet_id};
pub use restoring::{Choice, SheetLessons};
use script::Script;
pub use status::SheetStatus;
use turns::Turns;

pub const SCRIPT: &str = include_str!("../../../integrations/apps-script/Code.gs");
pub const MANIFEST: &str = include_str!("../../../integrations/apps-script/appsscript.json");

pub struct Sheets {
    store: Store,
    vault: Vault,
    script: Script,
    /// From `config.json`.
    default_sheet_id: Option<String>,
    turns: Turns,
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

    pub async fn linked(&self, room: RoomId, game: GameId) -> Result<Sheet, Refusal> {
        let own = self.store.sheets_of(room).await?.into_iter().find(|sheet| sheet.game == game && sheet.connected);
        own.ok_or_else(|| Refusal::wrong_phase(say!("No sheet is connected to that game.")))
    }
}
