//! Results, and the table that follows from them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::model::{Mark, Points, SeatId, ranks};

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
    pub fn mark(&self) -> Mark {
        let score = Points::whole(self.tally.wins.into());
        let tie_break = i64::from(self.tally.draws) << 24 | i64::from(self.tally.opposition);
        Mark { entrant: self.seat.into(), score, merit: (score, tie_break) }
    }
}

/// Everyone with a result, best first.
pub fn rank(rounds: &[Vec<Meeting>], hidden: &BTreeSet<SeatId>) -> Vec<Row> {
    let decided = || rounds.iter().flatten().filter(|meeting| meeting.verdict.is_some());
    let mut tallies = BTreeMap::<SeatId, Tally>::new();
    for meeting in decided() {
        for (side, seat) in meeting.people() {
            let tally = tallies.entry(seat).or_default();
            match meeting.winning_side() {
                None => tally.draws += 1,
                Some(winner) if winner == side => tally.wins += 1,
                Some(_) => tally.losses += 1,
            }
        }
    }
    for meeting in decided() {
        for (side, seat) in meeting.people() {
            let wins = meeting.seats[1 - side].map_or(0, |opponent| tallies[&opponent].wins);
            tallies.entry(seat).or_default().opposition += wins;
        }
    }
    let shown = tallies.into_iter().filter(|(seat, _)| !hidden.contains(seat));
    let mut rows: Vec<_> = shown.map(|(seat, tally)| Row { seat, rank: 0, tally }).collect();
    rows.sort_by_key(|row| Reverse(row.mark().merit));
    let ranks = ranks(rows.iter().map(|row| row.mark().merit));
    rows.into_iter().zip(ranks).map(|(row, rank)| Row { rank, ..row }).collect()
}
