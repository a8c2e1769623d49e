//! What a class can learn from its rounds. Its size depends on the range and the players, not on the number of rounds.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::equilibrium::equilibrium;
use super::round::Closed;
use crate::model::{Figure, SeatId};

const TREND_ROUNDS: usize = 30;
/// Rounds for which each player's own pick is kept.
const OWN_ROUNDS: usize = 10;
const MAX_BARS: usize = 25;
const LISTED_NUMBERS: usize = 6;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Debrief {
    rounds: u32,
    /// The range of the latest round. Theory is worked out for it.
    max_number: u32,
    times_picked: BTreeMap<u32, u32>,
    /// In how many rounds each number won, or one more player would have won with it.
    times_open: BTreeMap<u32, u32>,
    /// Oldest first.
    trend: VecDeque<RoundTrend>,
    /// Newest first.
    recent: VecDeque<Recent>,
    #[serde(skip)]
    theory: OnceCell<Vec<f64>>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Recent {
    round: u32,
    max_number: u32,
    picks: BTreeMap<SeatId, u32>,
    counts: BTreeMap<u32, u32>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(export_to = "lowest-unique.ts")]
pub struct RoundTrend {
    round: u32,
    /// The lower quartile, the median and the upper quartile of the picks.
    quartiles: [u32; 3],
    winner: Option<u32>,
    /// The lowest few numbers with which one more player would have won.
    open: Vec<u32>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "lowest-unique.ts")]
pub struct DebriefView {
    rounds: u32,
    /// Picks in an average round.
    players: u32,
    bars: Vec<Bar>,
    theory_median: u32,
    trend: Vec<RoundTrend>,
    /// The numbers that won or would have won most often, each with how often.
    best: Vec<(u32, u32)>,
    /// The asker's own picks, the newest first.
    own: Vec<OwnPick>,
}

/// The share of all picks from `from` to `to`, in the class and in theory.
#[derive(Serialize, TS)]
#[ts(export_to = "lowest-unique.ts")]
pub struct Bar {
    from: u32,
    to: u32,
    class: f64,
    theory: f64,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "lowest-unique.ts")]
pub struct OwnPick {
    round: u32,
    number: u32,
    /// How many others picked it.
    rivals: u32,
    /// How many lower numbers were unique.
    beaten_by: u32,
    /// The nearest number that would have won, had this player alone changed.
    instead: Option<u32>,
}

impl Recent {
    fn uniques(&self) -> impl Iterator<Item = u32> {
        self.counts.iter().filter(|(_, count)| **count == 1).map(|(number, _)| *number)
    }

    /// The numbers that would win if added to the round's picks, after taking away one pick of `left_out`.
    fn open(&self, left_out: Option<u32>) -> impl Iterator<Item = u32> {
        let count =
            move |number| self.counts.get(&number).map_or(0, |count| count - u32::from(left_out == Some(number)));
        (1..=self.max_number).take_while(move |&number| count(number) != 1).filter(move |&number| count(number) == 0)
    }

    fn of(&self, seat: SeatId) -> Option<OwnPick> {
        let number = *self.picks.get(&seat)?;
        let nearest = self.open(Some(number)).min_by_key(|other| other.abs_diff(number));
        Some(OwnPick {
            round: self.round,
            number,
            rivals: self.counts[&number] - 1,
            beaten_by: self.uniques().take_while(|&unique| unique < number).count() as u32,
            instead: nearest.filter(|&other| other != number),
        })
    }
}

impl Debrief {
    pub fn add(&mut self, closed: &Closed) {
        let (round, max_number) = (closed.outcome.round, closed.max_number);
        let recent =
            Recent { round, max_number, picks: closed.picks.iter().collect(), counts: closed.counts().clone() };
        for (&number, count) in &recent.counts {
            *self.times_picked.entry(number).or_default() += count;
        }
        recent
            .open(None)
            .chain(recent.uniques().next())
            .for_each(|number| *self.times_open.entry(number).or_default() += 1);

        let mut sorted: Vec<_> = recent.picks.values().copied().collect();
        sorted.sort_unstable();
        self.trend.push_back(RoundTrend {
            round,
            quartiles: [1, 2, 3].map(|quarter| sorted[(sorted.len() * quarter - 1) / 4]),
            winner: closed.outcome.win.map(|win| win.number),
            open: recent.open(None).take(LISTED_NUMBERS).collect(),
        });
        self.trend.drain(..self.trend.len().saturating_sub(TREND_ROUNDS));
        self.recent.push_front(recent);
        self.recent.truncate(OWN_ROUNDS);
        (self.rounds, self.max_number, self.theory) = (self.rounds + 1, max_number, OnceCell::new());
    }

