//! Which events follow from a player's move, from the computer's, and from the clock.

use rand::RngExt;
use serde::Deserialize;
use serde_json::json;

use super::presence::arriving_late;
use super::{Event, Guess, Match, Mode, Outcome, Pairing, Phase, Reason, Side};
use crate::games::duel::puzzle::{Feedback, Number};
use crate::games::duel::secret::{Opened, Secret};
use crate::games::duel::settings::Rules;
use crate::games::duel::solver;
use crate::model::{
    ChatId, ChatRule, Json, Millis, Moment, Move, Moved, Refusal, Roll, SeatId, Span, Thought, json, say,
};

const TIME_TO_CHOOSE: Span = Span::seconds(60);
/// Short enough that five rounds on three-minute clocks fit in 40 minutes, however slowly they go.
pub const TIME_TO_CHOOSE_IN_CLASS: Span = Span::seconds(45);
/// Nobody is kept waiting, and a newcomer may be reading how to play.
const TIME_TO_CHOOSE_ALONE: Span = Span::seconds(600);
const MAX_LAG: Span = Span(1000);

#[derive(Deserialize)]
struct Typed {
    number: serde_json::Value,
    turn: Option<i64>,
}

#[derive(Deserialize)]
struct Mute {
    muted: bool,
}

impl Mode {
    fn time_to_choose(self) -> Span {
        match self {
            Self::Queue | Self::Friends => TIME_TO_CHOOSE,
            Self::Computer => TIME_TO_CHOOSE_ALONE,
            Self::Swiss | Self::Knockout => TIME_TO_CHOOSE_IN_CLASS,
        }
    }
}

impl Pairing {
    /// The first mover is drawn at random, and the computer commits to its secret at once.
    pub fn draw(mode: Mode, rules: Rules, seats: [Option<SeatId>; 2], moment: &Moment) -> Self {
        let mut rng = moment.rng();
        let sides = seats.map(|seat| Side {
            seat,
            secret: seat.is_none().then(|| any_secret(&rules, moment)),
            bank: Span::seconds(rules.time_bank_seconds),
            lag: Span(0),
            away: seat.and_then(|seat| arriving_late(seat, moment)),
            muted: false,
            chosen_for: false,
        });
        let choose_by = moment.now + mode.time_to_choose();
        Self { mode, rules, chat: true, first: rng.random_range(0..2), seed: rng.random(), choose_by, sides }
    }
}

fn any_secret(rules: &Rules, moment: &Moment) -> Secret {
    Secret::seal(rules.puzzle().random(&mut moment.rng()), moment)
}

impl Match {
    pub fn play(&self, side: usize, play: &Move) -> Result<Moved<Event>, Refusal> {
        let Move { command, moment, .. } = play;
        match command.name.as_str() {
            "set_secret" => self.choose(side, self.read(&command.parse()?)?, moment).map(Moved::from),
            "submit_guess" => {
                let typed: Typed = command.parse()?;
                self.check_turn(side, typed.turn)?;
                let lag = play.latency.map_or(Span(0), |latency| Span(latency.median.into()).min(MAX_LAG));
                let (feedback, events) = self.guess(self.read(&typed)?, lag, moment)?;
                Ok(Moved { events, reply: Some(json(&json!({ "feedback": self.rules.puzzle().describe(feedback) }))) })
            }
            "resign" if self.is_live() => Ok(self.concede(side, Reason::Resigned, moment).into()),
            "resign" => Err(over()),
            "chat:mute" => {
                let Mute { muted } = command.parse()?;
                Ok(Vec::from_iter((muted != self.sides[side].muted).then_some(Event::Muted { side, muted })).into())
            }
            _ => Err(command.unknown()),
        }
    }

    pub fn recount(&self) -> Result<Json, Refusal> {
        Ok(json(&self.replay().ok_or_else(|| Refusal::wrong_phase(say!("This match is not over yet.")))?))
    }

    pub fn say(&self, side: usize, message: ChatId, roll: &dyn Roll) -> Result<Vec<Event>, Refusal> {
        match self.chat_is_open(roll) {
            true => Ok(vec![Event::Said { side, message }]),
            false => Err(Refusal::forbidden(say!("Chat is turned off for this match."))),
        }
    }

