//! A room's task: load, serve with one commit under way at a time, and load again after a fault.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until};

use super::attendance::Attendance;
use super::live_room::{Batch, LiveRoom, cannot_save};
use super::{Origins, Runtime, now, snapshot};
use crate::metrics::METRICS;
use crate::model::{Millis, Refusal, RoomId};
use crate::room::Departure;
use crate::store::{Receipt, StoreError, Which};
use crate::wire::{FromRoom, ToRoom};

/// With this many messages waiting on the store, the room stops taking commands until it catches up.
const MAX_WAITING: usize = 100_000;
const RELOAD_DELAY: Duration = Duration::from_millis(250);
const RETRY_WRITING: Duration = Duration::from_secs(1);

pub struct Task {
    runtime: Arc<Runtime>,
    id: RoomId,
    inbox: mpsc::Receiver<ToRoom>,
    origins: Origins,
    stopping: watch::Receiver<bool>,
    /// The batch whose write is being committed.
    held: Batch,
    /// Set from a failed write until the next that succeeds.
    unsaved_since: Option<Millis>,
}

enum Ended {
    Retired,
    /// It has been deleted, or it is time to see whether the store takes writes again.
    Reload,
    Panicked,
    /// A commit failed. `queued` is false if it held nobody's command.
    Unsaved {
        queued: bool,
    },
}

impl Task {
    pub fn new(runtime: Arc<Runtime>, id: RoomId, inbox: mpsc::Receiver<ToRoom>) -> Self {
        let (origins, stopping) = (runtime.origins.clone(), runtime.stopping.subscribe());
        Self { runtime, id, inbox, origins, stopping, held: Batch::default(), unsaved_since: None }
    }

    pub async fn run(mut self) {
        METRICS.rooms_loaded.inc();
        self.load_and_serve().await;
        METRICS.rooms_loaded.dec();
    }

    async fn load_and_serve(&mut self) {
        // Connections outlast a reload.
        let mut attendance = Attendance::default();
        let mut read_only = false;
        while !*self.stopping.borrow() {
            attendance.doubt_views();
            let refusal = match self.load(&attendance, mem::take(&mut read_only)).await {
                Ok(Some(mut live)) => {
                    let ended = self.serve(&mut live).await;
                    attendance = mem::take(&mut live.attendance);
                    match ended {
                        Ended::Retired => return,
                        Ended::Reload => continue,
                        Ended::Panicked => self.fail(live.outbox),
                        Ended::Unsaved { queued } => {
                            self.unsaved_since.get_or_insert(now());
                            let refusal = self.fail(live.outbox);
                            if queued {
                                self.refuse_waiting(&refusal, &mut attendance);
                            }
                            read_only = true;
                            continue;
                        }
                    }
                }
                Ok(None) => {
                    let dismiss = |conn| FromRoom::Dismiss { conn, reason: Departure::Deleted };
                    self.deliver(mem::take(&mut attendance).everyone().into_iter().map(dismiss).collect());
                    Refusal::not_found("This room has been deleted.")
                }
                Err(error) => error.into(),
            };
            self.refuse_waiting(&refusal, &mut attendance);
            if attendance.is_empty() && self.runtime.retire(self.id, &self.inbox) {
                return;
            }
            sleep(RELOAD_DELAY).await;
        }
    }

    fn refuse_waiting(&mut self, refusal: &Refusal, attendance: &mut Attendance) {
        while let Ok(message) = self.inbox.try_recv() {
            self.runtime.refuse(self.id, &message, refusal);
            if let ToRoom::Leave { conn } = message {
                attendance.leave(conn);
            }
        }
    }

