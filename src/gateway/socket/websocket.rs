//! Socket.IO for clients that start with a WebSocket, as nearly all do. It costs far less than socketioxide's.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use hyper::upgrade::OnUpgrade;
use serde_json::json;
use tokio::time::{Instant, sleep};
use tungstenite::Message;
use tungstenite::handshake::derive_accept_key;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};

use super::connection::Connection;
use super::pipe::{Frame, Pipe};
use super::sender::{Ack, SocketSender};
use super::{PING_EVERY, PONG_WITHIN, READ_BUFFER_BYTES, admit, receive};
use crate::gateway::Gateway;
use crate::gateway::auth::Peer;

/// Takes the requests that open a WebSocket with no session yet, and passes on all others.
pub async fn intercept(State(gateway): State<Arc<Gateway>>, mut request: Request, next: Next) -> Response {
    let query = request.uri().query().unwrap_or_default();
    let query = move || query.split('&');
    let wanted = request.method() == Method::GET
        && request.uri().path() == "/socket.io/"
        && ["EIO=4", "transport=websocket"].iter().all(|pair| query().any(|given| given == *pair))
        && !query().any(|pair| pair.starts_with("sid="));
    let key = request.headers().get(header::SEC_WEBSOCKET_KEY).filter(|_| wanted);
    let accept = key.and_then(|key| HeaderValue::try_from(derive_accept_key(key.as_bytes())).ok());
    let Some((accept, upgrade)) = accept.and_then(|accept| Some((accept, request.extensions_mut().remove()?))) else {
        return next.run(request).await;
    };
    tokio::spawn(serve(gateway, Peer::of(&request.into_parts().0), upgrade));
    let fixed = [(header::UPGRADE, "websocket"), (header::CONNECTION, "Upgrade")];
    (StatusCode::SWITCHING_PROTOCOLS, fixed, [(header::SEC_WEBSOCKET_ACCEPT, accept)]).into_response()
}

