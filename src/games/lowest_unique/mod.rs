//! Lowest Unique Number: everyone picks in secret, and the lowest number picked once wins.

mod attendance;
mod board;
mod bot;
mod debrief;
mod equilibrium;
mod history;
mod round;
mod rules;
mod scores;
mod settings;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod view;

use serde::Serialize;

use crate::model::{
    Command, Cue, Entrant, Figure, Game, GameId, Json, Mark, Millis, Moment, Move, Moved, Notice, PlayedOn, Reach,
    Record, Refusal, Roll, SeatId, Table, Thought, json, say,
};
use settings::Settings;
use state::Event;
pub use state::LowestUnique;

impl Game for LowestUnique {
    const TYPE: &'static str = "lowest-unique";
    const PLAYED_ON: PlayedOn = PlayedOn::EveryPhone;
    const MOVES: &'static [&'static str] = &["pick"];
    const QUERIES: &'static [&'static str] = &["leaderboard:page", "game:debrief"];
    const MIRRORED: bool = true;
    const LEADERBOARD: &'static str = "players";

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
        let seat = play.by.seat().ok_or_else(|| Refusal::forbidden(say!("Only a player can pick.")))?;
        self.pick(seat, play.command.parse()?, play.moment.now).map(Moved::from)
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

    fn records(&self, event: &Event, id: GameId) -> Vec<Record> {
        match (event, &self.last) {
            (Event::Settled, Some(last)) => vec![Record::result(id, last.outcome.round, &tables::Recorded::from(last))],
            (Event::ScoresReset | Event::Hidden { .. } | Event::Restored { .. }, _) => vec![Record::Amended(id)],
            _ => vec![],
        }
    }

    fn query(&self, command: &Command, asker: Option<Entrant>, names: &dyn Roll) -> Result<Json, Refusal> {
        match command.name.as_str() {
            "game:debrief" => {
                Ok(json(&serde_json::json!({ "debrief": self.debrief.view(asker.and_then(Entrant::seat)) })))
            }
            _ => Ok(self.page(command.parse()?, names)),
        }
    }

    fn practise(&self, entrant: Entrant, luck: u64) -> Option<Thought> {
        let crowd = self.last.as_ref().map(|last| last.outcome.total);
        bot::pick(&self.round_view(), &self.personal(entrant.seat()?), crowd, luck)
    }

    fn tables(&self, results: &[Json], names: &dyn Roll) -> serde_json::Result<Vec<Table>> {
        self.tabulate(results, names)
    }

    fn figures(&self) -> Vec<Figure> {
        self.debrief.figures().into_iter().chain(self.history.figures()).collect()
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
