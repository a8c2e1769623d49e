//! A match as one of its players sees it, and the clocks, which anyone may see.

use serde::Serialize;
use ts_rs::TS;

use super::{Guess, Line, Match, Mode, Outcome, Phase};
use crate::games::duel::puzzle::Number;
use crate::games::duel::settings::Rules;
use crate::model::{Digest, Millis, Roll, Span};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "duel.ts")]
pub struct MatchView {
    /// Differs from one match to the next.
    key: String,
    mode: Mode,
    rules: Rules,
    me: usize,
    names: [String; 2],
    against_computer: bool,
    /// The viewer's own.
    secret: Option<Number>,
    chosen_for_me: bool,
    commitments: [Option<String>; 2],
    turn: usize,
    clocks: Clocks,
    guesses: Vec<Guess>,
    opponent_away: bool,
    /// When the absent opponent forfeits, if they will.
    forfeits_at: Option<Millis>,
    outcome: Option<Outcome>,
    feed: Vec<FeedLine>,
    chat: bool,
    muted: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "duel.ts")]
pub struct Clocks {
    /// Set while secrets are being chosen.
    choose_by: Option<Millis>,
    /// Whose clock is running, and since when.
    running: Option<(usize, Millis)>,
    #[ts(type = "[number, number]")]
    banks: [Span; 2],
    /// While the match waits for its players after an outage, clocks stand as they stood then.
    held_at: Option<Millis>,
}

#[derive(Serialize, TS)]
#[ts(export_to = "duel.ts")]
pub struct FeedLine {
    number: u32,
    /// Null for the match's own messages.
    side: Option<usize>,
    text: String,
}

impl Match {
    pub fn view(&self, me: usize, roll: &dyn Roll) -> MatchView {
        let line = |&(number, line): &(u32, Line)| {
            let side = if let Line::Said { side, .. } = line { Some(side) } else { None };
            Some(FeedLine { number, side, text: self.words(&line, roll).filter(|_| self.hears(me, &line))? })
        };
        MatchView {
            key: self.key(),
            mode: self.mode,
            rules: self.rules,
            me,
            names: [0, 1].map(|side| self.name(side, roll).into_owned()),
            against_computer: self.sides[1 - me].seat.is_none(),
            secret: self.sides[me].secret.as_ref().and_then(|secret| Some(secret.open(roll)?.number)),
            chosen_for_me: self.sides[me].chosen_for,
            commitments: self.commitments().map(|commitment| commitment.map(str::to_owned)),
            turn: self.turn(),
            clocks: self.clocks(),
            guesses: self.guesses.clone(),
            opponent_away: self.is_away(1 - me),
            forfeits_at: self.forfeits_at(1 - me),
            outcome: self.outcome().cloned(),
            feed: self.feed.iter().filter_map(line).collect(),
            chat: self.chat_is_open(roll),
            muted: self.sides[me].muted,
        }
    }

    pub fn is_away(&self, side: usize) -> bool {
        self.sides[side].away.is_some()
    }

    pub fn clocks(&self) -> Clocks {
        Clocks {
            choose_by: if let Phase::Choosing { ends_at } = self.phase { Some(ends_at) } else { None },
            running: if let Phase::Playing { since } = self.phase { Some((self.active(), since)) } else { None },
            banks: self.sides.each_ref().map(|side| side.bank),
            held_at: self.hold.map(|hold| hold.since),
        }
    }

    /// The seed itself would tell a player what the computer will guess.
    fn key(&self) -> String {
        Digest::of(&[&self.seed.to_le_bytes()]).to_string()
    }
}
