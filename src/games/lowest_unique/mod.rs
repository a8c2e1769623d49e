//! Lowest Unique Number: everyone picks in secret, and the lowest number picked once wins.

mod board;
mod history;
mod round;
mod rules;
mod scores;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod view;

use serde::Serialize;

use crate::model::{Command, Cue, Game, GameId, Json, Millis, Notice, Reach, Refusal, SeatId, SeatNames};
use settings::Settings;
use state::Event;
pub use state::LowestUnique;

impl Game for LowestUnique {
    const TYPE: &'static str = "lowest-unique";
    const MOVES: &'static [&'static str] = &["pick"];
    const QUERIES: &'static [&'static str] = &["leaderboard:page"];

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

    fn play(&self, seat: SeatId, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.pick(seat, command.parse()?)
    }

    fn cue(&self, cue: Cue, now: Millis) -> Result<Vec<Event>, Refusal> {
        self.respond(cue, now)
    }

    fn apply(&mut self, event: &Event) -> Reach {
        self.evolve(event)
    }

    fn deadline(&self) -> Option<Millis> {
        self.ends_at()
    }

    fn notice(&self, event: &Event, id: GameId, names: &dyn SeatNames) -> Option<Notice> {
        self.announce(event, id, names)
    }

    fn query(&self, command: &Command, names: &dyn SeatNames) -> Result<Json, Refusal> {
        Ok(self.page(command.parse()?, names))
    }

    fn shared_view(&self, names: &dyn SeatNames) -> impl Serialize {
        self.shared(names)
    }

    fn personal_view(&self, seat: SeatId) -> impl Serialize {
        self.personal(seat)
    }

    fn live_view(&self, present: &[SeatId]) -> impl Serialize {
        self.live(present)
    }
}