    /// Taking a room is a write. If that fails, it can still be read.
    async fn load(&mut self, attendance: &Attendance, read_only: bool) -> Result<Option<LiveRoom>, StoreError> {
        let store = &self.runtime.store;
        let taken = if read_only { None } else { Some(store.load(self.id, snapshot::restore).await) };
        let loaded = match taken {
            None | Some(Err(StoreError::Database(_))) => {
                self.unsaved_since.get_or_insert(now());
                store.peek(self.id, Which::None, snapshot::restore).await?.map(|(loaded, _)| loaded)
            }
            Some(taken) => taken?,
        };
        let Some(mut loaded) = loaded else { return Ok(None) };
        // Time in which no move could be made is an outage, even if the heartbeat was still being stored.
        loaded.alive_at = self.unsaved_since.map_or(loaded.alive_at, |since| since.min(loaded.alive_at));
        let (policy, origins) = (self.runtime.policy.clone(), self.origins.borrow_and_update().clone());
        let live = survive(|| LiveRoom::new(loaded, attendance, policy, origins, rand::make_rng(), now()));
        live.ok_or_else(|| StoreError::Damaged("a room's journal cannot be replayed".to_owned()))?.map(Some)
    }

    async fn serve(&mut self, live: &mut LiveRoom) -> Ended {
        let mut receipt: Option<Receipt> = None;
        let retry_at = Instant::now() + RETRY_WRITING;
        loop {
            if receipt.is_none() {
                let Some((batch, thoughts)) = survive(|| (live.seal(now()), live.new_thoughts())) else {
                    return Ended::Panicked;
                };
                thoughts.into_iter().for_each(|thought| self.runtime.think(self.id, thought));
                self.held = batch;
                match self.held.write.take() {
                    Some(write) => receipt = Some(self.runtime.committer.submit(write)),
                    None => drop(self.release(live, Ok(()))),
                }
            }
            self.deliver(live.starter.fire(now()));
            let stopping = *self.stopping.borrow();
            if receipt.is_none() {
                if live.deleted {
                    return Ended::Reload;
                }
                if stopping || (live.is_idle(now()) && self.runtime.retire(self.id, &self.inbox)) {
                    return Ended::Retired;
                }
            }

            // After a failure, the first write is tried before any command can come to depend on it.
            let on_trial = self.unsaved_since.is_some() && !live.read_only;
            let accepting = !stopping && !on_trial && live.outbox.len() < MAX_WAITING;
            // While a commit is under way its end will wake the task, and only the starter cannot wait for that.
            let time = now();
            let wakes =
                [receipt.is_none().then(|| live.can_sleep(time)), live.starter.due_at(time).map(|due| due - time)];
            let nap = wakes.into_iter().flatten().min().map(|nap| Duration::from_millis(nap.0.max(0) as u64));
            let mut first = None;
            tokio::select! {
                Some(outcome) = async { Some(receipt.as_mut()?.await) } => {
                    receipt = None;
                    if !self.release(live, outcome.unwrap_or(Err(Arc::new(StoreError::Stale)))) {
                        return Ended::Unsaved { queued: !on_trial };
                    }
                }
                message = self.inbox.recv(), if accepting => first = message,
                () = sleep(nap.unwrap_or_default()), if nap.is_some() => {}
                () = sleep_until(retry_at), if live.read_only => return Ended::Reload,
                Ok(()) = self.origins.changed() => live.set_origins(self.origins.borrow_and_update().clone()),
                Ok(()) = self.stopping.changed() => {}
            }
            if accepting && !self.step(live, first) {
                // The commit under way is sound, and those who wait for it should hear so.
                if let Some(Ok(outcome)) = async { Some(receipt?.await) }.await {
                    self.release(live, outcome);
                }
                return Ended::Panicked;
            }
        }
    }

    /// Takes all that has arrived, and only then looks at the deadline. Returns false after a panic.
    fn step(&mut self, live: &mut LiveRoom, first: Option<ToRoom>) -> bool {
        let arrived_by = now();
        let waiting = self.inbox.len();
        let inbox = &mut self.inbox;
        for message in first.into_iter().chain((0..waiting).map_while(|_| inbox.try_recv().ok())) {
            let call = if let ToRoom::Call { call, .. } = message { Some(call) } else { None };
            if survive(|| live.handle(message, now())).is_none() {
                live.outbox.extend(call.map(|call| FromRoom::Reply { call, answer: Ok(None) }));
                return false;
            }
        }
        survive(|| live.tick(arrived_by, now())).is_some()
    }

