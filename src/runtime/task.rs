//! A room's task: load, serve with one commit under way at a time, and load again after a fault.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::sleep;

use super::attendance::Attendance;
use super::live_room::{Batch, LiveRoom};
use super::{Origins, Runtime, now, snapshot};
use crate::model::{Refusal, RoomId};
use crate::room::Departure;
use crate::store::{Receipt, StoreError};
use crate::wire::{FromRoom, ToRoom};

/// With this many messages waiting on the store, the room stops taking commands until it catches up.
const MAX_WAITING: usize = 100_000;
const RELOAD_DELAY: Duration = Duration::from_millis(250);

pub struct Task {
    runtime: Arc<Runtime>,
    id: RoomId,
    inbox: mpsc::Receiver<ToRoom>,
    origins: Origins,
    stopping: watch::Receiver<bool>,
    /// The batch whose write is being committed.
    held: Batch,
}

enum Ended {
    Retired,
    Deleted,
    /// What is in memory may differ from what is stored.
    Failed,
}

impl Task {
    pub fn new(runtime: Arc<Runtime>, id: RoomId, inbox: mpsc::Receiver<ToRoom>) -> Self {
        let (origins, stopping) = (runtime.origins.clone(), runtime.stopping.subscribe());
        Self { runtime, id, inbox, origins, stopping, held: Batch::default() }
    }

    pub async fn run(mut self) {
        // Connections outlast a reload.
        let mut attendance = Attendance::default();
        while !*self.stopping.borrow() {
            attendance.doubt_views();
            let refusal = match self.load(&attendance).await {
                Ok(Some(mut live)) => {
                    let ended = self.serve(&mut live).await;
                    attendance = mem::take(&mut live.attendance);
                    match ended {
                        Ended::Retired => return,
                        Ended::Deleted => continue,
                        Ended::Failed => self.fail(live.outbox),
                    }
                }
                Ok(None) => {
                    let dismiss = |conn| FromRoom::Dismiss { conn, reason: Departure::Deleted };
                    self.deliver(mem::take(&mut attendance).everyone().into_iter().map(dismiss).collect());
                    Refusal::not_found("This room has been deleted.")
                }
                Err(error) => error.into(),
            };
            while let Ok(message) = self.inbox.try_recv() {
                self.runtime.refuse(self.id, &message, &refusal);
                if let ToRoom::Leave { conn } = message {
                    attendance.leave(conn);
                }
            }
            if attendance.is_empty() && self.runtime.retire(self.id, &self.inbox) {
                return;
            }
            sleep(RELOAD_DELAY).await;
        }
    }

    async fn load(&mut self, attendance: &Attendance) -> Result<Option<LiveRoom>, StoreError> {
        let Some(loaded) = self.runtime.store.load(self.id, snapshot::restore).await? else {
            return Ok(None);
        };
        let origins = self.origins.borrow_and_update().clone();
        let live = survive(|| LiveRoom::new(loaded, attendance, self.runtime.policy.clone(), origins, now()));
        live.ok_or_else(|| StoreError::Damaged("a room's journal cannot be replayed".to_owned()))?.map(Some)
    }

    async fn serve(&mut self, live: &mut LiveRoom) -> Ended {
        let mut receipt: Option<Receipt> = None;
        loop {
            if receipt.is_none() {
                let Some((batch, thoughts)) = survive(|| (live.seal(now()), live.new_thoughts())) else {
                    return Ended::Failed;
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
                    return Ended::Deleted;
                }
                if stopping || (live.is_idle(now()) && self.runtime.retire(self.id, &self.inbox)) {
                    return Ended::Retired;
                }
            }

            let accepting = !stopping && live.outbox.len() < MAX_WAITING;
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
                        return Ended::Failed;
                    }
                }
                message = self.inbox.recv(), if accepting => first = message,
                () = sleep(nap.unwrap_or_default()), if nap.is_some() => {}
                Ok(()) = self.origins.changed() => live.set_origins(self.origins.borrow_and_update().clone()),
                Ok(()) = self.stopping.changed() => {}
            }
            if accepting && !self.step(live, first) {
                // The commit under way is sound, and those who wait for it should hear so.
                if let Some(Ok(outcome)) = async { Some(receipt?.await) }.await {
                    self.release(live, outcome);
                }
                return Ended::Failed;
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
            }
            Err(error) => tracing::error!(room = self.id.0, %error, "a commit failed; reloading the room"),
        }
        outcome.is_ok()
    }

    /// Nothing that was waiting on the store may be told as fact, so every answer becomes a refusal.
    fn fail(&mut self, unsealed: Vec<FromRoom>) -> Refusal {
        let refusal = Refusal::unavailable("The server could not save that. Try again.");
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
        send(lock());
        assert!(answers.recv().await.unwrap().is_ok());
        runtime.stop().await;
    }
}