    pub(super) fn chat_is_open(&self, roll: &dyn Roll) -> bool {
        match roll.premises().chat {
            ChatRule::All => self.chat,
            ChatRule::Private => self.mode == Mode::Friends,
            ChatRule::Off => false,
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        match self.hold {
            Some(hold) => hold.until,
            None => self.time_limit().into_iter().chain(self.next_forfeit().map(|(at, _)| at)).min(),
        }
    }

    /// Nothing, unless this match's own deadline has come.
    pub fn expire(&self, moment: &Moment) -> Vec<Event> {
        let Some(deadline) = self.deadline().filter(|&deadline| deadline <= moment.now) else { return vec![] };
        match (self.hold, self.next_forfeit(), &self.phase) {
            (Some(hold), ..) => vec![Event::Released { after: moment.now - hold.since }],
            (_, Some((at, side)), _) if at == deadline => self.concede(side, Reason::Forfeit, moment),
            (.., Phase::Choosing { .. }) => {
                let late = (0..2).filter(|&side| self.sides[side].secret.is_none());
                late.map(|side| Event::Chose { side, secret: any_secret(&self.rules, moment), late: true })
                    .chain([Event::Began { at: moment.now }])
                    .collect()
            }
            _ => self.concede(self.active(), Reason::Time, moment),
        }
    }

    /// The computer's next guess. It is handed its own clues and nothing else.
    pub fn thought(&self) -> Option<Thought> {
        let Phase::Playing { since } = self.phase else { return None };
        (self.sides[self.active()].seat.is_none() && self.hold.is_none()).then(|| {
            let (puzzle, level, seed) = (self.rules.puzzle(), self.rules.ai, self.seed);
            let clues = Guess::clues(&self.guesses, self.active());
            Thought {
                key: seed ^ self.turn() as u64,
                due: since + Span(self.rules.think_ms.into()),
                work: Box::new(move || json(&solver::next_guess(puzzle, level, &clues, seed))),
            }
        })
    }

    pub fn conclude(&self, key: u64, answer: &Json, moment: &Moment) -> Vec<Event> {
        let wanted = self.thought().is_some_and(|thought| thought.key == key);
        let number = serde_json::from_str(answer.get()).ok().filter(|_| wanted);
        number.and_then(|number| self.guess(number, Span(0), moment).ok()).map_or(vec![], |(_, events)| events)
    }

    pub fn concede(&self, loser: usize, reason: Reason, moment: &Moment) -> Vec<Event> {
        vec![self.end(Some(1 - loser), reason, self.banks(moment.now), moment)]
    }

    /// Ends the match as it stands: a draw, unless somebody has already found the secret.
    pub fn cut_short(&self, moment: &Moment) -> Vec<Event> {
        let reason = if self.solver().is_some() { Reason::Solved } else { Reason::Draw };
        Vec::from_iter(self.is_live().then(|| self.end(self.solver(), reason, self.banks(moment.now), moment)))
    }

    /// Ends it with no winner, even in a knockout.
    pub fn call_off(&self, moment: &Moment) -> Event {
        let (banks, secrets) = (self.banks(moment.now), self.open_secrets(moment.roll));
        Event::Ended(Outcome { winner: None, reason: Reason::Draw, banks, secrets })
    }

    /// The refusal never repeats what was typed, since that may be a secret.
    fn read(&self, typed: &Typed) -> Result<Number, Refusal> {
        let text = typed.number.as_str().ok_or_else(|| Refusal::invalid(say!("number must be a string of digits.")))?;
        self.rules.puzzle().read(text).map_err(Refusal::invalid)
    }

    fn choose(&self, side: usize, number: Number, moment: &Moment) -> Result<Vec<Event>, Refusal> {
        let chosen = self.sides[side].secret.as_ref().map(|secret| secret.open(moment.roll).map(|open| open.number));
        match (&self.phase, chosen) {
            (Phase::Over(_), _) => Err(over()),
            (_, Some(chosen)) if chosen == Some(number) => Ok(vec![]),
            (Phase::Playing { .. }, _) => {
                Err(Refusal::wrong_phase(say!("The match has begun, so the secrets are fixed.")))
            }
            (_, Some(_)) => Err(Refusal::conflict(say!("You have already chosen your secret."))),
            (_, None) => {
                let began = self.sides[1 - side].secret.as_ref().map(|_| Event::Began { at: self.time(moment.now) });
                Ok([Event::Chose { side, secret: Secret::seal(number, moment), late: false }]
                    .into_iter()
                    .chain(began)
                    .collect())
            }
        }
    }

    fn check_turn(&self, side: usize, turn: Option<i64>) -> Result<(), Refusal> {
        match self.phase {
            Phase::Over(_) => Err(over()),
            Phase::Choosing { .. } => Err(Refusal::wrong_phase(say!("Guessing starts when both secrets are chosen."))),
            _ if side != self.active() => Err(Refusal::wrong_phase(say!("It is your opponent's turn."))),
            _ => match turn.filter(|&turn| turn != self.turn() as i64) {
                Some(turn) => Err(Refusal::wrong_phase(say!(
                    "That guess was for turn {turn}, but this is turn {current}.",
                    turn,
                    current = self.turn()
                ))),
                None => Ok(()),
            },
        }
    }

    fn guess(&self, number: Number, lag: Span, moment: &Moment) -> Result<(Feedback, Vec<Event>), Refusal> {
        let side = self.active();
        let secret = self.sides[1 - side].secret.as_ref().and_then(|secret| secret.open(moment.roll));
        let secret = secret.ok_or_else(|| {
            Refusal::unavailable(say!(
                "The server's key has changed since this match began, so it cannot read the secrets."
            ))
        })?;
        let feedback = self.rules.puzzle().judge(number, secret.number);
        let time = self.time(moment.now);
        let banks = self.banks_at(Millis(time.0 - lag.0));

        let solved = feedback == Feedback::Correct;
        let result = match (solved, self.solver()) {
            (true, Some(_)) => Some((None, Reason::Draw)),
            (true, None) if self.rules.equal_turns && side == self.first => None,
            (true, None) => Some((Some(side), Reason::Solved)),
            (false, Some(solver)) => Some((Some(solver), Reason::Solved)),
            (false, None) => (self.turn() == 2 * self.rules.max_guesses).then_some((None, Reason::Draw)),
        };
        let guess = Guess { side, number, feedback, at: moment.now };
        let guessed = Event::Guessed { guess, bank: banks[side], lag, next: result.is_none().then_some(time) };
        let ended = result.map(|(winner, reason)| self.end(winner, reason, banks, moment));
        Ok((feedback, [guessed].into_iter().chain(ended).collect()))
    }

    fn end(&self, winner: Option<usize>, reason: Reason, banks: [Span; 2], moment: &Moment) -> Event {
        // A knockout's draw goes to whoever has more time left; then to a person who has chosen a secret.
        let claim = |side: usize| {
            let Side { seat, secret, .. } = &self.sides[side];
            (banks[side], seat.is_some(), secret.is_some(), side != self.first)
        };
        let winner = winner.or((0..2).max_by_key(|&side| claim(side)).filter(|_| self.mode == Mode::Knockout));
        Event::Ended(Outcome { winner, reason, banks, secrets: self.open_secrets(moment.roll) })
    }

    fn open_secrets(&self, roll: &dyn Roll) -> [Option<Opened>; 2] {
        self.sides.each_ref().map(|side| side.secret.as_ref()?.open(roll))
    }

    fn time_limit(&self) -> Option<Millis> {
        let Side { bank, lag, .. } = self.sides[self.active()];
        match self.phase {
            Phase::Choosing { ends_at } => Some(ends_at),
            Phase::Playing { since } => Some(since + bank + lag),
            Phase::Over(_) => None,
        }
    }

    /// The time by the match's own clock, which a hold stops.
    fn time(&self, now: Millis) -> Millis {
        self.hold.map_or(now, |hold| hold.since)
    }

    fn banks(&self, now: Millis) -> [Span; 2] {
        self.banks_at(self.time(now))
    }

    fn banks_at(&self, time: Millis) -> [Span; 2] {
        let mut banks = self.sides.each_ref().map(|side| side.bank);
        if let Phase::Playing { since } = self.phase {
            let bank = &mut banks[self.active()];
            bank.0 -= (time - since).0.clamp(0, bank.0);
        }
        banks
    }
}

fn over() -> Refusal {
    Refusal::wrong_phase(say!("This match is over."))
}
