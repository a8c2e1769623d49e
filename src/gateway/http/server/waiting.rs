//! Counts the HTTP connections, and gives a deadline to each one for which the server is waiting.
//!
//! The server waits while a request has not arrived in full, while an answer is being taken, and between requests. It
//! does not wait while it works on an answer, so a long poll has no deadline.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

use crate::metrics::METRICS;

/// What each byte of a body adds to its deadline. It asks for less than a thousandth of a 2 Mbit/s link.
const TIME_FOR_A_BYTE: Duration = Duration::from_millis(5);

#[derive(Debug, Clone, Copy)]
pub struct HttpLimits {
    pub open: usize,
    /// Each of these may hold half a request in memory.
    pub waiting: usize,
    pub patience: Duration,
}

impl HttpLimits {
    pub fn new(open: usize) -> Self {
        Self { open, waiting: 5000, patience: Duration::from_secs(27) }
    }

    /// How exactly deadlines are kept.
    pub(super) fn tick(&self) -> Duration {
        self.patience / 32
    }
}

pub struct WaitingList {
    limits: HttpLimits,
    open: AtomicUsize,
    admitted: AtomicU64,
    /// By deadline and ticket, with the signal that closes the connection.
    waiting: Mutex<BTreeMap<(Instant, u64), Arc<Notify>>>,
}

impl WaitingList {
    pub fn new(limits: HttpLimits) -> Self {
        Self { limits, open: 0.into(), admitted: 0.into(), waiting: Mutex::default() }
    }

    /// Whether one more connection may come in. At a limit, the one that has been silent longest gives way.
    pub fn make_room(&self) -> bool {
        let has_room =
            self.open.load(Relaxed) < self.limits.open && self.waiting.lock().unwrap().len() < self.limits.waiting;
        has_room || self.evict()
    }

    /// A connection that has only just come is spared, because its request may be there and not yet read.
    pub fn evict(&self) -> bool {
        let evicted = self.close_first(Instant::now() + self.limits.patience - self.limits.tick());
        METRICS.http_evictions.inc_by(evicted.into());
        evicted
    }

    pub fn close_overdue(&self) {
        while self.close_first(Instant::now()) {
            METRICS.http_timeouts.inc();
        }
    }

    fn close_first(&self, due_by: Instant) -> bool {
        let mut waiting = self.waiting.lock().unwrap();
        let first = waiting.first_entry().filter(|first| first.key().0 <= due_by);
        first.map(|first| first.remove().notify_one()).is_some()
    }

    pub fn admit(self: &Arc<Self>) -> Arc<Ticket> {
        self.open.fetch_add(1, Relaxed);
        METRICS.http_connections.inc();
        let (deadline, close, unread_body) = Default::default();
        let ticket =
            Ticket { list: self.clone(), id: self.admitted.fetch_add(1, Relaxed), deadline, close, unread_body };
        ticket.renew();
        Arc::new(ticket)
    }
}

/// One connection's place in the count.
pub struct Ticket {
    list: Arc<WaitingList>,
    id: u64,
    deadline: Mutex<Option<Instant>>,
    close: Arc<Notify>,
    unread_body: AtomicBool,
}

impl Ticket {
    pub async fn closed(&self) {
        self.close.notified().await;
    }

    pub fn tick(&self) -> Duration {
        self.list.limits.tick()
    }

    /// The client has the whole of the server's patience again, unless it still owes a body.
    pub fn renew(&self) {
        if !self.has_unread_body() {
            self.change_deadline(|_| Some(self.latest_deadline()));
        }
    }

    /// The client has taken part of an answer.
    pub fn note_write(&self) {
        if self.deadline.lock().unwrap().is_some() {
            self.renew();
        }
    }

    pub fn begin_request(&self, has_body: bool) {
        self.unread_body.store(has_body, Relaxed);
        self.change_deadline(|_| has_body.then(|| self.latest_deadline()));
    }

    /// A body buys time by its length, so that one byte now and then does not keep a connection open.
    pub fn note_body(&self, bytes: usize) {
        let bought = TIME_FOR_A_BYTE * u32::try_from(bytes).unwrap_or(u32::MAX);
        self.change_deadline(|deadline| Some((deadline? + bought).min(self.latest_deadline())));
    }

    pub fn end_body(&self) {
        if self.unread_body.swap(false, Relaxed) {
            self.change_deadline(|_| None);
        }
    }

    pub fn has_unread_body(&self) -> bool {
        self.unread_body.load(Relaxed)
    }

    fn latest_deadline(&self) -> Instant {
        Instant::now() + self.list.limits.patience
    }

    fn change_deadline(&self, change: impl FnOnce(Option<Instant>) -> Option<Instant>) {
        let (mut deadline, mut waiting) = (self.deadline.lock().unwrap(), self.list.waiting.lock().unwrap());
        if let Some(old) = *deadline {
            waiting.remove(&(old, self.id));
        }
        *deadline = change(*deadline);
        waiting.extend(deadline.map(|new| ((new, self.id), self.close.clone())));
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.change_deadline(|_| None);
        self.list.open.fetch_sub(1, Relaxed);
        METRICS.http_connections.dec();
    }
}
