//! Throttling: commands by connection, and wrong guesses by address.
//!
//! A guess must be allowed before it is judged and charged only if wrong. Rate-limiting crates
//! cannot look without charging, so the bucket is our own.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Instant;

#[derive(Debug, Clone, Copy)]
pub struct Rates {
    pub commands_per_second: u32,
    pub command_burst: u32,
    pub guesses_per_minute: u32,
}

#[derive(Debug)]
pub struct Bucket {
    capacity: f64,
    per_second: f64,
    level: f64,
    filled_at: Instant,
}

impl Bucket {
    pub fn new(capacity: u32, per_second: f64, now: Instant) -> Self {
        Self { capacity: capacity.into(), per_second, level: capacity.into(), filled_at: now }
    }

    /// Takes one token, if there is one.
    pub fn take(&mut self, now: Instant) -> bool {
        self.level = self.level_at(now);
        self.filled_at = now;
        let allowed = self.level >= 1.0;
        if allowed {
            self.level -= 1.0;
        }
        allowed
    }

    fn level_at(&self, now: Instant) -> f64 {
        (self.level + now.duration_since(self.filled_at).as_secs_f64() * self.per_second).min(self.capacity)
    }
}

/// Wrong room codes and passphrases. Right ones cost nothing, since a whole school shares an address.
pub struct Guesses {
    per_minute: Option<u32>,
    buckets: Mutex<HashMap<IpAddr, Bucket>>,
}

impl Guesses {
    pub fn new(per_minute: Option<u32>) -> Self {
        Self { per_minute, buckets: Mutex::default() }
    }

    pub fn exhausted(&self, address: IpAddr, now: Instant) -> bool {
        self.buckets.lock().unwrap().get(&address).is_some_and(|bucket| bucket.level_at(now) < 1.0)
    }

    /// Counts a wrong guess. Returns false if the address had none left.
    pub fn charge(&self, address: IpAddr, now: Instant) -> bool {
        let Some(per_minute) = self.per_minute else { return true };
        let mut buckets = self.buckets.lock().unwrap();
        if buckets.len() == buckets.capacity() {
            // A bucket that has refilled is the same as none.
            buckets.retain(|_, bucket| bucket.level_at(now) < bucket.capacity);
        }
        buckets.entry(address).or_insert_with(|| Bucket::new(per_minute, f64::from(per_minute) / 60.0, now)).take(now)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_bucket_allows_its_burst_and_then_its_rate() {
        let start = Instant::now();
        let mut bucket = Bucket::new(60, 20.0, start);
        assert_eq!((0..100).filter(|_| bucket.take(start)).count(), 60);
        assert_eq!((0..100).filter(|_| bucket.take(start + Duration::from_secs(1))).count(), 20);
    }

    #[test]
    fn guesses_run_out_for_one_address_and_come_back() {
        let (start, guesses) = (Instant::now(), Guesses::new(Some(3)));
        let (school, home) = (IpAddr::from([192, 0, 2, 1]), IpAddr::from([192, 0, 2, 2]));
        assert_eq!([(); 4].map(|()| guesses.charge(school, start)), [true, true, true, false]);
        assert!(guesses.exhausted(school, start));
        assert!(!guesses.exhausted(home, start));
        assert!(!guesses.exhausted(school, start + Duration::from_secs(21)));
    }
}
