//! One room's share of a transaction.

use std::collections::BTreeMap;

use sqlx::{QueryBuilder, SqliteConnection};

use super::schema::FORMAT;
use super::{NodeId, StoreError, duels, erase, matches, outbox, results};
use crate::model::{Json, Millis, PlayedOn, Record, Role, RoomId, json};
use crate::room::{Effect, Event, Label, Subject};

/// Rows in one `INSERT`: far faster than one each, and within SQLite's limit on parameters.
const ROWS_PER_INSERT: usize = 128;

/// Proof of owning a room: the epoch at which it was loaded, and the last event stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub room: RoomId,
    pub epoch: i64,
    pub head: i64,
}

/// What a room has decided since its last commit.
#[derive(Debug, Default)]
pub struct Changes {
    pub effects: Vec<Effect>,
    pub events: Vec<(Millis, Event)>,
    pub labels: BTreeMap<Subject, Option<Label>>,
    /// Each follows from one of `events`.
    pub records: Vec<Record>,
    /// The state after the last of `events`, and the version of its layout.
    pub snapshot: Option<(i64, Json)>,
}

impl Changes {
    pub fn erases(&self) -> bool {
        self.effects.iter().any(|effect| !matches!(effect, Effect::SetPassphrase(..)))
    }

    pub fn is_empty(&self) -> bool {
        self.effects.is_empty() && self.events.is_empty() && self.labels.is_empty() && self.snapshot.is_none()
    }
}

#[derive(Debug)]
pub struct Write {
    pub claim: Claim,
    pub changes: Changes,
    pub at: Millis,
    pub running: Option<PlayedOn>,
}

impl Write {
    /// Returns false, having changed nothing, if the claim is stale.
    pub(super) async fn execute(&self, db: &mut SqliteConnection, node: NodeId) -> Result<bool, StoreError> {
        let Self { claim, changes, .. } = self;
        let room = claim.room.0;
        let head = claim.head + changes.events.len() as i64;
        let fenced = sqlx::query(
            "UPDATE rooms SET head = $1, written_at = $2, written_by = $3, running = $4, takes_codes = $8
             WHERE id = $5 AND epoch = $6 AND head = $7",
        );
        let fenced = fenced
            .bind(head)
            .bind(self.at.0)
            .bind(node.0)
            .bind(self.running.is_some())
            .bind(room)
            .bind(claim.epoch)
            .bind(claim.head)
            .bind(self.running == Some(PlayedOn::TeamPhones));
        if fenced.execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(false);
        }

