//! Which events follow from a player's move, and how a match ends.

use serde_json::Value;

use super::{Event, Guess, Match, Mode, Outcome, Phase, Reason, Side};
use crate::game::{ChatRule, Directory, GameContext};
use crate::games::duel::puzzle::{Feedback, Number};
use crate::games::duel::secret::{Opened, Secret};
use crate::model::{ChatId, Refusal, Span, say};

impl Match {
    pub fn chat(&self, side: usize, message: ChatId, directory: &dyn Directory) -> Result<Vec<Event>, Refusal> {
        match self.chat_is_open(directory) {
            true => Ok(vec![Event::Said { side, message }]),
            false => Err(Refusal::forbidden(say!("Chat is turned off for this match."))),
        }
    }

    pub(super) fn chat_is_open(&self, directory: &dyn Directory) -> bool {
        match directory.env().chat {
            ChatRule::All => self.chat,
            ChatRule::Private => self.mode == Mode::Friends,
            ChatRule::Off => false,
        }
    }

    pub fn concede(&self, loser: usize, reason: Reason, context: &GameContext) -> Vec<Event> {
        vec![self.end(Some(1 - loser), reason, self.banks(context.now), context)]
    }

    /// Ends the match as it stands: a draw, unless somebody has already found the secret, or has not turned up.
    pub fn cut_short(&self, context: &GameContext) -> Vec<Event> {
        if let Some(side) = self.no_show(|seat| context.participants.is_connected(seat.into())) {
            return self.concede(side, Reason::Forfeit, context);
        }
        let reason = if self.solver().is_some() { Reason::Solved } else { Reason::Draw };
        Vec::from_iter(self.is_live().then(|| self.end(self.solver(), reason, self.banks(context.now), context)))
    }

    /// Ends it with no winner, even in a knockout.
    pub fn call_off(&self, context: &GameContext) -> Event {
        let (banks, secrets) = (self.banks(context.now), self.open_secrets(context.directory));
        Event::Ended(Outcome { winner: None, reason: Reason::Void, banks, secrets })
    }

    /// The refusal never repeats what was typed, since that may be a secret.
    pub(super) fn read(&self, typed: &Value) -> Result<Number, Refusal> {
        let text = typed.as_str().ok_or_else(|| Refusal::invalid(say!("number must be a string of digits.")))?;
        self.rules.puzzle().read(text).map_err(Refusal::invalid)
    }

    pub(super) fn choose(&self, side: usize, number: Number, context: &GameContext) -> Result<Vec<Event>, Refusal> {
        let chosen =
            self.sides[side].secret.as_ref().map(|secret| secret.open(context.directory).map(|open| open.number));
        match (&self.phase, chosen) {
            (Phase::Over(_), _) => Err(over()),
            (_, Some(chosen)) if chosen == Some(number) => Ok(vec![]),
            (Phase::Playing { .. }, _) => {
                Err(Refusal::wrong_phase(say!("The match has begun, so the secrets are fixed.")))
            }
            (_, Some(_)) => Err(Refusal::conflict(say!("You have already chosen your secret."))),
            (_, None) => {
                let began = self.sides[1 - side].secret.as_ref().map(|_| Event::Began { at: self.time(context.now) });
                Ok([Event::Chose { side, secret: Secret::seal(number, context), late: false }]
                    .into_iter()
                    .chain(began)
                    .collect())
            }
        }
    }

    pub(super) fn check_turn(&self, side: usize, turn: Option<i64>) -> Result<(), Refusal> {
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

    pub(super) fn guess(
        &self,
        number: Number,
        lag: Span,
        context: &GameContext,
    ) -> Result<(Feedback, Vec<Event>), Refusal> {
        let side = self.active();
        let secret = self.sides[1 - side].secret.as_ref().and_then(|secret| secret.open(context.directory));
        let secret = secret.ok_or_else(|| {
            Refusal::unavailable(say!(
                "The server's key has changed since this match began, so it cannot read the secrets."
            ))
        })?;
        let feedback = self.rules.puzzle().judge(number, secret.number);
        let time = self.time(context.now);
        let banks = self.banks_at(time - lag);

        let solved = feedback == Feedback::Correct;
        let result = match (solved, self.solver()) {
            (true, Some(_)) => Some((None, Reason::Draw)),
            (true, None) if self.rules.equal_turns && side == self.first => None,
            (true, None) => Some((Some(side), Reason::Solved)),
            (false, Some(solver)) => Some((Some(solver), Reason::Solved)),
            (false, None) => (self.turn() == 2 * self.rules.max_guesses).then_some((None, Reason::Draw)),
        };
        let guess = Guess { side, number, feedback, at: context.now };
        let guessed = Event::Guessed { guess, bank: banks[side], lag, next: result.is_none().then_some(time) };
        let ended = result.map(|(winner, reason)| self.end(winner, reason, banks, context));
        Ok((feedback, [guessed].into_iter().chain(ended).collect()))
    }

    fn end(&self, winner: Option<usize>, reason: Reason, banks: [Span; 2], context: &GameContext) -> Event {
        // In a knockout, a draw goes to whoever has more time left, then to a person, then to whoever chose a secret.
        let claim = |side: usize| {
            let Side { seat, secret, .. } = &self.sides[side];
            (banks[side], seat.is_some(), secret.is_some(), side != self.first)
        };
        let winner = winner.or((0..2).max_by_key(|&side| claim(side)).filter(|_| self.mode == Mode::Knockout));
        Event::Ended(Outcome { winner, reason, banks, secrets: self.open_secrets(context.directory) })
    }

    fn open_secrets(&self, directory: &dyn Directory) -> [Option<Opened>; 2] {
        self.sides.each_ref().map(|side| side.secret.as_ref()?.open(directory))
    }
}

pub fn over() -> Refusal {
    Refusal::wrong_phase(say!("This match is over."))
}
