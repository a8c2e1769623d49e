//! Parlour hosts live games for a room full of people. `docs/architecture.md` maps the code.
//!
//! This crate is a program. It has no Rust API that will stay the same.

mod cli;
mod cluster;
#[cfg(test)]
mod fuzz;
mod games;
mod gateway;
mod lobby;
mod metrics;
mod model;
mod records;
mod room;
mod runtime;
mod store;
mod wire;

#[doc(hidden)]
pub use {cli::main, games::duel::solver};
