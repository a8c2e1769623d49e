//! Heartbeats and leases, and which node owns a room.

use super::sql::sql;
use super::{Store, StoreError, words};
use crate::model::{Millis, RoomId, Span};
use crate::wire::{GatewayId, NodeId};

const POSTGRES_NOW: &str = "(extract(epoch FROM statement_timestamp()) * 1000)::bigint";

#[derive(Debug, PartialEq, Eq)]
pub enum Ownership {
    /// With the room's new epoch.
    Ours(i64),
    Theirs(NodeId),
    Deleted,
}

impl Store {
    /// SQL that selects this column of every node that holds a lease.
    pub fn live(&self, column: &str) -> String {
        let now = if self.0.readers.is_sqlite() { "0" } else { POSTGRES_NOW };
        format!("SELECT nodes.{column} FROM nodes WHERE lease_until > {now}")
    }

    /// Takes the room, unless a node with a lease owns it. Raising the epoch makes the last owner's writes fail.
    pub async fn claim(&self, room: RoomId, me: NodeId) -> Result<Ownership, StoreError> {
        loop {
            let look = sql(format!(
                "SELECT epoch, CASE WHEN owner <> $2 AND owner IN ({}) THEN owner END FROM rooms WHERE id = $1",
                self.live("id")
            ));
            let epoch: i64 = match look.bind(room.0).bind(me.0).all(&self.0.readers).await?.pop() {
                None => return Ok(Ownership::Deleted),
                Some((_, Some(owner))) => return Ok(Ownership::Theirs(NodeId(owner))),
                Some((epoch, None)) => epoch,
            };
            let take = sql("UPDATE rooms SET epoch = $2 + 1, owner = $3 WHERE id = $1 AND epoch = $2");
            if take.bind(room.0).bind(epoch).bind(me.0).run(&self.0.writers).await? == 1 {
                return Ok(Ownership::Ours(epoch + 1));
            }
        }
    }

    /// Whether some node of a cluster may have the room in memory.
    pub async fn is_leased(&self, room: RoomId) -> Result<bool, StoreError> {
        let find = sql(format!("SELECT count(*) FROM rooms WHERE id = $1 AND owner IN ({})", self.live("id")));
        Ok(find.bind(room.0).count(&self.0.readers).await? > 0)
    }

    /// Rooms with a game running and no lease.
    pub async fn orphans(&self) -> Result<Vec<RoomId>, StoreError> {
        let list = format!("SELECT id FROM rooms WHERE running AND coalesce(owner, 0) NOT IN ({})", self.live("id"));
        Ok(sql(list).column(&self.0.readers).await?.into_iter().map(RoomId).collect())
    }

    /// Ends all leases, and tidies up. It is a write, so it also proves the database writable.
    pub async fn start_alone(&self) -> Result<(), StoreError> {
        let mut db = self.0.writers.write().await?;
        db.script("UPDATE nodes SET lease_until = 0; DELETE FROM queue").await?;
        words::compact(&mut db).await?;
        db.commit().await
    }

    /// Deletes old heartbeats that no running room needs, and queue tickets that are as old.
    pub async fn forget_nodes_before(&self, then: Millis) -> Result<(), StoreError> {
        let statements = [
            "DELETE FROM nodes WHERE seen_at < $1
                AND id NOT IN (SELECT written_by FROM rooms WHERE running AND written_by IS NOT NULL)",
            "DELETE FROM queue WHERE since < $1",
        ];
        for statement in statements {
            sql(statement).bind(then.0).run(&self.0.writers).await?;
        }
        Ok(())
    }

    /// Notes that a lone server was running at `now`. With no game running it writes nothing, so the disk may sleep.
    pub async fn heartbeat(&self, me: NodeId, now: Millis) -> Result<(), StoreError> {
        let beat = sql("INSERT INTO nodes (id, seen_at) SELECT $1, $2 WHERE EXISTS (SELECT 1 FROM rooms WHERE running)
            ON CONFLICT (id) DO UPDATE SET seen_at = $2");
        beat.bind(me.0).bind(now.0).run(&self.0.leases).await?;
        self.truncate_log().await;
        Ok(())
    }

    /// Returns false, and takes no lease, if the live nodes are of another cluster.
    pub async fn take_lease(&self, me: NodeId, cluster: &str, length: Span) -> Result<bool, StoreError> {
        let insert = sql(format!(
            "INSERT INTO nodes (id, seen_at, lease_until, gateway, cluster)
            SELECT $1, {POSTGRES_NOW}, {POSTGRES_NOW} + $2, $3, $4 WHERE $4 = ALL ({})",
            self.live("cluster")
        ));
        Ok(insert.bind(me.0).bind(length.0).bind(GatewayId::own().0).bind(cluster).run(&self.0.leases).await? == 1)
    }

    /// Makes the lease end this long from now. Returns false if it has ended already.
    pub async fn renew_lease(&self, me: NodeId, length: Span) -> Result<bool, StoreError> {
        let update = sql(format!(
            "UPDATE nodes SET seen_at = {POSTGRES_NOW}, lease_until = {POSTGRES_NOW} + $2
             WHERE id = $1 AND lease_until > {POSTGRES_NOW}"
        ));
        Ok(update.bind(me.0).bind(length.0).run(&self.0.leases).await? == 1)
    }

    /// The database's clock, and the nodes that hold a lease by it.
    pub async fn roster(&self) -> Result<(Millis, Vec<NodeId>), StoreError> {
        let read = sql(format!(
            "SELECT {POSTGRES_NOW}, id FROM (VALUES (0)) AS one LEFT JOIN ({}) AS live ON TRUE",
            self.live("id")
        ));
        let rows: Vec<(i64, Option<i64>)> = read.all(&self.0.leases).await?;
        Ok((Millis(rows[0].0), rows.into_iter().filter_map(|(_, id)| id).map(NodeId).collect()))
    }
}
