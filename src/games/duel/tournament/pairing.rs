//! Who plays whom.

use std::collections::BTreeSet;

use super::table::Meeting;
use crate::model::SeatId;

/// Steps spent looking for a round with no repeat, which a small class may not have.
const SEARCH_STEPS: u32 = 20_000;

type Pair = [Option<SeatId>; 2];

/// Pairs neighbours in `order`, reaching further down only so that nobody meets anyone twice.
///
/// The odd one out plays the computer: the last in `order` of those who have done so least.
pub fn pair(mut order: Vec<SeatId>, past: &[Vec<Meeting>]) -> Vec<Pair> {
    let past = || past.iter().flatten().map(|meeting| meeting.seats);
    let byes = |seat| past().filter(|seats| *seats == [Some(seat), None]).count();
    let odd = (0..order.len()).rev().min_by_key(|&index| byes(order[index])).filter(|_| order.len() % 2 == 1);
    let odd = odd.map(|index| [Some(order.remove(index)), None]);

    let met = past().flat_map(|[one, other]| [[one, other], [other, one]]).collect();
    let mut search = Search { met, steps: SEARCH_STEPS };
    let mut pairs = search.without_repeats(&order).unwrap_or_else(|| search.greedily(order));
    pairs.extend(odd);
    pairs
}

struct Search {
    met: BTreeSet<Pair>,
    steps: u32,
}

impl Search {
    fn without_repeats(&mut self, order: &[SeatId]) -> Option<Vec<Pair>> {
        let Some((&top, others)) = order.split_first() else { return Some(vec![]) };
        for (index, &other) in others.iter().enumerate() {
            let pair = [Some(top), Some(other)];
            if self.met.contains(&pair) {
                continue;
            }
            self.steps = self.steps.checked_sub(1)?;
            if let Some(mut pairs) = self.without_repeats(&[&others[..index], &others[index + 1..]].concat()) {
                pairs.insert(0, pair);
                return Some(pairs);
            }
        }
        None
    }

    fn greedily(&self, mut order: Vec<SeatId>) -> Vec<Pair> {
        let mut pairs = vec![];
        while !order.is_empty() {
            let top = Some(order.remove(0));
            let fresh = order.iter().position(|&other| !self.met.contains(&[top, Some(other)]));
            pairs.push([top, Some(order.remove(fresh.unwrap_or(0)))]);
        }
        pairs
    }
}
