//! A whole room plays Digit Duel in rounds, Swiss or knockout. Its matches live inside the room.

mod pairing;
mod rules;
mod settings;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod view;

use serde::Serialize;

use super::matches::Match;
use crate::model::{
    Cue, Entrant, Game, GameId, Mark, Millis, Moment, Move, Moved, Notice, PlayedOn, Reach, Refusal, Roll, SeatId,
    Thought,
};
use settings::Settings;
use state::Event;
pub use state::Tournament;

impl Game for Tournament {
    const TYPE: &'static str = "duel";
    const PLAYED_ON: PlayedOn = PlayedOn::EveryPhone;
    const MOVES: &'static [&'static str] = &["set_secret", "submit_guess", "resign", "chat:mute", "match:replay"];
    const CREDITS_LAG: bool = true;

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
        let (board, side) = play.by.seat().and_then(|seat| self.place_of(seat)).ok_or_else(rules::no_match)?;
        Ok(self.matches[board].play(side, play)?.map(|event| Event::Match { board, event }))
    }

    fn cue(&self, cue: Cue, moment: &Moment) -> Result<Vec<Event>, Refusal> {
        self.respond(cue, moment)
    }

    fn apply(&mut self, event: &Event) -> Reach {
        self.evolve(event)
    }

    fn deadline(&self) -> Option<Millis> {
        self.next_deadline()
    }

    fn thoughts(&self) -> Vec<Thought> {
        self.matches.iter().filter_map(Match::thought).collect()
    }

    fn marks(&self) -> Vec<Mark> {
        self.table.iter().map(table::Row::mark).collect()
    }

    fn notices(&self, event: &Event, _: GameId, roll: &dyn Roll) -> Vec<Notice> {
        match event {
            Event::Opened { .. } => self.matches.iter().flat_map(|held| held.greetings(roll)).collect(),
            Event::Match { board, event } => self.matches[*board].notices(event, roll),
            _ => vec![],
        }
    }

    fn shared_view(&self, roll: &dyn Roll) -> impl Serialize {
        self.shared(roll)
    }

    fn personal_view(&self, entrant: Entrant, roll: &dyn Roll) -> impl Serialize {
        entrant.seat().map(|seat| self.personal(seat, roll))
    }

    fn live_view(&self, _: &[SeatId], roll: &dyn Roll) -> impl Serialize {
        self.live(roll)
    }
}
