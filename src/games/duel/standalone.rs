//! A duel in a room of its own: two seats, no host, and one match after another.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::matches::commands::HasMatches;
use super::matches::notices::RematchOffered;
use super::matches::{self, Match, MatchView, Mode, Pairing, Reason};
use super::replay::Replay;
use super::settings::Rules;
use crate::game::{
    Decided, Decision, Directory, Game, GameContext, Lifecycle, Move, Notice, PlayedOn, Reach, Record, Score, Setup,
};
use crate::model::{ChatId, Entrant, GameId, Millis, Refusal, SeatId, json, say};
use crate::protocol::commands;

/// What the room was made for.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, TS)]
#[ts(export_to = "duel.ts")]
#[serde(default)]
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
    /// Which sides have left since the match ended. During a match, the match keeps track of that.
    #[serde(default)]
    gone: [bool; 2],
}

/// Stored in the journal: a variant or field may be added, but never renamed or removed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Paired(Box<Pairing>),
    Match(matches::Event),
    /// Who offers a rematch. `None` withdraws the offer.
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
#[ts(export_to = "duel.ts")]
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

/// What the game tells the service that made its room.
#[derive(Debug, Serialize, Deserialize)]
pub enum Progress {
    Began,
    Cancelled,
    Finished(Box<Finished>),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Finished {
    /// In player order. `None` is the computer.
    pub seats: [Option<SeatId>; 2],
    pub rated: bool,
    pub replay: Replay,
}

commands! {
    for Setup<Standalone>;
    player "rematch" => Standalone::rematch(Rematch {});
    player "cancel_match" => Standalone::cancel(CancelMatch {});
}

fn wrap(events: Vec<matches::Event>) -> Vec<Event> {
    events.into_iter().map(Event::Match).collect()
}

impl Standalone {
    /// The room numbers seats from 1 as they are taken, so a duel's seats are known in advance.
    fn seats(&self) -> [Option<SeatId>; 2] {
        [Some(SeatId(1)), (self.terms.mode != Mode::Computer).then_some(SeatId(2))]
    }

    fn side_of(&self, entrant: Entrant) -> Result<usize, Refusal> {
        let side = self.seats().iter().position(|seat| seat.map(Entrant::Seat) == Some(entrant));
        side.ok_or_else(|| Refusal::conflict(say!("That match already has its two players.")))
    }

    fn both_are_here(&self, context: &GameContext) -> bool {
        self.seats().into_iter().flatten().all(|seat| context.participants.is_connected(seat.into()))
    }

    fn pair(&self, context: &GameContext) -> Vec<Event> {
        let mut pairing = Pairing::draw(self.terms.mode, self.terms.rules, self.seats(), context);
        pairing.first = self.current.as_ref().map_or(pairing.first, |last| 1 - last.first);
        vec![Event::Paired(Box::new(pairing))]
    }

    fn admit(&self, seat: SeatId) -> Result<(), Refusal> {
        self.side_of(seat.into())?;
        match self.cancelled && self.current.is_none() {
            true => Err(Refusal::not_found(say!("That match has been cancelled."))),
            false => Ok(()),
        }
    }

    /// A private match waits for both friends. One from the queue starts at once, and waits 30 seconds for the other.
    fn arrive(&self, side: usize, context: &GameContext) -> Vec<Event> {
        match &self.current {
            Some(current) if current.is_live() => wrap(current.arrive(side, context.now)),
            Some(_) => self.went(side, false),
            None if !self.cancelled && (self.terms.mode == Mode::Queue || self.both_are_here(context)) => {
                self.pair(context)
            }
            None => vec![],
        }
    }

    /// Leaving cancels an offer of a rematch, whoever made it. Against the computer, nobody needs to be told.
    fn went(&self, side: usize, gone: bool) -> Vec<Event> {
        let changed = self.gone[side] != gone && self.terms.mode != Mode::Computer;
        let lapsed = (gone && self.offered_by.is_some()).then_some(Event::Offered { by: None });
        lapsed.into_iter().chain(changed.then_some(Event::Went { side, gone })).collect()
    }

    fn cancel(&self, _: CancelMatch, play: &Move) -> Decided<Event> {
        self.side_of(play.by)?;
        match self.current {
            None => Ok(Decision::of((!self.cancelled).then_some(Event::Cancelled))),
            Some(_) => Err(Refusal::wrong_phase(say!("The match has begun. You can resign instead."))),
        }
    }

    fn rematch(&self, _: Rematch, &Move { by, context, .. }: &Move) -> Decided<Event> {
        let side = self.side_of(by)?;
        if self.match_of(None)?.is_live() {
            return Err(Refusal::wrong_phase(say!("This match is not over yet.")));
        }
        if !self.both_are_here(context) {
            return Err(Refusal::wrong_phase(say!("Your opponent has left.")));
        }
        Ok(Decision::of(match self.offered_by {
            Some(by) if by == side => vec![],
            None if self.terms.mode != Mode::Computer => vec![Event::Offered { by: Some(side) }],
            _ => self.pair(context),
        }))
    }

