//! Pairs off as many people as possible, where only some may meet, by Edmonds' blossom algorithm.

use std::collections::VecDeque;

/// Who may meet whom. People are numbered from 0.
#[derive(Clone)]
pub struct Graph(Vec<Vec<bool>>);

impl Graph {
    pub fn new(people: usize, may_meet: impl Fn(usize, usize) -> bool) -> Self {
        Self((0..people).map(|one| (0..people).map(|other| one != other && may_meet(one, other)).collect()).collect())
    }

    pub fn people(&self) -> usize {
        self.0.len()
    }

    pub fn allows(&self, one: usize, other: usize) -> bool {
        self.0[one][other]
    }

    pub fn set(&mut self, pairs: &[[usize; 2]], allowed: bool) {
        for &[one, other] in pairs {
            (self.0[one][other], self.0[other][one]) = (allowed, allowed);
        }
    }

    /// The fewest possible opponents that anyone has.
    pub fn least_choice(&self) -> usize {
        self.0.iter().map(|row| row.iter().filter(|&&allowed| allowed).count()).min().unwrap_or(0)
    }
}

#[derive(Clone)]
pub struct Matching<'a> {
    graph: &'a Graph,
    /// Those whose partner may still change, in the order in which they are tried.
    open: Vec<usize>,
    partner: Vec<Option<usize>>,
}

impl<'a> Matching<'a> {
    /// A matching with as many pairs as possible. Those who come late in `order` are the likeliest to be left over.
    pub fn largest(graph: &'a Graph, order: &[usize]) -> Self {
        let mut matching = Self { graph, open: order.to_vec(), partner: vec![None; graph.people()] };
        for &person in order {
            if matching.partner[person].is_none() {
                matching.find_partner(person);
            }
        }
        matching
    }

    pub fn open(&self) -> &[usize] {
        &self.open
    }

    pub fn left_over(&self) -> Vec<usize> {
        self.open.iter().copied().filter(|&person| self.partner[person].is_none()).collect()
    }

    pub fn pairs(&self) -> Vec<[usize; 2]> {
        let pairs = self.partner.iter().enumerate().filter_map(|(one, &other)| Some([one, other?]));
        pairs.filter(|[one, other]| one < other).collect()
    }

    /// Makes these two a pair for good, unless that would leave somebody else without a partner.
    pub fn settle(&mut self, one: usize, other: usize) -> bool {
        if !self.graph.allows(one, other) {
            return false;
        }
        let mut trial = self.clone();
        trial.open.retain(|&person| person != one && person != other);
        let parted = [one, other].map(|person| self.partner[person]);
        parted.iter().flatten().for_each(|&person| trial.partner[person] = None);
        trial.join(one, other);
        let works = parted[0].is_none_or(|person| person == other || trial.find_partner(person));
        if works {
            *self = trial;
        }
        works
    }

    fn join(&mut self, one: usize, other: usize) {
        (self.partner[one], self.partner[other]) = (Some(other), Some(one));
    }

    /// Finds `root` a partner if it can. Others may have to change partners, but nobody loses theirs.
    fn find_partner(&mut self, root: usize) -> bool {
        let is_free = |&&other: &&usize| self.partner[other].is_none() && self.graph.allows(root, other);
        if let Some(&other) = self.open.iter().find(is_free) {
            self.join(root, other);
            return true;
        }
        let mut search = Search::new(self, root);
        let mut end = search.run();
        let (found, reached_from) = (end.is_some(), search.reached_from);
        while let Some((person, before)) = end.and_then(|person| Some((person, reached_from[person]?))) {
            end = self.partner[before];
            self.join(person, before);
        }
        found
    }
}

/// Looks for a chain of changes of partner that starts at `root` and ends at another person who has none.
struct Search<'a> {
    matching: &'a Matching<'a>,
    reached_from: Vec<Option<usize>>,
    /// A ring of odd length, or blossom, counts as the one person at whom the chain enters it.
    base: Vec<usize>,
    /// Those who would need a new partner if the chain passed through them.
    seeking: Vec<bool>,
    queue: VecDeque<usize>,
}

impl<'a> Search<'a> {
    fn new(matching: &'a Matching<'a>, root: usize) -> Self {
        let people = matching.graph.people();
        let (reached_from, base, seeking) = (vec![None; people], (0..people).collect(), vec![false; people]);
        let mut search = Self { matching, reached_from, base, seeking, queue: VecDeque::new() };
        search.seek(root);
        search
    }

    fn run(&mut self) -> Option<usize> {
        let Matching { graph, open, partner } = self.matching;
        while let Some(person) = self.queue.pop_front() {
            for &other in open.iter().filter(|&&other| graph.allows(person, other)) {
                if self.base[person] == self.base[other] || partner[person] == Some(other) {
                    continue;
                }
                if self.seeking[other] {
                    self.shrink_blossom(person, other);
                } else if self.reached_from[other].is_none() {
                    self.reached_from[other] = Some(person);
                    let Some(displaced) = partner[other] else { return Some(other) };
                    self.seek(displaced);
                }
            }
        }
        None
    }

    fn seek(&mut self, person: usize) {
        if !std::mem::replace(&mut self.seeking[person], true) {
            self.queue.push_back(person);
        }
    }

    /// The bases on the way from a seeker back to the root.
    fn way_back(&self, person: usize) -> Vec<usize> {
        let step = |&base: &usize| Some(self.base[self.reached_from[self.matching.partner[base]?]?]);
        std::iter::successors(Some(self.base[person]), step).collect()
    }

    fn shrink_blossom(&mut self, one: usize, other: usize) {
        let way = self.way_back(one);
        let base = self.way_back(other).into_iter().find(|base| way.contains(base)).expect("both lead to the root");
        let mut inside = vec![false; self.base.len()];
        for (mut person, mut across) in [(one, other), (other, one)] {
            while self.base[person] != base {
                let partner = self.matching.partner[person].expect("only the root has no partner");
                (inside[self.base[person]], inside[self.base[partner]]) = (true, true);
                self.reached_from[person] = Some(across);
                (person, across) = (self.reached_from[partner].expect("a seeker's partner was reached"), partner);
            }
        }
        for person in 0..self.base.len() {
            if inside[self.base[person]] {
                self.base[person] = base;
                self.seek(person);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn most_pairs(graph: &Graph, people: &[usize]) -> usize {
        let Some((&first, rest)) = people.split_first() else { return 0 };
        let without = |other: usize| Vec::from_iter(rest.iter().copied().filter(|&person| person != other));
        let partners = rest.iter().filter(|&&other| graph.allows(first, other));
        partners.map(|&other| 1 + most_pairs(graph, &without(other))).fold(most_pairs(graph, rest), usize::max)
    }

    #[test]
    fn it_finds_as_many_pairs_as_trying_every_way_does() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..1000 {
            let people = Vec::from_iter(0..rng.random_range(2..=12));
            let mut graph = Graph::new(people.len(), |_, _| false);
            for _ in 0..people.len() * 3 / 2 {
                let [one, other] = [(); 2].map(|()| rng.random_range(0..people.len()));
                graph.set(&[[one, other]], one != other);
            }
            let pairs = Matching::largest(&graph, &people).pairs();
            assert!(pairs.iter().all(|&[one, other]| graph.allows(one, other)));
            assert_eq!(pairs.len(), most_pairs(&graph, &people));
        }
    }
}
