//! One round's picks, and what they come to.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::model::{Millis, SeatId};

/// Each seat's latest pick.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Picks {
    by_seat: BTreeMap<SeatId, Pick>,
    made: u64,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Pick {
    number: u32,
    /// Orders the replay. Changing a pick moves it to the back.
    arrival: u64,
    at: Millis,
    tap: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub round: u32,
    pub win: Option<Win>,
    pub total: u32,
    pub unique: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub seat: SeatId,
    pub number: u32,
    /// With any streak bonus.
    pub points: u32,
    /// Wins in a row, this one included.
    pub streak: u32,
}

/// A round that counted.
#[derive(Debug, Serialize, Deserialize)]
pub struct Closed {
    pub outcome: Outcome,
    /// When picks closed.
    pub at: Millis,
    pub max_number: u32,
    pub picks: Picks,
    /// False if the scores were reset during its reveal, so that it adds nothing to them.
    pub scoring: bool,
    /// Worked out once for all the players' views.
    #[serde(skip)]
    counts: OnceCell<BTreeMap<u32, u32>>,
}

impl Picks {
    pub fn set(&mut self, seat: SeatId, number: u32, tap: Option<u64>, at: Millis) {
        self.made += 1;
        let same = self.by_seat.get(&seat).copied().filter(|pick| pick.number == number);
        self.by_seat.insert(seat, Pick { tap, ..same.unwrap_or(Pick { number, arrival: self.made, at, tap }) });
    }

    pub fn tap(&self, seat: SeatId) -> Option<u64> {
        self.by_seat.get(&seat)?.tap
    }

    pub fn withdraw(&mut self, seat: SeatId) {
        self.by_seat.remove(&seat);
    }

    /// Gives `from`'s pick to `into`, in place of any that `into` had.
    pub fn hand_over(&mut self, from: SeatId, into: SeatId) {
        if let Some(pick) = self.by_seat.remove(&from) {
            self.by_seat.insert(into, pick);
        }
    }

    pub fn of(&self, seat: SeatId) -> Option<u32> {
        self.by_seat.get(&seat).map(|pick| pick.number)
    }

    pub fn count(&self) -> u32 {
        self.by_seat.len() as u32
    }

    pub fn iter(&self) -> impl Iterator<Item = (SeatId, u32)> {
        self.by_seat.iter().map(|(&seat, pick)| (seat, pick.number))
    }

    /// Who picked what and when, the earliest first.
    pub fn in_order(&self) -> Vec<(SeatId, u32, Millis)> {
        let mut picks: Vec<_> = self.by_seat.iter().collect();
        picks.sort_unstable_by_key(|(_, pick)| pick.arrival);
        picks.into_iter().map(|(&seat, pick)| (seat, pick.number, pick.at)).collect()
    }

    /// For each picked number, who picked it and how many picks had come before theirs.
    pub fn by_number(&self) -> BTreeMap<u32, Vec<(SeatId, u32)>> {
        let mut numbers = BTreeMap::<_, Vec<_>>::new();
        for (before, (seat, number, _)) in (0..).zip(self.in_order()) {
            numbers.entry(number).or_default().push((seat, before));
        }
        numbers
    }

    /// `previous` is the last round's win, if a streak can go on from it.
    pub fn judge(&self, round: u32, rules: &Settings, previous: Option<Win>) -> Outcome {
        let numbers = self.by_number();
        let unique = || numbers.iter().filter(|(_, pickers)| pickers.len() == 1);
        let win = unique().next().map(|(&number, pickers)| {
            let seat = pickers[0].0;
            let before = previous.filter(|win| win.seat == seat).map_or(0, |win| win.streak);
            Win {
                seat,
                number,
                points: rules.strategy_scoring.points(number) + before * rules.streak_bonus,
                streak: before + 1,
            }
        });
        Outcome { round, win, total: self.count(), unique: unique().count() as u32 }
    }
}

impl Closed {
    pub fn new(outcome: Outcome, at: Millis, max_number: u32, picks: Picks) -> Self {
        Self { outcome, at, max_number, picks, scoring: true, counts: OnceCell::new() }
    }

    /// How often each number was picked.
    pub fn counts(&self) -> &BTreeMap<u32, u32> {
        self.counts.get_or_init(|| {
            let mut counts = BTreeMap::new();
            self.picks.iter().for_each(|(_, number)| *counts.entry(number).or_default() += 1);
            counts
        })
    }

    /// The round is over, so if both seats picked, both picks stay on its board.
    pub fn merge(&mut self, from: SeatId, into: SeatId) {
        if self.picks.of(into).is_none() {
            self.picks.hand_over(from, into);
        }
        if let Some(win) = self.outcome.win.as_mut().filter(|win| win.seat == from) {
            win.seat = into;
        }
    }
}
