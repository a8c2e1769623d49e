//! Commits the writes of all loaded rooms together, one transaction at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{Store, StoreError, Write};
use crate::metrics::METRICS;

/// From the start of a commit with this many events to the start of the next. Under load that makes each disk sync
/// cover more. The timer rounds up, to 10 or 20 ms.
pub fn pace(events: usize) -> Option<Duration> {
    match events {
        ..4 => None,
        4..40 => Some(Duration::from_millis(9)),
        40.. => Some(Duration::from_millis(19)),
    }
}

pub type Receipt = oneshot::Receiver<Result<(), Arc<StoreError>>>;
type Job = (Write, oneshot::Sender<Result<(), Arc<StoreError>>>);

/// Its queue is bounded by the number of rooms, since each has one write under way at most.
#[derive(Clone)]
pub struct Committer(mpsc::UnboundedSender<Job>);

impl Committer {
    pub fn start(store: Store) -> Self {
        let (sender, jobs) = mpsc::unbounded_channel();
        tokio::spawn(run(store, jobs));
        Self(sender)
    }

    pub fn submit(&self, write: Write) -> Receipt {
        let (done, receipt) = oneshot::channel();
        // If the writer is gone, `done` is dropped with the job and the receipt says so.
        let _ = self.0.send((write, done));
        receipt
    }
}

async fn run(store: Store, mut queue: mpsc::UnboundedReceiver<Job>) {
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, usize::MAX).await > 0 {
        let started = Instant::now();
        let (writes, receipts): (Vec<_>, Vec<_>) = jobs.drain(..).unzip();
        let outcome = store.commit(&writes).await.map_err(Arc::new);
        let events: usize = writes.iter().map(|write| write.changes.events.len()).sum();
        METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
        METRICS.events.inc_by(if outcome.is_ok() { events as u64 } else { 0 });
        for (index, (write, done)) in writes.iter().zip(receipts).enumerate() {
            let outcome = match &outcome {
                Ok(accepted) if accepted[index] => Ok(()),
                Ok(_) => Err(Arc::new(StoreError::Stale)),
                Err(error) => Err(error.clone()),
            };
            if outcome.is_ok() && write.changes.erases() {
                // Only the room that erased waits for this.
                let (store, room) = (store.clone(), write.claim.room);
                tokio::spawn(async move {
                    store.finish_erasing(Some(room)).await;
                    done.send(outcome)
                });
            } else {
                let _ = done.send(outcome);
            }
        }
        if let Some(pace) = pace(events) {
            sleep_until(started + pace).await;
        }
    }
}
