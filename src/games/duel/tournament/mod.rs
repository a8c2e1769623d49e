//! A whole room plays Digit Duel in rounds, Swiss or knockout. Its matches live inside the room.

mod matching;
mod pairing;
mod rules;
mod settings;
mod state;
mod table;
mod tables;
#[cfg(test)]
mod tests;
mod view;

use serde::Serialize;

use super::matches::{self, Match};
use crate::model::{
    Command, Cue, Entrant, Figure, Game, GameId, Json, Mark, Millis, Moment, Move, Moved, Notice, PlayedOn, Reach,
    Record, Refusal, Roll, SeatId, Table, Thought,
};
use settings::Settings;
use state::Event;
pub use state::Tournament;

impl Game for Tournament {
    const TYPE: &'static str = "duel";
    const PLAYED_ON: PlayedOn = PlayedOn::EveryPhone;
    const MOVES: &'static [&'static str] = &["set_secret", "submit_guess", "resign", "chat:mute"];
    const QUERIES: &'static [&'static str] = &["match:replay"];
    const CREDITS_LAG: bool = true;
    const LEADERBOARD: &'static str = "table";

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

    fn query(&self, _: &Command, asker: Option<Entrant>, _: &dyn Roll) -> Result<Json, Refusal> {
        let (board, _) = asker.and_then(|asker| self.place_of(asker.seat()?)).ok_or_else(rules::no_match)?;
        self.matches[board].recount()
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

    fn practise(&self, entrant: Entrant, luck: u64) -> Option<Thought> {
        let (board, side) = self.place_of(entrant.seat()?)?;
        self.matches[board].practise(side, luck)
    }

    fn records(&self, event: &Event, id: GameId) -> Vec<Record> {
        let Event::Match { board, event: matches::Event::Ended(_) } = *event else { return vec![] };
        let (round, seats) = (self.rounds.len(), self.matches[board].seats());
        let record = |replay| Record::result(id, self.finished, &tables::Recorded { round, board, seats, replay });
        Vec::from_iter(self.matches[board].replay().map(record))
    }

    fn tables(&self, results: &[Json], roll: &dyn Roll) -> serde_json::Result<Vec<Table>> {
        self.tabulate(results, roll)
    }

    fn figures(&self) -> Vec<Figure> {
        self.sum_up()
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

    fn live_view(&self, present: &[SeatId], roll: &dyn Roll) -> impl Serialize {
        self.live(present, roll)
    }
}
