//! Play with position hints: survey the secrets that still fit, then pick the guess that splits them best.

mod choice;
mod prefixes;
mod sample;
mod survey;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Clue, Effort, Number, Puzzle, Remaining};
use survey::Survey;

/// The work of a move's first survey. It finds a secret that fits on nearly every turn.
const SURVEY_WORK: usize = 400_000;

/// A review can afford more, which makes more of its counts exact.
const COUNTING_WORK: usize = 3_000_000;

pub fn consistent(puzzle: Puzzle, clues: &[Clue], rng: &mut impl Rng) -> Option<Number> {
    Survey::insist(puzzle, clues, SURVEY_WORK, 1, Effort::FULL, rng).found.choose(rng).copied()
}

pub fn strategic(puzzle: Puzzle, clues: &[Clue], rng: &mut impl Rng) -> Option<Number> {
    let survey = Survey::insist(puzzle, clues, SURVEY_WORK, choice::FAIR_SAMPLE, Effort::FULL, rng);
    choice::best_guess(puzzle, clues, survey.found, Effort::FULL, rng)
}

/// How many secrets fit, and the strategic guess, both from one survey.
pub fn assess(puzzle: Puzzle, clues: &[Clue], effort: Effort, rng: &mut impl Rng) -> (Remaining, Option<Number>) {
    let survey = Survey::insist(puzzle, clues, COUNTING_WORK, 1, effort, rng);
    (survey.remaining, choice::best_guess(puzzle, clues, survey.found, effort, rng))
}
