//! One server, one round: everyone joins, picks at a steady rate, hears the reveal, and comes back after a crash.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::crowd::{Figures, quantile, since};
use crate::hall::{Hall, PICKS, open_round, tokens};
use crate::server::{Kind, Server};

const PICKS_A_SECOND: u32 = 5000;

/// With `views`, the phones and hosts also keep a view up to date, as the bundled pages do. Only Parlour has those.
pub async fn play(hall: &Hall, kind: Kind, views: bool) -> Figures {
    let data = hall.data_folder();
    let server = Server::start(kind, data.path());
    sleep(Duration::from_secs(1)).await;
    let mut figures = vec![("Idle memory, MiB", server.resident_mib())];

    let mut hosts = hall.host(server.port, views).await;
    let (start, first_cpu) = (Instant::now(), server.cpu_micros());
    let phones = hall.join(server.port, vec![None; hall.players], views).await;
    figures.push(("All join, ms", since(start)));
    let phones = open_round("game:start", &mut hosts, phones).await;

    let cpu = server.cpu_micros();
    let (phones, waits) = hall.send("pick", phones, PICKS_A_SECOND).await;
    let picking = server.cpu_micros() - cpu;
    figures.push(("CPU for each pick, µs", picking / PICKS as f64));
    figures.extend([("Ack, median, ms", quantile(waits.clone(), 0.5)), ("Ack, 99%, ms", quantile(waits, 0.99))]);

    let (phones, reveal) = hall.reveal(&mut hosts, phones).await;
    figures.extend([("Last phone has the reveal, ms", reveal), ("Memory, MiB", server.resident_mib())]);
    let the_rest = server.cpu_micros() - first_cpu - picking;
    let per_player = the_rest / hall.players as f64 + picking / PICKS as f64;
    figures.push(("CPU for a player to join, pick and hear, µs", per_player));

    // It reaches no room and stores nothing, so this is what the socket layer alone costs.
    let cpu = server.cpu_micros();
    let (phones, _) = hall.send("clock:sync", phones, PICKS_A_SECOND).await;
    figures.push(("CPU for each clock:sync, µs", (server.cpu_micros() - cpu) / PICKS as f64));

    drop(server);
    let (tokens, start) = (tokens(phones), Instant::now());
    let server = Server::start(kind, data.path());
    let _phones = hall.join(server.port, tokens, views).await;
    figures.push(("Restart until all are back, ms", since(start)));
    drop(server);
    figures
}
