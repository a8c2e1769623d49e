//! Fits a [`Connection`] to socketioxide.

mod connection;
mod connections;
mod sender;
mod service;

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use socketioxide::SocketIo;
use socketioxide::adapter::LocalAdapter;
use socketioxide::extract::{AckSender, SocketRef, TryData};
use socketioxide::handler::{ConnectHandler, FromMessageParts, MessageHandler};
use socketioxide::layer::SocketIoLayer;
use socketioxide::socket::Socket;
use socketioxide_core::Value;

use super::Gateway;
use super::auth::{Peer, Token};
use super::http::pages;
use crate::model::{Json, Refusal, Settings, json, say};
use crate::protocol::{Envelope, events};
use crate::runtime::now;
pub use connection::Connection;
use connection::Incoming;
pub use connections::{Caller, Connections};
use sender::SocketSender;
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

/// A transport that has not finished its handshake by then is closed, since the connection limit does not count it.
const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Deserialize)]
struct Auth {
    token: Option<String>,
}

pub fn layer(gateway: Arc<Gateway>) -> (SocketIoLayer, SocketIo) {
    let limit = gateway.options.max_message_bytes;
    let (layer, io) = SocketIo::builder()
        .max_payload(limit as u64)
        .ws_max_message_size(limit)
        .ws_max_frame_size(limit)
        .ws_read_buffer_size(READ_BUFFER_BYTES)
        .connect_timeout(HANDSHAKE_PATIENCE)
        .max_buffer_size(SEND_BUFFER_PACKETS)
        .build_layer();

    // Handlers are set in middleware, which runs before the client is told that it may send.
    let identify = move |socket: SocketRef, TryData(auth): TryData<Auth>| async move {
        let most = gateway.options.max_connections;
        if gateway.connections.connected() >= most {
            return Err(Refusal::limit(say!("This server is full: the limit is {max} connections.", max = most)));
        }
        let known = auth.ok().and_then(|auth| Token::parse(&auth.token?));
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
        let connection = Connection::new(
            gateway,
            SocketSender::new(socket.clone()),
            device,
            Peer::of(socket.req_parts()),
            all.events,
        );
        socket.extensions.insert(connection);
        socket.on_fallback(Receiver);
        Ok(())
    };
    let greet = async |socket: SocketRef| {
        // The connection and the socket refer to each other, so the cycle must be broken on disconnecting.
        socket.on_disconnect(async |socket: SocketRef| close(&socket));
        match socket.extensions.get::<Arc<Connection>>() {
            Some(connection) if socket.connected() => connection.open(),
            _ => close(&socket),
        }
    };
    io.ns("/", greet.with(identify));
    (layer, io)
}

fn close(socket: &Socket) {
    if let Some(connection) = socket.extensions.remove::<Arc<Connection>>() {
        connection.close();
    }
}

/// Handles messages synchronously, in the order they are read. Async handlers are spawned, and could be reordered.
struct Receiver;

impl MessageHandler<LocalAdapter, Receiver> for Receiver {
    fn call(&self, socket: Arc<Socket>, mut packet: Value, ack_id: Option<i64>) {
        let at = now();
        let Some(connection) = socket.extensions.get::<Arc<Connection>>() else { return };
        let Ok(ack) = AckSender::from_message_parts(&socket, &mut packet, &ack_id);
        let command = packet.as_str().and_then(|text| read_command(text.as_str()));
        let command = command.ok_or_else(|| Refusal::invalid(say!("A command is a name and one JSON object.")));
        connection.receive(Incoming { command, ack: ack_id.map(|_| ack), at });
    }
}

/// A packet is `[name, data]`. A command with no fields may leave its object out.
fn read_command(packet: &str) -> Option<Envelope> {
    let mut parts = serde_json::from_str::<Vec<Json>>(packet).ok()?.into_iter();
    let name = serde_json::from_str(parts.next()?.get()).ok()?;
    let data = parts.next().unwrap_or_else(|| json(&json!({})));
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
