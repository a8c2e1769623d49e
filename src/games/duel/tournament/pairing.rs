//! Who plays whom.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::matching::{Graph, Matching};
use super::table::Meeting;
use crate::model::SeatId;

/// How many pairings of this round are tried, each further from the table's order.
const DRAFTS: usize = 64;
/// For each of those, how many random tries are made to fill the later rounds.
const SCHEDULES: usize = 6;

type Pair = [Option<SeatId>; 2];

/// Pairs neighbours in `order`, reaching further only so that nobody meets anyone twice, now or in a later round.
///
/// The odd one out, if possible the last in `order`, plays the computer, which counts as an opponent like any other.
pub fn pair(order: &[SeatId], past: &[Vec<Meeting>], later_rounds: usize) -> Vec<Pair> {
    let computer = (order.len() % 2 == 1).then_some(None);
    let field: Vec<_> = computer.into_iter().chain(order.iter().copied().map(Some)).collect();
    let meetings = count_meetings(&field, past);
    let planner = Planner { graph: allowed_pairs(&meetings), has_computer: computer.is_some() };
    let mut pairs = planner.plan(later_rounds);
    pairs.iter_mut().for_each(|pair| pair.sort_by_key(|&place| (field[place].is_none(), place)));
    pairs.sort_by_key(|&[one, other]| (field[other].is_none(), one));
    pairs.into_iter().map(|pair| pair.map(|place| field[place])).collect()
}

/// How often each two have met, by their places in `field`.
fn count_meetings(field: &[Option<SeatId>], past: &[Vec<Meeting>]) -> Vec<Vec<u32>> {
    let places: BTreeMap<_, usize> = field.iter().zip(0..).collect();
    let mut meetings = vec![vec![0; field.len()]; field.len()];
    for meeting in past.iter().flatten() {
        if let [Some(one), Some(other)] = meeting.seats.map(|seat| places.get(&seat).copied()) {
            meetings[one][other] += 1;
            meetings[other][one] += 1;
        }
    }
    meetings
}

/// Allows the pairs who have met least often, and as few others as it takes to give everybody an opponent.
fn allowed_pairs(meetings: &[Vec<u32>]) -> Graph {
    let places = Vec::from_iter(0..meetings.len());
    let least = places.iter().flat_map(|&place| &meetings[place][..place]).min().copied();
    let mut graph = Graph::new(places.len(), |one, other| Some(meetings[one][other]) == least);
    let mut left_over = Matching::largest(&graph, &places).left_over();
    while let Some(one) = left_over.pop() {
        let rarest = (0..left_over.len()).rev().min_by_key(|&index| meetings[one][left_over[index]]);
        graph.set(&[[one, left_over.remove(rarest.expect("the field is even"))]], true);
    }
    graph
}

/// Works on places in the field. The computer, if it plays, is place 0.
struct Planner {
    graph: Graph,
    has_computer: bool,
}

impl Planner {
    fn plan(&self, later_rounds: usize) -> Vec<[usize; 2]> {
        let (people, choice) = (self.graph.people(), self.graph.least_choice());
        let later_rounds = later_rounds.min(choice.saturating_sub(1));
        let mut order = Vec::from_iter(0..people);
        // By Dirac's theorem, a full round exists as long as everybody can still meet half the field.
        if later_rounds == 0 || choice - later_rounds >= people / 2 {
            return self.closest(&order);
        }
        // The order is already random, so a fixed seed is enough here.
        let mut rng = StdRng::seed_from_u64(choice as u64);
        let mut best = None;
        for stray in 0..DRAFTS {
            order[usize::from(self.has_computer)..].sort_by_cached_key(|place| place + rng.random_range(0..=stray));
            let draft = self.closest(&order);
            for _ in 0..SCHEDULES {
                let rounds = self.rounds_after(&draft, later_rounds, &mut rng);
                if rounds == later_rounds {
                    return draft;
                }
                if best.as_ref().is_none_or(|(most, _)| rounds > *most) {
                    best = Some((rounds, draft.clone()));
                }
            }
        }
        best.expect("there is a draft").1
    }

