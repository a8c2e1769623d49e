//! Which digits can follow a prefix, if the whole number is to be one of some multisets.

use super::super::multiset::Multiset;

/// A multiset as stars and bars: from the lowest bit, a 1 for each copy of a digit and a 0 to end the
/// digit. Ten copies and nine ends fit in 19 bits, few enough to index a table.
#[derive(Debug, Clone, Copy)]
pub struct Stars(u32);

impl Stars {
    pub const EMPTY: Self = Self(0);

    fn of(multiset: Multiset) -> Self {
        Self(multiset.0.iter().rev().fold(0, |bits, &copies| bits << (copies + 1) | ((1 << copies) - 1)))
    }

    pub fn with(self, digit: u8) -> Self {
        let ends = (0..digit).fold(!self.0, |ends, _| ends & (ends - 1));
        let end = 1 << ends.trailing_zeros();
        Self(self.0 + (self.0 & !(end - 1)) + end)
    }
}

/// For each sub-multiset of the multisets, a bit for each digit that can be added to give another.
pub struct Prefixes(Vec<u16>);

impl Prefixes {
    pub fn new(digits: usize, multisets: &[Multiset]) -> Self {
        let mut prefixes = Self(vec![0; 1 << (digits + 8)]);
        multisets.iter().for_each(|&multiset| prefixes.lead_to(Stars::of(multiset)));
        prefixes
    }

    pub fn next_digits(&self, prefix: Stars) -> u16 {
        self.0[prefix.0 as usize]
    }

    fn lead_to(&mut self, Stars(bits): Stars) {
        let mut first_copies = bits & !(bits << 1);
        while first_copies != 0 {
            let place = first_copies.trailing_zeros();
            first_copies &= first_copies - 1;
            let below = bits & ((1 << place) - 1);
            let (part, digit) = (bits >> (place + 1) << place | below, place - below.count_ones());
            let seen = self.0[part as usize] != 0;
            self.0[part as usize] |= 1 << digit;
            if !seen {
                self.lead_to(Stars(part));
            }
        }
    }
}
