//! Socket.IO. Both of its transports lead to a [`Connection`], and nothing else can tell them apart.

mod connection;
mod connections;
mod pipe;
mod polling;
mod sender;
mod service;
mod websocket;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::middleware::from_fn_with_state;
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;
use socketioxide::SocketIo;

use super::Gateway;
use super::auth::{Peer, Token};
use super::http::pages;
use crate::model::{Refusal, Settings, json, say};
use crate::protocol::{Envelope, events};
use crate::runtime::now;
pub use connection::Connection;
use connection::Incoming;
pub use connections::{Caller, Connections};
use sender::{Ack, SocketSender};
pub use service::{Greeting, Handler, Handlers, Handling, Reply, Service, Slow};

events! {
    in "camelCase";
    "session" => Session {
        token: String,
        player_id: String,
        protocol: u32,
        build: &'static str,
        #[serde(flatten)]
        #[ts(skip)]
        from_services: Settings,
    };
    "error" => Failed { #[serde(flatten)] why: Refusal };
    "latency:probe" => Probe {};
}

const PROTOCOL: u32 = 1;
/// Commands are small, and every connection pays for its buffer.
const READ_BUFFER_BYTES: usize = 256;

/// Room for all that a burst of commands can bring back at once. It is allocated only as it fills.
const SEND_BUFFER_PACKETS: usize = 1024;

/// Engine.IO's usual heartbeat. A transport that has not become a connection by its first ping is closed.
const PING_EVERY: Duration = Duration::from_secs(25);
const PONG_WITHIN: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
struct Auth {
    token: Option<String>,
}

/// The handle that closes every socket.
pub struct Sockets(SocketIo, Arc<Connections>);

impl Sockets {
    /// Puts both transports in front of `router`.
    pub fn serve(gateway: &Arc<Gateway>, router: Router) -> (Router, Self) {
        let (polling, io) = polling::layer(gateway.clone());
        let router = router.layer(polling).layer(from_fn_with_state(gateway.clone(), websocket::intercept));
        (router, Self(io, gateway.connections.clone()))
    }

    /// Waits until each has been sent all that it is owed.
    pub async fn close(&self) {
        self.1.finish_all();
        self.0.close().await;
        while self.1.connected() > 0 {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
}

/// Finds out which device this is, and prepares what to tell it first.
async fn admit(
    gateway: &Arc<Gateway>,
    sender: Arc<SocketSender>,
    peer: Peer,
    auth: Option<Auth>,
) -> Result<Arc<Connection>, Refusal> {
    let most = gateway.options.max_connections;
    if gateway.connections.connected() >= most {
        return Err(Refusal::limit(say!("This server is full: the limit is {max} connections.", max = most)));
    }
    let known = auth.and_then(|auth| Token::parse(&auth.token?));
    let returning = known.is_some();
    let token = known.unwrap_or_else(Token::random);
    let (device, mut all) = (token.device(), Greeting::default());
    for service in &gateway.services {
        let Greeting { session, events } = service.greet(device, returning).await;
        all.session.extend(session);
        all.events.extend(events);
    }
    let (token, player_id, build) = (token.reveal(), device.player_id(), pages::build());
    let session = Session { token, player_id, protocol: PROTOCOL, build, from_services: all.session };
    all.events.insert(0, Envelope::event(&session));
    Ok(Connection::new(gateway.clone(), sender, device, peer, all.events))
}

fn receive(connection: &Arc<Connection>, packet: &str, ack: Option<Ack>) {
    let at = now();
    let command =
        read_command(packet).ok_or_else(|| Refusal::invalid(say!("A command is a name and one JSON object.")));
    connection.receive(Incoming { command, ack, at });
}

/// A packet is `[name, data]`. A command with no fields may leave its object out.
fn read_command(packet: &str) -> Option<Envelope> {
    let mut parts = serde_json::from_str::<Vec<&RawValue>>(packet).ok()?.into_iter();
    let name = serde_json::from_str(parts.next()?.get()).ok()?;
    let data = parts.next().map_or_else(|| json(&json!({})), |data| data.to_owned().into());
    data.get().starts_with('{').then_some(Envelope { name, data })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;
    use crate::model::{Entrant, Millis, Name, RoomCode};

    #[test]
    fn fuzz_packets_and_the_words_in_them() {
        let packets = [r#"["game:add",{"rounds":4,"maxNumber":20}]"#, r#"["room:view"]"#];
        crate::fuzz::text(2000, &packets, |packet| {
            let settings = read_command(packet).and_then(|command| command.parse::<Settings>().ok());
            for (game, settings) in games::types().zip(settings.iter().cycle()) {
                assert!((game.complete)(settings).ok().is_none_or(|settings| game.create(&settings).is_ok()));
            }
        });
        crate::fuzz::text(2000, &["Zoë 李", " bcdghj ", "s12", "2026-02-03T10:45:30Z", "B4615-E6B7E"], |word| {
            assert!(Name::parse(word, say!("name"), 32).is_err() || !word.trim().contains(char::is_control));
            let is_code = |code: &str| code.len() == 6 && code.bytes().all(|byte| byte.is_ascii_uppercase());
            assert!(RoomCode::parse(word).ok().is_none_or(|code| is_code(code.as_str())));
            let _ = (Millis::from_iso(word), Token::parse(word), serde_json::from_value::<Entrant>(word.into()));
        });
    }
}
