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

use serde_json::json;

use super::matches::commands::HasMatches;
use super::matches::{self, Match};
use crate::game::{Cue, Decided, Game, Mark, Moment, Notice, PlayedOn, Reach, Record, Roll, Setup, Thought};
use crate::model::{Entrant, GameId, Millis, Refusal};
use settings::Settings;
use state::Event;
pub use state::Tournament;

impl Game for Tournament {
    const TYPE: &'static str = "duel";
    const PLAYED_ON: PlayedOn = PlayedOn::EveryPhone;

    type Settings = Settings;
    type Event = Event;

    fn register(game: &mut Setup<Self>) {
        game.commands(matches::commands::register).events(matches::notices::register_events);
        game.shared_view(Self::shared).live_view(Self::live).scenes(&["leaderboard"]);
        game.personal_view(|game, entrant, roll| entrant.seat().map(|seat| game.personal(seat, roll)));
        game.on_next(Self::force).on_chat(Self::chat).credits_lag().practice(Self::practise);
        game.computer(
            |game| game.matches.iter().filter_map(Match::thought).collect(),
            |game, key, answer, moment| game.in_every_match(|held| held.conclude(key, answer, moment)),
        );
        game.tables(Some("table"), Self::tabulate).figures(Self::sum_up);
        game.demo("Digit Duel", json!({ "rounds": 3, "breakSeconds": 15 }));
    }

    fn check(settings: &Settings) -> Result<(), Refusal> {
        settings.check()
    }

    fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    fn configure(&mut self, settings: Settings) {
        self.settings = settings;
    }

    fn start(&self, moment: &Moment) -> Result<Vec<Event>, Refusal> {
        self.open_round(moment)
    }

    fn react(&self, cue: Cue, moment: &Moment) -> Vec<Event> {
        self.respond(cue, moment)
    }

    fn apply(&mut self, event: &Event) -> Reach {
        self.evolve(event)
    }

    fn deadline(&self) -> Option<Millis> {
        self.next_deadline()
    }

    fn on_deadline(&self, moment: &Moment) -> Vec<Event> {
        self.expire(moment)
    }

    fn records(&self, event: &Event, id: GameId) -> Vec<Record> {
        let Event::Match { board, event: matches::Event::Ended(_) } = *event else { return vec![] };
        let (round, seats) = (self.rounds.len(), self.matches[board].seats());
        let record = |replay| Record::result(id, self.finished, &tables::Recorded { round, board, seats, replay });
        Vec::from_iter(self.matches[board].replay().map(record))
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
}

impl HasMatches for Tournament {
    fn match_of(&self, entrant: Option<Entrant>) -> Result<&Match, Refusal> {
        let (board, _) = entrant.and_then(|entrant| self.place_of(entrant.seat()?)).ok_or_else(rules::no_match)?;
        Ok(&self.matches[board])
    }

    fn in_match<Ack>(
        &self,
        player: Entrant,
        decide: impl FnOnce(&Match, usize) -> Decided<matches::Event, Ack>,
    ) -> Decided<Event, Ack> {
        let (board, side) = player.seat().and_then(|seat| self.place_of(seat)).ok_or_else(rules::no_match)?;
        Ok(decide(&self.matches[board], side)?.map(|event| Event::Match { board, event }))
    }
}

impl Tournament {
    fn practise(&self, entrant: Entrant, seed: u64) -> Option<Thought> {
        let (board, side) = self.place_of(entrant.seat()?)?;
        self.matches[board].practise(side, seed)
    }
}
