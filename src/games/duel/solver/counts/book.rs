//! The opening book: guesses for count hints that take too long to find during a move.
//!
//! It has a paragraph for each puzzle. After the heading, each line gives the counts heard so far, then the digits to
//! guess. A branch ends where the search during a move would do as well.

use std::fmt::Write;

use super::super::multiset::Multiset;
use super::super::{Clue, Effort, Feedback, Hints, Number, Puzzle};
use super::improvise;
use super::planner::{Planner, solved_by, split};

pub const TEXT: &str = include_str!("book.txt");

/// What is best depends on the limit, and the book is for the usual one.
const MAX_GUESSES: usize = 10;

/// Looking into this many guesses in each position is enough to find an optimal strategy.
const WIDTH: usize = 16;

/// With duplicates, longer numbers are too many to search. Without, improvising is optimal from 9 digits.
pub fn puzzles() -> impl Iterator<Item = Puzzle> {
    let rules = (3..=4).map(|digits| (digits, true)).chain((3..=8).map(|digits| (digits, false)));
    rules.map(|(digits, duplicates)| Puzzle { digits, duplicates, hints: Hints::Count, max_guesses: MAX_GUESSES })
}

/// Works out the puzzle's paragraph of the book.
pub fn compose(puzzle: Puzzle) -> String {
    let all = Multiset::fitting(puzzle, &[]);
    let mut author = Author { puzzle, planner: Planner::new(puzzle, all.len(), WIDTH), text: heading(puzzle) + "\n" };
    author.write("", &all, puzzle.max_guesses);
    author.text
}

/// The book's guess, if the clues have followed it so far.
pub(super) fn look_up(puzzle: Puzzle, clues: &[Clue]) -> Option<Multiset> {
    let heading = heading(puzzle);
    let mut entries = TEXT.lines().skip_while(|&line| line != heading).skip(1).map_while(|line| line.split_once('>'));
    // A line always comes after the one that it follows from, so one pass finds them all.
    let mut guess_after = |heard: &str| Number::parse(entries.find(|entry| entry.0 == heard)?.1).map(Multiset::of);
    let mut heard = String::new();
    for clue in clues {
        match clue.feedback {
            Feedback::Count(count) if guess_after(&heard)? == Multiset::of(clue.guess) => heard += &count.to_string(),
            _ => return None,
        }
    }
    guess_after(&heard)
}

fn heading(puzzle: Puzzle) -> String {
    let rule = if puzzle.duplicates { "duplicates" } else { "no duplicates" };
    format!("[{} digits, {rule}, {} guesses]", puzzle.digits, puzzle.max_guesses)
}

struct Author {
    puzzle: Puzzle,
    planner: Planner,
    text: String,
}

impl Author {
    fn write(&mut self, heard: &str, possible: &[Multiset], guesses_left: usize) {
        if possible.is_empty() || guesses_left == 0 {
            return;
        }
        let plan = self.planner.plan(possible, guesses_left);
        if plan.solved > self.solved_by_improvising(possible, guesses_left) {
            writeln!(self.text, "{heard}>{}", plan.guess.ascending()).expect("writing to a string cannot fail");
            for (count, part) in split(plan.guess, possible).iter().enumerate() {
                self.write(&format!("{heard}{count}"), part, guesses_left - 1);
            }
        }
    }

    fn solved_by_improvising(&self, possible: &[Multiset], guesses_left: usize) -> usize {
        if possible.is_empty() || guesses_left == 0 {
            return 0;
        }
        let guess = improvise(self.puzzle, possible, guesses_left, Effort::FULL);
        let later = split(guess, possible).into_iter().map(|part| self.solved_by_improvising(&part, guesses_left - 1));
        solved_by(guess, possible, guesses_left) + later.sum::<usize>()
    }
}
