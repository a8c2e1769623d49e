//! Stores a new room with its first events. It loads when somebody enters it.

use super::{Runtime, now};
use crate::games::duel::Terms;
use crate::model::{DeviceId, Digest, Name, ProfileId};
use crate::room::{self, Decision, Duellist, Room};
use crate::store::{Changes, Created, Hashes, NewRoom, Purpose, StoreError};

pub struct Founding {
    pub title: Name,
    pub device: DeviceId,
    pub browser: String,
    pub request: Option<Digest>,
    pub hashes: Hashes,
}

impl Runtime {
    pub async fn create_room(&self, founding: Founding) -> Result<Created, StoreError> {
        let decision = room::found(&founding.title, founding.device, founding.browser, now());
        self.create(decision, founding.request, Purpose::Hosted(founding.hashes)).await
    }

    /// Each of `players` must have a profile.
    pub async fn create_duel(
        &self,
        terms: Terms,
        players: &[(DeviceId, Duellist)],
        challenged: Option<ProfileId>,
        request: Option<Digest>,
    ) -> Result<Created, StoreError> {
        self.create(room::found_duel(terms, players), request, Purpose::Duel { challenged }).await
    }

    async fn create(&self, first: Decision, request: Option<Digest>, purpose: Purpose) -> Result<Created, StoreError> {
        let (at, mut room) = (now(), Room::default());
        let mut changes = Changes { labels: first.labels.into_iter().collect(), ..Changes::default() };
        for event in first.events {
            changes.records.extend(room.apply(&event).expect("a new room's events fit it").records);
            changes.events.push((at, event));
        }
        let created =
            self.store.create_room(NewRoom { request, purpose, most: self.policy.max_rooms, changes, at }).await;
        created.inspect(|room| tracing::debug!(room = room.id.0, "a room was created"))
    }
}
