//! 2,000 private matches at once, each with a guess a second.

use std::time::Duration;

use serde_json::json;
use tokio::time::{Instant, sleep_until};

use crate::crowd::{ARRIVING_AT_ONCE, Figures, each, quantile, since};
use crate::phone::Phone;
use crate::server::{Kind, Server, scratch};

const MATCHES: usize = 2000;
const TURNS: u32 = 10;

pub async fn play() -> Figures {
    let data = scratch();
    let server = Server::start(Kind::Parlour, data.path());
    let (port, start) = (server.port, Instant::now());
    let pairs = each(0..MATCHES, ARRIVING_AT_ONCE / 2, |_, _| async move {
        let mut pair = [Phone::connect(port, None).await, Phone::connect(port, None).await];
        let room = pair[0].call("create_private_match", json!({ "settings": { "maxGuesses": TURNS / 2 } })).await;
        pair[1].call("join_private_match", json!({ "room_id": room["room_id"] })).await;
        for phone in &mut pair {
            phone.call("set_secret", json!({ "number": "0123" })).await;
        }
        if pair[0].event("turn_update").await["active_player_index"] == 1 {
            pair.reverse();
        }
        pair
    });
    let pairs = pairs.await;
    let mut figures = vec![("All matches begun, ms", since(start))];

    let (start, cpu) = (Instant::now(), server.cpu_micros());
    let played = each(pairs, usize::MAX, |index, mut pair| async move {
        let mut waits = vec![];
        for turn in 0..TURNS {
            let due = start + Duration::from_secs(turn.into()) + Duration::from_secs(1) * index as u32 / MATCHES as u32;
            sleep_until(due).await;
            pair[turn as usize % 2].call("submit_guess", json!({ "number": "4501" })).await;
            waits.push(since(due));
        }
        (pair, waits)
    });
    let (_pairs, waits): (Vec<_>, Vec<_>) = played.await.into_iter().unzip();
    let waits = waits.concat();
    figures.extend([
        ("CPU for each guess, µs", (server.cpu_micros() - cpu) / waits.len() as f64),
        ("Ack, median, ms", quantile(waits.clone(), 0.5)),
        ("Ack, 99%, ms", quantile(waits, 0.99)),
        ("Memory, MiB", server.resident_mib()),
    ]);
    drop(server);
    figures
}
