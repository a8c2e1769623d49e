//! Looks ahead to the end of the game, for the guess that solves the most secrets within the limit.
//!
//! A multiset that is first guessed with `k` guesses left is worth `k` secrets, or all its arrangements if
//! it has fewer. The search is a memoised branch and bound over the best-ranked guesses of each position.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::super::Puzzle;
use super::super::cost::Costs;
use super::super::multiset::Multiset;
use super::{guesses, ranking};

#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub guess: Multiset,
    pub solved: usize,
}

pub struct Planner {
    puzzle: Puzzle,
    /// How many guesses to look into in each position.
    width: usize,
    costs: Costs,
    known: HashMap<(Vec<Multiset>, usize), Plan>,
}

impl Planner {
    pub fn new(puzzle: Puzzle, most_possible: usize, width: usize) -> Self {
        Self { puzzle, width, costs: Costs::up_to(most_possible), known: HashMap::new() }
    }

    /// `possible` is in ascending order and not empty, and there is a guess left.
    pub fn plan(&mut self, possible: &[Multiset], guesses_left: usize) -> Plan {
        if guesses_left == 1 || possible.len() <= 2 {
            let guess = *possible.iter().max_by_key(|multiset| multiset.arrangements()).expect("a possible secret");
            return Plan { guess, solved: self.ceiling(possible, guesses_left) };
        }
        let key = (possible.to_vec(), guesses_left);
        if let Some(&plan) = self.known.get(&key) {
            return plan;
        }
        let ceiling = self.ceiling(possible, guesses_left);
        let mut best = Plan { guess: possible[0], solved: 0 };
        // In a small position a possible secret is often perfect, which saves ranking every other guess.
        if possible.len() <= self.puzzle.digits + 1 {
            self.improve(&mut best, possible, possible, guesses_left, ceiling);
        }
        if best.solved < ceiling {
            self.improve(&mut best, &guesses::distinct(self.puzzle, possible), possible, guesses_left, ceiling);
        }
        self.known.insert(key, best);
        best
    }

    fn improve(&mut self, best: &mut Plan, guesses: &[Multiset], possible: &[Multiset], left: usize, ceiling: usize) {
        for (_, guess) in ranking::shortlist(guesses, possible, &self.costs, left, self.width) {
            if best.solved == ceiling {
                return;
            }
            if let Some(solved) = self.solved_above(best.solved, guess, possible, left) {
                *best = Plan { guess, solved };
            }
        }
    }

    /// How many secrets the guess leads to solving, if that is more than `to_beat`.
    fn solved_above(&mut self, to_beat: usize, guess: Multiset, possible: &[Multiset], left: usize) -> Option<usize> {
        let mut parts = split(guess, possible);
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| Reverse(part.len()));
        let ceilings: Vec<_> = parts.iter().map(|part| self.ceiling(part, left - 1)).collect();
        let mut solved = solved_by(guess, possible, left) + ceilings.iter().sum::<usize>();
        for (part, ceiling) in parts.iter().zip(ceilings) {
            if solved <= to_beat {
                return None;
            }
            solved -= ceiling - self.plan(part, left - 1).solved;
        }
        (solved > to_beat).then_some(solved)
    }

    /// An upper bound on the secrets solved: as if every guess were a possible secret, and drew every kind of feedback.
    fn ceiling(&self, possible: &[Multiset], guesses_left: usize) -> usize {
        let mut worths: Vec<_> = possible.iter().map(|multiset| multiset.arrangements()).collect();
        worths.sort_unstable_by_key(|&worth| Reverse(worth));
        let (mut worths, mut solved, mut branches) = (worths.into_iter(), 0, 1_usize);
        for left in (1..=guesses_left).rev() {
            solved += worths.by_ref().take(branches).map(|worth| worth.min(left)).sum::<usize>();
            branches = branches.saturating_mul(self.puzzle.digits);
        }
        solved
    }
}

/// The other multisets, by how many digits they share with the guess.
pub fn split(guess: Multiset, possible: &[Multiset]) -> Vec<Vec<Multiset>> {
    let mut parts = vec![Vec::new(); guess.shared(guess)];
    for &multiset in possible.iter().filter(|&&multiset| multiset != guess) {
        parts[guess.shared(multiset)].push(multiset);
    }
    parts
}

/// The secrets that are solved by trying this guess's arrangements for the rest of the game.
pub fn solved_by(guess: Multiset, possible: &[Multiset], guesses_left: usize) -> usize {
    if possible.binary_search(&guess).is_ok() { guess.arrangements().min(guesses_left) } else { 0 }
}
