//! One round of Lowest Unique Number: everyone joins, picks at a steady rate, hears the reveal, and comes back after a crash.

use std::fs;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use tokio::time::{Instant, sleep, sleep_until};

use crate::crowd::{ARRIVING_AT_ONCE, Figures, each, millis, quantile, since};
use crate::phone::Phone;
use crate::server::{Kind, Server};

const PICKS: usize = 30_000;
const BETWEEN_PICKS: Duration = Duration::from_micros(200);

/// Rooms that are ready to start. Making one hashes two passphrases, so they are made once and copied.
pub struct Hall {
    folder: TempDir,
    /// Each room's code, and its host's token.
    rooms: Vec<(String, String)>,
    players: usize,
}

impl Hall {
    pub async fn prepare(players: usize, per_room: usize) -> Self {
        let folder = scratch();
        let server = Server::start(Kind::Parlour, folder.path());
        let port = server.port;
        let rooms = each(0..players.div_ceil(per_room), 2, |_, _| async move {
            let mut host = Phone::connect(port, None).await;
            let room = host.call("room:create", json!({ "title": "Load" })).await["room"].take();
            let settings = json!({ "maxNumber": 10_000, "guessingDurationSeconds": 600, "revealDurationSeconds": 600 });
            host.call("game:add", json!({ "type": "lowest-unique", "name": "Numbers", "settings": settings })).await;
            (room.as_str().expect("a room's code").to_owned(), host.token)
        });
        Self { rooms: rooms.await, folder, players }
    }

    /// With `views`, the phones and hosts also keep a view up to date, as the bundled pages do. Only Parlour has those.
    pub async fn play(&self, kind: Kind, views: bool) -> Figures {
        let data = scratch();
        for file in fs::read_dir(self.folder.path()).expect("the folder is there").flatten() {
            fs::copy(file.path(), data.path().join(file.file_name())).expect("the folder can be copied");
        }
        let server = Server::start(kind, data.path());
        sleep(Duration::from_secs(1)).await;
        let mut figures = vec![("Idle memory, MiB", server.resident_mib())];

        let port = server.port;
        let hosts = each(self.rooms.clone(), ARRIVING_AT_ONCE, |_, (room, token)| async move {
            let mut host = Phone::connect(port, Some(&token)).await;
            host.call("room:host", json!({ "room": room })).await;
            if views {
                host.call("room:view", json!({})).await;
            }
            host
        });
        let hosts = hosts.await;
        let (start, first_cpu) = (Instant::now(), server.cpu_micros());
        let phones = self.join(port, vec![None; self.players], views).await;
        figures.push(("All join, ms", since(start)));
        let hosts = command(hosts, "game:start").await;
        let phones =
            each(phones, usize::MAX, |_, mut phone| async move { (phone.event("round:open").await, phone).1 }).await;

        let cpu = server.cpu_micros();
        let (phones, waits) = self.pick(phones).await;
        let picking = server.cpu_micros() - cpu;
        figures.push(("CPU for each pick, µs", picking / waits.len() as f64));
        figures.extend([("Ack, median, ms", quantile(waits.clone(), 0.5)), ("Ack, 99%, ms", quantile(waits, 0.99))]);

        let hear = |_, mut phone: Phone| async move { (phone.event("round:reveal").await, Instant::now(), phone) };
        let listening = tokio::spawn(each(phones, usize::MAX, hear));
        sleep(Duration::from_millis(500)).await;
        let start = Instant::now();
        let _hosts = command(hosts, "game:next").await;
        let heard = listening.await.expect("every phone hears");
        let last = heard.iter().map(|(_, at, _)| *at).max().expect("somebody plays");
        let counted: u64 =
            heard.iter().take(self.rooms.len()).filter_map(|(reveal, ..)| reveal["totalGuesses"].as_u64()).sum();
        assert_eq!(counted, self.players as u64, "the reveals must count every player's pick");
        figures
            .extend([("Last phone has the reveal, ms", millis(last - start)), ("Memory, MiB", server.resident_mib())]);
        let the_rest = server.cpu_micros() - first_cpu - picking;
        let per_player = the_rest / self.players as f64 + picking / PICKS as f64;
        figures.push(("CPU for a player to join, pick and hear, µs", per_player));

        drop(server);
        let tokens = heard.into_iter().map(|(.., phone)| Some(phone.token)).collect();
        let start = Instant::now();
        let server = Server::start(kind, data.path());
        let _phones = self.join(server.port, tokens, views).await;
        figures.push(("Restart until all are back, ms", since(start)));
        drop(server);
        figures
    }

    /// Phones are dealt to the rooms in turn, so that no two picks in a row are for the same one.
    async fn join(&self, port: u16, tokens: Vec<Option<String>>, views: bool) -> Vec<Phone> {
        each(tokens, ARRIVING_AT_ONCE, |index, token| {
            let room = self.rooms[index % self.rooms.len()].0.clone();
            async move {
                let mut phone = Phone::connect(port, token.as_deref()).await;
                phone.call("room:join", json!({ "room": room, "name": format!("Pupil {index}") })).await;
                if views {
                    phone.call("room:view", json!({})).await;
                }
                phone
            }
        })
        .await
    }

    /// Each pick differs from the phone's last, so each must be stored. A wait counts from when the pick was due.
    async fn pick(&self, phones: Vec<Phone>) -> (Vec<Phone>, Vec<f64>) {
        let (start, players) = (Instant::now() + Duration::from_millis(100), self.players);
        let picked = each(phones, usize::MAX, |index, mut phone| async move {
            let mut waits = vec![];
            for slot in (index..PICKS).step_by(players) {
                let due = start + BETWEEN_PICKS * slot as u32;
                sleep_until(due).await;
                phone.call("pick", json!({ "round": 1, "number": 1 + slot * 7919 % 1999 })).await;
                waits.push(since(due));
            }
            (phone, waits)
        });
        let (phones, waits): (Vec<_>, Vec<_>) = picked.await.into_iter().unzip();
        (phones, waits.concat())
    }
}

async fn command(hosts: Vec<Phone>, name: &'static str) -> Vec<Phone> {
    each(hosts, usize::MAX, |_, mut host| async move { (host.call(name, json!({ "gameId": "g1" })).await, host).1 })
        .await
}

/// On the build folder's disk, since the system's temporary folder may be in memory, where a sync costs nothing.
pub fn scratch() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("the build folder can be written")
}
