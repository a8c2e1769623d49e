//! Socket.IO for clients that start by polling, whether or not they upgrade later. socketioxide serves these.

use std::sync::Arc;

use socketioxide::SocketIo;
use socketioxide::adapter::LocalAdapter;
use socketioxide::extract::{AckSender, SocketRef, TryData};
use socketioxide::handler::{ConnectHandler, FromMessageParts, MessageHandler};
use socketioxide::layer::SocketIoLayer;
use socketioxide::socket::Socket;
use socketioxide_core::Value;

use super::connection::Connection;
use super::sender::{Ack, SocketSender};
use super::{Auth, PING_EVERY, PONG_WITHIN, READ_BUFFER_BYTES, SEND_BUFFER_PACKETS, admit, receive};
use crate::gateway::Gateway;
use crate::gateway::auth::Peer;
use crate::model::Refusal;

pub fn layer(gateway: Arc<Gateway>) -> (SocketIoLayer, SocketIo) {
    let limit = gateway.options.max_message_bytes;
    let (layer, io) = SocketIo::builder()
        .max_payload(limit as u64)
        .ws_max_message_size(limit)
        .ws_max_frame_size(limit)
        .ws_read_buffer_size(READ_BUFFER_BYTES)
        .ping_interval(PING_EVERY)
        .ping_timeout(PONG_WITHIN)
        .connect_timeout(PING_EVERY)
        .max_buffer_size(SEND_BUFFER_PACKETS)
        .build_layer();

    // Handlers are set in middleware, which runs before the client is told that it may send.
    let identify = move |socket: SocketRef, TryData(auth): TryData<Auth>| async move {
        let (sender, peer) = (SocketSender::polling(socket.clone()), Peer::of(socket.req_parts()));
        socket.extensions.insert(admit(&gateway, sender, peer, auth.ok()).await?);
        socket.on_fallback(Receiver);
        Ok::<_, Refusal>(())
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
        let Some(connection) = socket.extensions.get::<Arc<Connection>>() else { return };
        let Ok(ack) = AckSender::from_message_parts(&socket, &mut packet, &ack_id);
        let text = packet.as_str().map_or("", |text| text.as_str());
        receive(&connection, text, ack_id.map(|_| Ack::Polling(ack)));
    }
}
