//! A round at the default pace, idle time included. Each release's phones do what its pages do.
//!
//! That takes two and a half minutes, so both servers play at once. They share a core, which neither comes near filling.

use std::time::Duration;

use serde_json::json;
use tokio::time::{Instant, timeout_at};

use crate::crowd::{Figures, each};
use crate::hall::{Hall, open_round};
use crate::phone::Phone;
use crate::server::{Kind, Server};

pub const CPU: &str = "CPU for the round, s";
/// Two minutes of picking and half a minute of reveal, and a little for the next round to reach everyone.
const ROUND: Duration = Duration::from_secs(153);
const PICKING: Duration = Duration::from_secs(60);
/// Each release, and how often its idle page reads the clock.
const RELEASES: [(Kind, Duration); 2] =
    [(Kind::Parlour, Duration::from_secs(10)), (Kind::FirstRelease, Duration::from_secs(2))];

pub async fn play(hall: &Hall) -> [Figures; 2] {
    let [ours, first] = RELEASES.map(async |(kind, clock_every)| {
        let data = hall.data_folder();
        let server = Server::start(kind, data.path());
        let (hosts, phones) =
            (hall.host(server.port, true).await, hall.join(server.port, vec![None; hall.players], true).await);
        (data, server, hosts, phones, clock_every)
    });
    let [ours, first] = [ours.await, first.await].map(async |(_data, server, mut hosts, phones, clock_every)| {
        let mut phones = open_round("game:start", &mut hosts, phones).await;
        let (start, cpu, players) = (Instant::now(), server.cpu_micros(), hall.players as u32);
        phones.extend(hosts);
        let played =
            each(phones, usize::MAX, |index, phone| page(phone, index as u32, players, start, clock_every)).await;
        let bytes: usize = played[..hall.players].iter().map(|(_, bytes)| bytes).sum();
        vec![
            (CPU, (server.cpu_micros() - cpu) / 1e6),
            ("Memory, MiB", server.resident_mib()),
            ("Bytes to a phone, the clock included", (bytes / hall.players) as f64),
        ]
    });
    tokio::join!(ours, first).into()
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
