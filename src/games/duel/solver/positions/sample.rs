//! Possible secrets, laid out so that a guess is judged against eight of them with each addition.
//!
//! Each secret has one byte, which adds up to a code for its feedback: one for each shared digit, and
//! [`PLACED`] more for each that is in place.

use super::super::Number;
use super::super::cost::Costs;

/// More than the digits that can be shared, so that no two kinds of feedback have one code.
const PLACED: usize = 11;

pub struct Sample {
    size: usize,
    guesses_left: usize,
    costs: Costs,
    /// By place, then digit: what a guess with that digit there adds to each secret's code.
    in_place: Vec<Vec<u64>>,
    /// By digit, then copy: what a guess with that copy of that digit adds.
    shared: Vec<Vec<u64>>,
    codes: Vec<u64>,
}

impl Sample {
    pub fn new(secrets: &[Number], guesses_left: usize) -> Self {
        let codes = vec![0; secrets.len().div_ceil(8)];
        let (mut in_place, mut shared) = (vec![codes.clone(); 100], vec![codes.clone(); 100]);
        for (index, secret) in secrets.iter().enumerate() {
            let (word, shift) = (index / 8, index % 8 * 8);
            for (place_row, copy_row) in rows(secret) {
                in_place[place_row][word] |= (PLACED as u64) << shift;
                shared[copy_row][word] |= 1 << shift;
            }
        }
        Self { size: secrets.len(), guesses_left, costs: Costs::up_to(secrets.len()), in_place, shared, codes }
    }

    /// No guess can beat one that is a possible secret and tells all the others apart.
    pub fn least_cost(&self) -> u64 {
        (self.size as u64 - 1) * self.costs.of_part(1, self.guesses_left)
    }

    pub fn cost(&mut self, guess: Number) -> u64 {
        self.codes.fill(0);
        for (place_row, copy_row) in rows(&guess) {
            let terms = self.in_place[place_row].iter().zip(&self.shared[copy_row]);
            self.codes.iter_mut().zip(terms).for_each(|(codes, (in_place, shared))| *codes += in_place + shared);
        }
        let mut parts = [0_u32; 256];
        for codes in &self.codes {
            for code in codes.to_le_bytes() {
                parts[usize::from(code)] += 1;
            }
        }
        // The bytes that pad the last word have code 0.
        parts[0] -= (self.codes.len() * 8 - self.size) as u32;

        let digits = guess.digits().len();
        let unsolved = (0..digits).flat_map(|placed| &parts[placed * PLACED..][placed..=digits]);
        unsolved.map(|&size| self.costs.of_part(size as usize, self.guesses_left)).sum()
    }
}

/// For each digit of the number, its row of `in_place` and its row of `shared`.
fn rows(number: &Number) -> impl Iterator<Item = (usize, usize)> {
    let mut copies = [0; 10];
    number.digits().iter().enumerate().map(move |(place, &digit)| {
        let digit = usize::from(digit);
        copies[digit] += 1;
        (place * 10 + digit, digit * 10 + copies[digit] - 1)
    })
}
