//! A round at the default pace, idle time included. Each release's phones do what its pages do.
//!
//! That takes two and a half minutes, so both servers play at once. They share a core, which neither comes near filling.
//! Each one's phones are in a process of their own, since many machines allow a process no more than 20,000 sockets.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;
use tokio::time::{Instant, timeout_at};

use crate::PLAYERS;
use crate::crowd::{Figures, each};
use crate::hall::{Hall, open_round};
use crate::phone::Phone;
use crate::server::{Kind, Server};

pub const CPU: &str = "CPU for the round, s";
/// Tells a copy of this program which of the `RELEASES` to play.
pub const RELEASE: &str = "WHOLE_ROUND_RELEASE";
const ROWS: [&str; 3] = [CPU, "Memory, MiB", "Bytes to a phone, the clock included"];
/// Two minutes of picking and half a minute of reveal, and a little for the next round to reach everyone.
const ROUND: Duration = Duration::from_secs(153);
const PICKING: Duration = Duration::from_secs(60);
/// Each release, and how often its idle page reads the clock. This one's does so once between two heartbeats.
const RELEASES: [(Kind, Duration); 2] =
    [(Kind::Parlour, Duration::from_secs(25)), (Kind::FirstRelease, Duration::from_secs(2))];

pub fn play_both() -> [Figures; 2] {
    let program = std::env::current_exe().expect("this program has a path");
    let copies = ["0", "1"].map(|release| Command::new(&program).env(RELEASE, release).stdout(Stdio::piped()).spawn());
    copies.map(|copy| {
        let printed = copy.and_then(|copy| copy.wait_with_output()).expect("the copy ran").stdout;
        let figures: [f64; 3] = serde_json::from_slice(&printed).expect("the copy printed its figures");
        ROWS.into_iter().zip(figures).collect()
    })
}

/// Prints the figures of the `ROWS`.
pub async fn play_one(release: usize) {
    let (kind, clock_every) = RELEASES[release];
    let hall = Hall::with_settings(PLAYERS, PLAYERS, json!({})).await;
    let data = hall.data_folder();
    let server = Server::start(kind, data.path());
    let mut hosts = hall.host(server.port, true).await;
    let phones = hall.join(server.port, vec![None; PLAYERS], true).await;
    let mut phones = open_round("game:start", &mut hosts, phones).await;
    let (start, cpu) = (Instant::now(), server.cpu_micros());
    phones.extend(hosts);
    let play = |index, phone| page(phone, index as u32, PLAYERS as u32, start, clock_every);
    let played = each(phones, usize::MAX, play).await;
    let bytes: usize = played[..PLAYERS].iter().map(|(_, bytes)| bytes).sum();
    println!("{}", json!([(server.cpu_micros() - cpu) / 1e6, server.resident_mib(), bytes / PLAYERS]));
}

/// The page after the last player's is the host's, which does not pick. Gives the bytes that it was sent.
async fn page(mut phone: Phone, index: u32, players: u32, start: Instant, clock_every: Duration) -> (Phone, usize) {
    let (before, end) = (phone.bytes, start + ROUND);
    let mut pick_at = (index < players).then(|| start + PICKING * (index * 7919 % players) / players);
    let (mut clock_at, mut revealed) = (start + clock_every * index / players, false);
    while Instant::now() < end {
        let due = pick_at.map_or(clock_at, |pick_at| pick_at.min(clock_at)).min(end);
        if let Ok(reveal) = timeout_at(due, phone.event("round:reveal")).await {
            assert_eq!(reveal["totalGuesses"], players);
            revealed = true;
        } else if pick_at.take_if(|pick_at| *pick_at == due).is_some() {
            phone.call("pick", json!({ "round": 1, "number": 1 + index % 50 })).await;
        } else if due == clock_at {
            phone.call("clock:sync", json!({})).await;
            clock_at += clock_every;
        }
    }
    assert!(revealed, "a phone missed the reveal");
    let bytes = phone.bytes - before;
    (phone, bytes)
}
