//! A number's digits without their order. How many digits two numbers share depends on nothing else, and
//! there are at most 92,378 multisets to 10¹⁰ numbers.

use std::iter;

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Clue, Feedback, Number, Puzzle};

const FACTORIALS: [u32; 11] = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880, 3_628_800];

/// How often it has each digit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Multiset(pub [u8; 10]);

impl Multiset {
    pub fn of(number: Number) -> Self {
        Self(number.tally())
    }

    /// Those that share the right number of digits with every guess, in ascending order.
    pub fn fitting(puzzle: Puzzle, clues: &[Clue]) -> Vec<Self> {
        let mut demands: Vec<_> = clues.iter().map(|clue| Demand::new(puzzle, clue)).collect();
        demands.sort_unstable();
        demands.dedup();
        let mut search = Search { most: most_repeats(puzzle), demands, tally: [0; 10], found: Vec::new() };
        search.fill(0, puzzle.digits as u8);
        search.found
    }

    pub fn shared(self, other: Self) -> usize {
        iter::zip(self.0, other.0).map(|(ours, theirs)| usize::from(ours.min(theirs))).sum()
    }

    /// How many numbers have just these digits.
    pub fn arrangements(self) -> usize {
        let repeats: u32 = self.0.iter().map(|&times| FACTORIALS[usize::from(times)]).product();
        (FACTORIALS[usize::from(self.0.iter().sum::<u8>())] / repeats) as usize
    }

    pub fn ascending(self) -> Number {
        let digits: Vec<_> = (0..10).flat_map(|digit| iter::repeat_n(digit as u8, self.0[digit].into())).collect();
        Number::new(&digits)
    }

    /// A random order of these digits that no clue has shown to be wrong, if there is one.
    pub fn arrange(self, clues: &[Clue], rng: &mut impl Rng) -> Option<Number> {
        if let Some(clue) = clues.iter().find(|clue| clue.feedback == Feedback::Correct) {
            return Some(clue.guess);
        }
        let mut digits = self.ascending().digits().to_vec();
        digits.shuffle(rng);
        let mut orders = (0..=clues.len()).map(|_| {
            step_order(&mut digits);
            Number::new(&digits)
        });
        orders.find(|&order| clues.iter().all(|clue| clue.guess != order))
    }
}

/// How often a secret or a guess may have one digit.
pub fn most_repeats(puzzle: Puzzle) -> u8 {
    if puzzle.duplicates { puzzle.digits as u8 } else { 1 }
}

/// Moves to the next order in the dictionary, or from the last to the first.
fn step_order(digits: &mut [u8]) {
    let Some(pivot) = digits.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return digits.reverse();
    };
    let larger = digits[pivot + 1..].iter().take_while(|&&digit| digit > digits[pivot]).count();
    digits.swap(pivot, pivot + larger);
    digits[pivot + 1..].reverse();
}

/// What one clue asks of a multiset that is being built digit by digit.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Demand {
    guess: [u8; 10],
    /// How many of the guess's digits are above each digit.
    above: [u8; 10],
    /// How many digits are still to be shared on reaching each digit.
    owed: [u8; 11],
}

impl Demand {
    fn new(puzzle: Puzzle, clue: &Clue) -> Self {
        let shared = match clue.feedback {
            Feedback::Correct => puzzle.digits as u8,
            Feedback::Count(shared) => shared,
            Feedback::Positions { placed, misplaced } => placed + misplaced,
        };
        let guess = clue.guess.tally();
        Self { guess, above: std::array::from_fn(|digit| guess[digit + 1..].iter().sum()), owed: [shared; 11] }
    }

    /// Whether the clue can still be met after taking `digit` so many `times`, with `room` for more digits.
    fn allows(&mut self, digit: usize, times: u8, room: u8) -> bool {
        let Some(owed) = self.owed[digit].checked_sub(times.min(self.guess[digit])) else { return false };
        self.owed[digit + 1] = owed;
        owed <= room.min(self.above[digit])
    }
}

struct Search {
    most: u8,
    demands: Vec<Demand>,
    tally: [u8; 10],
    found: Vec<Multiset>,
}

impl Search {
    fn fill(&mut self, digit: usize, room: u8) {
        if digit == 10 {
            return self.found.push(Multiset(self.tally));
        }
        let room_above = self.most * (9 - digit as u8);
        for times in room.saturating_sub(room_above)..=room.min(self.most) {
            if self.demands.iter_mut().all(|demand| demand.allows(digit, times, room - times)) {
                self.tally[digit] = times;
                self.fill(digit + 1, room - times);
            }
        }
    }
}
