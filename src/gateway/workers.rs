//! Bounds how much slow work is under way, and shares the turns out fairly.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::model::{Refusal, say};

/// Runs slow work off the async threads, a few jobs at a time.
pub struct Workers(Arc<Semaphore>);

impl Workers {
    pub fn new(at_once: usize) -> Self {
        Self(Arc::new(Semaphore::new(at_once)))
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
        Turn { _permits: vec![permit(self.0.clone()).await] }.run(work).await
    }
}

/// A queue in which each `K`, such as a room or an address, holds only a few places.
pub struct Turns<K> {
    all: Arc<Semaphore>,
    for_each: usize,
    takers: Mutex<HashMap<K, Weak<Semaphore>>>,
}

impl<K: Eq + Hash> Turns<K> {
    pub fn new(at_once: usize, for_each: usize) -> Self {
        Self { all: Arc::new(Semaphore::new(at_once)), for_each, takers: Mutex::default() }
    }

    pub async fn take(&self, taker: K) -> Turn {
        Turn { _permits: vec![permit(self.places_of(taker)).await, permit(self.all.clone()).await] }
    }

    fn places_of(&self, taker: K) -> Arc<Semaphore> {
        let mut takers = self.takers.lock().unwrap();
        if takers.len() == takers.capacity() {
            takers.retain(|_, places| places.strong_count() > 0);
        }
        let known = takers.entry(taker).or_default();
        let places = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(self.for_each)));
        *known = Arc::downgrade(&places);
        places
    }
}

/// The turn ends when this is dropped.
pub struct Turn {
    _permits: Vec<OwnedSemaphorePermit>,
}

impl Turn {
    /// The work keeps the turn, because it runs on even if whoever asked for it has left.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
        let failed = |_| Refusal::unavailable(say!("The server could not finish that. Try again."));
        tokio::task::spawn_blocking(move || (work(), self).0).await.map_err(failed)
    }
}

async fn permit(places: Arc<Semaphore>) -> OwnedSemaphorePermit {
    places.acquire_owned().await.expect("the queue is never closed")
}
