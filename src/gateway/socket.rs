//! Fits a [`Connection`] to socketioxide.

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

use super::connection::{Connection, Incoming};
use super::line::Line;
use super::peer::Peer;
use super::token::Token;
use super::{Gateway, pages};
use crate::model::{Command, Json, Refusal, json, say};
use crate::runtime::now;

const PROTOCOL: u32 = 1;
/// Commands are small, and every connection pays for its buffer.
const READ_BUFFER_BYTES: usize = 256;

/// Room for all that a burst of commands can bring back at once. It is allocated only as it fills.
const SEND_BUFFER_PACKETS: usize = 1024;

/// A transport that has not become a connection by then is closed, since no limit counts it.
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
        if gateway.switchboard.connected() >= most {
            return Err(Refusal::limit(say!("This server is full: the limit is {max} connections.", max = most)));
        }
        let known = auth.ok().and_then(|auth| Token::parse(&auth.token?));
        let returning = known.is_some();
        let token = known.unwrap_or_else(Token::random);
        let (public_id, challenges) = gateway.lobby.welcome(token.device(), returning).await;
        let session = json(&json!({
            "token": token.reveal(),
            "playerId": token.device().player_id(),
            "publicId": public_id,
            "protocol": PROTOCOL,
            "build": pages::build(),
            "duels": gateway.options.duels,
        }));
        let waiting = challenges.iter().map(|challenge| ("challenge", json(challenge)));
        let greetings = [("session", session)].into_iter().chain(waiting).collect();
        let connection = Connection::new(
            gateway,
            Line::new(socket.clone()),
            token.device(),
            Peer::of(socket.req_parts()),
            greetings,
        );
        socket.extensions.insert(connection);
        socket.on_fallback(Receiver);
        Ok(())
    };
    let greet = async |socket: SocketRef| {
        // The connection holds the socket, so the socket must let go of it at the end.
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

/// Runs in wire order, as messages are read. An async handler would be spawned, and could overtake.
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
fn read_command(packet: &str) -> Option<Command> {
    let mut parts = serde_json::from_str::<Vec<Json>>(packet).ok()?.into_iter();
    let name = serde_json::from_str(parts.next()?.get()).ok()?;
    let data = parts.next().unwrap_or_else(|| json(&json!({})));
    data.get().starts_with('{').then_some(Command { name, data })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::Rules;
    use crate::model::{Entrant, Millis, Name, PublicId, RoomCode, Settings};

    #[test]
    fn fuzz_packets_and_the_words_in_them() {
        let packets = [r#"["join_queue",{"digits":4,"hints":"count"}]"#, r#"["room:view"]"#];
        crate::fuzz::text(2000, &packets, |packet| {
            let settings = read_command(packet).and_then(|command| command.parse::<Settings>().ok());
            assert!(
                settings.and_then(|settings| Rules::read(&settings).ok()).is_none_or(|rules| rules.check().is_ok())
            );
        });
        crate::fuzz::text(2000, &["Zoë 李", " bcdghj ", "s12", "2026-02-03T10:45:30Z", "B4615-E6B7E"], |word| {
            assert!(Name::parse(word, say!("name"), 32).is_err() || !word.trim().contains(char::is_control));
            let is_code = |code: &str| code.len() == 6 && code.bytes().all(|byte| byte.is_ascii_uppercase());
            assert!(RoomCode::parse(word).ok().is_none_or(|code| is_code(code.as_str())));
            let _ = (
                PublicId::tidy(word),
                Millis::from_iso(word),
                Token::parse(word),
                serde_json::from_value::<Entrant>(word.into()),
            );
        });
    }
}
