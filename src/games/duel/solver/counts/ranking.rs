//! Ranks guesses by how well they split the possible multisets, working on 64 multisets at a time.

use super::super::cost::Costs;
use super::super::multiset::Multiset;

/// An even sample of the multisets, as large as `work` allows. One unit of work is one guess against 64 multisets.
pub fn affordable(possible: &[Multiset], guesses: usize, work: usize) -> Vec<Multiset> {
    let size = possible.len().min(work.div_ceil(guesses) * 64);
    (0..size).map(|index| possible[index * possible.len() / size]).collect()
}

/// The `width` cheapest guesses with their costs, cheapest first, leaving out any that tells nothing.
pub fn shortlist(
    guesses: &[Multiset],
    possible: &[Multiset],
    costs: &Costs,
    guesses_left: usize,
    width: usize,
) -> Vec<(u64, Multiset)> {
    let mut splitter = Splitter::new(possible);
    let mut best: Vec<(u64, Multiset)> = Vec::new();
    for &guess in guesses {
        let (at_least, digits) = splitter.split(guess);
        let parts = at_least[..=digits].windows(2).map(|pair| (pair[0] - pair[1]) as usize);
        let cost = parts.clone().map(|size| costs.of_part(size, guesses_left)).sum();
        if (best.len() < width || cost < best[width - 1].0) && parts.max() != Some(possible.len()) {
            best.insert(best.partition_point(|&(other, _)| other <= cost), (cost, guess));
            best.truncate(width);
        }
    }
    best
}

/// For each count, which of 64 multisets share at least that many digits with a guess.
type AtLeast = [u64; 11];

/// Builds a guess up one digit at a time, and reuses the work for the digits that it shares with the guess before.
struct Splitter {
    words: usize,
    /// By digit, then by copy, then by word: the multisets that have that copy of that digit.
    holders: Vec<u64>,
    /// By the number of the guess's digits taken so far, then by word.
    stages: Vec<AtLeast>,
    last: Multiset,
}

impl Splitter {
    fn new(possible: &[Multiset]) -> Self {
        let words = possible.len().div_ceil(64);
        let (mut holders, mut stages) = (vec![0; 100 * words], vec![[0; 11]; 11 * words]);
        for (index, multiset) in possible.iter().enumerate() {
            let (word, bit) = (index / 64, 1 << (index % 64));
            stages[word][0] |= bit;
            for (digit, &copies) in multiset.0.iter().enumerate() {
                (0..usize::from(copies)).for_each(|copy| holders[(digit * 10 + copy) * words + word] |= bit);
            }
        }
        Self { words, holders, stages, last: Multiset([0; 10]) }
    }

    /// How many multisets share at least each count with the guess, and the guess's length.
    fn split(&mut self, guess: Multiset) -> ([u32; 11], usize) {
        let (mut taken, mut unchanged) = (0, true);
        for digit in 0..10 {
            let kept = if unchanged { guess.0[digit].min(self.last.0[digit]) } else { 0 };
            unchanged &= guess.0[digit] == self.last.0[digit];
            for copy in kept..guess.0[digit] {
                self.take(taken + usize::from(copy), digit * 10 + usize::from(copy));
            }
            taken += usize::from(guess.0[digit]);
        }
        self.last = guess;

        let mut sizes = [0; 11];
        for sets in &self.stages[taken * self.words..][..self.words] {
            sizes.iter_mut().zip(sets).for_each(|(size, set)| *size += set.count_ones());
        }
        (sizes, taken)
    }

    fn take(&mut self, stage: usize, row: usize) {
        let (before, after) = self.stages[stage * self.words..].split_at_mut(self.words);
        for ((before, after), holders) in before.iter().zip(after).zip(&self.holders[row * self.words..]) {
            after[0] = before[0];
            for count in 1..11 {
                after[count] = before[count] | before[count - 1] & holders;
            }
        }
    }
}
