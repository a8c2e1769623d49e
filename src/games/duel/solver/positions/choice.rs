//! Searches for the guess that splits the surveyed secrets best: through every guess if the work allows,
//! and otherwise by improving the best of the secrets themselves, one small change at a time.

use std::iter;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::super::{Clue, Effort, Number, Puzzle, guesses_left};
use super::sample::Sample;

/// With fewer secrets than this, a sample says little about how a guess splits the rest.
pub const FAIR_SAMPLE: usize = 200;

/// A larger sample would leave too little work for trying guesses.
const LARGEST_SAMPLE: usize = 2000;

/// Judgements of one guess against one secret that a move may make.
const JUDGING_WORK: usize = 3_000_000;

/// Adding up a guess's cost takes about as long as this many judgements.
const COSTING_WORK: usize = 100;

/// How many of the best secrets are improved, in case the very best is a dead end.
const CLIMBS: usize = 3;

/// `found` is all the secrets that fit the clues, or a fair sample of them.
pub fn best_guess(
    puzzle: Puzzle,
    clues: &[Clue],
    mut found: Vec<Number>,
    effort: Effort,
    rng: &mut impl Rng,
) -> Option<Number> {
    let guesses_left = guesses_left(puzzle, clues);
    if found.len() <= 2 || guesses_left == 1 {
        return found.choose(rng).copied();
    }
    let secrets = &*found.partial_shuffle(rng, LARGEST_SAMPLE).0;
    let mut sample = Sample::new(secrets, guesses_left);
    let trials = effort.of(JUDGING_WORK).div_ceil(secrets.len() + COSTING_WORK);

    let mut starts: Vec<_> =
        secrets.iter().take(trials.div_ceil(4)).map(|&guess| (sample.cost(guess), guess)).collect();
    starts.sort_unstable();
    if starts[0].0 == sample.least_cost() {
        return Some(starts[0].1);
    }
    let others = match every_guess(puzzle, clues, trials) {
        Some(guesses) => guesses.into_iter().map(|guess| (sample.cost(guess), guess)).collect(),
        None => {
            let steps = (trials - starts.len()) / CLIMBS;
            starts.iter().take(CLIMBS).map(|&start| climb(puzzle, &mut sample, start, steps, rng)).collect::<Vec<_>>()
        }
    };
    iter::once(starts[0]).chain(others).min_by_key(|&(cost, _)| cost).map(|(_, guess)| guess)
}

/// Every guess, if there are at most `limit`. Digits that no clue has used are interchangeable, so a guess
/// brings them in only in ascending order.
fn every_guess(puzzle: Puzzle, clues: &[Clue], limit: usize) -> Option<Vec<Number>> {
    let (used, fresh): (Vec<u8>, Vec<u8>) =
        (0..10).partition(|digit| clues.iter().any(|clue| clue.guess.digits().contains(digit)));
    let mut prefixes = vec![([0; 10], 0)];
    for place in 0..puzzle.digits {
        let mut longer = Vec::new();
        for (mut digits, brought_in) in prefixes {
            for &digit in used.iter().chain(fresh.iter().take(brought_in + 1)) {
                if puzzle.duplicates || !digits[..place].contains(&digit) {
                    digits[place] = digit;
                    longer.push((digits, brought_in + usize::from(fresh.get(brought_in) == Some(&digit))));
                }
            }
            if longer.len() > limit {
                return None;
            }
        }
        prefixes = longer;
    }
    Some(prefixes.iter().map(|(digits, _)| Number::new(&digits[..puzzle.digits])).collect())
}

fn climb(puzzle: Puzzle, sample: &mut Sample, start: (u64, Number), steps: usize, rng: &mut impl Rng) -> (u64, Number) {
    (0..steps).fold(start, |best, _| {
        let guess = neighbour(puzzle, best.1, rng);
        let cost = sample.cost(guess);
        // Accepting ties lets the search move on among guesses of equal cost.
        if cost <= best.0 { (cost, guess) } else { best }
    })
}

/// The guess with two places swapped or one digit changed.
fn neighbour(puzzle: Puzzle, guess: Number, rng: &mut impl Rng) -> Number {
    let mut digits = guess.digits().to_vec();
    let place = rng.random_range(0..digits.len());
    let digit = (digits[place] + rng.random_range(1..10)) % 10;
    match digits.iter().position(|&other| other == digit) {
        Some(other) if !puzzle.duplicates || rng.random_bool(0.5) => digits.swap(place, other),
        _ => digits[place] = digit,
    }
    Number::new(&digits)
}
