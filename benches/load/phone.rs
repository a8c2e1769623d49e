//! A Socket.IO client with nothing but what the benchmark needs, so that one core can be 10,000 of them.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub struct Phone {
    socket: WebSocketStream<TcpStream>,
    pub token: String,
    /// Events that came while it waited for an ack, and that somebody may ask for.
    missed: Vec<String>,
    /// Of all the messages that it has read.
    pub bytes: usize,
}

const KEPT_EVENTS: [&str; 3] = [r#"42["round:reveal""#, r#"42["turn_update""#, r#"42["match_found""#];

impl Phone {
    pub async fn connect(port: u16, token: Option<&str>) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).await.expect("the server listens");
        stream.set_nodelay(true).expect("it is TCP");
        let url = format!("ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket");
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (socket, _) = client_async_with_config(url, stream, Some(config)).await.expect("the server upgrades");
        let mut phone = Self { socket, token: String::new(), missed: vec![], bytes: 0 };
        phone.read().await;
        phone.write(format!("40{}", token.map_or(json!({}), |token| json!({ "token": token })))).await;
        phone.token = phone.event("session").await["token"].as_str().expect("a session has a token").to_owned();
        phone
    }

    /// Any refusal ends the benchmark, since its figures would mean nothing.
    pub async fn call(&mut self, name: &str, data: Value) -> Value {
        let reply = self.ask(name, &data).await;
        assert!(reply["ok"] == true, "{name}: {reply}");
        reply
    }

    /// Sends it again while the outcome is unknown, for half a minute at most.
    pub async fn insist(&mut self, name: &str, data: Value) {
        for _ in 0..60 {
            let reply = self.ask(name, &data).await;
            if reply["code"] != "unavailable" {
                return assert!(reply["ok"] == true, "{name}: {reply}");
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        panic!("{name} stays unavailable");
    }

    async fn ask(&mut self, name: &str, data: &Value) -> Value {
        self.write(format!(r#"420["{name}",{data}]"#)).await;
        loop {
            let text = self.read().await;
            if let Some(ack) = text.strip_prefix("430") {
                return serde_json::from_str::<Value>(ack).expect("an ack is JSON")[0].take();
            }
            if KEPT_EVENTS.iter().any(|kept| text.starts_with(kept)) {
                self.missed.push(text);
            }
        }
    }

    pub async fn event(&mut self, name: &str) -> Value {
        let start = format!(r#"42["{name}""#);
        let mut text = self.missed.iter().position(|text| text.starts_with(&start)).map(|at| self.missed.remove(at));
        while text.as_ref().is_none_or(|text| !text.starts_with(&start)) {
            text = Some(self.read().await);
        }
        serde_json::from_str::<Value>(&text.unwrap_or_default()[2..]).expect("an event is JSON")[1].take()
    }

    async fn write(&mut self, text: String) {
        self.socket.send(Message::text(text)).await.expect("the connection stays open");
    }

    /// Answers pings and probes on the way, as a page does.
    async fn read(&mut self) -> String {
        loop {
            let message = self.socket.next().await.and_then(Result::ok).expect("the connection stays open");
            let text = message.to_text().expect("Socket.IO is text");
            self.bytes += text.len();
            match text.split_once(r#"["latency:probe""#) {
                _ if text == "2" => self.write("3".to_owned()).await,
                Some((id, _)) => self.write(format!("43{}[{{}}]", &id[2..])).await,
                None => return text.to_owned(),
            }
        }
    }
}
