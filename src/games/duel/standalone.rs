//! A duel in a room of its own: two seats, no host, and one match after another.

use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::matches::{self, Match, MatchView, Mode, Pairing, Reason};
use super::settings::Rules;
use crate::model::{
    Command, Cue, Entrant, Finished, Game, GameId, Json, Mark, Millis, Moment, Move, Moved, Notice, PlayedOn, Reach,
    Record, Refusal, Roll, SeatId, Stage, Thought, json, say,
};

/// What the room was made for.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Terms {
    pub mode: Mode,
    pub rules: Rules,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Standalone {
    terms: Terms,
    current: Option<Match>,
    /// Matches begun here. Only the first can be rated, so that two people cannot trade wins.
    begun: u32,
    wins: [u32; 2],
    offered_by: Option<usize>,
    cancelled: bool,
    /// Who has gone, once a match is over. Until then the match itself knows.
    #[serde(default)]
    gone: [bool; 2],
}

/// Stored in the journal: a variant or field may be added, but never renamed or removed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Paired(Box<Pairing>),
    Match(matches::Event),
    /// A rematch is on offer, or with `None` is no longer.
    Offered {
        by: Option<usize>,
    },
    Cancelled,
    /// After a match, a player has left or come back.
    Went {
        side: usize,
        gone: bool,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "duel.ts")]
pub struct DuelView {
    rules: Rules,
    r#match: Option<MatchView>,
    wins: [u32; 2],
    offered_by: Option<usize>,
    cancelled: bool,
    /// Whoever has taken the other seat.
    opponent: Option<String>,
    /// Whether they have left since the match ended.
    opponent_gone: bool,
}

fn wrap(events: Vec<matches::Event>) -> Vec<Event> {
    events.into_iter().map(Event::Match).collect()
}

impl Standalone {
    /// Seats are counted from 1 as they are taken, and these are the only ones there will be.
    fn seats(&self) -> [Option<SeatId>; 2] {
        [Some(SeatId(1)), (self.terms.mode != Mode::Computer).then_some(SeatId(2))]
    }

    fn side_of(&self, entrant: Entrant) -> Result<usize, Refusal> {
        let side = self.seats().iter().position(|seat| seat.map(Entrant::Seat) == Some(entrant));
        side.ok_or_else(|| Refusal::conflict(say!("That match already has its two players.")))
    }

    fn both_are_here(&self, moment: &Moment) -> bool {
        self.seats().into_iter().flatten().all(|seat| moment.floor.is_connected(seat.into()))
    }

    fn pair(&self, moment: &Moment) -> Vec<Event> {
        let mut pairing = Pairing::draw(self.terms.mode, self.terms.rules, self.seats(), moment);
        pairing.first = self.current.as_ref().map_or(pairing.first, |last| 1 - last.first);
        vec![Event::Paired(Box::new(pairing))]
    }

    /// A friend who has left to send the link is waited for. A stranger from the queue has 30 seconds.
    fn arrive(&self, side: usize, moment: &Moment) -> Result<Vec<Event>, Refusal> {
        match &self.current {
            Some(current) if current.is_live() => Ok(wrap(current.arrive(side, moment.now))),
            Some(_) => Ok(self.went(side, false)),
            None if self.cancelled => Err(Refusal::not_found(say!("That match has been cancelled."))),
            None if self.terms.mode == Mode::Queue || self.both_are_here(moment) => Ok(self.pair(moment)),
            None => Ok(vec![]),
        }
    }

    /// Leaving ends an offer of a rematch, whoever made it. The computer need not be told.
    fn went(&self, side: usize, gone: bool) -> Vec<Event> {
        let is_news = self.gone[side] != gone && self.terms.mode != Mode::Computer;
        let lapsed = (gone && self.offered_by.is_some()).then_some(Event::Offered { by: None });
        lapsed.into_iter().chain(is_news.then_some(Event::Went { side, gone })).collect()
    }

    fn rematch(&self, last: &Match, side: usize, moment: &Moment) -> Result<Vec<Event>, Refusal> {
        if last.is_live() {
            return Err(Refusal::wrong_phase(say!("This match is not over yet.")));
        }
        if !self.both_are_here(moment) {
            return Err(Refusal::wrong_phase(say!("Your opponent has left.")));
        }
        Ok(match self.offered_by {
            Some(by) if by == side => vec![],
            None if self.terms.mode != Mode::Computer => vec![Event::Offered { by: Some(side) }],
            _ => self.pair(moment),
        })
    }
}

