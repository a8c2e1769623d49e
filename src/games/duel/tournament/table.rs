//! Results, and the table that follows from them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::game::Score;
use crate::model::{Points, SeatId, ranks};

/// Two players who were paired. `None` is the computer.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Meeting {
    pub seats: [Option<SeatId>; 2],
    pub verdict: Option<Verdict>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    WonBy(usize),
    Drawn,
}

impl Meeting {
    pub fn winning_side(&self) -> Option<usize> {
        if let Some(Verdict::WonBy(side)) = self.verdict { Some(side) } else { None }
    }

    /// Each person in it, with their side.
    pub fn people(&self) -> impl Iterator<Item = (usize, SeatId)> {
        (0..2).filter_map(|side| Some((side, self.seats[side]?)))
    }
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The wins of everyone whom they have played.
    pub opposition: u32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Row {
    pub seat: SeatId,
    pub rank: u32,
    pub tally: Tally,
}

impl Row {
    /// A win is a point and a draw is none, but draws break ties, and then the stronger opposition.
    pub fn result(&self) -> Score {
        let score = Points::whole(self.tally.wins.into());
        let tie_break = i64::from(self.tally.draws) << 24 | i64::from(self.tally.opposition);
        Score { entrant: self.seat.into(), score, sort_key: (score, tie_break) }
    }
}

/// How a round went for one player. A better one is greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Lost,
    Drew,
    Won,
}

/// Each player's result and opponent. A player whose seats were merged may have had two matches; the better counts.
fn fates(round: &[Meeting]) -> BTreeMap<SeatId, (Fate, Option<SeatId>)> {
    let mut fates = BTreeMap::new();
    for meeting in round.iter().filter(|meeting| meeting.verdict.is_some()) {
        for (side, seat) in meeting.people() {
            let fate = match meeting.winning_side() {
                None => Fate::Drew,
                Some(winner) if winner == side => Fate::Won,
                Some(_) => Fate::Lost,
            };
            let found = (fate, meeting.seats[1 - side].filter(|&opponent| opponent != seat));
            fates.entry(seat).and_modify(|best| *best = found.max(*best)).or_insert(found);
        }
    }
    fates
}

/// Everyone with a result, best first.
pub fn rank(rounds: &[Vec<Meeting>], hidden: &BTreeSet<SeatId>) -> Vec<Row> {
    let fates: Vec<_> = rounds.iter().flat_map(|round| fates(round)).collect();
    let mut tallies = BTreeMap::<SeatId, Tally>::new();
    for &(seat, (fate, _)) in &fates {
        let tally = tallies.entry(seat).or_default();
        match fate {
            Fate::Won => tally.wins += 1,
            Fate::Drew => tally.draws += 1,
            Fate::Lost => tally.losses += 1,
        }
    }
    for &(seat, (_, opponent)) in &fates {
        let wins = opponent.map_or(0, |opponent| tallies[&opponent].wins);
        tallies.entry(seat).or_default().opposition += wins;
    }
    let shown = tallies.into_iter().filter(|(seat, _)| !hidden.contains(seat));
    let mut rows: Vec<_> = shown.map(|(seat, tally)| Row { seat, rank: 0, tally }).collect();
    rows.sort_by_key(|row| Reverse(row.result().sort_key));
    let ranks = ranks(rows.iter().map(|row| row.result().sort_key));
    rows.into_iter().zip(ranks).map(|(row, rank)| Row { rank, ..row }).collect()
}
