//! A class of 30 plays 2,000 rounds. Nothing that it costs should follow the length of its history.

use serde_json::json;
use tokio::time::Instant;

use crate::crowd::{Figures, each, quantile, since};
use crate::phone::Phone;
use crate::server::{Kind, Server, scratch};

const PLAYERS: usize = 30;
pub const STOPS: [u32; 3] = [100, 1000, 2000];

pub async fn play() -> Vec<Figures> {
    let data = scratch();
    let mut server = Server::start(Kind::Parlour, data.path());
    let mut host = Phone::connect(server.port, None).await;
    let room = host.call("room:create", json!({ "title": "Load" })).await["room"].take();
    let game = host.call("game:add", json!({ "type": "lowest-unique", "name": "Numbers" })).await;
    let game = json!({ "gameId": game["gameId"] });
    host.call("game:start", game.clone()).await;

    let (mut tokens, mut next, mut columns) = (vec![None; PLAYERS], 1, vec![]);
    for stop in STOPS {
        // Each stretch has a fresh process, so that the hashing of passphrases is not in its memory.
        drop(server);
        server = Server::start(Kind::Parlour, data.path());
        let port = server.port;
        host = Phone::connect(port, Some(&host.token)).await;
        host.call("room:host", json!({ "room": room })).await;
        let mut phones = each(tokens, PLAYERS, |index, token: Option<String>| {
            let join = json!({ "room": room, "name": format!("Pupil {index}") });
            async move {
                let mut phone = Phone::connect(port, token.as_deref()).await;
                phone.call("room:join", join).await;
                phone.call("room:view", json!({ "patches": true, "extras": [] })).await;
                phone
            }
        })
        .await;
        let mut bytes = 0;
        for round in next..=stop {
            bytes = if round == stop - 9 { phones[0].bytes } else { bytes };
            phones = each(phones, PLAYERS, |_, mut phone| async move {
                (phone.call("pick", json!({ "round": round, "number": rand::random_range(1..=20) })).await, phone).1
            })
            .await;
            for _ in 0..2 {
                host.call("game:next", game.clone()).await;
            }
        }
        let mut figures = vec![("Memory, MiB", server.resident_mib())];
        figures.push(("Bytes to a phone each round", (phones[0].bytes - bytes) as f64 / 10.0));
        figures.push((
            "Bytes in a whole view",
            phones[0].call("room:view", json!({ "patches": true, "extras": [] })).await.to_string().len() as f64,
        ));

        // A paused game is loaded when somebody asks for it, and so apart from the server's check of its whole file.
        host.call("game:pause", game.clone()).await;
        let (mut starts, mut loads) = (vec![], vec![]);
        for _ in 0..5 {
            drop(server);
            let start = Instant::now();
            server = Server::start(Kind::Parlour, data.path());
            host = Phone::connect(server.port, Some(&host.token)).await;
            starts.push(since(start));
            let start = Instant::now();
            host.call("room:host", json!({ "room": room })).await;
            loads.push(since(start));
        }
        host.call("game:resume", game.clone()).await;
        figures.extend([
            ("Loading the room, ms", quantile(loads, 0.5)),
            ("Starting the server, ms", quantile(starts, 0.5)),
        ]);
        columns.push(figures);
        (tokens, next) = (phones.into_iter().map(|phone| Some(phone.token)).collect(), stop + 1);
    }
    columns
}
