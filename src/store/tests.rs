//! The store, on real files.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::model::{RoomId, SeatId, json};
use crate::room::{Effect, Event, Label, Subject};

struct Folder {
    dir: TempDir,
    store: Store,
}

impl Folder {
    async fn new() -> Self {
        let dir = TempDir::new().unwrap();
        Self { store: Store::open(&dir.path().join("db")).await.unwrap(), dir }
    }

    async fn room(&self) -> Claim {
        let hashes = Hashes { host: "h".into(), scorer: "s".into() };
        let new =
            NewRoom { request: None, purpose: Purpose::Hosted(hashes), most: 10, changes: events(1), at: Millis(1) };
        self.load(self.store.create_room(new).await.unwrap().0).await.claim
    }

    async fn load(&self, room: RoomId) -> Loaded<String> {
        self.store.load(room, |version, state| (version == 1).then(|| state.to_owned())).await.unwrap().unwrap()
    }

    async fn commit(&self, writes: impl IntoIterator<Item = (Claim, Changes)>) -> Vec<bool> {
        let writes = writes.into_iter().map(|(claim, changes)| Write {
            claim,
            changes,
            at: Millis(10),
            running: Some(crate::model::PlayedOn::EveryPhone),
        });
        self.store.commit(&writes.collect::<Vec<_>>()).await.unwrap()
    }

    async fn run(&self, sql: &'static str) {
        sqlx::query(sql).execute(&mut *self.store.0.writer.lock().await).await.unwrap();
    }

    fn times_in_files(&self, text: &str) -> usize {
        let files = fs::read_dir(self.dir.path()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
        files.map(|bytes| String::from_utf8_lossy(&bytes).matches(text).count()).sum()
    }
}

fn events(count: usize) -> Changes {
    Changes { events: vec![(Millis(1), Event::Locked { locked: true }); count], ..Changes::default() }
}

#[tokio::test]
async fn a_stale_epoch_or_head_fails_its_own_room_alone() {
    let folder = Folder::new().await;
    let (taken, behind, sound) = (folder.room().await, folder.room().await, folder.room().await);
    folder.load(taken.room).await;
    let accepted =
        folder.commit([(taken, events(1)), (Claim { head: 0, ..behind }, events(1)), (sound, events(300))]).await;
    assert_eq!(accepted, [false, false, true]);
    for (claim, stored) in [(taken, 1), (behind, 1), (sound, 301)] {
        assert_eq!(folder.load(claim.room).await.events.len(), stored);
    }
}

#[tokio::test]
async fn a_snapshot_shortens_the_replay_and_can_be_done_without() {
    let folder = Folder::new().await;
    let claim = folder.room().await;
    folder
        .commit([
            (claim, Changes { snapshot: Some((1, json(&"state"))), ..events(4) }),
            (Claim { head: 5, ..claim }, events(2)),
        ])
        .await;
    let loaded = folder.load(claim.room).await;
    assert_eq!((loaded.snapshot.as_deref(), loaded.events.len()), (Some("\"state\""), 2));
    folder.run("UPDATE snapshots SET version = 2").await;
    let loaded = folder.load(claim.room).await;
    assert_eq!((loaded.snapshot, loaded.events.len()), (None, 7));
}

#[tokio::test]
async fn a_journal_with_a_hole_is_refused() {
    let folder = Folder::new().await;
    let claim = folder.room().await;
    folder.commit([(claim, events(3))]).await;
    folder.run("DELETE FROM journal WHERE seq = 2").await;
    assert!(matches!(folder.store.load(claim.room, |_, _| None::<()>).await, Err(StoreError::Damaged(_))));
}

#[tokio::test]
async fn an_outage_starts_at_the_last_heartbeat_of_the_node_that_last_wrote() {
    let mut folder = Folder::new().await;
    let claim = folder.room().await;
    folder.commit([(claim, events(1))]).await;
    folder.store.heartbeat(Millis(500)).await.unwrap();
    // Two more runs start and beat, and die before the room has journalled its gap.
    for beat in [7000, 9000] {
        folder.store = Store::open(&folder.dir.path().join("db")).await.unwrap();
        folder.store.forget_old_nodes().await.unwrap();
        folder.store.heartbeat(Millis(beat)).await.unwrap();
        assert_eq!(folder.load(claim.room).await.alive_at, Millis(500));
    }
    assert_eq!(folder.store.running_rooms().await.unwrap(), [claim.room]);
}

#[tokio::test]
async fn deleting_a_room_leaves_none_of_its_names_in_the_files() {
    let folder = Folder::new().await;
    let mut rooms = vec![];
    for _ in 0..8 {
        rooms.push(folder.room().await);
    }
    for wave in 0..40 {
        let joins = rooms.iter().enumerate().map(|(index, &claim)| {
            let label = |seat| {
                (
                    Subject::Seat(SeatId(seat)),
                    Some(Label { text: format!("Pupil-{index}-{seat}"), held: false, typed: None }),
                )
            };
            (claim, Changes { labels: (wave * 10..wave * 10 + 10).map(label).collect(), ..Changes::default() })
        });
        folder.commit(joins).await;
    }
    for (index, &claim) in rooms.iter().enumerate() {
        assert!(folder.times_in_files(&format!("Pupil-{index}-")) >= 400);
        folder.commit([(claim, Changes { effects: vec![Effect::DeleteRoom], ..Changes::default() })]).await;
        assert_eq!(folder.times_in_files(&format!("Pupil-{index}-")), 0);
    }
}

#[tokio::test]
async fn a_newer_file_is_refused_and_left_untouched() {
    let folder = Folder::new().await;
    folder.run("UPDATE parlour_format SET version = 99").await;
    folder.store.close().await;
    let file = folder.dir.path().join("db");
    let before = fs::read(&file).unwrap();
    assert!(matches!(Store::open(&file).await, Err(StoreError::Newer { found: 99 })));
    assert_eq!(fs::read(&file).unwrap(), before);
}