async fn serve(gateway: Arc<Gateway>, peer: Peer, upgrade: OnUpgrade) {
    let Ok(stream) = upgrade.await else { return };
    let (pipe, limit) = (Arc::new(Pipe::new(stream)), gateway.options.max_message_bytes);
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    let config = config.max_message_size(Some(limit)).max_frame_size(Some(limit));
    let mut reader = WebSocketContext::new(Role::Server, Some(config));
    let [interval, timeout] = [PING_EVERY, PONG_WITHIN].map(|time| time.as_millis() as u64);
    let opening = json!({
        "sid": session_id(), "upgrades": [], "pingInterval": interval, "pingTimeout": timeout, "maxPayload": limit,
    });
    pipe.send(Frame::text(&["0", &{ opening }.to_string()]));

    let mut connection: Option<Arc<Connection>> = None;
    let mut heartbeat = Heartbeat::Resting;
    let mut alarm = pin!(sleep(PING_EVERY));
    loop {
        // The alarm is looked at only when nothing is left to read, so a server that has stalled blames nobody.
        let message = tokio::select! {
            biased;
            message = poll_fn(|context| pipe.poll_read(&mut reader, context)) => message,
            () = &mut alarm => {
                let Some(wait) = connection.as_ref().and_then(|_| heartbeat.beat(&pipe)) else { break };
                alarm.as_mut().reset(Instant::now() + wait);
                continue;
            }
        };
        if heartbeat == Heartbeat::Asked {
            heartbeat = Heartbeat::Answered;
        }
        let text = match message {
            Some(Message::Text(text)) => text,
            Some(Message::Close(_)) | None => break,
            Some(_) => continue,
        };
        match (Packet::read(&text), &connection) {
            (None, _) => break,
            (Some(Packet::Event(id, data)), Some(connection)) => receive(connection, data, id.map(Ack::Direct)),
            (Some(Packet::Ack(id)), Some(connection)) => connection.sender.probe_answered(id),
            (Some(Packet::Connect(auth)), None) => connection = Box::pin(connect(&gateway, &pipe, peer, auth)).await,
            (Some(Packet::Elsewhere(namespace)), _) => {
                pipe.send(Frame::text(&["44", namespace, r#",{"message":"Invalid namespace"}"#]));
            }
            _ => {}
        }
    }
    pipe.close(&mut reader);
    connection.inspect(|connection| connection.close());
}

async fn connect(gateway: &Arc<Gateway>, pipe: &Arc<Pipe>, peer: Peer, auth: &str) -> Option<Arc<Connection>> {
    let admitted = admit(gateway, SocketSender::direct(pipe.clone()), peer, serde_json::from_str(auth).ok()).await;
    match &admitted {
        Ok(connection) => {
            pipe.queue(Frame::text(&[r#"40{"sid":""#, &session_id(), "\"}"]));
            connection.open();
        }
        Err(refusal) => drop(pipe.queue(Frame::text(&["44", &json!({ "message": refusal.to_string() }).to_string()]))),
    }
    pipe.flush();
    admitted.ok()
}

/// Clients want one. Nothing is ever looked up by it.
fn session_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}

#[derive(PartialEq, Eq)]
enum Heartbeat {
    Resting,
    Asked,
    Answered,
}

impl Heartbeat {
    /// Gives the time until the next beat, or `None` if the client has said nothing since the ping.
    fn beat(&mut self, pipe: &Pipe) -> Option<Duration> {
        let wait;
        (*self, wait) = match self {
            Self::Resting => {
                pipe.send(Frame::text(&["2"]));
                (Self::Asked, PONG_WITHIN)
            }
            Self::Asked => return None,
            Self::Answered => (Self::Resting, PING_EVERY - PONG_WITHIN),
        };
        Some(wait)
    }
}

/// What a client can send, in Engine.IO 4 and Socket.IO 5.
#[derive(Debug, PartialEq, Eq)]
enum Packet<'a> {
    Connect(&'a str),
    /// A wish to connect to a namespace that does not exist.
    Elsewhere(&'a str),
    Event(Option<u64>, &'a str),
    Ack(u64),
    Ignored,
}

impl<'a> Packet<'a> {
    /// `None` for a packet that ends the connection: a goodbye, or one that is malformed.
    fn read(text: &'a str) -> Option<Self> {
        let Some(packet) = text.strip_prefix('4') else {
            return matches!(text, "2" | "3").then_some(Self::Ignored);
        };
        let (kind, mut rest) = packet.split_at_checked(1)?;
        if matches!(kind, "5" | "6") {
            // The count of binary attachments. No command takes any, so they are left unread.
            rest = rest.split_once('-')?.1;
        }
        if rest.starts_with('/') {
            let namespace;
            (namespace, rest) = rest.split_once(',').unwrap_or((rest, ""));
            if namespace != "/" {
                return Some(if kind == "0" { Self::Elsewhere(namespace) } else { Self::Ignored });
            }
        }
        let (id, data) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let id = if id.is_empty() { None } else { Some(id.parse().ok()?) };
        match kind {
            "0" => Some(Self::Connect(data)),
            "2" | "5" => Some(Self::Event(id, data)),
            "3" | "6" => id.map(Self::Ack),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packets_are_read_as_the_protocol_lays_them_out() {
        let cases = [
            ("40", Some(Packet::Connect(""))),
            (r#"40/,{"token":"a,b"}"#, Some(Packet::Connect(r#"{"token":"a,b"}"#))),
            ("40/admin,", Some(Packet::Elsewhere("/admin"))),
            (r#"42["a"]"#, Some(Packet::Event(None, r#"["a"]"#))),
            (r#"4217["a-b"]"#, Some(Packet::Event(Some(17), r#"["a-b"]"#))),
            (r#"451-3["a"]"#, Some(Packet::Event(Some(3), r#"["a"]"#))),
            (r#"42/admin,1["a"]"#, Some(Packet::Ignored)),
            ("435[{}]", Some(Packet::Ack(5))),
            ("3", Some(Packet::Ignored)),
        ];
        for (text, packet) in cases {
            assert_eq!(Packet::read(text), packet, "{text}");
        }
        for text in ["", "1", "4", "41", "4é", "43[]", "4299999999999999999999[]", "hello"] {
            assert_eq!(Packet::read(text), None, "{text}");
        }
    }
}
