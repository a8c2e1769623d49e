//! Sets up a room the way a host would, for `parlour demo`.

use serde_json::Value;

use super::token::Token;
use super::{Gateway, passphrase};
use crate::model::{Command, Name, Refusal, RoomCode};
use crate::room::Entry;
use crate::runtime::Founding;
use crate::store::{Created, Hashes};
use crate::wire::{ConnId, Request, ToRoom};

impl Gateway {
    /// Creates a room and sends it these commands as its host. Gives its code and its passphrase.
    pub async fn stage(&self, title: Name, commands: Vec<(&str, Value)>) -> Result<(RoomCode, String), Refusal> {
        let (device, conn, words) = (Token::random().device(), ConnId::next(), passphrase::random());
        let hashes = Hashes { host: passphrase::hash(&words), scorer: passphrase::hash(&passphrase::random()) };
        let founding = Founding { title, device, browser: String::new(), request: None, hashes };
        let Created { id: room, code, .. } = self.runtime.create_room(founding).await?;
        let entry = Entry::Staff { proven: None, browser: String::new(), name: None };
        self.ask_as(conn, room, Request::Enter { device, entry, known_only: false }).await?;
        for (name, data) in commands.into_iter().chain([("room:signout", serde_json::json!({}))]) {
            self.ask_as(conn, room, Request::Command(Command::new(name, &data))).await?;
        }
        self.runtime.send(room, ToRoom::Leave { conn });
        Ok((code, words))
    }
}
