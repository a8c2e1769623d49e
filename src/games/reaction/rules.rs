//! Which events follow from a press, from the evaluator, and from the clock.

use serde::Deserialize;
use serde_json::json;

use super::press::{Press, Verdict};
use super::state::{Event, Open, Reaction, Standing};
use crate::model::{self, Cue, Entrant, GameId, Millis, Move, Note, Order, Ordered, Refusal, SinceSignal, Span, say};

/// Without teams, every player's phone is probed and listed, which is bounded here.
const MAX_SOLO_PLAYERS: usize = 200;
const LISTED_ABSENT: usize = 5;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pressing {
    round: i64,
    reaction_ms: Option<f64>,
    /// The phone saw the first GO, and timed from that one, whatever it has been sent since.
    from_first_go: Option<bool>,
}

#[derive(Deserialize)]
struct Starting {
    force: Option<bool>,
    practice: Option<bool>,
    /// The number that the sender expects the round to get, so that a repeat starts no second one.
    round: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Discarding {
    game_id: GameId,
    round: u32,
}

#[derive(Deserialize)]
struct Seen {
    round: Option<u32>,
}

impl Reaction {
    pub(super) fn press(&self, play: &Move) -> Result<Vec<Event>, Refusal> {
        let Pressing { round, reaction_ms, from_first_go } = play.command.parse()?;
        if reaction_ms.is_some_and(|claim| claim < 0.0) {
            return Err(Refusal::invalid(say!("reactionMs must not be negative.")));
        }
        let open = self.open.as_ref().filter(|open| i64::from(open.round.number) == round);
        let open = open.ok_or_else(|| Refusal::wrong_phase(say!("Round {round} is not open.", round)))?;
        match open.round.presses.get(&play.by) {
            None => Err(Refusal::wrong_phase(say!("This round started without you. Wait for the next."))),
            Some(Some(_)) => Err(Refusal::conflict(say!("You have already pressed in this round."))),
            Some(None) if open.time_is_up && play.since_signal.is_none() => {
                Err(Refusal::wrong_phase(say!("Time is up.")))
            }
            Some(None) => {
                let timed = |since: SinceSignal| match from_first_go {
                    Some(true) => SinceSignal::once(since.first),
                    _ => since,
                };
                let (since_go, latency) = (play.since_signal.map(timed), play.latency.unwrap_or_default());
                let press = Press::judge(reaction_ms, since_go, latency, &open.round.rules);
                Ok([Event::Pressed { entrant: play.by, press }]
                    .into_iter()
                    .chain(end_unless_others(open, play.by))
                    .collect())
            }
        }
    }

    pub(super) fn start_round(&self, order: &Order) -> Result<Ordered<Event>, Refusal> {
        let Starting { force, practice, round: expected } = order.command.parse()?;
        let (rules, round, practice) = (self.settings, self.started + 1, practice.unwrap_or(false));
        if !order.running {
            return Err(Refusal::wrong_phase(say!("That game is not running. The host must start it first.")));
        }
        if self.open.is_some() || expected.is_some_and(|expected| expected != round) {
            return Err(Refusal::wrong_phase(say!("That round has already been started.")));
        }
        if !practice {
            self.check_room_for_a_round()?;
        }
        let entrants = order.floor.entrants();
        check_entrants(&entrants, force.unwrap_or(false), order)?;

        let hold = u64::from(rules.hold_min_ms) + order.luck % u64::from(rules.hold_max_ms - rules.hold_min_ms + 1);
        let starts_at = order.now + Span(rules.countdown_ms.into());
        let started =
            Event::Started { round, practice, rules, starts_at, go_at: starts_at + Span(hold as i64), entrants };
        Ok(Ordered { events: vec![started], note: None, reply: Some(model::json(&json!({ "round": round }))) })
    }

    pub(super) fn discard(&self, order: &Order, discarded: bool) -> Result<Ordered<Event>, Refusal> {
        let Discarding { game_id, round } = order.command.parse()?;
        let logged = self.log.iter().find(|logged| logged.number == round);
        match (
            logged.ok_or_else(|| Refusal::not_found(say!("This game has no such finished round.")))?.standing,
            discarded,
        ) {
            (Standing::Discarded, true) | (Standing::Counted, false) => return Ok(Ordered::new([], None)),
            (Standing::Practice | Standing::Cut, _) => {
                return Err(Refusal::conflict(say!("That round never counted.")));
            }
            (_, false) => self.check_room_for_a_round()?,
            (_, true) => {}
        }
        let (kind, undo) =
            if discarded { ("round_discarded", "round:restore") } else { ("round_restored", "round:discard") };
        let as_shown = 1 + self.counted().filter(|earlier| earlier.number < round).count();
        let note = Note::new(kind).changing((), as_shown).undone_by(undo, json!({ "gameId": game_id, "round": round }));
        Ok(Ordered::new([Event::Discarded { round, discarded }], Some(note)))
    }

