//! One suite for both databases, on a real file and a real PostgreSQL server.

use std::fs;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::sql::sql;
use super::*;
use crate::game::{PlayedOn, Record};
use crate::model::{Digest, GameId, Millis, RoomId, SeatId, Span, Vault, json, say};
use crate::room::{Effect, Event, Label, Subject};
use crate::wire::NodeId;

const ME: NodeId = NodeId(1);

pub struct Folder {
    dir: TempDir,
    pub store: Store,
    postgres: Option<Postgres>,
}

struct Postgres {
    server: Child,
    url: String,
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = Command::new("kill").args(["-QUIT", &self.server.id().to_string()]).status();
        let _ = self.server.wait();
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Before its files go.
        self.postgres.take();
    }
}

impl Folder {
    pub async fn sqlite() -> Self {
        let dir = TempDir::new().unwrap();
        Self { store: Store::open(&dir.path().join("db")).await.unwrap(), dir, postgres: None }
    }

    pub async fn postgres() -> Self {
        let dir = TempDir::new().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = Command::new("scripts/postgres");
        let server = command.arg(dir.path().join("db")).arg(port.to_string()).stderr(Stdio::piped()).spawn().unwrap();
        let mut postgres = Postgres { server, url: format!("postgres://parlour@127.0.0.1:{port}/postgres") };
        for _ in 0..600 {
            match Store::connect(&postgres.url).await {
                Ok(store) => return Self { dir, store, postgres: Some(postgres) },
                Err(_) if postgres.server.try_wait().unwrap().is_some() => break,
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
        let log = postgres.server.stderr.take().unwrap();
        drop(postgres);
        panic!("no PostgreSQL; scripts/setup installs it. {}", std::io::read_to_string(log).unwrap());
    }

    async fn reopen(&self) -> Result<Store, StoreError> {
        match &self.postgres {
            Some(postgres) => Store::connect(&postgres.url).await,
            None => Store::open(&self.dir.path().join("db")).await,
        }
    }

    async fn create(&self, hashes: Option<Hashes>, request: Option<Digest>) -> Result<Created, StoreError> {
        self.store.create_room(NewRoom { request, hashes, most: 10, changes: events(1), at: Millis(1) }).await
    }

    async fn room(&self) -> Claim {
        let hashes = Hashes { host: "h".into(), scorer: "s".into() };
        self.load(self.create(Some(hashes), None).await.unwrap().id).await.claim
    }

    async fn load_as(&self, me: NodeId, room: RoomId) -> Result<Loaded<String>, StoreError> {
        let Ownership::Ours(epoch) = self.store.claim(room, me).await? else { panic!("the room is not free") };
        Ok(self.store.load(room, epoch, |version, state| (version == 1).then(|| state.to_owned())).await?.unwrap())
    }

    pub async fn load(&self, room: RoomId) -> Loaded<String> {
        self.load_as(ME, room).await.unwrap()
    }

    pub async fn commit(&self, writes: impl IntoIterator<Item = (Claim, Changes)>) -> Vec<bool> {
        let write = |(claim, changes)| Write { claim, changes, at: Millis(10), running: Some(PlayedOn::EveryPhone) };
        let taken = self.store.commit(&writes.into_iter().map(write).collect::<Vec<_>>()).await.unwrap();
        self.store.finish_erasing(None).await;
        taken
    }

    async fn run(&self, text: &'static str) {
        sql(text).run(&self.store.0.writers).await.unwrap();
    }

    fn times_in_files(&self, text: &str) -> usize {
        let files = fs::read_dir(self.dir.path()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
        files.map(|bytes| String::from_utf8_lossy(&bytes).matches(text).count()).sum()
    }
}

macro_rules! on_both {
    ($($test:ident,)*) => {
        mod on_sqlite {
            $(#[tokio::test] async fn $test() { super::$test(super::Folder::sqlite().await).await })*
        }
        mod on_postgres {
            $(#[tokio::test] async fn $test() { super::$test(super::Folder::postgres().await).await })*
        }
    };
}
pub(crate) use on_both;

on_both! {
    a_stale_epoch_or_head_fails_its_own_room_alone,
    a_snapshot_shortens_the_replay_and_can_be_done_without,
    a_long_journal_comes_back_whole_and_one_with_a_hole_is_refused,
    an_outage_starts_at_the_last_heartbeat_of_the_node_that_last_wrote,
    a_repeated_request_makes_one_room_and_rooms_have_a_limit,
    names_and_chat_change_expire_and_go_with_their_room,
    results_reach_the_outbox_and_leave_it_unless_queued_again,
    a_sheet_passes_from_game_to_game,
    a_database_of_format_1_keeps_its_sheets,
    migrating_twice_changes_nothing_and_a_newer_or_foreign_database_is_refused,
}

fn events(count: usize) -> Changes {
    Changes { events: vec![(Millis(1), Event::Locked { locked: true }); count], ..Changes::default() }
}

async fn a_stale_epoch_or_head_fails_its_own_room_alone(folder: Folder) {
    let (taken, behind, sound) = (folder.room().await, folder.room().await, folder.room().await);
    folder.load(taken.room).await;
    let accepted =
        folder.commit([(taken, events(1)), (Claim { head: 0, ..behind }, events(1)), (sound, events(300))]).await;
    assert_eq!(accepted, [false, false, true]);
    for (claim, stored) in [(taken, 1), (behind, 1), (sound, 301)] {
        assert_eq!(folder.load(claim.room).await.events.len(), stored);
    }
}

async fn a_snapshot_shortens_the_replay_and_can_be_done_without(folder: Folder) {
    let claim = folder.room().await;
    folder.commit([(claim, Changes { snapshot: Some((1, json(&"state"))), ..events(4) })]).await;
    folder.commit([(Claim { head: 5, ..claim }, events(2))]).await;
    let loaded = folder.load(claim.room).await;
    assert_eq!((loaded.snapshot.as_deref(), loaded.events.len()), (Some("\"state\""), 2));
    folder.run("UPDATE snapshots SET version = 2").await;
    let loaded = folder.load(claim.room).await;
    assert_eq!((loaded.snapshot, loaded.events.len()), (None, 7));
}

async fn a_long_journal_comes_back_whole_and_one_with_a_hole_is_refused(folder: Folder) {
    let mut claim = folder.room().await;
    for count in [journal::FILE_AFTER, 255, 3] {
        folder.commit([(claim, events(count))]).await;
        claim.head += count as i64;
    }
    assert_eq!(folder.load(claim.room).await.events.len() as i64, claim.head);
    folder.run("DELETE FROM journal WHERE seq = 2").await;
    assert!(matches!(folder.load_as(ME, claim.room).await, Err(StoreError::Damaged(_))));
}

async fn an_outage_starts_at_the_last_heartbeat_of_the_node_that_last_wrote(folder: Folder) {
    let claim = folder.room().await;
    folder.commit([(claim, events(1))]).await;
    folder.store.heartbeat(ME, Millis(500)).await.unwrap();
    // Two more runs start and beat, and die before the room has journalled its gap.
    for beat in [7000, 9000] {
        folder.store.forget_nodes_before(Millis(beat)).await.unwrap();
        folder.store.heartbeat(NodeId(beat), Millis(beat)).await.unwrap();
        assert_eq!(folder.load_as(NodeId(beat), claim.room).await.unwrap().alive_at, Millis(500));
    }
    assert_eq!(folder.store.orphans().await.unwrap(), [claim.room]);
}

async fn a_repeated_request_makes_one_room_and_rooms_have_a_limit(folder: Folder) {
    let create = async |request| folder.create(Some(Hashes::default()), Some(Digest([request; 16]))).await;
    let (first, again) = (create(0).await.unwrap(), create(0).await.unwrap());
    assert_eq!((first.id, first.repeated, again.repeated), (again.id, false, true));
    assert_eq!(folder.store.find_room(&again.code).await.unwrap(), Some(first.id));
    folder.store.reset_passphrase(first.id, "new").await.unwrap();
    assert_eq!(folder.store.hashes(first.id).await.unwrap().unwrap().host, "new");
    for request in 1..10 {
        create(request).await.unwrap();
    }
    assert!(matches!(create(10).await, Err(StoreError::Full(10))));
}

fn labels(changes: &[(&str, Option<&str>)]) -> Changes {
    let label = |text: &str| Label { text: text.to_owned(), held: false, typed: None };
    let labels = changes.iter().map(|(subject, text)| (Subject::parse(subject).unwrap(), text.map(label)));
    Changes { labels: labels.collect(), ..Changes::default() }
}

async fn names_and_chat_change_expire_and_go_with_their_room(folder: Folder) {
    let (claim, unused, store) = (folder.room().await, folder.room().await, &folder.store);
    let chat = |number| Subject::Chat(crate::model::ChatId(number)).to_string();
    let (one, two) = (&*chat(1), &*chat(2));
    let first = [("s1", Some("Ada")), ("s2", Some("Bo")), (one, Some("'); --\0")), (two, Some("李"))];
    folder.commit([(claim, labels(&first))]).await;
    folder.commit([(claim, labels(&[("s1", Some("Zoë")), ("s2", None), (two, None)]))]).await;
    let (stored, _) = store.peek(claim.room, Which::None, |_, _| None::<()>).await.unwrap().unwrap();
    let texts = first.map(|(subject, _)| stored.names.get(Subject::parse(subject).unwrap()).map(|label| &*label.text));
    assert_eq!(texts, [Some("Zoë"), None, Some("'); --\u{fffd}"), None]);

    let prepared = folder.room().await;
    let games = [("g1", Some("Numbers")), ("g2", Some("Music"))];
    folder.commit([(unused, labels(&games[..1])), (prepared, labels(&games))]).await;
    let idle = async |any| store.rooms_idle_since(Millis(any), Millis(99), ME).await.unwrap();
    assert_eq!(Vec::from_iter(idle(0).await.iter().map(|idle| idle.room)), [unused.room]);
    assert_eq!(store.expire_chat(Millis(99)).await.unwrap()[&claim.room].len(), 1);

    // One room is used after it has been listed, and so is spared.
    let listed = idle(99).await;
    folder.commit([(claim, events(1))]).await;
    for room in listed {
        store.expire_room(room).await.unwrap();
    }
    assert_eq!(Vec::from_iter(idle(99).await.iter().map(|idle| idle.room)), [claim.room]);
    folder
        .commit([(Claim { head: claim.head + 1, ..claim }, Changes { effects: vec![Effect::DeleteRoom], ..events(1) })])
        .await;
    let words = ["names WHERE text <> ''", "chat WHERE text <> ''"];
    for table in ["rooms", "room_keys", "journal", "recent", "erasures"].into_iter().chain(words) {
        assert_eq!(sql(format!("SELECT count(*) FROM {table}")).count(&store.0.readers).await.unwrap(), 0, "{table}");
    }
}

pub fn records(records: impl IntoIterator<Item = Record>) -> Changes {
    Changes { records: records.into_iter().collect(), ..Changes::default() }
}

fn address(url: &str) -> SheetAddress {
    let secret = Vault::new(&[0; 32]).seal("secret", &mut rand::rng());
    SheetAddress { url: url.into(), sheet_id: "id".into(), secret }
}

async fn link_sheet(store: &Store, room: RoomId) -> Sheet {
    store.link_sheet(room, GameId(1), &address("url"), None).await.unwrap();
    store.sheets_of(room).await.unwrap().remove(0)
}

async fn results_reach_the_outbox_and_leave_it_unless_queued_again(folder: Folder) {
    let (claim @ Claim { room, .. }, game, store) = (folder.room().await, GameId(1), &folder.store);
    let result = |number| Record::Result { game, number, data: json(&number), rehearsed: number == 3 };
    let queued = async || store.queued(room, game).await.unwrap();
    folder.commit([(claim, records([result(1)]))]).await;
    let sheet = link_sheet(store, room).await;
    folder.commit([(claim, records([result(2), result(3), Record::RehearsalEnded { kept: false }]))]).await;
    let sending = queued().await;
    assert_eq!(sending.iter().map(|queued| queued.number).collect::<Vec<_>>(), [0, 1, 2]);
    let (_, results) = store.peek(room, Which::Queued(game, 2, 9), |_, _| None::<()>).await.unwrap().unwrap();
    assert_eq!(json(&results[&game]).get(), "[2]");

    store.mark_failed(&sheet, &say!("down"), Millis(5)).await.unwrap();
    assert_eq!(store.sheets_behind().await.unwrap()[0].failures, 1);
    for at in [3, 4] {
        store.hasten(room, Millis(at)).await.unwrap();
        assert_eq!(store.sheets_behind().await.unwrap()[0].retry_at, Millis(3));
    }
    folder.commit([(claim, records([Record::Amended(game)]))]).await;
    store.mark_sent(&sheet, &sending, None, Millis(6)).await.unwrap();
    assert_eq!((queued().await.len(), store.rounds_sent(&sheet).await.unwrap().len()), (1, 2));
    folder.commit([(claim, Changes { effects: vec![Effect::EraseJournal], ..events(1) })]).await;
    assert!(queued().await.is_empty() && store.sheets_of(room).await.unwrap()[0].game_key != sheet.game_key);
    folder
        .commit([(Claim { head: 2, ..claim }, Changes { effects: vec![Effect::EraseGame(game)], ..events(1) })])
        .await;
    assert!(store.sheets_of(room).await.unwrap().is_empty());
}

async fn a_sheet_passes_from_game_to_game(folder: Folder) {
    let (claim @ Claim { room, .. }, store) = (folder.room().await, &folder.store);
    let add = |game, kind: &str| {
        (Millis(1), Event::GameAdded { game: GameId(game), kind: kind.into(), settings: Default::default() })
    };
    let result = |number| Record::Result { game: GameId(1), number, data: json(&number), rehearsed: false };
    let sheets = async || <[Sheet; 2]>::try_from(store.sheets_of(room).await.unwrap()).unwrap();
    store.link_sheet(room, GameId(1), &address("wrong"), Some(&[])).await.unwrap();
    let events = vec![add(2, "points"), add(3, "lowest-unique")];
    folder.commit([(claim, Changes { events, ..records([result(1)]) })]).await;
    let [mistaken, _] = sheets().await;
    assert_eq!((mistaken.game, store.queued_in(room).await.unwrap()), (GameId(3), (3, 1)));

    store.link_sheet(room, GameId(3), &address("right"), Some(&[])).await.unwrap();
    store.mark_failed(&mistaken, &say!("late"), Millis(5)).await.unwrap();
    let [third, first] = sheets().await;
    assert!(first.address == third.address && third.problem.is_none() && !third.proven);

    store.mark_sent(&first, &store.queued(room, first.game).await.unwrap(), Some(4), Millis(6)).await.unwrap();
    store.take_over_tabs(&third, Some(&first.game_key)).await.unwrap();
    let [third, first] = sheets().await;
    assert_eq!((third.proven, first.tabs, first.continued_in), (true, Some(4), Some(third.game_key.clone())));
    assert_eq!(store.rounds_sent(&third).await.unwrap(), [(GameId(1), 1)]);
    store.take_over_tabs(&third, None).await.unwrap();
    assert_eq!((store.rounds_sent(&third).await.unwrap(), store.sheets_in("id").await.unwrap().len()), (vec![], 1));
    folder.commit([(Claim { head: claim.head + 2, ..claim }, records([result(2)]))]).await;
    assert_eq!(store.sheets_in("id").await.unwrap().len(), 2);
}

async fn a_database_of_format_1_keeps_its_sheets(folder: Folder) {
    let mut db = folder.store.0.writers.write().await.unwrap();
    for table in schema::tables(&mut db).await.unwrap() {
        db.script(format!("DROP TABLE {table}")).await.unwrap();
    }
    db.script(include_str!("format_1.sql").replace(" WITHOUT ROWID", "")).await.unwrap();
    db.script(format!(
        "UPDATE parlour_format SET version = 1; INSERT INTO outbox VALUES (7, 2, 3, 0);
         INSERT INTO sheets (room, game, url, sheet_id, secret, game_key, sent_at)
         VALUES (7, 1, 'url', 'id', '{secret}', 'one', 5), (7, 2, 'url', 'id', '{secret}', 'two', NULL)",
        secret = address("url").stored_secret()
    ))
    .await
    .unwrap();
    db.commit().await.unwrap();

    let store = folder.reopen().await.unwrap();
    let sheets = store.sheets_of(RoomId(7)).await.unwrap();
    let kept: Vec<_> = sheets.iter().map(|sheet| (sheet.game_key.as_str(), sheet.proven, sheet.tabs)).collect();
    assert_eq!(kept, [("two", false, None), ("one", true, None)]);
    assert_eq!((store.sheets_behind().await.unwrap().len(), store.sheets_in("id").await.unwrap().len()), (1, 2));
    assert_eq!(sql("SELECT count(*) FROM sheets WHERE follows").count(&store.0.readers).await.unwrap(), 0);
}

async fn migrating_twice_changes_nothing_and_a_newer_or_foreign_database_is_refused(folder: Folder) {
    let claim = folder.room().await;
    assert!(folder.reopen().await.unwrap().hashes(claim.room).await.unwrap().is_some());
    folder.run("UPDATE parlour_format SET version = 99").await;
    assert!(matches!(folder.reopen().await, Err(StoreError::Newer { found: 99 })));
    folder.run("DROP TABLE parlour_format").await;
    assert!(matches!(folder.reopen().await, Err(StoreError::Foreign)));
}

#[tokio::test]
async fn a_lease_keeps_rooms_and_sheets_until_it_ends_and_cannot_be_revived() {
    let folder = Folder::postgres().await;
    let (store, other, minute) = (&folder.store, NodeId(2), Span::seconds(60));
    assert!(store.take_lease(ME, "ours", minute).await.unwrap());
    assert!(!store.take_lease(other, "theirs", minute).await.unwrap());
    assert!(store.take_lease(other, "ours", minute).await.unwrap());
    let claim @ Claim { room, .. } = folder.room().await;
    folder.commit([(claim, events(1))]).await;
    let game = link_sheet(store, room).await.game;
    assert!(store.claim_outbox(room, game, ME).await.unwrap() && !store.claim_outbox(room, game, other).await.unwrap());
    assert_eq!(
        (store.claim(room, other).await.unwrap(), store.orphans().await.unwrap()),
        (Ownership::Theirs(ME), vec![])
    );

    assert!(store.renew_lease(ME, Span(0)).await.unwrap() && !store.renew_lease(ME, minute).await.unwrap());
    assert_eq!((store.roster().await.unwrap().1, store.orphans().await.unwrap()), (vec![other], vec![room]));
    assert!(store.claim_outbox(room, game, other).await.unwrap());
    folder.load_as(other, room).await.unwrap();
    assert_eq!(folder.commit([(Claim { head: 2, ..claim }, events(1))]).await, [false]);
}

#[tokio::test]
async fn deleting_a_room_leaves_none_of_its_names_in_the_files() {
    let folder = Folder::sqlite().await;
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
    let folder = Folder::sqlite().await;
    folder.run("UPDATE parlour_format SET version = 99").await;
    folder.store.close().await;
    let file = folder.dir.path().join("db");
    let before = fs::read(&file).unwrap();
    assert!(matches!(Store::open(&file).await, Err(StoreError::Newer { found: 99 })));
    assert_eq!(fs::read(&file).unwrap(), before);
}
