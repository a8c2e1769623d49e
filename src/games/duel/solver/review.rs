//! Looks back over one player's guesses: what each one ruled out, and what the computer would have tried.

use serde::Serialize;
use ts_rs::TS;

use super::{Clue, Effort, Hints, Number, Puzzle, Remaining};
use super::{counts, positions, strategic, turn_rng, untried, well_formed};

/// A review of more clues than this shares out the work of this many.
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
    let mut remaining: Vec<Remaining> = Vec::new();
    for turn in 0..=clues.len() {
        remaining.push(match (&clues[..turn], puzzle.hints) {
            ([.., last], _) if !well_formed(puzzle, last) || remaining[turn - 1] == NONE => NONE,
            ([earlier @ .., last], _) if earlier.contains(last) => remaining[turn - 1],
            (known @ [], _) | (known, Hints::Count) => counts::remaining(puzzle, known),
            (known, Hints::Positions) => positions::remaining(puzzle, known, effort, &mut turn_rng(0, known)),
        });
    }
    reconcile(&mut remaining);

    let steps = remaining.windows(2).enumerate().map(|(turn, pair)| {
        let (before, after, known) = (pair[0], pair[1], &clues[..turn]);
        let advice = if before == NONE { None } else { strategic(puzzle, known, effort) };
        Step {
            before: before.secrets,
            possible: after.secrets,
            exact: before.exact && after.exact,
            advice: advice.unwrap_or_else(|| untried(puzzle, known, &mut turn_rng(0, known))),
        }
    });
    steps.collect()
}

const NONE: Remaining = Remaining { secrets: 0, exact: true };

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
