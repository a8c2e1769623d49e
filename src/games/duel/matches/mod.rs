//! One match: its state, and how events change it.

mod bot;
mod clock;
pub mod commands;
mod computer;
mod event;
mod feed;
pub mod notices;
mod pairing;
mod presence;
mod rules;
mod view;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::puzzle::Feedback;
use super::replay::Replay;
use super::secret::Secret;
use super::settings::Rules;
use crate::game::Reach;
use crate::model::{Millis, SeatId, Span};
pub use event::{Event, Guess, Outcome, Reason};
use feed::FeedItem;
pub use pairing::{Mode, Pairing};
use presence::{Absence, Away, Hold};
pub use view::{Clocks, MatchView};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Side {
    /// `None` is the computer.
    pub seat: Option<SeatId>,
    secret: Option<Secret>,
    /// Time left at the start of their turn.
    bank: Span,
    /// The lag credited for their last guess. Their time runs out this much later.
    lag: Span,
    away: Option<Away>,
    muted: bool,
    /// Their time to choose a secret ran out.
    chosen_for: bool,
}

#[derive(Debug, Serialize, Deserialize)]
enum Phase {
    Choosing { ends_at: Millis },
    Playing { since: Millis },
    Over(Outcome),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Match {
    mode: Mode,
    pub rules: Rules,
    chat: bool,
    pub first: usize,
    seed: u64,
    pub sides: [Side; 2],
    phase: Phase,
    hold: Option<Hold>,
    pub guesses: Vec<Guess>,
    /// Each with its number, counted from 1.
    feed: VecDeque<(u32, FeedItem)>,
    /// Whether each side's muting holds in a rematch.
    #[serde(default)]
    lasting_mutes: [bool; 2],
}

impl Match {
    pub fn new(pairing: &Pairing) -> Self {
        let Pairing { mode, rules, chat, first, seed, choose_by, sides } = pairing.clone();
        let phase = Phase::Choosing { ends_at: choose_by };
        let (guesses, feed, lasting_mutes) = (vec![], VecDeque::new(), [false; 2]);
        Self { mode, rules, chat, first, seed, sides, phase, hold: None, guesses, feed, lasting_mutes }
    }

    /// The same two play again, and their conversation goes on.
    pub fn rematch(self, pairing: &Pairing) -> Self {
        let feed = self.feed.into_iter().filter(|(_, item)| item.is_said()).collect();
        let mut next = Self { feed, lasting_mutes: self.lasting_mutes, ..Self::new(pairing) };
        next.sides.iter_mut().zip(self.lasting_mutes).for_each(|(side, muted)| side.muted = muted);
        next
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Chose { side, secret, late } => {
                (self.sides[*side].secret, self.sides[*side].chosen_for) = (Some(secret.clone()), *late);
            }
            Event::Began { at } => self.phase = Phase::Playing { since: *at },
            Event::Guessed { guess, bank, lag, next } => {
                (self.sides[guess.side].bank, self.sides[guess.side].lag) = (*bank, *lag);
                self.guesses.push(*guess);
                self.phase = Phase::Playing { since: next.unwrap_or(guess.at) };
            }
            Event::Ended(outcome) => {
                for (side, bank) in self.sides.iter_mut().zip(outcome.banks) {
                    (side.bank, side.away) = (bank, None);
                }
                (self.phase, self.hold) = (Phase::Over(outcome.clone()), None);
            }
            Event::Left { side, away } => self.sides[*side].away = Some(*away),
            Event::Back { side, .. } => self.sides[*side].away = None,
            Event::Delayed { by } => {
                self.shift_clock(*by);
                self.absences().for_each(|away| away.until += *by);
                self.hold =
                    self.hold.map(|hold| Hold { since: hold.since + *by, until: hold.until.map(|at| at + *by) });
            }
            Event::Held(hold) => {
                self.hold = Some(*hold);
                self.absences().for_each(|away| away.until = hold.until.unwrap_or(away.until));
            }
            Event::Released { after } => {
                self.hold = None;
                self.shift_clock(*after);
            }
            Event::Said { .. } | Event::Resumed => {}
            Event::Muted { side, muted, lasting } => {
                (self.sides[*side].muted, self.lasting_mutes[*side]) = (*muted, *muted && *lasting);
            }
        }
        self.add_to_feed(event);
    }

    /// Marks the match as void. The first release stored a void match as a draw, followed by an event that leads here.
    pub fn void(&mut self) {
        if let Phase::Over(outcome) = &mut self.phase {
            outcome.reason = Reason::Void;
        }
    }

    pub fn is_void(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.reason == Reason::Void)
    }

    pub fn seats(&self) -> [Option<SeatId>; 2] {
        [self.sides[0].seat, self.sides[1].seat]
    }

    pub fn side_of(&self, seat: SeatId) -> Option<usize> {
        self.sides.iter().position(|side| side.seat == Some(seat))
    }

    pub fn reach(&self) -> Reach {
        match self.seats() {
            [Some(one), Some(other)] => Reach::Two(one.into(), other.into()),
            [Some(one), None] | [None, Some(one)] => Reach::One(one.into()),
            [None, None] => Reach::Everyone,
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn is_live(&self) -> bool {
        self.outcome().is_none()
    }

    pub fn replay(&self) -> Option<Replay> {
        let outcome = self.outcome()?.clone();
        Some(Replay { mode: self.mode, rules: self.rules, guesses: self.guesses.clone(), outcome })
    }

    /// The number of the guess that comes next, counting both players' from 1.
    fn turn(&self) -> usize {
        self.guesses.len() + 1
    }

    fn active(&self) -> usize {
        (self.first + self.guesses.len()) % 2
    }

    /// With equal turns, whoever has found the secret and waits for the other's last guess.
    fn solver(&self) -> Option<usize> {
        self.guesses.last().filter(|guess| guess.feedback == Feedback::Correct).map(|guess| guess.side)
    }

    fn absences(&mut self) -> impl Iterator<Item = &mut Away> {
        self.sides.iter_mut().filter_map(|side| side.away.as_mut())
    }
}
