//! The guesses worth comparing. Two symmetries make most of the others redundant:
//!
//! - If every possible secret has between `low` and `high` copies of a digit, guessing fewer than `low`
//!   tells the same as `low`, and more than `high` the same as `high`.
//! - If swapping two digits leaves the possible secrets as they were, it does not matter which of the two
//!   a guess has more of.

use std::array;

use super::super::Puzzle;
use super::super::multiset::{Multiset, most_repeats};

/// A symmetry that holds for this many multisets is trusted. A false one would only hide some guesses.
const SYMMETRY_CHECKS: usize = 1000;

/// `possible` is in ascending order, and not empty.
pub fn distinct(puzzle: Puzzle, possible: &[Multiset]) -> Vec<Multiset> {
    let copies = |digit: usize| possible.iter().map(move |multiset| multiset.0[digit]);
    let mut search = Search {
        digits: puzzle.digits as u8,
        most: most_repeats(puzzle),
        low: array::from_fn(|digit| copies(digit).min().unwrap_or(0)),
        high: array::from_fn(|digit| copies(digit).max().unwrap_or(0)),
        twin: array::from_fn(|digit| (0..digit).rfind(|&other| interchangeable(possible, digit, other))),
        asked: [0; 10],
        found: Vec::new(),
    };
    search.ask(0, 0);
    search.found
}

fn interchangeable(possible: &[Multiset], digit: usize, other: usize) -> bool {
    let checked = possible.iter().step_by(possible.len().div_ceil(SYMMETRY_CHECKS));
    checked.filter(|multiset| multiset.0[digit] != multiset.0[other]).all(|&(mut multiset)| {
        multiset.0.swap(digit, other);
        possible.binary_search(&multiset).is_ok()
    })
}

struct Search {
    digits: u8,
    most: u8,
    low: [u8; 10],
    high: [u8; 10],
    /// The nearest lower digit that is interchangeable with each.
    twin: [Option<usize>; 10],
    /// The copies of each digit that the guess in effect has, from `low` to `high`.
    asked: [u8; 10],
    found: Vec<Multiset>,
}

impl Search {
    /// Chooses the copies of `digit` and those above it. `spent` is the fewest digits that the choices below it need.
    fn ask(&mut self, digit: usize, spent: u8) {
        if digit == 10 {
            return self.found.extend(self.guess(spent));
        }
        let limit = self.twin[digit].map_or(self.high[digit], |twin| self.asked[twin]);
        self.asked[digit] = self.low[digit];
        self.ask(digit + 1, spent);
        for copies in self.low[digit] + 1..=limit.min(self.digits - spent) {
            self.asked[digit] = copies;
            self.ask(digit + 1, spent + copies);
        }
    }

    /// Pads `asked` to full length with digits that do not change what the guess tells, if it can. Digits that every
    /// secret has come first, so that a guess is itself a possible secret whenever it can be.
    fn guess(&self, spent: u8) -> Option<Multiset> {
        let (mut tally, mut room) = (self.asked, self.digits - spent);
        for (copies, low) in tally.iter_mut().zip(self.low) {
            if *copies == low {
                *copies = low.min(room);
                room -= *copies;
            }
        }
        for (copies, high) in tally.iter_mut().zip(self.high) {
            if room > 0 && *copies == high {
                let spare = (self.most - high).min(room);
                *copies += spare;
                room -= spare;
            }
        }
        (room == 0).then_some(Multiset(tally))
    }
}
