//! A match as one of its players sees it, and the clocks, which anyone may see.

use serde::Serialize;
use ts_rs::TS;

use super::{FeedItem, Guess, Match, Mode, Outcome, Phase};
use crate::game::Directory;
use crate::games::duel::puzzle::{Feedback, Number};
use crate::games::duel::settings::Rules;
use crate::model::{Digest, Millis, Span};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "duel.ts")]
pub struct MatchView {
    /// Differs from one match to the next.
    key: String,
    mode: Mode,
    rules: Rules,
    me: usize,
    /// Null for the computer.
    names: [Option<String>; 2],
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
    #[serde(flatten)]
    entry: FeedEntry,
}

/// What happened, which the page puts into its reader's language. How a match ended is in its outcome.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export_to = "duel.ts")]
enum FeedEntry {
    Said { side: usize, text: String },
    ChosenFor { side: usize },
    Began { side: usize },
    Guessed { side: usize, guess: Number, feedback: Feedback },
    Left { side: usize },
    Back { side: usize },
    Ended,
}

impl Match {
    pub fn view(&self, me: usize, directory: &dyn Directory) -> MatchView {
        let heard = self.feed.iter().filter(|(_, item)| self.hears(me, item));
        let feed = heard.filter_map(|&(number, item)| Some(FeedLine { number, entry: self.entry(item, directory)? }));
        MatchView {
            key: self.key(),
            mode: self.mode,
            rules: self.rules,
            me,
            names: self.seats().map(|seat| Some(directory.name(seat?.into()).into_owned())),
            against_computer: self.sides[1 - me].seat.is_none(),
            secret: self.sides[me].secret.as_ref().and_then(|secret| Some(secret.open(directory)?.number)),
            chosen_for_me: self.sides[me].chosen_for,
            commitments: self.commitments(),
            turn: self.turn(),
            clocks: self.clocks(),
            guesses: self.guesses.clone(),
            opponent_away: self.is_away(1 - me),
            forfeits_at: self.forfeits_at(1 - me),
            outcome: self.outcome().cloned(),
            feed: feed.collect(),
            chat: self.chat_is_open(directory),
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

    /// `None` for a message that is no longer kept.
    fn entry(&self, item: FeedItem, directory: &dyn Directory) -> Option<FeedEntry> {
        Some(match item {
            FeedItem::Said { side, message } => FeedEntry::Said { side, text: directory.said(message)?.to_owned() },
            FeedItem::ChosenFor { side } => FeedEntry::ChosenFor { side },
            FeedItem::Began => FeedEntry::Began { side: self.first },
            FeedItem::Guessed(Guess { side, number, feedback, .. }) => {
                FeedEntry::Guessed { side, guess: number, feedback }
            }
            FeedItem::Left { side } => FeedEntry::Left { side },
            FeedItem::Back { side } => FeedEntry::Back { side },
            FeedItem::Ended => FeedEntry::Ended,
        })
    }

    /// A hash of the seed, since the seed itself would tell a player what the computer will guess.
    fn key(&self) -> String {
        Digest::of(&[&self.seed.to_le_bytes()]).to_string()
    }
}
