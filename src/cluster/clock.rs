//! The time. In a cluster it is PostgreSQL's, so a deadline means the same on every node.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::model::Millis;

static OFFSET: AtomicI64 = AtomicI64::new(0);

pub fn now() -> Millis {
    Millis(local() + OFFSET.load(Relaxed))
}

pub(super) fn local() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

/// Corrects our clock by the database's `reading`, taken between `asked_at` (local time) and now. The offset moves only
/// as far as it must to fit that window, so a slow reply cannot undo the precision of a quick one.
pub(super) fn agree_with(reading: Millis, asked_at: i64) {
    let (least, most) = (reading.0 - local() - 1, reading.0 - asked_at + 1);
    OFFSET.store(OFFSET.load(Relaxed).max(least).min(most), Relaxed);
}
