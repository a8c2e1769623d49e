use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::census::{self, Census};
use super::{Clue, Feedback, Hints, Level, Number, Puzzle, book, next_guess, review, strategic};

const LEVELS: [Level; 3] = [Level::Random, Level::Consistent, Level::Strategic];
const HINTS: [Hints; 2] = [Hints::Count, Hints::Positions];

fn puzzle(digits: usize, duplicates: bool, hints: Hints) -> Puzzle {
    Puzzle { digits, duplicates, hints, max_guesses: 10 }
}

fn strategist(puzzle: Puzzle, seed: u64) -> impl FnMut(&[Clue]) -> Number {
    move |clues| next_guess(puzzle, Level::Strategic, clues, seed)
}

fn number(text: &str) -> Number {
    Number::parse(text).unwrap()
}

fn clues_about(puzzle: Puzzle, secret: &str, guesses: &[&str]) -> Vec<Clue> {
    let clue = |guess| Clue { guess, feedback: puzzle.judge(guess, number(secret)) };
    guesses.iter().map(|guess| clue(number(guess))).collect()
}

fn fits(puzzle: Puzzle, clues: &[Clue], secret: Number) -> bool {
    clues.iter().all(|clue| puzzle.judge(clue.guess, secret) == clue.feedback)
}

fn is_valid(puzzle: Puzzle, guess: Number) -> bool {
    puzzle.read(&guess.to_string()).is_ok()
}

/// Plays until the secret is found or the guesses run out.
fn play(puzzle: Puzzle, level: Level, secret: Number, seed: u64) -> Vec<Clue> {
    let mut clues: Vec<Clue> = Vec::new();
    while clues.len() < puzzle.max_guesses && clues.last().is_none_or(|clue| clue.guess != secret) {
        let guess = next_guess(puzzle, level, &clues, seed);
        clues.push(Clue { guess, feedback: puzzle.judge(guess, secret) });
    }
    clues
}

#[test]
fn count_hints_are_played_optimally_against_every_short_secret() {
    for (digits, duplicates, optimum) in [(3, true, 944), (4, true, 3493), (3, false, 665), (4, false, 1215)] {
        let puzzle = puzzle(digits, duplicates, Hints::Count);
        let census = Census::of_numbers(puzzle, strategist(puzzle, 1));
        assert_eq!(census.solved(), optimum, "{puzzle:?}");
        assert_eq!(Census::of_multisets(puzzle, strategist(puzzle, u64::MAX)), census, "{puzzle:?}");
    }
}

#[test]
fn count_hints_are_played_optimally_at_every_length_without_duplicates() {
    for (digits, optimum) in (5..).zip([1443, 1215, 706, 262, 55, 10]) {
        let puzzle = puzzle(digits, false, Hints::Count);
        assert_eq!(Census::of_multisets(puzzle, strategist(puzzle, 2)).solved(), optimum, "{puzzle:?}");
    }
}

#[test]
fn count_hints_beat_greedy_entropy_beyond_the_book() {
    let puzzle = puzzle(5, true, Hints::Count);
    assert!(Census::of_multisets(puzzle, strategist(puzzle, 3)).solved() > 9315);
}

#[test]
fn the_generator_reproduces_the_book_for_the_smallest_puzzles() {
    for puzzle in [3, 7, 8].map(|digits| puzzle(digits, false, Hints::Count)) {
        let paragraph = book::compose(puzzle);
        assert!(book::TEXT.split("\n\n").any(|written| written.trim_end() == paragraph.trim_end()), "{paragraph}");
    }
}

#[test]
fn bulls_and_cows_takes_fewer_guesses_than_the_smallest_expected_part() {
    let puzzle = puzzle(4, false, Hints::Positions);
    let census = Census::of_numbers(puzzle, strategist(puzzle, 4));
    assert_eq!(census.solved(), 5040);
    assert!(census.guesses() <= 26_551, "{}", census.guesses());
}

#[test]
fn the_seed_hides_the_opening() {
    for hints in HINTS {
        let openings: BTreeSet<_> = (0..20).map(|seed| strategist(puzzle(3, true, hints), seed)(&[])).collect();
        assert!(openings.len() > 15, "{openings:?}");
    }
}

#[test]
fn the_last_guess_could_be_the_secret() {
    for hints in HINTS {
        let puzzle = Puzzle { max_guesses: 3, ..puzzle(5, true, hints) };
        let clues = clues_about(puzzle, "90210", &["01234", "56789"]);
        assert!((0..5).all(|seed| fits(puzzle, &clues, strategist(puzzle, seed)(&clues))));
    }
}

#[test]
fn random_play_never_repeats_itself() {
    let puzzle = Puzzle { max_guesses: 100, ..puzzle(3, false, Hints::Count) };
    let guesses: BTreeSet<_> = play(puzzle, Level::Random, number("000"), 5).iter().map(|clue| clue.guess).collect();
    assert_eq!(guesses.len(), 100);
    assert!(guesses.iter().all(|&guess| is_valid(puzzle, guess)));
}

