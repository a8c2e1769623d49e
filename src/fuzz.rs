//! For tests: good input with a few seeded edits. A parser may refuse any of it, and must not panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestError, TestRunner};

const AWKWARD_CHARACTERS: &str = "\"\\,;\t\r\n\0{}[]:/-0é😀\u{feff}\u{202e}\u{2028}";
const AWKWARD_WORDS: [&str; 3] = ["4294967296", "1e999", "null"];

/// What becomes of a few bytes.
#[derive(Debug, Clone)]
enum Edit {
    Replace(Vec<u8>),
    Repeat(usize),
    CutOff,
}

/// Once in the ordinary tests, and more under `scripts/soak`.
pub fn repeats() -> u64 {
    std::env::var("SOAK_REPEATS").map_or(1, |text| text.parse().expect("SOAK_REPEATS is a number"))
}

pub fn bytes(cases: u64, seeds: &[&[u8]], parse: impl Fn(&[u8])) {
    let awkward = AWKWARD_CHARACTERS.chars().map(String::from).chain(AWKWARD_WORDS.map(String::from));
    let edit = prop_oneof![
        8 => prop::collection::vec(any::<u8>(), 0..2).prop_map(Edit::Replace),
        7 => select(Vec::from_iter(awkward.map(|text| Edit::Replace(text.into())))),
        4 => (2..20_usize).prop_map(Edit::Repeat),
        1 => Just(Edit::CutOff),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..8_usize, edit), 1..6);
    let inputs = (0..seeds.len(), edits).prop_map(|(seed, edits)| edits.into_iter().fold(seeds[seed].to_vec(), edited));
    let (cases, rng_seed) = ((cases * repeats()) as u32, RngSeed::Fixed(1));
    let config = ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() };
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        parse(&input);
        Ok(())
    });
    if let Err(TestError::Fail(why, input)) = &outcome {
        panic!("{why}, for b\"{}\"", input.escape_ascii());
    }
    outcome.unwrap();
}

pub fn text(cases: u64, seeds: &[&str], parse: impl Fn(&str)) {
    let seeds: Vec<_> = seeds.iter().map(|seed| seed.as_bytes()).collect();
    bytes(cases, &seeds, |input| parse(&String::from_utf8_lossy(input)));
}

fn edited(mut input: Vec<u8>, (start, length, edit): (Index, usize, Edit)) -> Vec<u8> {
    let start = start.index(input.len() + 1);
    let span = start..input.len().min(start + length);
    match edit {
        Edit::Replace(bytes) => drop(input.splice(span, bytes)),
        Edit::Repeat(times) => drop(input.splice(span.clone(), input[span].repeat(times))),
        Edit::CutOff => input.truncate(start),
    }
    input
}
