//! Rooms of Lowest Unique Number, and what a crowd does in them.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::{Instant, sleep, sleep_until};

use crate::crowd::{ARRIVING_AT_ONCE, each, millis, since};
use crate::phone::Phone;
use crate::server::{Kind, Server, scratch};

pub const PICKS: usize = 30_000;

/// Rooms that are ready to start. Making one hashes two passphrases, so they are made once and copied.
pub struct Hall {
    folder: TempDir,
    /// Each room's code, and its host's token.
    rooms: Vec<(String, String)>,
    pub players: usize,
}

impl Hall {
    /// With rounds that wait for the host.
    pub async fn prepare(players: usize, per_room: usize) -> Self {
        let settings = json!({ "maxNumber": 10_000, "guessingDurationSeconds": 600, "revealDurationSeconds": 600 });
        Self::with_settings(players, per_room, settings).await
    }

    /// The first release makes the rooms, so that both it and this one can open them.
    pub async fn with_settings(players: usize, per_room: usize, settings: Value) -> Self {
        let folder = scratch();
        let server = Server::start(Kind::FirstRelease, folder.path());
        let port = server.port;
        let rooms = each(vec![settings; players.div_ceil(per_room)], 2, |_, settings| async move {
            let mut host = Phone::connect(port, None).await;
            let room = host.call("room:create", json!({ "title": "Load" })).await["room"].take();
            host.call("game:add", json!({ "type": "lowest-unique", "name": "Numbers", "settings": settings })).await;
            (room.as_str().expect("a room's code").to_owned(), host.token)
        });
        Self { rooms: rooms.await, folder, players }
    }

    pub fn data_folder(&self) -> TempDir {
        let data = scratch();
        for file in fs::read_dir(self.folder.path()).expect("the folder is there").flatten() {
            fs::copy(file.path(), data.path().join(file.file_name())).expect("the folder can be copied");
        }
        data
    }

    pub async fn host(&self, port: u16, views: bool) -> Vec<Phone> {
        each(self.rooms.clone(), ARRIVING_AT_ONCE, |_, (room, token)| async move {
            let mut host = Phone::connect(port, Some(&token)).await;
            host.call("room:host", json!({ "room": room })).await;
            if views {
                host.call("room:view", json!({})).await;
            }
            host
        })
        .await
    }

    /// Phones are dealt to the rooms in turn, so that no two picks in a row are for the same one.
    pub async fn join(&self, port: u16, tokens: Vec<Option<String>>, views: bool) -> Vec<Phone> {
        let connect = |_, token: Option<String>| async move { Phone::connect(port, token.as_deref()).await };
        each(each(tokens, ARRIVING_AT_ONCE, connect).await, ARRIVING_AT_ONCE, |index, mut phone| {
            let room = self.rooms[index % self.rooms.len()].0.clone();
            async move {
                phone.insist("room:join", json!({ "room": room, "name": format!("Pupil {index}") })).await;
                if views {
                    // As the pages ask. The first release ignores the options.
                    phone.call("room:view", json!({ "patches": true, "extras": [] })).await;
                }
                phone
            }
        })
        .await
    }

    /// Each number differs from the phone's last, so each pick must be stored. A wait counts from when the pick was due.
    pub async fn send(&self, name: &'static str, phones: Vec<Phone>, per_second: u32) -> (Vec<Phone>, Vec<f64>) {
        let (start, players) = (Instant::now() + Duration::from_millis(100), self.players);
        let picked = each(phones, usize::MAX, |index, mut phone| async move {
            let mut waits = vec![];
            for slot in (index..PICKS).step_by(players) {
                let due = start + Duration::from_secs(slot as u64) / per_second;
                sleep_until(due).await;
                phone.call(name, json!({ "round": 1, "number": 1 + slot * 7919 % 1999 })).await;
                waits.push(since(due));
            }
            (phone, waits)
        });
        let (phones, waits): (Vec<_>, Vec<_>) = picked.await.into_iter().unzip();
        (phones, waits.concat())
    }

    /// Ends the round in every room at once. Gives the milliseconds until the last phone has heard.
    pub async fn reveal(&self, hosts: &mut Vec<Phone>, phones: Vec<Phone>) -> (Vec<Phone>, f64) {
        let hear = |_, mut phone: Phone| async move { (phone.event("round:reveal").await, Instant::now(), phone) };
        let listening = tokio::spawn(each(phones, usize::MAX, hear));
        sleep(Duration::from_millis(500)).await;
        let start = Instant::now();
        command(hosts, "game:next").await;
        let heard = listening.await.expect("every phone hears");
        let last = heard.iter().map(|(_, at, _)| *at).max().expect("somebody plays");
        let counted: u64 =
            heard.iter().take(self.rooms.len()).filter_map(|(reveal, ..)| reveal["totalGuesses"].as_u64()).sum();
        assert_eq!(counted, self.players as u64, "the reveals must count every player's pick");
        (heard.into_iter().map(|(.., phone)| phone).collect(), millis(last - start))
    }
}

/// Has every host send this, and waits until every phone has heard of the round that it opens.
pub async fn open_round(name: &'static str, hosts: &mut Vec<Phone>, phones: Vec<Phone>) -> Vec<Phone> {
    command(hosts, name).await;
    each(phones, usize::MAX, |_, mut phone| async move { (phone.event("round:open").await, phone).1 }).await
}

/// Hangs up, and keeps what it takes to come back.
pub fn tokens(phones: Vec<Phone>) -> Vec<Option<String>> {
    phones.into_iter().map(|phone| Some(phone.token)).collect()
}

async fn command(hosts: &mut Vec<Phone>, name: &'static str) {
    let send = |_, mut host: Phone| async move { (host.call(name, json!({ "gameId": "g1" })).await, host).1 };
    *hosts = each(hosts.drain(..), usize::MAX, send).await;
}
