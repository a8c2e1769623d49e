//! Two nodes on PostgreSQL and Redis: a round, a crash of the rooms' owner, and a rolling restart.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::crowd::{Figures, each, quantile, since};
use crate::hall::{Hall, PICKS, open_round, tokens};
use crate::phone::Phone;
use crate::server::{PARLOUR, Server, scratch};

/// Four servers and the phones share two cores.
const PICKS_A_SECOND: u32 = 2000;

/// The hosts come first, which makes their node the owner. With `relayed`, every phone is on the other one.
pub async fn play(hall: &Hall, relayed: bool) -> Figures {
    let (data, folder) = (hall.data_folder(), scratch());
    let (postgres, redis) = (Server::postgres(&folder.path().join("postgres")), Server::redis());
    let database = format!("--database-url=postgres://parlour@127.0.0.1:{}/postgres", postgres.port);
    sleep(Duration::from_secs(1)).await;
    let mut transfer = Command::new(PARLOUR);
    transfer.args(["move-to-postgres", &database, "--data"]).arg(data.path()).stdout(Stdio::null());
    assert!(transfer.status().is_ok_and(|status| status.success()), "the rooms must reach PostgreSQL");
    let key = fs::read_to_string(data.path().join("parlour.key")).expect("the folder has a key");
    let flags =
        [database, format!("--redis-url=redis://127.0.0.1:{}", redis.port), format!("--secret-key={}", key.trim())];
    let node = || Server::node(&flags);
    let (owner, other) = (node(), node());

    let mut hosts = hall.host(owner.port, false).await;
    let phones = hall.join(if relayed { other.port } else { owner.port }, vec![None; hall.players], false).await;
    let phones = open_round("game:start", &mut hosts, phones).await;
    let measured = [
        ("Owner's CPU for each pick, µs", &owner),
        ("Other node's, µs", &other),
        ("PostgreSQL's, µs", &postgres),
        ("Redis's, µs", &redis),
    ];
    let before = measured.map(|(_, server)| server.cpu_micros());
    let (phones, waits) = hall.send("pick", phones, PICKS_A_SECOND).await;
    let used = measured.iter().zip(before);
    let mut figures: Figures =
        used.map(|((name, server), cpu)| (*name, (server.cpu_micros() - cpu) / PICKS as f64)).collect();
    figures.extend([("Ack, median, ms", quantile(waits.clone(), 0.5)), ("Ack, 99%, ms", quantile(waits, 0.99))]);
    let (phones, reveal) = hall.reveal(&mut hosts, phones).await;
    figures.push(("Last phone has the reveal, ms", reveal));
    figures.extend([("Owner's memory, MiB", owner.resident_mib()), ("Other node's, MiB", other.resident_mib())]);
    let phones = open_round("game:next", &mut hosts, phones).await;

    let start = Instant::now();
    drop(owner);
    let phones = if relayed { phones } else { hall.join(other.port, tokens(phones), false).await };
    let phones = pick_again(phones, 1).await;
    figures.push(("From kill -9 of the owner until all have picked again, ms", since(start)));

    let successor = node();
    let start = Instant::now();
    other.terminate();
    let _phones = pick_again(hall.join(successor.port, tokens(phones), false).await, 2).await;
    figures.push(("From SIGTERM until all have changed node and picked again, ms", since(start)));
    drop(successor);
    figures
}

async fn pick_again(phones: Vec<Phone>, number: u32) -> Vec<Phone> {
    each(phones, usize::MAX, |_, mut phone| async move {
        (phone.insist("pick", json!({ "round": 2, "number": number })).await, phone).1
    })
    .await
}
