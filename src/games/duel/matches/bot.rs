//! A practice player. It takes a few seconds over each move, and now and then ignores its clues.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::commands::{SetSecret, SubmitGuess};
use super::pairing::TIME_TO_CHOOSE_IN_CLASS;
use super::{Guess, Match, Phase};
use crate::game::BotJob;
use crate::games::duel::puzzle::Level;
use crate::games::duel::solver;
use crate::model::Span;

impl Match {
    pub fn practise(&self, side: usize, seed: u64) -> Option<BotJob> {
        let turn = if self.sides[side].secret.is_some() { self.turn() } else { 0 };
        let key = self.seed ^ turn as u64;
        let mut rng = StdRng::seed_from_u64(seed ^ key);
        let pause = Span(rng.random_range(1000..3500)).min(self.sides[side].bank.scaled(0.1));
        let puzzle = self.rules.puzzle();
        match self.phase {
            Phase::Choosing { ends_at } if turn == 0 => {
                let due = ends_at + Span(pause.0 - TIME_TO_CHOOSE_IN_CLASS.0);
                Some(BotJob::command(key, due, move || SetSecret { number: json!(puzzle.random(&mut rng)) }))
            }
            Phase::Playing { since } if self.active() == side => {
                let clues = Guess::clues(&self.guesses, side);
                let level = if rng.random_ratio(1, 5) { Level::Random } else { Level::Consistent };
                let guess = move || SubmitGuess {
                    number: json!(solver::next_guess(puzzle, level, &clues, rng.random())),
                    turn: Some(turn as i64),
                };
                Some(BotJob::command(key, since + pause, guess))
            }
            _ => None,
        }
    }
}
