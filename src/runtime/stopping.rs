//! Stops the rooms without interrupting a commit or a race. A race is a round that has a signal.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::Runtime;

/// During a race a room sends probes more often than this, so a longer gap means that the race is over.
const RACE_IS_OVER: Duration = Duration::from_millis(700);
const LONGEST_DRAIN: Duration = Duration::from_secs(45);

impl Runtime {
    pub fn is_draining(&self) -> bool {
        self.draining.load(Relaxed)
    }

    /// In a cluster, waits until no race is under way, since a race cannot move to another node.
    pub async fn drain(&self) {
        self.draining.store(true, Relaxed);
        let give_up_at = Instant::now() + LONGEST_DRAIN;
        let calm_at = || self.raced_at.lock().unwrap().map(|raced_at| give_up_at.min(raced_at + RACE_IS_OVER));
        while let Some(calm_at) = calm_at().filter(|calm_at| self.node.is_clustered() && *calm_at > Instant::now()) {
            sleep_until(calm_at).await;
        }
    }

    /// Lets every room finish its commit, hands them all over, and closes the store.
    pub async fn stop(&self) {
        self.stopping.send_replace(true);
        self.nudge_all();
        self.stopping.closed().await;
        self.node.stop().await;
        self.store.close().await;
    }

    pub(super) fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    pub(super) fn note_race(&self) {
        *self.raced_at.lock().unwrap() = Some(Instant::now());
    }
}
