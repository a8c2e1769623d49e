//! Flags, the config file, the banner, and the wiring of everything else.

mod addresses;
mod banner;
mod config;
mod data_folder;
mod flags;
mod reset;
mod serve;

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::EnvFilter;

use flags::{Flags, Task};

/// Why the program cannot go on, in words for whoever started it.
type Failure = String;

#[tokio::main]
pub async fn main() -> ExitCode {
    let flags = Flags::parse();
    let filter = EnvFilter::try_from_env("PARLOUR_LOG").unwrap_or_else(|_| EnvFilter::new("warn,parlour=info"));
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .init();
    let outcome = match &flags.task {
        Some(Task::ResetPassphrase { room }) => reset::run(&flags, room.as_deref()).await,
        None => serve::run(flags).await,
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("parlour: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// A closed terminal is no reason to stop a game, as `println!` would.
fn say(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}
