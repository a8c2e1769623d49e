//! The host's commands about a game's Google Sheet.
//!
//! Whatever calls Google is answered later, so that the host's next command does not wait for it.

use std::sync::Arc;

use super::Table;
use crate::game::InGame;
use crate::gateway::decode;
use crate::gateway::socket::{Connection, Handler, Reply};
use crate::model::{GameId, Refusal, RoomId, say};
use crate::protocol::{Command, Envelope, commands};
use crate::records::sheets::{Choice, Connect, SheetLessons, SheetStatus, Sheets};
use crate::room::{InternalRequest, Restored};
use crate::store::Sheet;
use crate::wire::Request;

commands! {
    for Table;
    sheets_host "sheets:connect" => Target::connect(ConnectSheet {
        url: String,
        sheet_id: Option<String>,
        secret: Option<String>,
        keep_secret: Option<bool>,
        follow: Option<bool>,
    });
    sheets_host "sheets:disconnect" => Target::disconnect(DisconnectSheet {});
    sheets_host "sheets:status" => Target::status(GetSheetStatus {}) -> SheetStatus;
    sheets_host "sheets:test" => Target::test(TestSheet {});
    sheets_host "sheets:export" => Target::export(ExportToSheet {});
    sheets_host "sheets:list" => Target::list(ListLessons {}) -> SheetLessons;
    sheets_host "sheets:restore" => Target::restore(RestoreLesson { tabs: Option<u32>, version: Option<String> }) -> Restored;
}

impl Table {
    /// For the host, about a game that a sheet can mirror.
    fn sheets_host<C: Command, F: Handler<Target, C>>(&mut self, handler: F) {
        self.for_host::<C, InGame>(move |connection, command| {
            Box::pin(async move { handler.call(Target::of(connection, &command).await?, &command).await })
        });
    }
}

/// The game that a command is about.
struct Target {
    connection: Arc<Connection>,
    sheets: Arc<Sheets>,
    room: RoomId,
    game: GameId,
    /// The room's games that a sheet can mirror, and that have not started.
    coming: Vec<GameId>,
}

impl Target {
    async fn of(connection: Arc<Connection>, command: &Envelope) -> Result<Self, Refusal> {
        let (gateway, room) = (&connection.gateway, connection.room()?);
        let off = || Refusal::forbidden(say!("Google Sheets is turned off on this server."));
        let (sheets, InGame { game_id: game }) = (gateway.sheets.clone().ok_or_else(off)?, command.parse()?);
        let coming = decode(gateway.ask(room, Request::Internal(InternalRequest::CheckMirrored(game))).await)?;
        Ok(Self { connection, sheets, room, game, coming })
    }

    async fn connect(self, asked: ConnectSheet) -> Result<(), Refusal> {
        let ConnectSheet { url, sheet_id, secret, keep_secret, follow } = asked;
        self.sheets
            .connect(self.room, self.game, Connect { url, sheet_id, secret, keep_secret, follow }, &self.coming)
            .await
    }

    async fn disconnect(self, _: DisconnectSheet) -> Result<(), Refusal> {
        Ok(self.connection.gateway.store.unlink_sheet(self.room, self.game).await?)
    }

    async fn status(self, _: GetSheetStatus) -> Result<SheetStatus, Refusal> {
        self.sheets.status(self.room, self.game).await
    }

    async fn test(self, _: TestSheet) -> Result<Reply<()>, Refusal> {
        let sheet = self.linked().await?;
        Ok(Reply::later(async move { self.sheets.test(&sheet).await }))
    }

    async fn export(self, _: ExportToSheet) -> Result<Reply<()>, Refusal> {
        let sheet = self.linked().await?;
        self.sheets.queue_everything(&sheet).await?;
        Ok(Reply::later(async move { self.sheets.deliver(&sheet).await }))
    }

    async fn list(self, _: ListLessons) -> Result<Reply<SheetLessons>, Refusal> {
        let (sheet, class) = (self.linked().await?, self.class().await?);
        Ok(Reply::later(async move { self.sheets.list(&sheet, &class).await }))
    }

    async fn restore(self, RestoreLesson { tabs, version }: RestoreLesson) -> Result<Reply<Restored>, Refusal> {
        let (sheet, class) = (self.linked().await?, self.class().await?);
        let Self { connection, sheets, room, game, .. } = self;
        let restore = async move |sheet| {
            let request = InternalRequest::Restore { device: connection.device, game, sheet };
            decode(connection.gateway.ask(room, Request::Internal(request)).await)
        };
        Ok(Reply::later(async move { sheets.restore(sheet, Choice { tabs, version }, &class, restore).await }))
    }

    async fn linked(&self) -> Result<Sheet, Refusal> {
        self.sheets.linked(self.room, self.game).await
    }

    async fn class(&self) -> Result<Vec<String>, Refusal> {
        decode(self.connection.gateway.ask(self.room, Request::Internal(InternalRequest::ClassNames)).await)
    }
}
