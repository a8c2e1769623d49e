//! Finds the secrets that fit the clues: all of them if they are few, and otherwise a fair sample.
//!
//! Prefixes grow one place at a time, and are dropped once they cannot meet a clue. When a place has more
//! prefixes than the work allows, one in every so many is kept at random. Every secret has the same chance
//! of coming through, so the survivors also give an unbiased estimate of how many there are.

use rand::{Rng, RngExt};

use super::super::multiset::Multiset;
use super::super::{Clue, Effort, Feedback, Number, Puzzle, Remaining};
use super::prefixes::{Prefixes, Stars};

/// A survey that finds too few secrets is tried again with this many times the work.
const WIDENING: usize = 4;

/// The most work that goes into finding a few more secrets, and into finding any at all.
const MOST_FOR_MORE: usize = 2_000_000;
const MOST_FOR_ANY: usize = 30_000_000;

/// Growing a prefix costs about as much as checking it against this many clues.
const GROWING_WORK: usize = 12;

const NIBBLES: u64 = 0x11_1111_1111;

pub struct Survey {
    pub found: Vec<Number>,
    /// When it is exact, `found` has them all.
    pub remaining: Remaining,
}

impl Survey {
    /// Starts with `work`, counted in checks of one prefix against one clue for each place, and tries
    /// harder until it has `wanted` secrets, or all that there are.
    pub fn insist(
        puzzle: Puzzle,
        clues: &[Clue],
        work: usize,
        wanted: usize,
        effort: Effort,
        rng: &mut impl Rng,
    ) -> Self {
        let mut demands: Vec<_> = clues.iter().map(|clue| Demand::new(puzzle, clue)).collect();
        demands.sort_unstable();
        demands.dedup();
        let prefixes = Prefixes::new(puzzle.digits, &Multiset::fitting(puzzle, clues));
        let mut work = effort.of(work);
        loop {
            let width = work.div_ceil(GROWING_WORK + demands.len());
            let survey = Self::take(puzzle.digits, &demands, &prefixes, width, rng);
            let most = effort.of(if survey.found.is_empty() { MOST_FOR_ANY } else { MOST_FOR_MORE });
            work *= WIDENING;
            if survey.remaining.exact || survey.found.len() >= wanted || work > most {
                return survey;
            }
        }
    }

    fn take(digits: usize, demands: &[Demand], prefixes: &Prefixes, width: usize, rng: &mut impl Rng) -> Self {
        let (mut layer, mut thinning) = (vec![Prefix::EMPTY], 1_u64);
        for place in 0..digits {
            let options: Vec<_> = layer.iter().map(|prefix| prefix.options(place, digits, demands, prefixes)).collect();
            let children: usize = options.iter().map(|options| options.count_ones() as usize).sum();
            let stride = children.div_ceil(width).max(1);
            layer = grow(&layer, &options, place, stride, rng);
            thinning = thinning.saturating_mul(stride as u64);
        }
        let exact = thinning == 1;
        let secrets = (layer.len() as u64).saturating_mul(thinning).max(u64::from(!exact));
        Self {
            found: layer.iter().map(|prefix| prefix.number(digits)).collect(),
            remaining: Remaining { secrets, exact },
        }
    }
}

/// Extends the prefixes by their options, and keeps one at random from each run of `stride`.
fn grow(layer: &[Prefix], options: &[u16], place: usize, stride: usize, rng: &mut impl Rng) -> Vec<Prefix> {
    let mut pick = |run: usize| if stride == 1 { run } else { run * stride + rng.random_range(0..stride) };
    let (mut grown, mut passed, mut next) = (Vec::new(), 0, pick(0));
    for (prefix, &options) in layer.iter().zip(options) {
        let children = options.count_ones() as usize;
        while next < passed + children {
            let digit = (passed..next).fold(options, |options, _| options & (options - 1)).trailing_zeros();
            grown.push(prefix.with(place, digit as u8));
            next = pick(grown.len());
        }
        passed += children;
    }
    grown
}

/// What one clue asks of the order of the digits. [`Prefixes`] checks which digits they are.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Demand {
    placed: usize,
    /// Four bits to a place.
    guess: u64,
}

impl Demand {
    fn new(puzzle: Puzzle, clue: &Clue) -> Self {
        let placed = if let Feedback::Positions { placed, .. } = clue.feedback { placed.into() } else { puzzle.digits };
        Self { placed, guess: clue.guess.digits().iter().rev().fold(0, |bits, &digit| bits << 4 | u64::from(digit)) }
    }
}

#[derive(Clone, Copy)]
struct Prefix {
    /// Four bits to a place. An open place holds 15, which matches no digit.
    places: u64,
    stars: Stars,
}

impl Prefix {
    const EMPTY: Self = Self { places: u64::MAX, stars: Stars::EMPTY };

    fn with(self, place: usize, digit: u8) -> Self {
        Self { places: self.places ^ u64::from(digit ^ 15) << (4 * place), stars: self.stars.with(digit) }
    }

    /// A bit for each digit that can come next.
    fn options(self, place: usize, digits: usize, demands: &[Demand], prefixes: &Prefixes) -> u16 {
        let mut options = prefixes.next_digits(self.stars);
        for demand in demands {
            let placed = self.placed(demand.guess);
            let theirs = 1 << (demand.guess >> (4 * place) & 15);
            options &= if placed == demand.placed { !theirs } else { u16::MAX };
            options &= if placed + digits - place == demand.placed { theirs } else { u16::MAX };
        }
        options
    }

    fn placed(self, guess: u64) -> usize {
        let differences = self.places ^ guess;
        let halves = differences | differences >> 2;
        let matches = !(halves | halves >> 1) & NIBBLES;
        // Multiplying adds all ten nibbles into the tenth.
        (matches.wrapping_mul(NIBBLES) >> 36 & 15) as usize
    }

    fn number(self, digits: usize) -> Number {
        let values: [u8; 10] = std::array::from_fn(|place| (self.places >> (4 * place) & 15) as u8);
        Number::new(&values[..digits])
    }
}
