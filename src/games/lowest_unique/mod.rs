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

use crate::model::{
    Command, Cue, Entrant, Game, GameId, Json, Mark, Millis, Moment, Move, Moved, Notice, PlayedOn, Reach, Refusal,
    Roll, SeatId,
};
use settings::Settings;
use state::Event;
pub use state::LowestUnique;

impl Game for LowestUnique {
    const TYPE: &'static str = "lowest-unique";
    const PLAYED_ON: PlayedOn = PlayedOn::EveryPhone;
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

    fn play(&self, play: &Move) -> Result<Moved<Event>, Refusal> {
        let seat = play.by.seat().ok_or_else(|| Refusal::forbidden("Only a player can pick."))?;
        self.pick(seat, play.command.parse()?).map(Moved::from)
    }

    fn cue(&self, cue: Cue, moment: &Moment) -> Result<Vec<Event>, Refusal> {
        self.respond(cue, moment.now)
    }

    fn apply(&mut self, event: &Event) -> Reach {
        self.evolve(event)
    }

    fn deadline(&self) -> Option<Millis> {
        self.ends_at()
    }

    fn marks(&self) -> Vec<Mark> {
        self.scores.marks()
    }

    fn notices(&self, event: &Event, id: GameId, names: &dyn Roll) -> Vec<Notice> {
        self.announce(event, id, names).into_iter().collect()
    }

    fn query(&self, command: &Command, names: &dyn Roll) -> Result<Json, Refusal> {
        Ok(self.page(command.parse()?, names))
    }

    fn shared_view(&self, names: &dyn Roll) -> impl Serialize {
        self.shared(names)
    }

    fn personal_view(&self, entrant: Entrant, _: &dyn Roll) -> impl Serialize {
        entrant.seat().map(|seat| self.personal(seat))
    }

    fn live_view(&self, present: &[SeatId], _: &dyn Roll) -> impl Serialize {
        self.live(present)
    }
}
