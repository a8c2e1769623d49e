//! Sets up a room the way a host would, for `parlour demo`.

use super::auth::Token;
use super::{Gateway, passphrase};
use crate::model::{Name, Refusal, RoomCode};
use crate::protocol::Envelope;
use crate::room::{self, Entry, SignOut};
use crate::runtime::now;
use crate::store::{Created, Hashes};
use crate::wire::{ConnId, Request, ToRoom};

impl Gateway {
    /// Creates a room and sends it these commands as its host. Gives its code and its passphrase.
    pub async fn stage(&self, title: Name, commands: Vec<Envelope>) -> Result<(RoomCode, String), Refusal> {
        let (device, conn, words) = (Token::random().device(), ConnId::next(), passphrase::random());
        let hashes = Hashes { host: passphrase::hash(&words), scorer: passphrase::hash(&passphrase::random()) };
        let first = room::create_hosted(&title, device, String::new(), now());
        let Created { id: room, code, .. } = self.runtime.create_room(first, vec![], None, Some(hashes)).await?;
        let entry = Entry::Staff { proven: None, browser: String::new(), name: None };
        self.ask_as(conn, room, Request::Enter { device, entry, known_only: false }).await?;
        for command in commands.into_iter().chain([Envelope::command(&SignOut {})]) {
            self.ask_as(conn, room, Request::Command(command)).await?;
        }
        self.runtime.send(room, ToRoom::Leave { conn });
        Ok((code, words))
    }
}
