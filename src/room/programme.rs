//! A room's games, and which of them is on the phones.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::BadEvent;
use crate::games::{self, AnyGame};
use crate::model::{Digest, GameId, Millis, Refusal, Settings};

/// Settings that every game takes. The room keeps them, and the game never sees them.
pub const COMMON_KEYS: [&str; 2] = ["placementPoints", "countAs"];

#[derive(Default, Serialize, Deserialize)]
pub struct Programme {
    items: BTreeMap<GameId, Item>,
    /// The game that was started or resumed last.
    latest: Option<GameId>,
}

#[derive(Serialize, Deserialize)]
pub struct Item {
    pub game: Box<dyn AnyGame>,
    pub status: Status,
    /// The game's own settings and the common ones.
    pub settings: Settings,
    /// Marks a repeat of the command that added this game.
    pub request: Option<Digest>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Coming,
    Running,
    Paused { at: Millis },
    Past,
}

/// Splits settings into the common ones and the game's own.
pub fn split(settings: &Settings) -> (Settings, Settings) {
    settings.clone().into_iter().partition(|(key, _)| COMMON_KEYS.contains(&key.as_str()))
}

impl Programme {
    pub fn next_id(&self) -> GameId {
        GameId(self.items.keys().next_back().map_or(0, |id| id.0) + 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (GameId, &Item)> {
        self.items.iter().map(|(&id, item)| (id, item))
    }

    pub fn item(&self, id: GameId) -> Result<&Item, Refusal> {
        self.items.get(&id).ok_or_else(|| Refusal::not_found("This room has no such game."))
    }

    pub fn item_mut(&mut self, id: GameId) -> Result<&mut Item, BadEvent> {
        self.items.get_mut(&id).ok_or(BadEvent::NoGame(id))
    }

    /// The game on the phones: the latest to be played, or before any has, the first.
    pub fn featured(&self) -> Option<(GameId, &Item)> {
        match self.latest {
            Some(id) => Some((id, self.items.get(&id)?)),
            None => self.iter().find(|(_, item)| item.status == Status::Coming),
        }
    }

    pub fn running(&self) -> Option<(GameId, &Item)> {
        self.featured().filter(|(_, item)| item.status == Status::Running)
    }

    pub fn add(
        &mut self,
        id: GameId,
        kind: &str,
        settings: &Settings,
        request: Option<Digest>,
    ) -> Result<(), BadEvent> {
        let kind = games::find(kind).ok_or_else(|| BadEvent::NoType(kind.to_owned()))?;
        let game = (kind.create)(&split(settings).1)?;
        self.items.insert(id, Item { game, status: Status::Coming, settings: settings.clone(), request });
        Ok(())
    }

    pub fn configure(&mut self, id: GameId, settings: &Settings) -> Result<(), BadEvent> {
        let item = self.item_mut(id)?;
        item.game.configure(&split(settings).1)?;
        item.settings = settings.clone();
        Ok(())
    }

    pub fn set_status(&mut self, id: GameId, status: Status) -> Result<(), BadEvent> {
        self.item_mut(id)?.status = status;
        if status == Status::Running {
            self.latest = Some(id);
        }
        Ok(())
    }
}