    /// Each player in turn takes the nearest opponent, provided that everybody else can still be paired.
    fn closest(&self, order: &[usize]) -> Vec<[usize; 2]> {
        let mut matching = Matching::largest(&self.graph, order);
        while let Some((&top, others)) = matching.open().split_first() {
            let mut others = others.to_vec();
            if self.has_computer && top == 0 {
                others.reverse();
            }
            let settled = others.into_iter().any(|other| matching.settle(top, other));
            assert!(settled, "their present partner will always do");
        }
        matching.pairs()
    }

    /// Makes one random try at `wanted` more rounds with no repeated pair, and returns how many it found.
    fn rounds_after(&self, round: &[[usize; 2]], wanted: usize, rng: &mut StdRng) -> usize {
        let mut graph = self.graph.clone();
        let mut order = Vec::from_iter(0..graph.people());
        graph.set(round, false);
        let found = |_: &usize| {
            order.shuffle(rng);
            let next = Matching::largest(&graph, &order).pairs();
            graph.set(&next, false);
            next.len() == round.len()
        };
        (0..wanted).take_while(found).count()
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::{BTreeMap, Meeting, Pair, RngExt, SeatId, SeedableRng, SliceRandom, StdRng, pair};

    /// How often each pair meets in a Swiss tournament whose matches are won at random.
    fn meetings(players: u32, rounds: usize, seed: u64) -> BTreeMap<Pair, usize> {
        let mut rng = StdRng::seed_from_u64(seed);
        let (mut past, mut wins, mut met) = (vec![], BTreeMap::<_, u32>::new(), BTreeMap::new());
        let mut order = Vec::from_iter((1..=players).map(SeatId));
        for later_rounds in (0..rounds).rev() {
            order.shuffle(&mut rng);
            order.sort_by_key(|&seat| Reverse(wins.get(&Some(seat)).copied()));
            let pairs = pair(&order, &past, later_rounds);
            let mut seated = Vec::from_iter(pairs.iter().flatten().flatten().map(|seat| seat.0));
            seated.sort_unstable();
            assert_eq!(seated, Vec::from_iter(1..=players));
            for &[one, other] in &pairs {
                *met.entry([one.min(other), one.max(other)]).or_default() += 1;
                *wins.entry(if rng.random_bool(0.5) { one } else { other }).or_default() += 1;
            }
            past.push(pairs.into_iter().map(|seats| Meeting { seats, verdict: None }).collect());
        }
        met
    }

    fn most_meetings(players: u32, rounds: usize, seed: u64) -> usize {
        meetings(players, rounds, seed).into_values().max().unwrap()
    }

    #[test]
    fn six_players_meet_once_each_in_five_rounds() {
        assert!((0..200).all(|seed| most_meetings(6, 5, seed) == 1));
    }

    #[test]
    fn the_largest_tournament_repeats_no_pair() {
        assert_eq!([255, 256].map(|players| most_meetings(players, 20, 1)), [1, 1]);
    }

    #[test]
    fn more_rounds_than_opponents_share_the_repeats_out() {
        assert!((0..20).all(|seed| meetings(6, 10, seed).into_values().all(|times| times == 2)));
    }

    #[test]
    fn a_round_that_must_repeat_does_so_as_little_as_it_can() {
        let met = |one, other| Meeting { seats: [Some(SeatId(one)), Some(SeatId(other))], verdict: None };
        // Only within 1 to 3, and within 4 to 6, has nobody met.
        let past = [Vec::from_iter((1..=3).flat_map(|one| (4..=6).map(move |other| met(one, other))))];
        let pairs = pair(&[1, 4, 2, 5, 3, 6].map(SeatId), &past, 1);
        let repeats = pairs.iter().filter(|pair| matches!(pair.map(|seat| seat <= Some(SeatId(3))), [a, b] if a != b));
        assert_eq!((pairs.len(), repeats.count()), (3, 1));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn nobody_meets_twice_where_a_schedule_exists(players in 2..=40_u32, spare in 0..3_usize, seed: u64) {
            let opponents = players.next_multiple_of(2) as usize - 1;
            prop_assert_eq!(most_meetings(players, opponents.saturating_sub(spare).clamp(1, 20), seed), 1);
        }
    }
}