    pub fn merge(&mut self, from: SeatId, into: SeatId) {
        for recent in &mut self.recent {
            if let Some(number) = recent.picks.remove(&from) {
                recent.picks.entry(into).or_insert(number);
            }
        }
    }

    pub fn times_picked(&self) -> &BTreeMap<u32, u32> {
        &self.times_picked
    }

    /// `None` until a round has counted.
    pub fn view(&self, asker: Option<SeatId>) -> Option<DebriefView> {
        let theory = self.theory()?;
        let mut best: Vec<_> = self.times_open.iter().map(|(&number, &times)| (number, times)).collect();
        best.sort_by_key(|&(_, times)| Reverse(times));
        best.truncate(LISTED_NUMBERS);
        Some(DebriefView {
            rounds: self.rounds,
            players: (self.picks() / f64::from(self.rounds)).round() as u32,
            bars: self.bars(theory),
            theory_median: reaching(0.5, (1..).zip(theory.iter().copied())),
            trend: self.trend.iter().cloned().collect(),
            best,
            own: self.recent.iter().filter_map(|recent| recent.of(asker?)).collect(),
        })
    }

    pub fn figures(&self) -> Vec<Figure> {
        let sum: f64 = self.shares().map(|(number, share)| f64::from(number) * share).sum();
        // What the two distributions have in common: 1 if they are the same.
        let overlap = |theory: &[f64]| {
            self.shares()
                .map(|(number, share)| theory.get(number as usize - 1).map_or(0.0, |&chance| chance.min(share)))
                .sum()
        };
        vec![
            Figure::count("rounds", self.rounds as usize),
            Figure::ratio("picksPerRound", self.picks(), self.rounds.into()),
            Figure("meanPick", (self.rounds > 0).then_some(sum)),
            Figure::ratio("shareOfOnes", self.times_picked.get(&1).copied().unwrap_or(0).into(), self.picks()),
            Figure("likeTheory", self.theory().map(overlap)),
        ]
    }

    fn picks(&self) -> f64 {
        self.times_picked.values().map(|&times| f64::from(times)).sum()
    }

    fn shares(&self) -> impl Iterator<Item = (u32, f64)> {
        let picks = self.picks();
        self.times_picked.iter().map(move |(&number, &times)| (number, f64::from(times) / picks))
    }

    fn theory(&self) -> Option<&[f64]> {
        let work_out = || equilibrium(self.picks() / f64::from(self.rounds), self.max_number);
        (self.rounds > 0).then(|| self.theory.get_or_init(work_out).as_slice())
    }

    /// Equal bars over the numbers that matter, and one more for all above them.
    fn bars(&self, theory: &[f64]) -> Vec<Bar> {
        let highest = self.times_picked.keys().next_back().map_or(self.max_number, |&top| top.max(self.max_number));
        let wanted = reaching(0.995, (1..).zip(theory.iter().copied())).max(reaching(0.8, self.shares())).max(10);
        let width = wanted.min(highest).div_ceil(MAX_BARS as u32);
        let last = wanted.next_multiple_of(width).min(highest);
        let spans = (1..=last).step_by(width as usize).map(|from| (from, last.min(from + width - 1)));
        let picks = self.picks();
        let bar = |(from, to): (u32, u32)| Bar {
            from,
            to,
            class: self.times_picked.range(from..=to).map(|(_, &times)| f64::from(times) / picks).sum(),
            theory: theory.iter().take(to as usize).skip(from as usize - 1).sum(),
        };
        spans.chain((last < highest).then_some((last + 1, highest))).map(bar).collect()
    }
}

/// The first number by which the shares add up to `wanted`.
fn reaching(wanted: f64, mut shares: impl Iterator<Item = (u32, f64)>) -> u32 {
    let mut sum = 0.0;
    let reached = shares.find(|(_, share)| {
        sum += share;
        sum >= wanted
    });
    reached.map_or(1, |(number, _)| number)
}
