//! For tests: seeded mutations of good input. A parser may refuse any of them, and must not panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const AWKWARD: [&str; 24] = [
    "\"",
    "\\",
    ",",
    ";",
    "\t",
    "\r",
    "\n",
    "\0",
    "{",
    "}",
    "[",
    "]",
    ":",
    "/",
    "-",
    "0",
    "4294967296",
    "1e999",
    "null",
    "é",
    "😀",
    "\u{feff}",
    "\u{202e}",
    "\u{2028}",
];

/// Once in the ordinary tests, and more under `scripts/soak`.
pub fn repeats() -> u64 {
    std::env::var("SOAK_REPEATS").map_or(1, |text| text.parse().expect("SOAK_REPEATS is a number"))
}

pub fn bytes(cases: u64, seeds: &[&[u8]], parse: impl Fn(&[u8])) {
    for case in 0..cases * repeats() {
        let rng = &mut StdRng::seed_from_u64(case);
        let mut input = seeds.choose(rng).expect("there is a seed").to_vec();
        for _ in 0..rng.random_range(1..6) {
            mutate(&mut input, rng);
        }
        let survived = catch_unwind(AssertUnwindSafe(|| parse(&input))).is_ok();
        assert!(survived, "case {case}: b\"{}\"", input.escape_ascii());
    }
}

pub fn text(cases: u64, seeds: &[&str], parse: impl Fn(&str)) {
    let seeds: Vec<_> = seeds.iter().map(|seed| seed.as_bytes()).collect();
    bytes(cases, &seeds, |input| parse(&String::from_utf8_lossy(input)));
}

fn mutate(input: &mut Vec<u8>, rng: &mut StdRng) {
    let start = rng.random_range(0..=input.len());
    let span = start..input.len().min(start + rng.random_range(0..8));
    let replacement = match rng.random_range(0..5) {
        0 => vec![],
        1 => vec![rng.random()],
        2 => input[span.clone()].repeat(rng.random_range(2..20)),
        3 if rng.random_ratio(1, 4) => return input.truncate(start),
        _ => AWKWARD.choose(rng).expect("there are some").as_bytes().to_vec(),
    };
    input.splice(span, replacement);
}
