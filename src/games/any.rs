//! A game with its types erased, so that a room can hold any mix of them.
//!
//! Events cross this boundary as the JSON that is stored. A live room therefore applies exactly
//! what a reloaded one will.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use crate::model::{
    Command, Cue, Game, GameId, Json, Millis, Notice, Reach, Refusal, SeatId, SeatNames, Settings, json,
    parse_settings, to_settings,
};

type Made = Result<Box<dyn AnyGame>, Refusal>;

/// One kind of game: its commands, and how to make one.
pub struct GameType {
    pub name: &'static str,
    pub moves: &'static [&'static str],
    pub queries: &'static [&'static str],
    /// Checks settings, and fills in the keys that they leave out.
    pub complete: fn(&Settings) -> Result<Settings, Refusal>,
    pub create: fn(&Settings) -> Made,
    restore: fn(&Json) -> serde_json::Result<Box<dyn AnyGame>>,
}

impl GameType {
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::TYPE,
            moves: G::MOVES,
            queries: G::QUERIES,
            complete: |settings| {
                let settings = parse_settings(settings)?;
                G::check(&settings)?;
                Ok(to_settings(&settings))
            },
            create: |settings| Ok(Box::new(G::new(parse_settings(settings)?))),
            restore: |state| Ok(Box::new(serde_json::from_str::<G>(state.get())?)),
        }
    }
}

/// [`Game`], in JSON.
pub trait AnyGame: Send {
    fn kind(&self) -> &'static GameType;
    fn configure(&mut self, settings: &Settings) -> Result<(), Refusal>;
    fn play(&self, seat: SeatId, command: &Command) -> Result<Vec<Json>, Refusal>;
    fn cue(&self, cue: Cue, now: Millis) -> Result<Vec<Json>, Refusal>;
    fn apply(&mut self, event: &Json, id: GameId, names: &dyn SeatNames)
    -> serde_json::Result<(Reach, Option<Notice>)>;
    fn deadline(&self) -> Option<Millis>;
    fn query(&self, command: &Command, names: &dyn SeatNames) -> Result<Json, Refusal>;
    fn shared_view(&self, names: &dyn SeatNames) -> Json;
    fn personal_view(&self, seat: SeatId) -> Json;
    fn live_view(&self, present: &[SeatId]) -> Json;
    fn snapshot(&self) -> Json;
}

impl<G: Game> AnyGame for G {
    fn kind(&self) -> &'static GameType {
        super::find(G::TYPE).expect("every game is listed")
    }

    fn configure(&mut self, settings: &Settings) -> Result<(), Refusal> {
        Game::configure(self, parse_settings(settings)?);
        Ok(())
    }

    fn play(&self, seat: SeatId, command: &Command) -> Result<Vec<Json>, Refusal> {
        Ok(Game::play(self, seat, command)?.iter().map(json).collect())
    }

    fn cue(&self, cue: Cue, now: Millis) -> Result<Vec<Json>, Refusal> {
        Ok(Game::cue(self, cue, now)?.iter().map(json).collect())
    }

    fn apply(
        &mut self,
        event: &Json,
        id: GameId,
        names: &dyn SeatNames,
    ) -> serde_json::Result<(Reach, Option<Notice>)> {
        let event = serde_json::from_str(event.get())?;
        let reach = Game::apply(self, &event);
        Ok((reach, self.notice(&event, id, names)))
    }

    fn deadline(&self) -> Option<Millis> {
        Game::deadline(self)
    }

    fn query(&self, command: &Command, names: &dyn SeatNames) -> Result<Json, Refusal> {
        Game::query(self, command, names)
    }

    fn shared_view(&self, names: &dyn SeatNames) -> Json {
        json(&Game::shared_view(self, names))
    }

    fn personal_view(&self, seat: SeatId) -> Json {
        json(&Game::personal_view(self, seat))
    }

    fn live_view(&self, present: &[SeatId]) -> Json {
        json(&Game::live_view(self, present))
    }

    fn snapshot(&self) -> Json {
        json(self)
    }
}

impl Serialize for Box<dyn AnyGame> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.kind().name, self.snapshot()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Box<dyn AnyGame> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (name, state) = <(String, Json)>::deserialize(deserializer)?;
        let kind = super::find(&name).ok_or_else(|| D::Error::custom("unknown game type"))?;
        (kind.restore)(&state).map_err(D::Error::custom)
    }
}
