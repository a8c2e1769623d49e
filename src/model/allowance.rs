//! Token buckets, for throttling commands and wrong guesses.
//!
//! The limit must be checked before a guess is judged, and charged only if the guess is wrong. Rate-limiting crates
//! cannot check without charging, so these are our own.

use std::collections::HashMap;
use std::hash::Hash;

use super::{Millis, Span};

#[derive(Debug)]
pub struct Bucket {
    capacity: f64,
    per_second: f64,
    level: f64,
    filled_at: Millis,
}

impl Bucket {
    pub fn new(capacity: u32, per_second: f64) -> Self {
        Self { capacity: capacity.into(), per_second, level: capacity.into(), filled_at: Millis(0) }
    }

    /// Takes one token, if there is one.
    pub fn take(&mut self, now: Millis) -> bool {
        self.level = self.level_at(now);
        self.filled_at = now;
        let allowed = self.level >= 1.0;
        if allowed {
            self.level -= 1.0;
        }
        allowed
    }

    /// A clock that was set back refills the bucket too, so that it locks nobody out.
    fn level_at(&self, now: Millis) -> f64 {
        (self.level + (now - self.filled_at).0.abs() as f64 / 1000.0 * self.per_second).min(self.capacity)
    }
}

/// A limit on wrong guesses, or on any other counted action, for each `K`.
#[derive(Debug)]
pub struct Guesses<K> {
    /// `None` allows any number.
    allowed: Option<u32>,
    refill: Span,
    buckets: HashMap<K, Bucket>,
}

impl<K: Eq + Hash> Guesses<K> {
    pub fn new(per_minute: Option<u32>) -> Self {
        Self { allowed: per_minute, refill: Span::seconds(60), buckets: HashMap::new() }
    }

    /// Makes the allowance refill in this time, instead of in a minute.
    pub fn refilling_in(self, refill: Span) -> Self {
        Self { refill, ..self }
    }

    pub fn exhausted(&self, guesser: &K, now: Millis) -> bool {
        self.buckets.get(guesser).is_some_and(|bucket| bucket.level_at(now) < 1.0)
    }

    /// Counts a wrong guess. Returns false if the guesser had none left.
    pub fn charge(&mut self, guesser: K, now: Millis) -> bool {
        let Some(allowed) = self.allowed else { return true };
        if self.buckets.len() == self.buckets.capacity() {
            // A bucket that has refilled is the same as none.
            self.buckets.retain(|_, bucket| bucket.level_at(now) < bucket.capacity);
        }
        let per_second = f64::from(allowed) * 1000.0 / self.refill.0 as f64;
        self.buckets.entry(guesser).or_insert_with(|| Bucket::new(allowed, per_second)).take(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_allows_its_burst_and_then_its_rate() {
        let mut bucket = Bucket::new(60, 20.0);
        assert_eq!((0..100).filter(|_| bucket.take(Millis(0))).count(), 60);
        assert_eq!((0..100).filter(|_| bucket.take(Millis(1000))).count(), 20);
    }

    #[test]
    fn guesses_run_out_for_one_guesser_and_come_back() {
        let mut guesses = Guesses::new(Some(3));
        assert_eq!([(); 4].map(|()| guesses.charge("school", Millis(0))), [true, true, true, false]);
        assert!(guesses.exhausted(&"school", Millis(0)));
        assert!(!guesses.exhausted(&"home", Millis(0)));
        assert!(!guesses.exhausted(&"school", Millis(21_000)));
    }
}
