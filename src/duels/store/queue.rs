//! The tickets of those who are waiting for a stranger.

use super::profiles::stored_device;
use crate::games::duel::Rules;
use crate::model::{DeviceId, Millis, json};
use crate::store::sql::{Row, sql};
use crate::store::{Store, StoreError};
use crate::wire::{ConnId, GatewayId};

#[derive(Debug, Clone, Copy)]
pub struct Ticket {
    pub device: DeviceId,
    pub conn: ConnId,
    pub rules: Rules,
    pub rating: i32,
    pub since: Millis,
}

impl Ticket {
    fn read(row: &Row) -> Result<Self, StoreError> {
        Ok(Self {
            device: stored_device(row)?,
            conn: ConnId(row.get::<i64>("conn")?.cast_unsigned()),
            rules: row.json("rules")?,
            rating: row.get::<i64>("rating")? as i32,
            since: Millis(row.get("since")?),
        })
    }
}

impl Store {
    /// A device has one ticket at most. Asking again for the same rules keeps the place.
    pub async fn join_queue(&self, Ticket { device, conn, rules, rating, since }: Ticket) -> Result<(), StoreError> {
        let upsert = sql("INSERT INTO queue (device, gateway, conn, rules, rating, since)
            VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (device) DO UPDATE
            SET gateway = $2, conn = $3, rules = $4, rating = $5,
                since = CASE WHEN queue.rules = $4 AND queue.gateway = $2 THEN queue.since ELSE $6 END");
        let upsert = upsert.bind(device.0.to_string()).bind(conn.gateway().0).bind(conn.0.cast_signed());
        upsert.bind(json(&rules).get()).bind(i64::from(rating)).bind(since.0).run(self.writers()).await.map(drop)
    }

    pub async fn leave_queue(&self, device: DeviceId) -> Result<Option<Ticket>, StoreError> {
        let keyed = |text: &'static str| sql(text).bind(device.0.to_string());
        // Most callers are not in the queue, so read first and spare them the wait for the writer.
        if keyed("SELECT count(*) FROM queue WHERE device = $1").count(self.readers()).await? == 0 {
            return Ok(None);
        }
        let left = keyed("DELETE FROM queue WHERE device = $1 RETURNING *").rows(self.writers()).await?;
        left.first().map(Ticket::read).transpose()
    }

    /// The tickets of this gateway, and of every other that is running.
    pub async fn tickets(&self) -> Result<Vec<Ticket>, StoreError> {
        let list = sql(format!("SELECT * FROM queue WHERE gateway = $1 OR gateway IN ({})", self.live("gateway")));
        list.bind(GatewayId::own().0).rows(self.readers()).await?.iter().map(Ticket::read).collect()
    }

    /// Removes all these tickets, or none if any has left, changed its rules or been taken by another node.
    pub async fn take_tickets(&self, tickets: &[Ticket]) -> Result<bool, StoreError> {
        let mut db = self.writers().write().await?;
        // Always in the same order, so that two nodes cannot deadlock.
        let mut tickets = tickets.to_vec();
        tickets.sort_by_key(|ticket| ticket.device);
        for Ticket { device, conn, rules, .. } in tickets {
            let take = sql("DELETE FROM queue WHERE device = $1 AND conn = $2 AND rules = $3");
            if take.bind(device.0.to_string()).bind(conn.0.cast_signed()).bind(json(&rules).get()).run(&mut db).await?
                == 0
            {
                return Ok(false);
            }
        }
        db.commit().await.map(|()| true)
    }
}