    fn check_room_for_a_round(&self) -> Result<(), Refusal> {
        let under_way = self.open.iter().filter(|open| open.round.standing == Standing::Counted).count();
        if self.counted().count() + under_way >= self.settings.rounds as usize {
            return Err(Refusal::wrong_phase(say!(
                "Every round has been played. Discard one, or add one in the settings."
            )));
        }
        Ok(())
    }

    pub(super) fn respond(&self, cue: Cue, now: Millis) -> Result<Vec<Event>, Refusal> {
        let cut = self.open.iter().map(|_| Event::Cut);
        Ok(match (cue, &self.open) {
            (Cue::Next(command), open) => {
                let seen = command.parse::<Seen>()?.round;
                match open.as_ref().filter(|open| seen.is_none_or(|seen| seen == open.round.number)) {
                    None => return Err(Refusal::wrong_phase(say!("That round is not open."))),
                    Some(open) if now < open.go_at => vec![Event::Cut],
                    Some(open) => vec![end(open)],
                }
            }
            (Cue::Deadline, Some(open)) => vec![if open.time_is_up { end(open) } else { Event::TimeUp }],
            // Nobody can say when a phone saw GO across a gap, so the round is run again.
            (Cue::Pause | Cue::Delay(_) | Cue::Finish, _) => cut.collect(),
            (Cue::ResetScores, _) => cut
                .chain(self.counted().map(|round| Event::Discarded { round: round.number, discarded: true }))
                .collect(),
            (Cue::SeatArrived(seat), Some(open)) => arrive(open, seat.into(), now),
            (Cue::SeatLeft(seat), Some(open)) => leave(open, seat.into()),
            (Cue::Removed(entrant), Some(open)) => leave(open, entrant),
            (Cue::SeatsMerged { from, into }, _) => vec![Event::Merged { from, into }],
            _ => vec![],
        })
    }
}

fn check_entrants(entrants: &[Entrant], force: bool, order: &Order) -> Result<(), Refusal> {
    match entrants.first() {
        None => return Err(Refusal::wrong_phase(say!("Nobody is here to play."))),
        Some(Entrant::Seat(_)) if entrants.len() > MAX_SOLO_PLAYERS => {
            return Err(Refusal::limit(say!(
                "At most {max} players can play for themselves. Put them in teams.",
                max = MAX_SOLO_PLAYERS
            )));
        }
        Some(_) => {}
    }
    let absent: Vec<_> = entrants.iter().filter(|&&entrant| !order.floor.is_connected(entrant)).collect();
    if absent.is_empty() || force {
        return Ok(());
    }
    let names: Vec<_> = absent.iter().take(LISTED_ABSENT).map(|&&entrant| order.roll.name(entrant)).collect();
    let teams = names.join(", ");
    Err(Refusal::wrong_phase(match absent.len() > names.len() {
        true => say!("Not every team is connected: {teams} and more. Wait, or start anyway.", teams),
        false => say!("Not every team is connected: {teams}. Wait, or start anyway.", teams),
    }))
}

fn end(open: &Open) -> Event {
    Event::Ended { missed: Press::missed(Verdict::TimedOut, &open.round.rules) }
}

fn end_unless_others(open: &Open, done: Entrant) -> Option<Event> {
    open.round.waiting().all(|entrant| entrant == done).then(|| end(open))
}

/// A phone that was asleep when a round of single players started can still take part.
fn arrive(open: &Open, entrant: Entrant, now: Millis) -> Vec<Event> {
    let presses = &open.round.presses;
    let solo = presses.keys().next().is_some_and(|first| first.seat().is_some());
    // Only until GO, or a slow player could try again under a new name.
    let is_open = solo && presses.len() < MAX_SOLO_PLAYERS && now < open.go_at;
    (is_open && !presses.contains_key(&entrant)).then_some(Event::Arrived { entrant }).into_iter().collect()
}

fn leave(open: &Open, entrant: Entrant) -> Vec<Event> {
    match open.round.presses.len() {
        _ if !open.round.presses.contains_key(&entrant) => vec![],
        1 => vec![Event::Cut],
        _ => [Event::Left { entrant }].into_iter().chain(end_unless_others(open, entrant)).collect(),
    }
}