    fn chat(&self, seat: SeatId, message: ChatId, context: &GameContext) -> Result<Vec<Event>, Refusal> {
        self.match_of(None)?.chat(self.side_of(seat.into())?, message, context.directory).map(wrap)
    }

    fn in_current(&self, decide: impl FnOnce(&Match) -> Vec<matches::Event>) -> Vec<Event> {
        self.current.as_ref().map_or(vec![], |current| wrap(decide(current)))
    }

    fn view(&self, entrant: Entrant, directory: &dyn Directory) -> DuelView {
        let side = self.side_of(entrant).ok();
        let seen = self.current.as_ref().zip(side);
        let opponent = side.and_then(|side| self.seats()[1 - side]).map(Entrant::Seat);
        DuelView {
            rules: self.terms.rules,
            r#match: seen.map(|(current, side)| current.view(side, directory)),
            wins: self.wins,
            offered_by: self.offered_by,
            cancelled: self.cancelled,
            opponent: opponent.filter(|&other| directory.has(other)).map(|other| directory.name(other).into_owned()),
            opponent_gone: side.is_some_and(|side| self.gone[1 - side]),
        }
    }
}

impl HasMatches for Standalone {
    fn match_of(&self, _: Option<Entrant>) -> Result<&Match, Refusal> {
        self.current.as_ref().ok_or_else(|| Refusal::wrong_phase(say!("Your opponent is not here yet.")))
    }

    fn in_match<Ack>(
        &self,
        player: Entrant,
        decide: impl FnOnce(&Match, usize) -> Decided<matches::Event, Ack>,
    ) -> Decided<Event, Ack> {
        let side = self.side_of(player)?;
        Ok(decide(self.match_of(None)?, side)?.map(Event::Match))
    }
}

impl Game for Standalone {
    const TYPE: &'static str = "match";
    const PLAYED_ON: PlayedOn = PlayedOn::OwnRoom;

    type Settings = Terms;
    type Event = Event;

    fn register(game: &mut Setup<Self>) {
        game.commands(register).commands(matches::commands::register).events(matches::notices::register_events);
        game.personal_view(Self::view).on_chat(Self::chat).credits_lag();
        game.own_room(Self::admit, say!("That is the code of a Digit Duel match. Join it with join_private_match."));
        game.practice(|game, entrant, seed| game.current.as_ref()?.practise(game.side_of(entrant).ok()?, seed));
        game.computer(
            |game| game.current.iter().filter_map(Match::job).collect(),
            |game, key, answer, context| game.in_current(|current| current.conclude(key, answer, context)),
        );
    }

    fn check(terms: &Terms) -> Result<(), Refusal> {
        terms.rules.check()
    }

    fn new(terms: Terms) -> Self {
        Self { terms, ..Self::default() }
    }

    fn configure(&mut self, terms: Terms) {
        self.terms = terms;
    }

    fn react(&self, change: Lifecycle, context: &GameContext) -> Vec<Event> {
        let is_live = self.current.as_ref().map(Match::is_live);
        let events = match change {
            Lifecycle::Delay(by) => Ok(self.in_current(|current| current.delay(by, context))),
            Lifecycle::SeatArrived(seat) => self.side_of(seat.into()).map(|side| self.arrive(side, context)),
            Lifecycle::SeatDropped(seat) => self.side_of(seat.into()).map(|side| match is_live {
                Some(false) => self.went(side, true),
                _ => self.in_current(|current| current.drop_out(side, context.now)),
            }),
            Lifecycle::Removed(entrant) if is_live == Some(true) => self
                .side_of(entrant)
                .map(|side| self.in_current(|current| current.concede(side, Reason::Resigned, context))),
            _ => Ok(vec![]),
        };
        // Somebody who has no side changes nothing.
        events.unwrap_or_default()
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

    fn on_deadline(&self, context: &GameContext) -> Vec<Event> {
        self.in_current(|current| current.expire(context))
    }

    fn scores(&self) -> Vec<Score> {
        vec![]
    }

    fn records(&self, event: &Event, _: GameId) -> Vec<Record> {
        let progress = match (event, self.current.as_ref().and_then(Match::replay)) {
            (Event::Paired(_), _) => Progress::Began,
            (Event::Cancelled, _) => Progress::Cancelled,
            (Event::Match(matches::Event::Ended(_)), Some(replay)) => {
                let rated = self.terms.mode == Mode::Queue && self.begun == 1;
                Progress::Finished(Box::new(Finished { seats: self.seats(), rated, replay }))
            }
            _ => return vec![],
        };
        vec![Record::ForService(json(&progress))]
    }

    fn notices(&self, event: &Event, _: GameId, directory: &dyn Directory) -> Vec<Notice> {
        let Some(current) = &self.current else { return vec![] };
        match event {
            Event::Paired(_) => current.greetings(directory),
            Event::Match(event) => current.notices(event, directory),
            Event::Offered { by: Some(by) } => Vec::from_iter(current.tell(1 - by, &RematchOffered {})),
            Event::Offered { by: None } | Event::Cancelled | Event::Went { .. } => vec![],
        }
    }
}
