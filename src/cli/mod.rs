//! Flags, the config file, the banner, and the wiring of everything else.

mod addresses;
mod backup;
mod banner;
mod config;
mod data_folder;
mod demo;
mod export;
mod flags;
mod reset;
mod serve;

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use tracing::Level;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;

use data_folder::DataFolder;
use flags::{Flags, Task};

/// Why the program cannot go on, in words for whoever started it.
type Failure = String;

#[tokio::main]
pub async fn main() -> ExitCode {
    let flags = Flags::parse();
    start_logging(flags.log_json);
    match run(&flags).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("parlour: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn start_logging(json: bool) {
    let wanted = EnvFilter::try_from_env("PARLOUR_LOG").unwrap_or_else(|_| EnvFilter::new("warn,parlour=info"));
    // Below a warning, libraries print what they send and receive, which would include tokens and secrets.
    let safe = filter_fn(|entry| entry.target().starts_with("parlour") || *entry.level() <= Level::WARN);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    let lines = if json { lines.json().boxed() } else { lines.with_ansi(std::io::stderr().is_terminal()).boxed() };
    tracing_subscriber::registry().with(wanted).with(safe).with(lines).init();
}

async fn run(flags: &Flags) -> Result<(), Failure> {
    let folder = || DataFolder::locate(flags.data.as_deref());
    match &flags.task {
        Some(Task::Demo) if flags.data.is_none() => {
            let scratch = tempfile::tempdir().map_err(|error| format!("cannot make a temporary folder: {error}."))?;
            serve::run(flags, &DataFolder::locate(Some(scratch.path()))?).await
        }
        None | Some(Task::Demo) => serve::run(flags, &folder()?).await,
        Some(Task::Export { room, out }) => export::run(&folder()?, room.as_deref(), out.as_deref()).await,
        Some(Task::Backup { file }) => backup::back_up(&folder()?, flags.key()?, file).await,
        Some(Task::Restore { file, replace }) => backup::restore(&folder()?, file, *replace).await,
        Some(Task::ResetPassphrase { room }) => reset::run(&folder()?, room.as_deref()).await,
    }
}

/// A closed terminal is no reason to stop a game, as `println!` would.
fn say(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}
