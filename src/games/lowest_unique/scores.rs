//! Running totals, and the two rankings made from them.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::attendance::Attendance;
use super::round::Closed;
use crate::game::{Carried, Directory, Score};
use crate::model::{Millis, Points, SeatId, Table, row};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Scores {
    totals: BTreeMap<SeatId, Total>,
    /// Seats that are left out of the rankings. Their totals are kept, in case they are let back in.
    hidden: BTreeSet<SeatId>,
    attendance: Attendance,
    /// Sorted once for each change, so that one player's position costs a binary search.
    #[serde(skip)]
    rankings: [OnceCell<Vec<(SeatId, Total)>>; 2],
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
struct Total {
    wins: u32,
    points: u32,
    last_win: Option<u32>,
    rounds: u32,
    last_active: Option<Millis>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "lowest-unique.ts")]
pub enum Ranking {
    Simple,
    Strategy,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "lowest-unique.ts")]
pub struct ScoreRow {
    pub seat_id: SeatId,
    pub rank: u32,
    pub name: String,
    pub score: u32,
    pub wins: u32,
    pub last_win: Option<u32>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "lowest-unique.ts")]
pub struct Position {
    pub rank: u32,
    pub score: u32,
}

impl Ranking {
    fn score(self, total: &Total) -> u32 {
        match self {
            Self::Simple => total.wins,
            Self::Strategy => total.points,
        }
    }
}

impl Scores {
    pub fn add(&mut self, round: &Closed) {
        self.attendance.add_round(round.picks.iter().map(|(seat, _)| seat));
        for (seat, _, at) in round.picks.in_order() {
            self.credit(seat, Total { rounds: 1, last_active: Some(at), ..Total::default() });
        }
        if let Some(win) = round.outcome.win {
            self.credit(
                win.seat,
                Total { wins: 1, points: win.points, last_win: Some(round.outcome.round), ..Total::default() },
            );
        }
        self.rankings = Default::default();
    }

    pub fn reset(&mut self) {
        self.totals.clear();
        self.attendance = Attendance::default();
        self.rankings = Default::default();
    }

    pub fn restore(&mut self, totals: &[Carried]) {
        self.attendance = Attendance::default();
        // Keep kicked players' totals: the sheet leaves them out, and they may yet be let back in.
        self.totals.retain(|seat, _| self.hidden.contains(seat) && totals.iter().all(|carried| carried.seat != *seat));
        self.rankings = Default::default();
        for &Carried { seat, wins, points, rounds, last_active } in totals {
            self.credit(seat, Total { wins, points, last_win: None, rounds, last_active });
        }
    }

    pub fn last_win(&self, seat: SeatId) -> Option<u32> {
        self.totals.get(&seat)?.last_win
    }

    pub fn table<'a>(&'a self, names: &'a dyn Directory) -> Table<'a> {
        let line = |&(seat, total): &(SeatId, Total)| {
            row![seat, names.name(seat.into()), total.wins, total.wins, total.points, total.rounds, total.last_active]
        };
        let columns = &[
            "player_id",
            "player_name",
            "total_wins",
            "simple_score",
            "strategy_score",
            "rounds_played",
            "last_active",
        ];
        Table::new("players", columns, move || self.ranked(Ranking::Strategy).iter().map(line).collect())
    }

    pub fn set_hidden(&mut self, seat: SeatId, hidden: bool) {
        if hidden {
            self.hidden.insert(seat);
        } else {
            self.hidden.remove(&seat);
        }
        self.rankings = Default::default();
    }

    /// `last_round` caps the merged count of rounds, since a sheet gives only counts, and these may overlap.
    pub fn merge(&mut self, from: SeatId, into: SeatId, last_round: u32) {
        let shared = self.attendance.merge(from, into);
        if let Some(total) = self.totals.remove(&from) {
            self.credit(into, total);
            self.totals.entry(into).and_modify(|sum| sum.rounds = last_round.min(sum.rounds - shared));
        }
        self.set_hidden(from, true);
    }

    fn credit(&mut self, seat: SeatId, more: Total) {
        let total = self.totals.entry(seat).or_default();
        total.wins += more.wins;
        total.points += more.points;
        total.rounds += more.rounds;
        total.last_active = total.last_active.max(more.last_active);
        total.last_win = total.last_win.max(more.last_win);
    }

    /// The strategy score is the one that counts on the room's scoreboard.
    pub fn scores(&self) -> Vec<Score> {
        let result = |&(seat, total): &(SeatId, Total)| {
            let score = Points::whole(total.points.into());
            Score { entrant: seat.into(), score, sort_key: (score, 0) }
        };
        self.ranked(Ranking::Strategy).iter().map(result).collect()
    }

    pub fn ranked_count(&self) -> u32 {
        self.ranked(Ranking::Simple).len() as u32
    }

    pub fn rows(&self, by: Ranking, offset: usize, count: usize, names: &dyn Directory) -> Vec<ScoreRow> {
        let row = |(seat, total): &(SeatId, Total)| ScoreRow {
            seat_id: *seat,
            rank: self.rank(by, by.score(total)),
            name: names.name((*seat).into()).into_owned(),
            score: by.score(total),
            wins: total.wins,
            last_win: total.last_win,
        };
        self.ranked(by).iter().skip(offset).take(count).map(row).collect()
    }

    /// None until the seat has played a round that counted.
    pub fn position(&self, by: Ranking, seat: SeatId) -> Option<Position> {
        let score = by.score(self.totals.get(&seat)?);
        Some(Position { rank: self.rank(by, score), score })
    }

    /// Equal scores share a rank: 1, 1, 3.
    fn rank(&self, by: Ranking, score: u32) -> u32 {
        self.ranked(by).partition_point(|(_, total)| by.score(total) > score) as u32 + 1
    }

    fn ranked(&self, by: Ranking) -> &[(SeatId, Total)] {
        self.rankings[by as usize].get_or_init(|| {
            let shown = self.totals.iter().filter(|(seat, _)| !self.hidden.contains(seat));
            let mut rows: Vec<_> = shown.map(|(&seat, &total)| (seat, total)).collect();
            rows.sort_by_key(|(_, total)| Reverse((by.score(total), total.points, total.wins)));
            rows
        })
    }
}
