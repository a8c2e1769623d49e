//! The reaction game: wait for GO, and press. The faster finger wins, not the faster Wi-Fi.

mod bot;
mod desk;
mod notices;
mod press;
mod rules;
mod settings;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod view;

use serde::Serialize;

use crate::model::{
    Command, Cue, Entrant, Figure, Floor, Game, GameId, Json, Mark, Millis, Moment, Move, Moved, Notice, Order,
    Ordered, PlayedOn, Points, Reach, Refusal, Roll, Signal, Table, Thought, json,
};
use settings::Settings;
pub use state::Reaction;
use state::{Event, Open, Total};

impl Game for Reaction {
    const TYPE: &'static str = "reaction";
    const PLAYED_ON: PlayedOn = PlayedOn::TeamPhones;
    const MOVES: &'static [&'static str] = &["team:press"];
    const ORDERS: &'static [&'static str] = &["round:start", "round:discard", "round:restore", "round:log"];
    const QUERIES: &'static [&'static str] = &["round:times"];
    const STARTS_RACE: Option<&'static str> = Some("round:start");

    type Settings = Settings;
    type Event = Event;

    fn check(settings: &Settings) -> Result<(), Refusal> {
        settings.check()
    }

    fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    fn configure(&mut self, settings: Settings) {
        self.settings = settings;
    }

    fn play(&self, play: &Move) -> Result<Moved<Event>, Refusal> {
        self.press(play).map(Moved::from)
    }

    fn order(&self, order: &Order) -> Result<Ordered<Event>, Refusal> {
        match order.command.name.as_str() {
            "round:start" => self.start_round(order),
            "round:log" => self.round_log(order),
            name => self.discard(order, name == "round:discard"),
        }
    }

    fn cue(&self, cue: Cue, moment: &Moment) -> Result<Vec<Event>, Refusal> {
        self.respond(cue, moment.now)
    }

    fn apply(&mut self, event: &Event) -> Reach {
        self.evolve(event)
    }

    fn deadline(&self) -> Option<Millis> {
        self.open.as_ref().map(Open::deadline)
    }

    fn signal(&self) -> Option<Signal> {
        self.go()
    }

    fn query(&self, _: &Command, _: Option<Entrant>, roll: &dyn Roll) -> Result<Json, Refusal> {
        Ok(json(&self.times_by_round(roll)))
    }

    fn practise(&self, entrant: Entrant, luck: u64) -> Option<Thought> {
        self.open.as_ref().filter(|open| open.round.presses.get(&entrant) == Some(&None))?;
        Some(bot::press(&self.go()?, luck))
    }

    fn tables(&self, _: &[Json], roll: &dyn Roll) -> serde_json::Result<Vec<Table>> {
        Ok(vec![self.presses_table(roll)])
    }

    fn figures(&self) -> Vec<Figure> {
        self.sum_up()
    }

    fn marks(&self) -> Vec<Mark> {
        let mark = |Total { entrant, score, spent_ms, .. }| {
            let score = Points::whole(score.into());
            Mark { entrant, score, merit: (score, -(spent_ms as i64)) }
        };
        self.totals().into_iter().map(mark).collect()
    }

    fn notices(&self, event: &Event, id: GameId, roll: &dyn Roll) -> Vec<Notice> {
        self.announce(event, id, roll)
    }

    fn shared_view(&self, roll: &dyn Roll) -> impl Serialize {
        self.shared(roll)
    }

    fn personal_view(&self, entrant: Entrant, roll: &dyn Roll) -> impl Serialize {
        self.personal(entrant, roll)
    }

    fn staff_view(&self, roll: &dyn Roll, floor: &dyn Floor) -> impl Serialize {
        self.desk(roll, floor)
    }
}
