//! Sends events, acknowledgements and probes to one socket, of either kind.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::de::IgnoredAny;
use serde_json::json;
use serde_json::value::RawValue;
use socketioxide::extract::{AckSender, SocketRef};
use socketioxide::{AckError, SendError, SocketError};

use super::pipe::{Frame, Pipe, Queued};
use super::{Failed, Probe};
use crate::metrics::METRICS;
use crate::model::json;
use crate::protocol::ServerEvent;
use crate::room::ViewStale;
use crate::wire::Answer;

const STALLED_RETRY: Duration = Duration::from_millis(500);
/// Enough for a round trip of 800 ms, and few enough not to fill a sleeping phone's buffer.
const PROBES_UNDER_WAY: usize = 8;
const PROBE_PATIENCE: Duration = Duration::from_secs(5);

enum Transport {
    Direct(Arc<Pipe>),
    Polling(SocketRef),
}

/// Where a command's acknowledgement goes.
pub enum Ack {
    Direct(u64),
    Polling(AckSender),
}

/// An event that is framed once, however many sockets it goes to.
pub struct Outgoing<'a> {
    name: &'a str,
    data: &'a RawValue,
    frame: OnceCell<Frame>,
}

impl<'a> Outgoing<'a> {
    /// The name is one of the protocol's, so it needs no escaping.
    pub fn new(name: &'a str, data: &'a RawValue) -> Self {
        Self { name, data, frame: OnceCell::new() }
    }
}

/// The sockets that have been given messages. Dropping it writes them, so each gets its share in one packet.
#[derive(Default)]
pub struct Flush(Vec<Arc<Pipe>>);

impl Flush {
    /// Returns whether there was room.
    fn queue(&mut self, pipe: &Arc<Pipe>, frame: Frame) -> bool {
        let queued = pipe.queue(frame);
        self.0.extend(matches!(queued, Queued::First).then(|| pipe.clone()));
        !matches!(queued, Queued::Dropped)
    }
}

impl Drop for Flush {
    fn drop(&mut self) {
        self.0.iter().for_each(|pipe| pipe.flush());
    }
}

pub struct SocketSender {
    transport: Transport,
    /// Set from when a message is dropped until the client has been told.
    stalled: AtomicBool,
    lost_an_ack: AtomicBool,
    probes: Mutex<Probes>,
}

#[derive(Default)]
struct Probes {
    sent: u64,
    under_way: Vec<(u64, Instant, Measured)>,
}

type Measured = Box<dyn FnOnce(u32) + Send>;

impl SocketSender {
    pub fn direct(pipe: Arc<Pipe>) -> Arc<Self> {
        Self::new(Transport::Direct(pipe))
    }

    pub fn polling(socket: SocketRef) -> Arc<Self> {
        Self::new(Transport::Polling(socket))
    }

    fn new(transport: Transport) -> Arc<Self> {
        Arc::new(Self { transport, stalled: false.into(), lost_an_ack: false.into(), probes: Mutex::default() })
    }

    pub fn send<E: ServerEvent>(self: &Arc<Self>, event: &E) {
        self.emit(E::NAME, &json(event));
    }

    /// For an event that was serialised elsewhere.
    pub fn emit(self: &Arc<Self>, name: &str, data: &RawValue) {
        self.emit_in(&mut Flush::default(), &Outgoing::new(name, data));
    }

    pub fn emit_in(self: &Arc<Self>, flush: &mut Flush, Outgoing { name, data, frame }: &Outgoing) {
        let fitted = match &self.transport {
            Transport::Direct(pipe) => {
                flush.queue(pipe, frame.get_or_init(|| Frame::text(&["42[\"", name, "\",", data.get(), "]"])).clone())
            }
            Transport::Polling(socket) => fitted(&socket.emit(name, data)),
        };
        if !fitted {
            self.recover();
        }
    }

    pub fn answer(self: &Arc<Self>, ack: Option<Ack>, answer: &Answer) {
        self.answer_in(&mut Flush::default(), ack, answer);
    }