    fn release(&mut self, live: &mut LiveRoom, outcome: Result<(), Arc<StoreError>>) -> bool {
        match &outcome {
            Ok(()) => {
                let Batch { messages, lineup, .. } = mem::take(&mut self.held);
                self.deliver(messages);
                live.starter.arm(lineup);
                self.unsaved_since.take_if(|_| !live.read_only);
            }
            Err(error) => tracing::error!(room = self.id.0, %error, "a commit failed; reloading the room"),
        }
        outcome.is_ok()
    }

    /// Nothing that was waiting on the store may be told as fact, so every answer becomes a refusal.
    fn fail(&mut self, unsealed: Vec<FromRoom>) -> Refusal {
        METRICS.room_faults.inc();
        let refusal = cannot_save();
        let retract = |message| match message {
            FromRoom::Reply { call, .. } => Some(FromRoom::Reply { call, answer: Err(refusal.clone()) }),
            FromRoom::Dismiss { conn, .. } => Some(FromRoom::Dismiss { conn, reason: Departure::Unavailable }),
            FromRoom::Admit { .. } | FromRoom::Emit { .. } | FromRoom::Probe { .. } => None,
        };
        let messages = mem::take(&mut self.held).messages.into_iter().chain(unsealed).filter_map(retract).collect();
        self.deliver(messages);
        refusal
    }

    fn deliver(&self, messages: Vec<FromRoom>) {
        if !messages.is_empty() {
            self.runtime.outlet.deliver(self.id, messages);
        }
    }
}

/// A panic spoils only this room's memory, which is thrown away and loaded again.
fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::model::{self, Code, Command, DeviceId, Digest, Name};
    use crate::room::{Entry, Policy};
    use crate::runtime::Founding;
    use crate::store::{Hashes, Store};
    use crate::wire::{CallId, ConnId, Outlet, Request};

    struct Answers(mpsc::UnboundedSender<Result<Value, Code>>);

    impl Outlet for Answers {
        fn deliver(&self, _: RoomId, messages: Vec<FromRoom>) {
            for message in messages {
                if let FromRoom::Reply { answer, .. } = message {
                    self.0.send(answer.map(|fields| json!(fields)).map_err(|refusal| refusal.code)).unwrap();
                }
            }
        }
    }

    #[tokio::test]
    async fn a_failed_commit_is_never_acknowledged_and_the_room_comes_back_without_it() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("db")).await.unwrap();
        let (sender, mut answers) = mpsc::unbounded_channel();
        let origins = watch::channel([].into()).1;
        let runtime = Runtime::start(store.clone(), Arc::new(Answers(sender)), Policy::small(), origins).await.unwrap();
        let device = DeviceId(Digest([1; 16]));
        let hashes = Hashes { host: String::new(), scorer: String::new() };
        let title = Name::parse("T", "title", 1).unwrap();
        let (room, _) = runtime
            .create_room(Founding { title, device, browser: String::new(), request: None, hashes })
            .await
            .unwrap();
        let send = |request| runtime.send(room, ToRoom::Call { conn: ConnId(1), call: CallId(1), at: now(), request });
        let lock =
            || Request::Command(Command { name: "room:lock".into(), data: model::json(&json!({ "locked": true })) });
        send(Request::Enter {
            device,
            entry: Entry::Staff { proven: None, browser: String::new(), name: None },
            known_only: false,
        });
        answers.recv().await.unwrap().unwrap();

        // Someone else loads the room, so this task's epoch is stale.
        store.load(room, |_, _| None::<()>).await.unwrap();
        send(lock());
        send(Request::View);
        assert_eq!(
            [answers.recv().await, answers.recv().await],
            [Some(Err(Code::Unavailable)), Some(Err(Code::Unavailable))]
        );

        send(Request::View);
        assert_eq!(answers.recv().await.unwrap().unwrap()["view"]["room"]["locked"], false);
        // It only shows what is stored for a moment, and then takes the room back.
        for tries in 0.. {
            send(lock());
            if answers.recv().await.unwrap().is_ok() {
                break;
            }
            assert!(tries < 300);
            sleep(Duration::from_millis(100)).await;
        }
        runtime.stop().await;
    }
}
