//! One match: its state, and the events that change it.

mod bot;
mod notices;
mod presence;
mod rules;
mod view;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::puzzle::{Clue, Feedback, Number};
use super::replay::Replay;
use super::secret::{Opened, Secret};
use super::settings::Rules;
use crate::model::{ChatId, Millis, Reach, SeatId, Span};
pub use view::{Clocks, MatchView};

/// Lines of the feed that are kept, which bounds a player's view.
const FEED_LINES: usize = 40;

/// How the two players came to meet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "duel.ts")]
pub enum Mode {
    Queue,
    #[default]
    Friends,
    Computer,
    Swiss,
    Knockout,
}

impl Mode {
    fn is_tournament(self) -> bool {
        matches!(self, Self::Swiss | Self::Knockout)
    }
}

/// All that a match starts from.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pairing {
    pub mode: Mode,
    pub rules: Rules,
    pub chat: bool,
    pub first: usize,
    /// Tells this match from the next, and varies the computer's play. No secret depends on it.
    pub seed: u64,
    pub choose_by: Millis,
    pub sides: [Side; 2],
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Side {
    /// `None` is the computer.
    pub seat: Option<SeatId>,
    secret: Option<Secret>,
    /// Time left at the start of their turn.
    bank: Span,
    /// The lag credited for their last guess, by which their flag falls late.
    lag: Span,
    away: Option<Away>,
    muted: bool,
    /// Their time to choose a secret ran out.
    chosen_for: bool,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Away {
    /// Outside a tournament, they forfeit then.
    until: Millis,
    why: Absence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    NotYetHere,
    Dropped,
    Outage,
}

/// The match's time stands still: in a pause, or after an outage while its players find their way back.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Hold {
    since: Millis,
    /// `None` in a pause, and in a stand-alone match to which nobody has come back yet.
    until: Option<Millis>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[ts(export_to = "duel.ts")]
pub struct Guess {
    pub side: usize,
    pub number: Number,
    pub feedback: Feedback,
    pub at: Millis,
}

impl Guess {
    /// All that one player has learnt.
    pub fn clues(guesses: &[Self], side: usize) -> Vec<Clue> {
        let own = guesses.iter().filter(|guess| guess.side == side);
        own.map(|guess| Clue { guess: guess.number, feedback: guess.feedback }).collect()
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(export_to = "duel.ts")]
pub struct Outcome {
    /// A knockout has a winner even when the reason is a draw.
    pub winner: Option<usize>,
    pub reason: Reason,
    #[ts(type = "[number, number]")]
    pub banks: [Span; 2],
    /// `None` for one that was never chosen.
    pub secrets: [Option<Opened>; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "duel.ts")]
pub enum Reason {
    Solved,
    Draw,
    Time,
    Forfeit,
    Resigned,
}

/// Stored in the journal: a variant or field may be added, but never renamed or removed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Chose {
        side: usize,
        secret: Secret,
        /// Their time ran out, and the server chose.
        late: bool,
    },
    Began {
        at: Millis,
    },
    Guessed {
        guess: Guess,
        bank: Span,
        lag: Span,
        /// When the next turn starts, unless this guess ends the match.
        next: Option<Millis>,
    },
    Ended(Outcome),
    Left {
        side: usize,
        away: Away,
    },
    Back {
        side: usize,
        after: Absence,
    },
    Delayed {
        by: Span,
    },
    Held(Hold),
    /// The host has ended a pause.
    Resumed,
    Released {
        after: Span,
    },
    Said {
        side: usize,
        message: ChatId,
    },
    Muted {
        side: usize,
        muted: bool,
    },
}

/// An entry in the feed, which players' messages share with the match's own.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Line {
    Said { side: usize, message: ChatId },
    ChosenFor { side: usize },
    Began,
    Guessed(Guess),
    Left { side: usize },
    Back { side: usize },
    Ended,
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
    /// Each with its number, counted from the start of the match.
    feed: VecDeque<(u32, Line)>,
}

impl Event {
    fn line(&self) -> Option<Line> {
        match *self {
            Self::Said { side, message } => Some(Line::Said { side, message }),
            Self::Chose { side, late: true, .. } => Some(Line::ChosenFor { side }),
            Self::Began { .. } => Some(Line::Began),
            Self::Guessed { guess, .. } => Some(Line::Guessed(guess)),
            Self::Left { side, away: Away { why: Absence::Dropped, .. } } => Some(Line::Left { side }),
            Self::Back { side, after: Absence::Dropped } => Some(Line::Back { side }),
            Self::Ended(_) => Some(Line::Ended),
            _ => None,
        }
    }
}

impl Match {
    pub fn new(pairing: &Pairing) -> Self {
        let Pairing { mode, rules, chat, first, seed, choose_by, sides } = pairing.clone();
        let phase = Phase::Choosing { ends_at: choose_by };
        Self { mode, rules, chat, first, seed, sides, phase, hold: None, guesses: vec![], feed: VecDeque::new() }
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
            Event::Muted { side, muted } => self.sides[*side].muted = *muted,
        }
        if let Some(line) = event.line() {
            self.feed.push_back((self.feed.back().map_or(1, |(number, _)| number + 1), line));
            self.feed.drain(..self.feed.len().saturating_sub(FEED_LINES));
        }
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

    fn shift_clock(&mut self, by: Span) {
        if let Phase::Choosing { ends_at: time } | Phase::Playing { since: time } = &mut self.phase {
            *time += by;
        }
    }

    fn absences(&mut self) -> impl Iterator<Item = &mut Away> {
        self.sides.iter_mut().filter_map(|side| side.away.as_mut())
    }
}
