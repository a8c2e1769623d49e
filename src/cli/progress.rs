//! Tells whoever is waiting for a long task how far it has got.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

pub const EVERY: Duration = Duration::from_secs(1);

/// Prints a line a second at most, so a quick task prints none.
pub struct Progress(Cell<Instant>);

impl Progress {
    pub fn start() -> Self {
        Self(Cell::new(Instant::now()))
    }

    /// On the error stream, so that the output of a script stays as it is.
    pub fn show(&self, doing: &str, share: f64) {
        if self.0.get().elapsed() >= EVERY {
            self.0.set(Instant::now());
            let _ = writeln!(io::stderr(), "{doing}: {:.0}%", (share * 100.0).min(99.0));
        }
    }
}
