//! Looks back over one player's guesses: what each one ruled out, and what the computer would have tried.

use serde::Serialize;
use ts_rs::TS;

use super::{Clue, Effort, Hints, Number, Puzzle, Remaining, counts, positions, turn_rng, untried, well_formed};

/// A review of more clues than this does less work on each, so that its total work stays the same.
const CLUES_AT_FULL_EFFORT: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "duel.ts")]
pub struct Step {
    pub before: u64,
    pub possible: u64,
    pub exact: bool,
    pub advice: Number,
}

/// One step for each clue: the secrets that fitted `before` it and are still `possible` after it, which are
/// estimates unless `exact`, and the strategic computer's guess in its place.
pub fn review(puzzle: Puzzle, clues: &[Clue]) -> Vec<Step> {
    let effort = Effort { divisor: clues.len().div_ceil(CLUES_AT_FULL_EFFORT).max(1) };
    let (mut remaining, mut advice) = (Vec::new(), Vec::new());
    for turn in 0..=clues.len() {
        let known = &clues[..turn];
        let rng = &mut turn_rng(0, known);
        let (count, guess) = match puzzle.hints {
            _ if !known.iter().all(|clue| well_formed(puzzle, clue)) => (Remaining { secrets: 0, exact: true }, None),
            Hints::Count => counts::assess(puzzle, known, effort, rng),
            Hints::Positions => positions::assess(puzzle, known, effort, rng),
        };
        remaining.push(match known {
            [] => every_secret(puzzle),
            // A repeated guess rules nothing out, so keep the last count. A new estimate would differ from it.
            [earlier @ .., last] if earlier.contains(last) => remaining[turn - 1],
            _ => count,
        });
        advice.push(guess.unwrap_or_else(|| untried(puzzle, known, rng)));
    }
    reconcile(&mut remaining);

    let step = |(pair, advice): (&[Remaining], Number)| Step {
        before: pair[0].secrets,
        possible: pair[1].secrets,
        exact: pair[0].exact && pair[1].exact,
        advice,
    };
    remaining.windows(2).zip(advice).map(step).collect()
}

fn every_secret(puzzle: Puzzle) -> Remaining {
    let choices = (0..puzzle.digits as u64).map(|place| if puzzle.duplicates { 10 } else { 10 - place });
    Remaining { secrets: choices.product(), exact: true }
}

/// A clue never adds secrets, so an estimate must lie between its neighbours.
fn reconcile(remaining: &mut [Remaining]) {
    for turn in (1..remaining.len()).rev() {
        if !remaining[turn - 1].exact {
            remaining[turn - 1].secrets = remaining[turn - 1].secrets.max(remaining[turn].secrets);
        }
    }
    for turn in 1..remaining.len() {
        remaining[turn].secrets = remaining[turn].secrets.min(remaining[turn - 1].secrets);
    }
}
