//! Reviews of finished matches. A large one takes a core for a while, so they take turns and are remembered.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use crate::games::duel::{Replay, Review};
use crate::gateway::Turns;
use crate::model::{DeviceId, Digest, Refusal, json};

const REMEMBERED: usize = 500;

pub struct Reviews {
    /// The latest last, each with the digest of its replay.
    known: Arc<Mutex<VecDeque<(Digest, Review)>>>,
    /// A device has one review in the queues at a time. Addresses take turns there, and so do an address's devices.
    devices: Turns<DeviceId>,
    quick: Turns<IpAddr>,
    slow: Turns<IpAddr>,
}

impl Reviews {
    pub fn new() -> Self {
        let (quick, slow) = (Turns::new(1, 1), Turns::new(1, 1));
        Self { known: Arc::default(), devices: Turns::new(u32::MAX as usize >> 4, 1), quick, slow }
    }

    /// Dropping this gives up its place in the queue.
    pub async fn review(&self, replay: Replay, device: DeviceId, address: IpAddr) -> Result<Review, Refusal> {
        let key = Digest::of(&[json(&replay).get().as_bytes()]);
        let recall = || self.known.lock().unwrap().iter().find(|(of, _)| *of == key).map(|(_, review)| review.clone());
        if let Some(review) = recall() {
            return Ok(review);
        }
        let _own_turn = self.devices.take(device).await;
        let turn = if replay.is_quick_to_review() { &self.quick } else { &self.slow }.take(address).await;
        if let Some(review) = recall() {
            return Ok(review);
        }
        let known = self.known.clone();
        turn.run(move || {
            let review = replay.review();
            let mut known = known.lock().unwrap();
            known.push_back((key, review.clone()));
            if known.len() > REMEMBERED {
                known.pop_front();
            }
            review
        })
        .await
    }
}
