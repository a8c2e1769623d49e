//! Sends events, acknowledgements and probes to one socket.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serde_json::value::RawValue;
use socketioxide::extract::{AckSender, SocketRef};
use socketioxide::{AckError, SendError, SocketError};

use super::{Failed, Probe};
use crate::metrics::METRICS;
use crate::model::{Json, json};
use crate::protocol::ServerEvent;
use crate::room::ViewStale;
use crate::wire::Answer;

const STALLED_RETRY: Duration = Duration::from_millis(500);
/// Enough for a round trip of 800 ms, and few enough not to fill a sleeping phone's buffer.
const PROBES_UNDER_WAY: u8 = 8;

static DONE: LazyLock<Json> = LazyLock::new(|| json(&json!({ "ok": true })));

pub struct SocketSender {
    socket: SocketRef,
    /// Set from when a message is dropped until the client has been told.
    stalled: AtomicBool,
    lost_an_ack: AtomicBool,
    probes: AtomicU8,
}

impl SocketSender {
    pub fn new(socket: SocketRef) -> Arc<Self> {
        Arc::new(Self { socket, stalled: false.into(), lost_an_ack: false.into(), probes: 0.into() })
    }

    pub fn send<E: ServerEvent>(self: &Arc<Self>, event: &E) {
        self.emit(E::NAME, event);
    }

    /// For an event that was serialised elsewhere.
    pub fn emit(self: &Arc<Self>, name: &str, data: &impl Serialize) {
        if is_full(&self.socket.emit(name, data)) {
            self.recover();
        }
    }

    /// Without an ack callback, only a failure is reported.
    pub fn answer(self: &Arc<Self>, ack: Option<AckSender>, answer: &Answer) {
        if let Err(refusal) = answer {
            let code = json!(refusal.code).as_str().unwrap_or_default().to_owned();
            METRICS.refusals.get_or_create(&[("code", code)]).inc();
        }
        let sent = match (ack, answer) {
            (Some(ack), Ok(None)) => ack.send(&*DONE),
            (Some(ack), Ok(Some(fields))) => ack.send(&success(fields)),
            (Some(ack), Err(refusal)) => ack.send(&refusal.with_ok()),
            (None, Ok(_)) => return,
            (None, Err(refusal)) => return self.send(&Failed { why: refusal.clone() }),
        };
        if is_full(&sent) {
            self.lost_an_ack.store(true, Relaxed);
            self.recover();
        }
    }

    /// Calls `measured` with the round trip in milliseconds, if the client answers.
    pub fn probe(self: &Arc<Self>, measured: impl FnOnce(u32) + Send + 'static) {
        if self.probes.load(Relaxed) >= PROBES_UNDER_WAY {
            return;
        }
        let sent = Instant::now();
        let Ok(reply) = self.socket.emit_with_ack::<_, IgnoredAny>(Probe::NAME, &Probe {}) else { return };
        self.probes.fetch_add(1, Relaxed);
        let sender = self.clone();
        tokio::spawn(async move {
            // What the answer holds does not matter, so one that cannot be read counts too.
            if matches!(reply.await, Ok(_) | Err(AckError::Decode(_))) {
                measured(sent.elapsed().as_millis() as u32);
            }
            sender.probes.fetch_sub(1, Relaxed);
        });
    }

    /// Called when a message did not fit in the socket's buffer. Once there is room, the client is told to fetch a
    /// whole view. If an acknowledgement was lost, the connection is closed instead, as only that ends the client's
    /// wait.
    fn recover(self: &Arc<Self>) {
        METRICS.dropped_messages.inc();
        if self.stalled.swap(true, Relaxed) {
            return;
        }
        let sender = self.clone();
        tokio::spawn(async move {
            tokio::time::sleep(STALLED_RETRY).await;
            sender.stalled.store(false, Relaxed);
            if !sender.lost_an_ack.load(Relaxed) {
                sender.send(&ViewStale {});
            } else if matches!(sender.socket.clone().disconnect(), Err(SocketError::InternalChannelFull)) {
                sender.recover();
            }
        });
    }
}

fn is_full(sent: &Result<(), SendError>) -> bool {
    matches!(sent, Err(SendError::Socket(SocketError::InternalChannelFull)))
}

/// Adds `"ok":true` to the front of a JSON object without parsing it.
fn success(fields: &Json) -> Box<RawValue> {
    let text = match fields.get().strip_prefix('{').filter(|rest| *rest != "}") {
        Some(rest) => format!(r#"{{"ok":true,{rest}"#),
        None => r#"{"ok":true}"#.to_owned(),
    };
    RawValue::from_string(text).expect("an answer is an object")
}
