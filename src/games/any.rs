//! A game with its types erased, so that a room can hold any mix of them.
//!
//! Events cross this boundary as the JSON that is stored. A live room therefore applies exactly
//! what a reloaded one will.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use crate::model::{
    Command, Cue, Entrant, Figure, Floor, Game, GameId, Json, Mark, Millis, Moment, Move, Moved, Notice, Order,
    Ordered, PlayedOn, Reach, Record, Refusal, Roll, SeatId, Settings, Signal, Table, Thought, json, parse_settings,
    to_settings,
};

type Made = Result<Box<dyn AnyGame>, Refusal>;

/// One kind of game: its commands, and how to make one.
pub struct GameType {
    pub name: &'static str,
    pub played_on: PlayedOn,
    pub moves: &'static [&'static str],
    pub orders: &'static [&'static str],
    pub queries: &'static [&'static str],
    pub credits_lag: bool,
    pub starts_race: Option<&'static str>,
    pub mirrored: bool,
    pub leaderboard: &'static str,
    /// Checks settings, and fills in the keys that they leave out.
    pub complete: fn(&Settings) -> Result<Settings, Refusal>,
    pub create: fn(&Settings) -> Made,
    restore: fn(&Json) -> serde_json::Result<Box<dyn AnyGame>>,
}

impl GameType {
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::TYPE,
            played_on: G::PLAYED_ON,
            moves: G::MOVES,
            orders: G::ORDERS,
            queries: G::QUERIES,
            credits_lag: G::CREDITS_LAG,
            starts_race: G::STARTS_RACE,
            mirrored: G::MIRRORED,
            leaderboard: G::LEADERBOARD,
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
    fn play(&self, play: &Move) -> Result<Moved<Json>, Refusal>;
    fn order(&self, order: &Order) -> Result<Ordered<Json>, Refusal>;
    fn query(&self, command: &Command, asker: Option<Entrant>, roll: &dyn Roll) -> Result<Json, Refusal>;
    fn cue(&self, cue: Cue, moment: &Moment) -> Result<Vec<Json>, Refusal>;
    fn apply(
        &mut self,
        event: &Json,
        id: GameId,
        roll: &dyn Roll,
    ) -> serde_json::Result<(Reach, Vec<Notice>, Vec<Record>)>;
    fn deadline(&self) -> Option<Millis>;
    fn signal(&self) -> Option<Signal>;
    fn thoughts(&self) -> Vec<Thought>;
    fn practise(&self, entrant: Entrant, luck: u64) -> Option<Thought>;
    fn tables(&self, results: &[Json], roll: &dyn Roll) -> serde_json::Result<Vec<Table>>;
    fn figures(&self) -> Vec<Figure>;
    fn marks(&self) -> Vec<Mark>;
    fn shared_view(&self, roll: &dyn Roll) -> Json;
    fn personal_view(&self, entrant: Entrant, roll: &dyn Roll) -> Json;
    fn live_view(&self, present: &[SeatId], roll: &dyn Roll) -> Json;
    fn staff_view(&self, roll: &dyn Roll, floor: &dyn Floor) -> Json;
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

    fn play(&self, play: &Move) -> Result<Moved<Json>, Refusal> {
        Ok(Game::play(self, play)?.map(|event| json(&event)))
    }

    fn order(&self, order: &Order) -> Result<Ordered<Json>, Refusal> {
        let Ordered { events, note, reply } = Game::order(self, order)?;
        Ok(Ordered { events: events.iter().map(json).collect(), note, reply })
    }

    fn query(&self, command: &Command, asker: Option<Entrant>, roll: &dyn Roll) -> Result<Json, Refusal> {
        Game::query(self, command, asker, roll)
    }

    fn cue(&self, cue: Cue, moment: &Moment) -> Result<Vec<Json>, Refusal> {
        Ok(Game::cue(self, cue, moment)?.iter().map(json).collect())
    }

    fn apply(
        &mut self,
        event: &Json,
        id: GameId,
        roll: &dyn Roll,
    ) -> serde_json::Result<(Reach, Vec<Notice>, Vec<Record>)> {
        let event = serde_json::from_str(event.get())?;
        let reach = Game::apply(self, &event);
        Ok((reach, self.notices(&event, id, roll), self.records(&event, id)))
    }

    fn deadline(&self) -> Option<Millis> {
        Game::deadline(self)
    }

    fn signal(&self) -> Option<Signal> {
        Game::signal(self)
    }

    fn thoughts(&self) -> Vec<Thought> {
        Game::thoughts(self)
    }

    fn practise(&self, entrant: Entrant, luck: u64) -> Option<Thought> {
        Game::practise(self, entrant, luck)
    }

    fn tables(&self, results: &[Json], roll: &dyn Roll) -> serde_json::Result<Vec<Table>> {
        Game::tables(self, results, roll)
    }

    fn figures(&self) -> Vec<Figure> {
        Game::figures(self)
    }

    fn marks(&self) -> Vec<Mark> {
        Game::marks(self)
    }

    fn shared_view(&self, roll: &dyn Roll) -> Json {
        json(&Game::shared_view(self, roll))
    }

    fn personal_view(&self, entrant: Entrant, roll: &dyn Roll) -> Json {
        json(&Game::personal_view(self, entrant, roll))
    }

    fn live_view(&self, present: &[SeatId], roll: &dyn Roll) -> Json {
        json(&Game::live_view(self, present, roll))
    }

    fn staff_view(&self, roll: &dyn Roll, floor: &dyn Floor) -> Json {
        json(&Game::staff_view(self, roll, floor))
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