    /// Without an ack callback, only a failure is reported.
    pub fn answer_in(self: &Arc<Self>, flush: &mut Flush, ack: Option<Ack>, answer: &Answer) {
        let refused;
        // `ok` goes in front of the answer's fields without parsing them.
        let [start, rest] = match answer {
            Ok(fields) => match fields.as_ref().and_then(|fields| fields.get().strip_prefix('{')) {
                None | Some("}") => [r#"{"ok":true}"#, ""],
                Some(rest) => [r#"{"ok":true,"#, rest],
            },
            Err(refusal) => {
                let code = json!(refusal.code).as_str().unwrap_or_default().to_owned();
                METRICS.refusals.get_or_create(&[("code", code)]).inc();
                if ack.is_none() {
                    return self.send(&Failed { why: refusal.clone() });
                }
                refused = json(&refusal.with_ok());
                [refused.get(), ""]
            }
        };
        let fitted = match (ack, &self.transport) {
            (Some(Ack::Direct(id)), Transport::Direct(pipe)) => {
                flush.queue(pipe, Frame::text(&["43", &id.to_string(), "[", start, rest, "]"]))
            }
            (Some(Ack::Polling(ack)), _) => {
                fitted(&ack.send(&RawValue::from_string([start, rest].concat()).expect("an answer is an object")))
            }
            _ => true,
        };
        if !fitted {
            self.lost_an_ack.store(true, Relaxed);
            self.recover();
        }
    }

    /// Calls `measured` with the round trip in milliseconds, if the client answers.
    pub fn probe(self: &Arc<Self>, measured: impl FnOnce(u32) + Send + 'static) {
        let mut probes = self.probes.lock().unwrap();
        probes.under_way.retain(|(_, sent, _)| sent.elapsed() < PROBE_PATIENCE);
        if probes.under_way.len() >= PROBES_UNDER_WAY {
            return;
        }
        probes.sent += 1;
        let id = probes.sent;
        probes.under_way.push((id, Instant::now(), Box::new(measured)));
        drop(probes);
        match &self.transport {
            Transport::Direct(pipe) => pipe.send(Frame::text(&["42", &id.to_string(), "[\"", Probe::NAME, "\",{}]"])),
            Transport::Polling(socket) => {
                let asked = socket.timeout(PROBE_PATIENCE).emit_with_ack::<_, IgnoredAny>(Probe::NAME, &Probe {});
                let (Ok(reply), sender) = (asked, self.clone()) else { return };
                tokio::spawn(async move {
                    // What the answer holds does not matter, so one that cannot be read counts too.
                    if matches!(reply.await, Ok(_) | Err(AckError::Decode(_))) {
                        sender.probe_answered(id);
                    }
                });
            }
        }
    }

    pub fn probe_answered(&self, id: u64) {
        let probe = self.probes.lock().unwrap().under_way.extract_if(.., |(sent, ..)| *sent == id).next();
        if let Some((_, sent, measured)) = probe.filter(|(_, sent, _)| sent.elapsed() < PROBE_PATIENCE) {
            measured(sent.elapsed().as_millis() as u32);
        }
    }

    /// Closes a direct socket once it has been sent all that is waiting. socketioxide closes its own.
    pub fn finish(&self) {
        if let Transport::Direct(pipe) = &self.transport {
            pipe.finish();
        }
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
            } else if !sender.disconnect() {
                sender.recover();
            }
        });
    }

    /// Returns whether there was room to say so.
    fn disconnect(&self) -> bool {
        match &self.transport {
            Transport::Direct(pipe) => {
                let fitted = Flush::default().queue(pipe, Frame::text(&["41"]));
                fitted.then(|| pipe.finish()).is_some()
            }
            Transport::Polling(socket) => !matches!(socket.clone().disconnect(), Err(SocketError::InternalChannelFull)),
        }
    }
}

fn fitted(sent: &Result<(), SendError>) -> bool {
    !matches!(sent, Err(SendError::Socket(SocketError::InternalChannelFull)))
}
