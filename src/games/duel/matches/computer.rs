//! The computer's turn.

use super::{Event, Guess, Match, Phase};
use crate::game::{BotJob, GameContext};
use crate::games::duel::solver;
use crate::model::{Json, Span, json};

impl Match {
    /// The computer's next guess. It is handed its own clues and nothing else.
    pub fn job(&self) -> Option<BotJob> {
        let Phase::Playing { since } = self.phase else { return None };
        (self.sides[self.active()].seat.is_none() && self.hold.is_none()).then(|| {
            let (puzzle, level, seed) = (self.rules.puzzle(), self.rules.ai, self.seed);
            let clues = Guess::clues(&self.guesses, self.active());
            BotJob {
                key: seed ^ self.turn() as u64,
                due: since + Span(self.rules.think_ms.into()),
                work: Box::new(move || json(&solver::next_guess(puzzle, level, &clues, seed))),
            }
        })
    }

    pub fn conclude(&self, key: u64, answer: &Json, context: &GameContext) -> Vec<Event> {
        let wanted = self.job().is_some_and(|job| job.key == key);
        let number = serde_json::from_str(answer.get()).ok().filter(|_| wanted);
        number.and_then(|number| self.guess(number, Span(0), context).ok()).map_or(vec![], |(_, events)| events)
    }
}