impl Game for Standalone {
    const TYPE: &'static str = "match";
    const PLAYED_ON: PlayedOn = PlayedOn::OwnRoom;
    const MOVES: &'static [&'static str] =
        &["set_secret", "submit_guess", "resign", "chat:mute", "rematch", "cancel_match"];
    const QUERIES: &'static [&'static str] = &["match:replay"];
    const CREDITS_LAG: bool = true;

    type Settings = Terms;
    type Event = Event;

    fn check(terms: &Terms) -> Result<(), Refusal> {
        terms.rules.check()
    }

    fn new(terms: Terms) -> Self {
        Self { terms, ..Self::default() }
    }

    fn configure(&mut self, terms: Terms) {
        self.terms = terms;
    }

    fn play(&self, play: &Move) -> Result<Moved<Event>, Refusal> {
        let side = self.side_of(play.by)?;
        match (play.command.name.as_str(), &self.current) {
            ("cancel_match", None) => Ok(Vec::from_iter((!self.cancelled).then_some(Event::Cancelled)).into()),
            ("cancel_match", Some(_)) => {
                Err(Refusal::wrong_phase(say!("The match has begun. You can resign instead.")))
            }
            (_, None) => Err(no_opponent()),
            ("rematch", Some(last)) => self.rematch(last, side, play.moment).map(Moved::from),
            (_, Some(current)) => Ok(current.play(side, play)?.map(Event::Match)),
        }
    }

    fn query(&self, _: &Command, _: Option<Entrant>, _: &dyn Roll) -> Result<Json, Refusal> {
        self.current.as_ref().ok_or_else(no_opponent)?.recount()
    }

    fn cue(&self, cue: Cue, moment: &Moment) -> Result<Vec<Event>, Refusal> {
        let side = |seat: SeatId| self.side_of(seat.into());
        Ok(match (cue, &self.current) {
            (Cue::SeatArrived(seat), _) => self.arrive(side(seat)?, moment)?,
            (Cue::Said { .. }, None) => return Err(no_opponent()),
            (Cue::SeatDropped(seat), Some(last)) if !last.is_live() => self.went(side(seat)?, true),
            (_, None) => vec![],
            (_, Some(current)) => wrap(match cue {
                Cue::Deadline => current.expire(moment),
                Cue::Delay(by) => current.delay(by, moment),
                Cue::SeatDropped(seat) => current.drop_out(side(seat)?, moment.now),
                Cue::Said { seat, message } => current.say(side(seat)?, message, moment.roll)?,
                Cue::Thought { key, answer } => current.conclude(key, answer, moment),
                Cue::Removed(entrant) if current.is_live() => {
                    current.concede(self.side_of(entrant)?, Reason::Resigned, moment)
                }
                _ => vec![],
            }),
        })
    }

    fn apply(&mut self, event: &Event) -> Reach {
        match event {
            Event::Paired(pairing) => {
                let next = self.current.take().map_or_else(|| Match::new(pairing), |last| last.rematch(pairing));
                (self.current, self.offered_by, self.gone) = (Some(next), None, [false; 2]);
                self.begun += 1;
            }
            Event::Match(event) => {
                if let (matches::Event::Ended(_), Some(current)) = (event, &self.current) {
                    self.gone = [0, 1].map(|side| current.is_away(side));
                }
                self.current.iter_mut().for_each(|current| current.apply(event));
                if let matches::Event::Ended(matches::Outcome { winner: Some(side), .. }) = event {
                    self.wins[*side] += 1;
                }
            }
            Event::Offered { by } => self.offered_by = *by,
            Event::Cancelled => self.cancelled = true,
            Event::Went { side, gone } => self.gone[*side] = *gone,
        }
        self.current.as_ref().map_or(Reach::Everyone, Match::reach)
    }

    fn deadline(&self) -> Option<Millis> {
        self.current.as_ref()?.deadline()
    }

    fn thoughts(&self) -> Vec<Thought> {
        self.current.iter().filter_map(Match::thought).collect()
    }

    fn marks(&self) -> Vec<Mark> {
        vec![]
    }

    fn records(&self, event: &Event, _: GameId) -> Vec<Record> {
        match (event, self.current.as_ref().and_then(Match::replay)) {
            (Event::Paired(_), _) => vec![Record::Stage(Stage::Playing)],
            (Event::Cancelled, _) => vec![Record::Stage(Stage::Over)],
            (Event::Match(matches::Event::Ended(outcome)), Some(replay)) => {
                let rated = self.terms.mode == Mode::Queue && self.begun == 1;
                let finished = Finished { seats: self.seats(), winner: outcome.winner, rated, replay: json(&replay) };
                vec![Record::Stage(Stage::Over), Record::Finished(finished)]
            }
            _ => vec![],
        }
    }

    fn notices(&self, event: &Event, _: GameId, roll: &dyn Roll) -> Vec<Notice> {
        let Some(current) = &self.current else { return vec![] };
        match event {
            Event::Paired(_) => current.greetings(roll),
            Event::Match(event) => current.notices(event, roll),
            Event::Offered { by: Some(by) } => Vec::from_iter(current.tell(1 - by, "rematch_offered", &json!({}))),
            Event::Offered { by: None } | Event::Cancelled | Event::Went { .. } => vec![],
        }
    }

    fn personal_view(&self, entrant: Entrant, roll: &dyn Roll) -> impl Serialize {
        let side = self.side_of(entrant).ok();
        let seen = self.current.as_ref().zip(side);
        let opponent = side.and_then(|side| self.seats()[1 - side]).map(Entrant::Seat);
        DuelView {
            rules: self.terms.rules,
            r#match: seen.map(|(current, side)| current.view(side, roll)),
            wins: self.wins,
            offered_by: self.offered_by,
            cancelled: self.cancelled,
            opponent: opponent.filter(|&other| roll.has(other)).map(|other| roll.name(other).into_owned()),
            opponent_gone: side.is_some_and(|side| self.gone[1 - side]),
        }
    }
}

fn no_opponent() -> Refusal {
    Refusal::wrong_phase(say!("Your opponent is not here yet."))
}
