//! Rooms' tasks on a real store, when something goes wrong.

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::model::{DeviceId, Digest, Name, RefusalCode, say};
use crate::protocol::Envelope;
use crate::room::Entry;
use crate::runtime::*;
use crate::store::Hashes;
use crate::wire::{CallId, ConnId, FromRoom, Member, NodeId, Request, ToRoom};

const HOST: DeviceId = DeviceId(Digest([1; 16]));

/// In a test build, a room panics at this command.
pub const PANIC: &str = "test:panic";

struct Answers(mpsc::UnboundedSender<Result<Value, RefusalCode>>);

impl Outlet for Answers {
    fn deliver(&self, _: RoomId, messages: Vec<FromRoom>) {
        for message in messages {
            if let FromRoom::Reply { answer, .. } = message {
                self.0.send(answer.map(|fields| json!(fields)).map_err(|refusal| refusal.code)).unwrap();
            }
        }
    }

    fn members(&self, _: RoomId) -> Vec<Member> {
        vec![]
    }
}

struct Server {
    runtime: Arc<Runtime>,
    answers: mpsc::UnboundedReceiver<Result<Value, RefusalCode>>,
    _folder: tempfile::TempDir,
}

impl Server {
    async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("db")).await.unwrap();
        let (node, post) = Node::start(store.clone(), None).await.unwrap();
        let ((sender, answers), origins) = (mpsc::unbounded_channel(), watch::channel([].into()).1);
        let runtime =
            Runtime::start(store, node, post.node_messages, Arc::new(Answers(sender)), Policy::small(), origins);
        Self { runtime: runtime.await.unwrap(), answers, _folder: folder }
    }

    async fn room(&mut self) -> RoomId {
        let title = Name::parse("T", say!("title"), 1).unwrap();
        let first = crate::room::create_hosted(&title, HOST, String::new(), now());
        let room = self.runtime.create_room(first, vec![], None, Some(Hashes::default())).await.unwrap().id;
        let entry = Entry::Staff { proven: None, browser: String::new(), name: None };
        self.ask(room, [Request::Enter { device: HOST, entry, known_only: false }]).await[0].as_ref().unwrap();
        room
    }

    /// They all reach the room before it takes the first.
    async fn ask<const N: usize>(&mut self, room: RoomId, requests: [Request; N]) -> Vec<Result<Value, RefusalCode>> {
        for request in requests {
            self.runtime.send(room, ToRoom::Call { conn: ConnId(1), call: CallId(1), at: now(), request });
        }
        let mut answers = vec![];
        while answers.len() < N {
            answers.push(self.answers.recv().await.unwrap());
        }
        answers
    }

    async fn is_locked(&mut self, room: RoomId) -> Value {
        self.ask(room, [Request::View]).await.remove(0).unwrap()["view"]["room"]["locked"].take()
    }
}

fn command(name: &str) -> Request {
    Request::Command(Envelope::new(name, &json!({ "locked": true })))
}

#[tokio::test]
async fn a_failed_commit_is_never_acknowledged_and_the_room_comes_back_without_it() {
    let mut server = Server::start().await;
    let room = server.room().await;
    // Someone else takes the room, so this task's epoch is stale.
    server.runtime.store.claim(room, NodeId(7)).await.unwrap();
    assert_eq!(server.ask(room, [command("room:lock"), Request::View]).await, vec![Err(RefusalCode::Unavailable); 2]);
    assert_eq!(server.is_locked(room).await, false);

    // It only shows what is stored for a moment, and then takes the room back.
    let mut tries = 0..300;
    while server.ask(room, [command("room:lock")]).await[0].is_err() {
        tries.next().unwrap();
        sleep(Duration::from_millis(100)).await;
    }
    server.runtime.stop().await;
}

#[tokio::test]
async fn a_panic_in_one_room_touches_no_other_and_loses_nothing_that_was_acknowledged() {
    let mut server = Server::start().await;
    let (broken, other) = (server.room().await, server.room().await);
    assert_eq!(
        server.ask(broken, [command("room:lock"), command(PANIC)]).await,
        vec![Err(RefusalCode::Unavailable); 2]
    );
    assert!(server.ask(other, [command("room:lock")]).await[0].is_ok());
    assert_eq!([server.is_locked(broken).await, server.is_locked(other).await], [false, true]);

    assert!(server.ask(broken, [command("room:lock")]).await[0].is_ok());
    assert_eq!(server.ask(broken, [command(PANIC)]).await, [Err(RefusalCode::Unavailable)]);
    assert_eq!(server.is_locked(broken).await, true);
    server.runtime.stop().await;
}
