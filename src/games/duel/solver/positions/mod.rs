//! Play with position hints: survey the secrets that still fit, then pick the guess that splits them best.

mod choice;
mod prefixes;
mod sample;
mod survey;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Clue, Effort, Number, Puzzle, Remaining, guesses_left};
use survey::Survey;

/// The work of a move's first survey. It finds a secret that fits on nearly every turn.
const SURVEY_WORK: usize = 400_000;

/// A review can afford more, which makes more of its counts exact.
const COUNTING_WORK: usize = 3_000_000;

pub fn consistent(puzzle: Puzzle, clues: &[Clue], rng: &mut impl Rng) -> Option<Number> {
    Survey::insist(puzzle, clues, SURVEY_WORK, 1, Effort::FULL, rng).found.choose(rng).copied()
}

pub fn strategic(puzzle: Puzzle, clues: &[Clue], effort: Effort, rng: &mut impl Rng) -> Option<Number> {
    let survey = Survey::insist(puzzle, clues, SURVEY_WORK, choice::FAIR_SAMPLE, effort, rng);
    match (survey.found.len(), guesses_left(puzzle, clues)) {
        (0..=2, _) | (_, 1) => survey.found.first().copied(),
        (_, left) => Some(choice::best_guess(puzzle, clues, survey, left, effort, rng)),
    }
}

pub fn remaining(puzzle: Puzzle, clues: &[Clue], effort: Effort, rng: &mut impl Rng) -> Remaining {
    Survey::insist(puzzle, clues, COUNTING_WORK, 1, effort, rng).remaining
}
