//! Parlour hosts live games for a room full of people: a projector, a host and everyone's phone.
//!
//! This crate is a program, and has no Rust API. Install it, and run `parlour --help`. Other programs talk to it
//! over Socket.IO and HTTP, as `docs/protocol.md` describes, and `docs/architecture.md` maps the code.

mod cli;
mod cluster;
mod duels;
#[cfg(test)]
mod fuzz;
mod game;
mod games;
mod gateway;
#[cfg(test)]
mod generate;
mod metrics;
mod model;
mod protocol;
mod records;
mod room;
mod runtime;
mod store;
mod wire;

// For the binary, the benchmarks and the examples. Any version may change these.
#[doc(hidden)]
pub use {cli::main, games::duel::solver, room::looks_rude};
