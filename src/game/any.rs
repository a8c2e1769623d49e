//! A game with its types erased, so that a room can hold any mix of them.
//!
//! Events cross this boundary as the JSON that is stored, so a live room and a reloaded one apply the same thing.

use std::any::Any;
use std::ops::{Deref, DerefMut};

use serde::{Serialize, Serializer};

use super::{Directory, Game, GameContext, GameType, Lifecycle, Notice, Reach, Record, Score};
use crate::model::{GameId, Json, Millis, Refusal, Settings, json, parse_settings};

pub struct AnyGame {
    pub kind: &'static GameType,
    pub(super) state: Box<dyn State>,
}

/// [`Game`], with JSON in place of its own types. What the game has registered is in its [`GameType`].
pub trait State: Any + Send {
    fn configure(&mut self, settings: &Settings) -> Result<(), Refusal>;
    fn start(&self, context: &GameContext) -> Result<Vec<Json>, Refusal>;
    fn react(&self, change: Lifecycle, context: &GameContext) -> Vec<Json>;
    fn deadline(&self) -> Option<Millis>;
    fn on_deadline(&self, context: &GameContext) -> Vec<Json>;
    fn apply(&mut self, event: &Json, id: GameId, directory: &dyn Directory) -> serde_json::Result<Applied>;
    fn scores(&self) -> Vec<Score>;
    fn snapshot(&self) -> Json;
}

type Applied = (Reach, Vec<Notice>, Vec<Record>);

pub(super) fn stored<E: Serialize>(events: Vec<E>) -> Vec<Json> {
    events.iter().map(json).collect()
}

impl<G: Game> State for G {
    fn configure(&mut self, settings: &Settings) -> Result<(), Refusal> {
        parse_settings(settings).map(|settings| Game::configure(self, settings))
    }

    fn start(&self, context: &GameContext) -> Result<Vec<Json>, Refusal> {
        Game::start(self, context).map(stored)
    }

    fn react(&self, change: Lifecycle, context: &GameContext) -> Vec<Json> {
        stored(Game::react(self, change, context))
    }

    fn deadline(&self) -> Option<Millis> {
        Game::deadline(self)
    }

    fn on_deadline(&self, context: &GameContext) -> Vec<Json> {
        stored(Game::on_deadline(self, context))
    }

    fn apply(&mut self, event: &Json, id: GameId, directory: &dyn Directory) -> serde_json::Result<Applied> {
        let event = serde_json::from_str(event.get())?;
        let reach = Game::apply(self, &event);
        Ok((reach, self.notices(&event, id, directory), self.records(&event, id)))
    }

    fn scores(&self) -> Vec<Score> {
        Game::scores(self)
    }

    fn snapshot(&self) -> Json {
        json(self)
    }
}

impl dyn State {
    /// Recovers the game's own type, for the functions that `G` has registered.
    pub(super) fn downcast<G: Game>(&self) -> &G {
        (self as &dyn Any).downcast_ref().expect("a game is given only to its own type's functions")
    }
}

impl Deref for AnyGame {
    type Target = dyn State;

    fn deref(&self) -> &dyn State {
        &*self.state
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut dyn State {
        &mut *self.state
    }
}

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.kind.name, self.snapshot()).serialize(serializer)
    }
}