        for effect in &changes.effects {
            match effect {
                Effect::EraseJournal => erase::journal(db, claim.room).await?,
                Effect::EraseGame(_) => erase::snapshot(db, claim.room).await?,
                Effect::DeleteRoom | Effect::SetPassphrase(..) => {}
            }
        }
        self.append(db).await?;
        self.relabel(db).await?;
        for record in &changes.records {
            match record {
                Record::Result { game, number, data, rehearsed } => {
                    results::add(db, claim.room, *game, *number, data, *rehearsed).await?;
                }
                Record::Amended(game) => outbox::post(db, claim.room, *game, outbox::TOTALS_ONLY).await?,
                Record::Renamed => outbox::post_everything(db, claim.room, None).await?,
                Record::RehearsalEnded { kept } => results::end_rehearsal(db, claim.room, *kept).await?,
                Record::Seated { seat, device } => duels::seat(db, claim.room, *seat, *device).await?,
                Record::Stage(stage) => duels::set_stage(db, claim.room, *stage).await?,
                Record::Finished(finished) => matches::add(db, claim.room, finished, self.at).await?,
            }
        }
        if let Some((version, state)) = &changes.snapshot {
            let upsert = "INSERT INTO snapshots VALUES ($1, $2, $3, $4)
                ON CONFLICT (room) DO UPDATE SET seq = $2, version = $3, state = $4";
            sqlx::query(upsert).bind(room).bind(head).bind(version).bind(state.get()).execute(&mut *db).await?;
        }
        for effect in &changes.effects {
            self.finish(effect, db).await?;
        }
        if changes.erases() {
            erase::traces(db).await?;
        }
        Ok(true)
    }

    /// The part of an effect that must cover this write's own rows too.
    async fn finish(&self, effect: &Effect, db: &mut SqliteConnection) -> Result<(), StoreError> {
        let room = self.claim.room;
        match effect {
            Effect::EraseJournal => Ok(()),
            Effect::SetPassphrase(role, hash) => set_passphrase(db, room, *role, hash).await,
            Effect::EraseGame(game) => {
                // The rows stay as blanks, so that a hole in a journal always means damage.
                let blank = sqlx::query("UPDATE journal SET event = $3, game = NULL WHERE room = $1 AND game = $2");
                blank.bind(room.0).bind(game.0).bind(json(&Event::Erased).get()).execute(&mut *db).await?;
                erase::results(db, room, *game).await
            }
            Effect::DeleteRoom => erase::room(db, room).await,
        }
    }

    async fn append(&self, db: &mut SqliteConnection) -> Result<(), StoreError> {
        let mut seq = self.claim.head;
        for events in self.changes.events.chunks(ROWS_PER_INSERT) {
            let mut insert = QueryBuilder::new("INSERT INTO journal (room, seq, at, format, game, event) ");
            insert.push_values(events, |mut row, (at, event)| {
                seq += 1;
                row.push_bind(self.claim.room.0).push_bind(seq).push_bind(at.0).push_bind(FORMAT);
                row.push_bind(event.game().map(|game| game.0)).push_bind(json(event).get().to_owned());
            });
            insert.build().execute(&mut *db).await?;
        }
        for (_, event) in &self.changes.events {
            if let Event::PassTaken { device, .. } = event {
                let upsert = sqlx::query(
                    "INSERT INTO team_devices VALUES ($1, $2) ON CONFLICT (device) DO UPDATE SET room = $2",
                );
                upsert.bind(device.0.to_string()).bind(self.claim.room.0).execute(&mut *db).await?;
            }
        }
        Ok(())
    }

    async fn relabel(&self, db: &mut SqliteConnection) -> Result<(), StoreError> {
        for (subject, label) in &self.changes.labels {
            let keyed = |sql: &'static str| sqlx::query(sql).bind(self.claim.room.0).bind(subject.to_string());
            let query = match (subject, label) {
                (Subject::Chat(_), None) => keyed("DELETE FROM chat WHERE room = $1 AND message = $2"),
                (Subject::Chat(_), Some(label)) => {
                    let upsert = "INSERT INTO chat VALUES ($1, $2, $3, $4)
                        ON CONFLICT (room, message) DO UPDATE SET at = $3, text = $4";
                    keyed(upsert).bind(self.at.0).bind(&label.text)
                }
                (_, None) => keyed("DELETE FROM names WHERE room = $1 AND subject = $2"),
                (_, Some(label)) => {
                    let upsert = "INSERT INTO names VALUES ($1, $2, $3, $4, $5)
                        ON CONFLICT (room, subject) DO UPDATE SET text = $3, held = $4, typed = $5";
                    keyed(upsert).bind(&label.text).bind(label.held).bind(&label.typed)
                }
            };
            query.execute(&mut *db).await?;
        }
        Ok(())
    }
}

pub(super) async fn set_passphrase(
    db: &mut SqliteConnection,
    room: RoomId,
    role: Role,
    hash: &str,
) -> Result<(), StoreError> {
    let update = match role {
        Role::Host => "UPDATE rooms SET host_hash = $1 WHERE id = $2",
        _ => "UPDATE rooms SET scorer_hash = $1 WHERE id = $2",
    };
    sqlx::query(update).bind(hash).bind(room.0).execute(db).await?;
    Ok(())
}