#[test]
fn consistent_play_favours_no_possible_secret() {
    for hints in HINTS {
        let puzzle = puzzle(3, true, hints);
        let clues = clues_about(puzzle, "889", &["012", "345", "667"]);
        let mut times: BTreeMap<Number, usize> = BTreeMap::new();
        (0..800).for_each(|seed| *times.entry(next_guess(puzzle, Level::Consistent, &clues, seed)).or_default() += 1);
        assert_eq!(times.len(), 8);
        assert!(times.values().all(|times| (65..135).contains(times)), "{times:?}");
    }
}

#[test]
fn a_ten_digit_secret_is_found_with_position_hints() {
    let puzzle = Puzzle { max_guesses: 15, ..puzzle(10, true, Hints::Positions) };
    let clues = play(puzzle, Level::Strategic, number("3141592653"), 6);
    assert_eq!(clues.last().unwrap().feedback, Feedback::Correct);
}

#[test]
fn a_review_counts_arrangements_down_to_the_secret() {
    let puzzle = puzzle(3, true, Hints::Count);
    let steps = review(puzzle, &clues_about(puzzle, "123", &["000", "321", "321", "213", "123"]));
    let counts: Vec<_> = steps.iter().map(|step| (step.before, step.possible)).collect();
    assert_eq!(counts, [(1000, 729), (729, 5), (5, 5), (5, 4), (4, 1)]);
}

#[test]
fn a_review_advises_what_the_computer_would_play() {
    for puzzle in HINTS.map(|hints| puzzle(3, true, hints)) {
        let clues = clues_about(puzzle, "707", &["123", "777", "450", "707"]);
        for (turn, step) in review(puzzle, &clues).iter().enumerate() {
            assert_eq!(Some(step.advice), strategic(puzzle, &clues[..turn]));
        }
    }
}

#[test]
fn a_review_estimates_what_it_cannot_count() {
    let puzzle = puzzle(10, true, Hints::Positions);
    let step = review(puzzle, &clues_about(puzzle, "1234567891", &["0000000000"]))[0];
    assert_eq!((step.before, step.exact), (10_u64.pow(10), false));
    assert!(step.possible.abs_diff(9_u64.pow(10)) < 9_u64.pow(10) / 20, "{step:?}");
}

#[test]
fn a_clue_from_another_puzzle_fits_no_secret() {
    let strays = [("12", Feedback::Count(1)), ("1234", Feedback::Count(200)), ("123456", Feedback::Correct)];
    for (guess, feedback) in strays.into_iter().chain([("1234", Feedback::Positions { placed: 200, misplaced: 200 })]) {
        for puzzle in HINTS.map(|hints| puzzle(4, true, hints)) {
            let clues = [Clue { guess: number(guess), feedback }; 2];
            assert!(LEVELS.iter().all(|&level| is_valid(puzzle, next_guess(puzzle, level, &clues, 7))));
            assert!(review(puzzle, &clues).iter().all(|step| step.possible == 0));
        }
    }
}

/// Random guesses, some of them repeated, each judged against one of `secrets` random secrets.
fn games(most_digits: usize, secrets: usize) -> impl Strategy<Value = (Puzzle, Vec<Clue>)> {
    let rules = (3..=most_digits, any::<bool>(), prop::sample::select(&HINTS), 1..=100_usize);
    let turns = prop::collection::vec((0..20_usize, 0..secrets), 0..12);
    (rules, turns, any::<u64>()).prop_map(move |((digits, duplicates, hints, max_guesses), turns, seed)| {
        let (puzzle, rng) = (Puzzle { digits, duplicates, hints, max_guesses }, &mut StdRng::seed_from_u64(seed));
        let numbers: Vec<_> = (0..20).map(|_| puzzle.random(rng)).collect();
        let clue = |(guess, secret): (usize, usize)| Clue {
            guess: numbers[guess],
            feedback: puzzle.judge(numbers[guess], numbers[secret]),
        };
        (puzzle, turns.into_iter().map(clue).collect())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn consistent_play_fits_any_true_clues((puzzle, clues) in games(10, 1), seed: u64) {
        let guess = next_guess(puzzle, Level::Consistent, &clues, seed);
        prop_assert!(is_valid(puzzle, guess) && fits(puzzle, &clues, guess));
    }

    #[test]
    fn every_level_makes_a_new_valid_guess_even_after_lies((puzzle, clues) in games(10, 2), seed: u64) {
        let solved = clues.iter().any(|clue| clue.feedback == Feedback::Correct);
        for level in LEVELS {
            let guess = next_guess(puzzle, level, &clues, seed);
            prop_assert!(is_valid(puzzle, guess));
            prop_assert!(clues.iter().all(|clue| clue.guess != guess) || solved);
        }
    }

    #[test]
    fn a_review_agrees_with_trying_every_secret((puzzle, clues) in games(4, 2)) {
        let mut possible: Vec<_> = census::secrets(puzzle).collect();
        let steps = review(puzzle, &clues);
        prop_assert_eq!(steps.len(), clues.len());
        for (step, &clue) in steps.iter().zip(&clues) {
            let before = possible.len() as u64;
            possible.retain(|&secret| fits(puzzle, &[clue], secret));
            prop_assert_eq!((step.before, step.possible, step.exact), (before, possible.len() as u64, true));
            prop_assert!(is_valid(puzzle, step.advice));
        }
    }
}
